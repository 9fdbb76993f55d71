package bot_test

import (
	"fmt"
	"testing"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

var usualAccess = commands.Access{View: true, Send: true, ReadHistory: true}

func TestCommandsAreOfferedByReach(t *testing.T) {
	w := serving(t, always(say("hi")))
	stranger := w.ann.In(w.NewServerWithoutBot().General)

	equal(t, "to a member", w.ann.Commands(), []string{"solve", "Solve puzzle", "daily"})
	equal(t, "to a manager", w.ann.AsManager().Commands(), []string{"solve", "Solve puzzle", "daily", "setup"})
	equal(t, "in a DM", w.NewUser("bob").AsManager().Commands(), []string{"solve", "Solve puzzle", "daily"})
	equal(t, "without the bot", stranger.AsManager().Commands(), []string{"solve", "Solve puzzle"})
	equal(t, "answer without the bot", stranger.Slash("solve", nil).Text, "hi")
	w.awaitLog("https://discord.com/oauth2/authorize?client_id=700000000000000002")
}

func TestSlashCommandRequest(t *testing.T) {
	app, requests := recording(say("hi"))
	w := serving(t, app)

	w.ann.Named("Ann", "Annie").Slash("solve", discordtest.Options{
		"input": puzzleText + "\n2", "private": true, "puzzle": "blocks",
		"file": discordtest.File{Name: "grid.txt", Data: []byte("123")},
	})
	equal(t, "request", <-requests, commands.Request{
		Trigger: commands.SlashCommand, Name: "solve",
		Caller: w.ann.ID, Server: w.server.ID, Channel: w.server.General.ID,
		Options: map[string]string{"input": puzzleText + "\n2", "private": "true", "puzzle": "blocks"},
		Content: commands.Content{Files: []commands.File{{Name: "grid.txt", Size: 3}}},
		Names:   map[store.UserID]string{w.ann.ID: "Annie"},
		Access:  map[store.ChannelID]commands.Access{w.server.General.ID: usualAccess},
	})

	bob := w.NewUser("bob")
	bob.Slash("daily", nil)
	equal(t, "request in a DM", <-requests, commands.Request{
		Trigger: commands.SlashCommand, Name: "daily", Caller: bob.ID, Channel: bob.Channel.ID,
		Names: map[store.UserID]string{bob.ID: "bob"},
	})
}

func TestOptionsAreResolved(t *testing.T) {
	app, requests := recording(say("hi"))
	w := serving(t, app)
	bob, news, role := w.NewUser("bob").Named("Bob", ""), w.server.NewChannel(), w.server.NewRole(true)
	news.Deny(discordtest.SendMessages | discordtest.ReadHistory)
	news.Allow(discordtest.MentionEveryone)

	w.ann.AsManager().Slash("setup", discordtest.Options{"user": bob, "channel": news, "role": role})
	request := <-requests
	equal(t, "options", request.Options,
		map[string]string{"user": fmt.Sprint(bob.ID), "channel": fmt.Sprint(news.ID), "role": fmt.Sprint(role.ID)})
	equal(t, "names", request.Names, map[store.UserID]string{w.ann.ID: "ann", bob.ID: "Bob"})
	equal(t, "access", request.Access[news.ID], commands.Access{View: true, PingAnyRole: true})
	equal(t, "mentionable", request.Mentionable, map[store.RoleID]bool{role.ID: true})
}

func TestAutocomplete(t *testing.T) {
	app, requests := recording(commands.Reply{Suggestions: []commands.Choice{{Label: "Oslo", Value: "Europe/Oslo"}}})
	w := serving(t, app)

	got := w.ann.AsManager().Autocomplete("setup", "zone", "os")
	equal(t, "suggestions", got, []discordtest.Choice{{Label: "Oslo", Value: "Europe/Oslo"}})
	request := <-requests
	equal(t, "request", []any{request.Trigger, request.Focused, request.Options["zone"]},
		[]any{commands.Autocomplete, "zone", "os"})
}

func TestMessageMenuSeesForwardsAmongUnknownComponents(t *testing.T) {
	app, requests := recording(say("hi"))
	w := newWorld(t, discordtest.Config{Novelties: true})
	w.start(app)

	original := w.ann.Say(puzzleText, discordtest.File{Name: "a.txt", Data: []byte("1")})
	for _, target := range []*discordtest.Message{original, w.ann.Forward(original)} {
		w.ann.UseMenu("Solve puzzle", target)
		request := <-requests
		equal(t, "trigger", request.Trigger, commands.MessageMenu)
		equal(t, "content", request.Content,
			commands.Content{Text: puzzleText, Files: []commands.File{{Name: "a.txt", Size: 1}}})
	}
}

func TestFormsInEveryShape(t *testing.T) {
	t.Parallel()
	form := &commands.Form{Title: "Paste", Route: "paste", Fields: []commands.Field{
		{Name: "grid", Label: "Grid", Placeholder: "1 2", Multiline: true, Required: true},
		{Name: "start", Label: "Start", Value: "0,0"},
	}}
	for name, config := range map[string]discordtest.Config{"labels": {}, "rows": {RowForms: true},
		"novelties": {Novelties: true}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, config)
			echo, requests := recording(say("hi"))
			w.start(byTrigger(commands.SlashCommand, commands.Reply{Form: form}, echo))

			opened := w.ann.Slash("solve", nil)
			equal(t, "form", opened.Form,
				&discordtest.Form{Title: "Paste", CustomID: "paste~9beb1d54", Fields: []discordtest.Field{
					{CustomID: "grid", Label: "Grid", Placeholder: "1 2", Multiline: true, Required: true},
					{CustomID: "start", Label: "Start", Value: "0,0"},
				}})
			w.ann.Submit(opened, "1\n2")
			request := <-requests
			equal(t, "route", []any{request.Trigger, request.Name}, []any{commands.FormSubmit, "paste"})
			equal(t, "fields", request.Options, map[string]string{"grid": "1\n2", "start": "0,0"})
		})
	}
}

func TestRepeatedEventsAreHandledOnce(t *testing.T) {
	app, requests := recording(say("hi"))
	w := newWorld(t, discordtest.Config{})
	running := w.start(app)

	w.ann.Slash("daily", nil)
	w.Repeat()
	w.ann.Say(w.Mention()).Answer()
	w.Repeat()
	w.ann.Slash("daily", nil)
	equal(t, "Run", running.stop(), nil) // so that a repeat would have been handled
	equal(t, "requests", len(requests), 3)
}

func TestStrangeEventsDoNoHarm(t *testing.T) {
	app, requests := recording(say("hi"))
	w := newWorld(t, discordtest.Config{})
	running := w.start(app)

	w.Dispatch("NOT_YET_INVENTED", map[string]any{"content": puzzleText})
	w.Dispatch("INTERACTION_CREATE", map[string]any{"id": "1", "type": 99, "token": "interaction.x"})
	w.Dispatch("MESSAGE_CREATE", map[string]any{"id": "2", "content": puzzleText, "author": 5})
	equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
	equal(t, "Run", running.stop(), nil)
	equal(t, "requests", len(requests), 1)
	contains(t, &w.log, "event not understood")
}

func TestAFormWithMenus(t *testing.T) {
	menu := &commands.Menu{Choices: []commands.Choice{{Label: "Top", Value: "top", Selected: true},
		{Label: "Left", Value: "left"}}}
	form := &commands.Form{Title: "Rule", Route: "rule", Fields: []commands.Field{
		{Name: "from", Label: "Start", Menu: menu, Required: true},
		{Name: "via", Label: "Middle", Menu: menu},
		{Name: "rest", Label: "More", Description: "Anything else"},
		{Name: "to", Label: "End", Menu: menu, Required: true},
	}}
	echo, requests := recording(say("ok"))
	w := serving(t, byTrigger(commands.SlashCommand, commands.Reply{Form: form}, echo))

	opened := w.ann.Slash("daily", nil)
	equal(t, "description", opened.Form.Fields[2].Description, "Anything else")
	w.ann.Submit(opened, "Left", "", "once")
	equal(t, "values", (<-requests).Options, map[string]string{"from": "left", "via": "", "rest": "once", "to": "top"})
}

func TestAMenuAnsweredWithANewMessageTakesTheSameEntryAgain(t *testing.T) {
	board := say("board")
	board.Attachments = []commands.Attachment{{Name: "path.png", Description: "A path", Data: []byte("png")}}
	board.Rows = []commands.Row{{Menu: &commands.Menu{Route: "map",
		Choices: []commands.Choice{{Label: "Map 1", Value: "1"}}}}}
	w := serving(t, byTrigger(commands.SlashCommand, board,
		always(commands.Reply{Private: true, Message: commands.Message{Text: "map"}})))

	shown := w.ann.Slash("daily", nil)
	for range 2 {
		equal(t, "answer", w.ann.Pick(shown, "Map 1").String(), "(private)\nmap")
	}
	now := w.server.General.BotMessages()[0]
	equal(t, "the menu's message", []any{now.Text, now.Files, now.Menus}, []any{shown.Text, shown.Files, shown.Menus})
}
