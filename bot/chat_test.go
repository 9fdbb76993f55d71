package bot_test

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
)

func TestMentionIsAnsweredWithAQuietReply(t *testing.T) {
	app, requests := recording(say("14"))
	w := newWorld(t, discordtest.Config{Novelties: true})
	w.start(app)

	for typed, want := range map[string]string{
		w.Mention() + " 1 2\n3 4":                            "1 2\n3 4",
		w.Mention() + "\n1 2\n" + w.Mention():                "\n1 2\n",
		strings.Replace(w.Mention(), "@", "@!", 1) + " 5":    "5",
		w.server.BotRole.Mention() + " " + w.Mention() + "6": "6",
		w.Mention() + " " + w.ann.Mention():                  w.ann.Mention(),
	} {
		question := w.ann.Named("Ann", "Annie").Say(typed)
		answer := question.Answer()
		equal(t, "answer", []any{answer.Text, answer.ReplyTo, len(answer.Pinged)}, []any{"14", question.ID, 0})
		request := <-requests
		equal(t, "request", []any{request.Trigger, request.Text, request.Server, request.Names[w.ann.ID]},
			[]any{commands.ChatMessage, want, w.server.ID, "Annie"})
	}
}

func TestDMsAndTheirForwardsAreHeard(t *testing.T) {
	app, requests := recording(say("14"))
	w := serving(t, app)
	bob := w.NewUser("bob")
	want := commands.Content{Text: puzzleText, Files: []commands.File{{Name: "a.txt", Size: 1}}}

	original := bob.Say(puzzleText, discordtest.File{Name: "a.txt", Data: []byte("1")})
	original.Answer()
	equal(t, "content", (<-requests).Content, want)
	bob.Forward(original).Answer()
	equal(t, "forwarded content", (<-requests).Content, want)
	bob.Reply(original, w.Mention()).Answer()
	equal(t, "content replied to", (<-requests).RepliedTo, &want)
}

func TestRepliedToIsEmptyWhereHidden(t *testing.T) {
	app, requests := recording(say("14"))
	w := serving(t, app)

	w.ann.Reply(w.ann.Say(puzzleText), w.Mention()).Answer()
	equal(t, "hidden message", (<-requests).RepliedTo, &commands.Content{})
	w.ann.Say(w.Mention()).Answer()
	equal(t, "no message", (<-requests).RepliedTo, nil)
}

func TestMessagesNotMeantForTheBotAreIgnored(t *testing.T) {
	app, requests := recording(say("14"))
	w := newWorld(t, discordtest.Config{})
	running := w.start(app)
	answer := w.ann.Say(w.Mention()).Answer()

	w.ann.Say(puzzleText)
	w.ann.Reply(answer, "thanks")
	w.ann.Say(w.server.NewRole(true).Mention())
	for i, oddity := range []map[string]any{
		{"author": map[string]any{"id": "5", "bot": true}},
		{"webhook_id": "6"},
		{"type": 6},
	} {
		message := map[string]any{"id": fmt.Sprint(i + 1), "channel_id": fmt.Sprint(w.ann.Channel.ID), "author": map[string]any{"id": "5"}, "content": w.Mention()}
		maps.Copy(message, oddity)
		w.Dispatch("MESSAGE_CREATE", message)
	}
	w.ann.Say(w.Mention()).Answer()

	equal(t, "Run", running.stop(), nil)
	equal(t, "requests", len(requests), 2)
	equal(t, "channel", texts(w.ann.Channel), []string{"14", "14"})
}

func TestZeroReplyIsSilence(t *testing.T) {
	handled := make(chan struct{})
	w := newWorld(t, discordtest.Config{})
	running := w.start(func(context.Context, commands.Request) commands.Reply {
		close(handled)
		return commands.Reply{}
	})

	w.NewUser("bob").Say("hello")
	<-handled
	equal(t, "Run", running.stop(), nil)
	equal(t, "posts", w.requests(discordtest.RoutePost), 0)
}

func TestMentionOfTheBotsRoleGetsAHint(t *testing.T) {
	w := serving(t, always(say("14")))
	contains(t, w.ann.Say(w.server.BotRole.Mention()+" "+puzzleText).Answer(), "That mention is of my role")
}

func TestChatMakesDoWithFewerPermissions(t *testing.T) {
	w := serving(t, always(board))
	w.server.General.Deny(discordtest.AttachFiles | discordtest.ReadHistory)

	answer := w.ann.Say(w.Mention()).Answer()
	contains(t, answer, "board\n-# I need the Attach Files permission")
	equal(t, "files", answer.Files, nil)
}
