package bot

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/rs/zerolog"

	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
)

const (
	// maxRefusals bounds the "try again" answers on their way at once.
	maxRefusals = 256
	// sendTimeout bounds one step of a reply, retries included. A token lasts longer,
	// but a nonce may not, and a later edit could put an old board over a new one.
	sendTimeout = time.Minute
	// maxDirectUpload is the most that we count on uploading before the 3 s are
	// up. A reply with more is deferred, however quick it was.
	maxDirectUpload = 256 << 10
)

func (b *Bot) interactionCreated(in *wire.Interaction, received time.Time) {
	request := b.interactionRequest(in)
	if request.Trigger == 0 || b.seen.repeats(in.ID) {
		return
	}
	log := b.config.Log.With().Stringer("event", in.ID).Logger()
	e := &exchange{bot: b, log: &log, in: in, received: received}
	b.admit(b.interactions, func() { e.answer(request) }, e.send, &log)
}

// admit starts a job, or else tells its user when to come back.
func (b *Bot) admit(in slots, job func(), send func(commands.Reply) error, log *zerolog.Logger) {
	if b.jobs.start(in, job) {
		return
	}
	b.metrics.turnedAway.Inc()
	told := b.jobs.start(b.refusals, func() { deliver(log, notice(textBusy), send) })
	log.Warn().Bool("told", told).Msg("turned away")
}

// exchange is the answering of one interaction. Discord wants exactly one
// acknowledgement within 3 s, and what can follow depends on what that was.
type exchange struct {
	bot      *Bot
	log      *zerolog.Logger
	in       *wire.Interaction
	received time.Time

	deferral discordgo.InteractionResponseType // zero if there was none
	private  bool                              // whether a deferred message is ephemeral
}

func (e *exchange) answer(request commands.Request) {
	task := e.bot.begin(e.log, request)
	defer task.join()

	var err error
	select {
	case <-task.answered:
		if reply := task.reply(); e.needsDeferral(reply) {
			err = e.deferReply(&reply)
		}
	case <-time.After(e.bot.config.tuning.DeferAfter - time.Since(e.received)):
		if e.in.Type == discordgo.InteractionApplicationCommandAutocomplete { // suggestions cannot be deferred
			task.abandon()
			deliver(e.log, commands.Reply{}, e.send)
			return
		}
		err = e.deferReply(task.plan.Load())
	}
	if err != nil {
		e.log.Warn().Err(err).Msg("deferral not confirmed")
		task.abandon()
		if rest.Refused(err) {
			settle(e.log, task.reply(), false)
			return
		}
	}
	deliver(e.log, task.reply(), e.send)
}

// needsDeferral reports whether a reply that is ready cannot be the acknowledgement:
// it is slow to upload, or the menu that it answers has to be reset as well.
func (e *exchange) needsDeferral(reply commands.Reply) bool {
	return uploadSize(reply.Message) > maxDirectUpload || e.picked() && !reply.InPlace && reply.Form == nil
}

// deferReply defers as plan says. With no plan yet, it picks what reveals
// nothing: an update if there is a message to update, else a private message.
func (e *exchange) deferReply(plan *commands.Reply) error {
	if plan == nil {
		plan = &commands.Reply{Private: true, InPlace: true}
	}
	if e.inPlace(*plan) || e.picked() {
		e.deferral = discordgo.InteractionResponseDeferredMessageUpdate
		return e.acknowledge(e.deferral, nil)
	}
	e.deferral, e.private = discordgo.InteractionResponseDeferredChannelMessageWithSource, plan.Private
	return e.acknowledge(e.deferral, wire.Deferral{Flags: visibility(*plan)})
}

// send shows a reply in the best way that is still open.
func (e *exchange) send(reply commands.Reply) error {
	if e.deferral == 0 {
		return e.sendDirectly(reply)
	}
	if reply.Form != nil {
		reply = notice(textLateForm)
	}
	ctx, cancel := context.WithTimeout(e.bot.jobs.sendCtx, sendTimeout)
	defer cancel()

	switch {
	case e.deferral == discordgo.InteractionResponseDeferredMessageUpdate && !reply.InPlace:
		e.resetMenu(ctx)
		return e.bot.rest.FollowUp(ctx, e.in, encodeNew(reply))
	case e.deferral == discordgo.InteractionResponseDeferredChannelMessageWithSource && reply.Private && !e.private:
		// The placeholder cannot be made private. It must be filled first, or Discord
		// would put the follow-up there.
		if err := e.bot.rest.Edit(ctx, e.in, encodeMessage(commands.Message{Text: textSeePrivate})); err != nil {
			return err
		}
		return e.bot.rest.FollowUp(ctx, e.in, encodeNew(reply))
	default:
		return e.bot.rest.Edit(ctx, e.in, encodeMessage(reply.Message))
	}
}

func (e *exchange) sendDirectly(reply commands.Reply) error {
	switch {
	case e.in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return e.acknowledge(discordgo.InteractionApplicationCommandAutocompleteResult, wire.Choices{Choices: each(reply.Suggestions, encodeChoice)})
	case reply.Form != nil:
		return e.acknowledge(discordgo.InteractionResponseModal, encodeForm(reply.Form))
	case e.inPlace(reply):
		return e.acknowledge(discordgo.InteractionResponseUpdateMessage, encodeMessage(reply.Message))
	default:
		return e.acknowledge(discordgo.InteractionResponseChannelMessageWithSource, encodeNew(reply))
	}
}

func (e *exchange) acknowledge(kind discordgo.InteractionResponseType, data any) error {
	// Wait beyond Discord's 3 s: the callback may arrive in time and its response late.
	// A try after that tells whether an earlier one got through.
	ctx, cancel := context.WithTimeout(e.bot.jobs.sendCtx, 10*time.Second)
	defer cancel()
	err := e.bot.rest.Acknowledge(ctx, e.in, wire.Callback{Type: kind, Data: data})
	if err == nil {
		e.bot.metrics.acknowledged(time.Since(e.received), e.deferral != 0)
	}
	return err
}

func (e *exchange) inPlace(reply commands.Reply) bool {
	return reply.InPlace && e.in.Message != nil
}

// picked reports whether a choice from a message's menu led here.
func (e *exchange) picked() bool { return len(e.in.Data.Values) > 0 && e.in.Message != nil }

// resetMenu lets an entry be picked again. Until its message is edited, a menu
// stays on the entry, and picking that sends nothing.
func (e *exchange) resetMenu(ctx context.Context) {
	if !e.picked() {
		return
	}
	if err := e.bot.rest.ResetMenus(ctx, e.in); err != nil {
		e.log.Warn().Err(err).Msg("menu not reset")
	}
}

func uploadSize(message commands.Message) (size int) {
	for _, file := range message.Attachments {
		size += len(file.Data)
	}
	return size
}
