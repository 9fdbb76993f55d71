package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

// Sample is one kind of message for a Doctor to try.
type Sample struct {
	Name         string
	First, Later commands.Message // what is sent, and what it is edited to
	IsReply      bool
}

// CheckChannel tries the nonce, and sends, edits and deletes each sample.
func (d *Doctor) CheckChannel(ctx context.Context, id store.ChannelID, samples []Sample) {
	channel := wire.ID(id)
	var opening wire.ID // stays to the end, to be replied to
	d.check(ctx, "nonce", func(ctx context.Context) (_ string, err error) {
		message, nonce := encodeMessage(commands.Message{Text: "Checking this channel. These messages will be deleted."}), newNonce()
		if opening, err = d.rest.Post(ctx, rest.Foreground, channel, nonce, message); err != nil {
			return "", explainChannel(err)
		}
		again, err := d.rest.Post(ctx, rest.Foreground, channel, nonce, message)
		if err == nil && again != opening {
			err = errors.Join(errors.New("a repeated message was posted twice, so a retry could be too: report this"), d.remove(ctx, channel, again))
			return "", err
		}
		return "a repeated message is posted once", explainChannel(err)
	})
	if opening == 0 {
		return
	}
	for _, sample := range samples {
		d.check(ctx, sample.Name, func(ctx context.Context) (string, error) {
			return "sent, edited and deleted", d.trySample(ctx, channel, opening, sample)
		})
	}
	if err := d.remove(ctx, channel, opening); err != nil {
		d.report(Finding{Check: "tidying", Fault: err})
	}
}

func (d *Doctor) trySample(ctx context.Context, channel, opening wire.ID, sample Sample) error {
	message := encodeMessage(sample.First)
	if sample.IsReply {
		message.ReplyTo = replyReference(opening)
	}
	sent, err := d.rest.Post(ctx, rest.Foreground, channel, newNonce(), message)
	if err != nil {
		return explainChannel(err)
	}
	err = d.rest.EditPost(ctx, channel, sent, encodeMessage(sample.Later))
	return errors.Join(explainChannel(err), d.remove(ctx, channel, sent))
}

// remove deletes a message, even if the check has been interrupted.
func (d *Doctor) remove(ctx context.Context, channel, id wire.ID) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkTimeout)
	defer cancel()
	if err := d.rest.DeletePost(ctx, channel, id); err != nil {
		return fmt.Errorf("delete message %s by hand (%w)", id, err)
	}
	return nil
}

// newNonce is as long as Discord allows.
func newNonce() string { return rand.Text()[:25] }

func explainChannel(err error) error {
	advice := "try again in a minute"
	switch {
	case err == nil:
		return nil
	case rest.HasCode(err, discordgo.ErrCodeUnknownChannel):
		advice = "there is no such channel: turn on Developer Mode in Discord, and use Copy Channel ID"
	case rest.HasCode(err, discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions,
		discordgo.ErrCodeCannotReplyWithoutPermissionToReadMessageHistory):
		advice = "invite the bot to that server, and in the channel give it " + neededPermissionNames
	case rest.HasCode(err, rest.ErrCodeUploadsLimited):
		advice = "Discord has paused uploads in that server: replies go without files until that ends"
	case rest.HasCode(err, rest.ErrCodeBlockedByAutoMod):
		advice = "exempt the bot's role from that server's AutoMod"
	case rest.Refused(err):
		advice = "Discord refused the message: if that is a text channel, upgrade Goldpath or report this line"
	}
	return fmt.Errorf("%s (%w)", advice, err)
}
