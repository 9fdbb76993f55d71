package bot

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"example.com/goldpath/bot/internal/backoff"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

const (
	// maxPosts is how many posts may be on their way: under 3 s of Discord's
	// rate, so that all are sent before a shutdown's deadline.
	maxPosts   = 128
	claimBatch = 16
	// stalledAfter is how long a loop may go without success, beyond its period.
	stalledAfter = time.Minute
)

// scheduler consults the Schedule while any shard is up. Ticking and posting
// are separate loops, as a long queue of posts must not look like downtime.
type scheduler struct {
	bot             *Bot
	ticked, claimed lastSuccess

	slots   slots
	sending sync.Map // the postKeys of the posts on their way
}

func newScheduler(bot *Bot) *scheduler {
	return &scheduler{bot: bot, slots: make(slots, maxPosts)}
}

func (s *scheduler) tick(ctx context.Context) {
	s.repeat(ctx, &s.ticked, "tick failed", func(ctx context.Context) error {
		return errors.Join(s.reportShards(ctx), s.bot.config.Schedule.Tick(ctx))
	})
}

// shardWatcher is a Schedule that excuses the servers of a dead shard, as
// *commands.App does.
type shardWatcher interface {
	ShardDown(ctx context.Context, shard, shards int) error
}

var _ shardWatcher = (*commands.App)(nil)

func (s *scheduler) reportShards(ctx context.Context) (err error) {
	if app, ok := s.bot.config.Schedule.(shardWatcher); ok {
		for _, shard := range s.bot.gateway.Down() {
			err = errors.Join(err, app.ShardDown(ctx, shard.Index, shard.Count))
		}
	}
	return err
}

func (s *scheduler) post(ctx context.Context) {
	s.repeat(ctx, &s.claimed, "posts not claimed", s.sendDue)
}

func (s *scheduler) alive() bool {
	limit := s.bot.config.TickEvery + stalledAfter
	return s.ticked.within(limit) && s.claimed.within(limit)
}

// repeat does step once a period while any shard is up, until ctx ends.
func (s *scheduler) repeat(ctx context.Context, health *lastSuccess, failure string, step func(context.Context) error) {
	defer health.at.Store(nil)
	for ctx.Err() == nil {
		wait := s.bot.config.TickEvery
		if !s.bot.gateway.AnyUp() {
			wait = min(wait, 100*time.Millisecond) // so as to begin as soon as it is
			health.record()
		} else if attempt(ctx, &s.bot.config.Log, failure, step) {
			health.record()
		}
		_ = backoff.Sleep(ctx, wait) // the loop's condition sees the same error
	}
}

// sendDue starts sending every post that is due, claiming each only when there
// is room for it.
func (s *scheduler) sendDue(ctx context.Context) error {
	for s.bot.gateway.AnyUp() {
		if len(s.slots) > maxPosts-claimBatch {
			if err := backoff.Sleep(ctx, 100*time.Millisecond); err != nil {
				return err
			}
			continue
		}
		posts, err := s.bot.config.Schedule.ClaimPosts(ctx, claimBatch)
		for _, post := range posts {
			s.launch(post)
		}
		if err != nil || len(posts) < claimBatch {
			return err
		}
		s.claimed.record()
	}
	return nil
}

// launch sends a post unless it is still on its way from an earlier claim.
func (s *scheduler) launch(post commands.Post) {
	key := postKey{post.Server, post.Day}
	if _, already := s.sending.LoadOrStore(key, nil); already {
		return
	}
	// This cannot lack a slot: only sendDue fills them, and it has checked.
	s.bot.jobs.start(s.slots, func() {
		defer s.sending.Delete(key)
		s.bot.sendPost(post)
	})
}

type postKey struct {
	server store.ServerID
	day    int
}

// attempt runs a step of the Schedule, logs its failure or panic, and reports
// whether it worked.
func attempt(ctx context.Context, log *zerolog.Logger, failure string, step func(context.Context) error) bool {
	err := errors.New("panicked")
	catchPanic(log, func() { err = step(ctx) })
	if err != nil && ctx.Err() == nil {
		log.Error().Err(err).Msg(failure)
	}
	return err == nil
}

// lastSuccess is when a loop last did its work.
type lastSuccess struct {
	at atomic.Pointer[time.Time]
}

func (l *lastSuccess) record() {
	l.at.Store(new(time.Now()))
}

func (l *lastSuccess) within(limit time.Duration) bool {
	last := l.at.Load()
	return last != nil && time.Since(*last) < limit
}
