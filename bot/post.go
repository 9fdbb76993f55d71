package bot

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/rs/zerolog"

	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

const (
	// postTimeout bounds one try at a post, the search of the history included.
	postTimeout = 3 * time.Minute
	// clockSkew is how far our clock may be ahead of Discord's.
	clockSkew = 5 * time.Minute
	// maxPages is how much history is searched. A post that is not among the
	// first 2000 messages after its first try counts as absent.
	maxPages = 20
)

var outcomes = map[commands.Delivery]string{
	commands.Delivered:   "delivered",
	commands.TryLater:    "try_later",
	commands.ChannelGone: "channel_gone",
	commands.NotAllowed:  "not_allowed",
}

// sendPost makes one try at a daily post and tells the Schedule how it went.
func (b *Bot) sendPost(post commands.Post) {
	log := b.config.Log.With().Int64("server", int64(post.Server)).Int("day", post.Day).Logger()
	ctx, cancel := context.WithTimeout(b.jobs.workCtx, postTimeout)
	defer cancel()

	sent, err := b.postOnce(ctx, &log, post)
	post.Sent = store.MessageID(sent)
	if err == nil && post.Thread != "" {
		b.startThread(ctx, &log, post)
	}
	delivery := classify(err)
	b.metrics.posts.WithLabelValues(outcomes[delivery]).Inc()
	if err != nil {
		log.Warn().Err(err).Str("outcome", outcomes[delivery]).Msg("daily post failed")
	}
	attempt(log.WithContext(b.jobs.sendCtx), &log, "daily post not settled", func(ctx context.Context) error {
		return b.config.Schedule.SettlePost(ctx, post, delivery)
	})
}

// postOnce sends a post unless an earlier try got through. The nonce covers only
// a few minutes, so beyond that the channel's history has to tell.
func (b *Bot) postOnce(ctx context.Context, log *zerolog.Logger, post commands.Post) (sent wire.ID, err error) {
	if !post.FirstTried.IsZero() {
		// If we may not read the history, a repeat is better than no post.
		if found, err := b.inHistory(ctx, post); found != 0 || err != nil && !rest.Refused(err) {
			return found, err
		}
	}
	err = sendWithOrWithoutFiles(log, commands.Reply{Message: post.Message}, func(reply commands.Reply) (err error) {
		sent, err = b.rest.Post(ctx, rest.Background, wire.ID(post.Channel), post.Nonce, encodeMessage(reply.Message))
		return err
	})
	return sent, err
}

// startThread never fails a post, as a second try at that might repeat it.
func (b *Bot) startThread(ctx context.Context, log *zerolog.Logger, post commands.Post) {
	err := b.rest.StartThread(ctx, wire.ID(post.Channel), wire.ID(post.Sent), post.Thread)
	if err != nil && !rest.HasCode(err, discordgo.ErrCodeThreadAlreadyCreatedForThisMessage) {
		log.Warn().Err(err).Msg("thread not opened")
	}
}

// inHistory gives the ID of a post that is in its channel, or else 0.
func (b *Bot) inHistory(ctx context.Context, post commands.Post) (wire.ID, error) {
	after := wire.FirstIDAt(post.FirstTried.Add(-clockSkew))
	for range maxPages {
		page, err := b.rest.MessagesAfter(ctx, wire.ID(post.Channel), after)
		for _, message := range page {
			_, marked := wire.Values(message.Components)[post.Marker]
			if marked && message.Author.ID == b.directory.user {
				return message.ID, nil
			}
			after = max(after, message.ID)
		}
		if err != nil || len(page) < rest.PageSize {
			return 0, err
		}
	}
	return 0, nil
}

func classify(err error) commands.Delivery {
	switch {
	case err == nil:
		return commands.Delivered
	case rest.HasCode(err, discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild):
		return commands.ChannelGone
	case rest.Refused(err):
		return commands.NotAllowed
	default:
		return commands.TryLater
	}
}
