package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
)

func (b *Bot) messageCreated(message *wire.Message) {
	if !writtenByPerson(message) {
		return
	}
	// A reply that pings the bot lists it among the mentions too, so only the
	// text shows whether somebody typed one.
	role := b.directory.server(message.GuildID).role
	text := withoutMentions(message.Content, b.directory.user, role)
	mentioned := text != message.Content
	addressed := message.GuildID == 0 || mentioned
	// The role has the bot's name and is easily picked by mistake, but
	// mentioning it does not reveal the text.
	misaddressed := message.Content == "" && slices.Contains(message.MentionRoles, role)
	if !addressed && !misaddressed || b.seen.repeats(message.ID) || b.denied.recall(speech{channel: message.ChannelID}) != nil {
		return
	}
	message.Content = text

	log := b.config.Log.With().Stringer("event", message.ID).Logger()
	send := func(reply commands.Reply) error { return b.replyTo(message, reply.Message) }
	b.admit(b.chats, func() {
		if misaddressed {
			deliver(&log, notice(textRoleMention), send)
			return
		}
		task := b.begin(&log, b.chatRequest(message, mentioned))
		defer task.join()
		if reply := task.reply(); reply.Text != "" || len(reply.Attachments)+len(reply.Rows) > 0 {
			deliver(&log, reply, send)
		}
	}, send, &log)
}

func writtenByPerson(message *wire.Message) bool {
	return !message.Author.Bot && message.WebhookID == 0 &&
		(message.Type == discordgo.MessageTypeDefault || message.Type == discordgo.MessageTypeReply)
}

// withoutMentions removes mentions of a user or a role, each with the space that
// Discord types after it. Line breaks stay, to keep the line numbers.
func withoutMentions(text string, user, role wire.ID) string {
	if !strings.Contains(text, "<@") {
		return text
	}
	mentions := []string{"<@" + user.String() + ">", "<@!" + user.String() + ">"}
	if role != 0 {
		mentions = append(mentions, "<@&"+role.String()+">")
	}
	for _, mention := range mentions {
		text = strings.NewReplacer(mention+" ", "", mention, "").Replace(text)
	}
	return text
}

func (b *Bot) chatRequest(message *wire.Message, mentioned bool) commands.Request {
	request := newRequest(wire.Member{User: message.Author, Nick: message.Member.Nick}, message.GuildID, message.ChannelID)
	request.Trigger = commands.ChatMessage
	request.Content = b.content(message.Body)
	// "Thanks!" in reply to an answer is no request to solve the answer.
	toUs := message.RepliedTo != nil && message.RepliedTo.Author.ID == b.directory.user
	if message.Type == discordgo.MessageTypeReply && mentioned && !toUs {
		request.RepliedTo = &commands.Content{}
		if message.RepliedTo != nil {
			*request.RepliedTo = b.content(message.RepliedTo.Body)
		}
	}
	return request
}

// replyTo answers a message. Its ID is the nonce, so it is answered only once
// even if a restart has made us forget it.
func (b *Bot) replyTo(question *wire.Message, answer commands.Message) error {
	kind := speech{question.ChannelID, len(answer.Attachments) > 0}
	if err := b.denied.recall(kind); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(b.jobs.sendCtx, sendTimeout)
	defer cancel()
	post := func(reference *discordgo.MessageReference) error {
		message := encodeMessage(answer)
		message.ReplyTo = reference
		_, err := b.rest.Post(ctx, rest.Foreground, question.ChannelID, question.ID.String(), message)
		if !rest.HasCode(err, discordgo.ErrCodeCannotReplyWithoutPermissionToReadMessageHistory) {
			b.denied.note(kind, err)
		}
		return err
	}
	err := post(replyReference(question.ID))
	if rest.HasCode(err, discordgo.ErrCodeCannotReplyWithoutPermissionToReadMessageHistory) {
		return post(nil)
	}
	return err
}

func replyReference(to wire.ID) *discordgo.MessageReference {
	return &discordgo.MessageReference{MessageID: to.String(), FailIfNotExists: new(false)}
}
