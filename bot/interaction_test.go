package bot_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
)

var board = commands.Reply{Message: commands.Message{
	Text:        "board",
	Attachments: []commands.Attachment{{Name: "board.png", Description: "A board", Data: []byte("png")}},
	Rows: []commands.Row{
		{Buttons: []commands.Button{{Label: "Left", Route: "left", Style: commands.Primary}, {Label: "Undo", Route: "undo", Disabled: true}}},
		{Menu: &commands.Menu{Placeholder: "Map", Route: "map", Choices: []commands.Choice{{Label: "Map 1", Value: "1", Description: "Short", Selected: true}}}},
	},
}}

// deferAtOnce is for a Handle that is stuck. One that returns a plan would race
// with the deferral, so its tests keep the usual wait.
var deferAtOnce = tuned(func(t *bot.Tuning) { t.DeferAfter = 0 })

func private(reply commands.Reply) commands.Reply {
	reply.Private = true
	return reply
}

func inPlace(reply commands.Reply) commands.Reply {
	reply.InPlace = true
	return reply
}

func TestQuickReplyArrivesWhole(t *testing.T) {
	w := serving(t, always(commands.Reply{Finish: func(context.Context) commands.Reply { return board }}))

	got := w.ann.Slash("daily", nil)
	equal(t, "deferred", got.Deferred, false)
	equal(t, "files", got.Files, []discordtest.File{{Name: "board.png", Description: "A board", Data: []byte("png")}})
	equal(t, "buttons", got.Buttons, []discordtest.Button{{Label: "Left", CustomID: "left", Style: 1}, {Label: "Undo", CustomID: "undo", Style: 2, Disabled: true}})
	equal(t, "menus", got.Menus, []discordtest.Menu{{Placeholder: "Map", CustomID: "map", Choices: []discordtest.Choice{{Label: "Map 1", Value: "1", Description: "Short", Default: true}}}})
}

func TestUpdateReplacesEverything(t *testing.T) {
	app, requests := recording(inPlace(say("done")))
	w := newWorld(t, discordtest.Config{Novelties: true})
	w.start(byTrigger(commands.SlashCommand, board, app))

	shown := w.ann.Slash("daily", nil)
	updated := w.ann.Pick(shown, "Map 1")
	equal(t, "message", []any{updated.String(), updated.ID}, []any{"done", shown.ID})
	request := <-requests
	equal(t, "request", []any{request.Trigger, request.Name, request.Choice}, []any{commands.Press, "map", "1"})
}

func TestOnlyTheChosenRoleIsPinged(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	w.server.General.Allow(discordtest.MentionEveryone)
	chosen, other := w.server.NewRole(true), w.server.NewRole(true)
	reply := say("@everyone " + w.ann.Mention() + other.Mention() + chosen.Mention())
	reply.Ping = chosen.ID
	w.start(always(reply))

	equal(t, "by a command", w.ann.Slash("daily", nil).Pinged, []string{chosen.Mention()})
	equal(t, "in chat", w.ann.Say(w.Mention()).Answer().Pinged, []string{chosen.Mention()})
}

func TestSlowReplies(t *testing.T) {
	t.Parallel()
	form := commands.Reply{Form: &commands.Form{Title: "Paste", Route: "paste", Fields: []commands.Field{{Name: "grid", Label: "Grid"}}}}
	const shownBoard = "board\n(file board.png)\n[Left]\n[Undo] (disabled)\n(menu Map)"
	for name, test := range map[string]struct {
		press  bool
		plan   *commands.Reply // nil if Handle itself is slow
		final  commands.Reply
		want   string
		public []string // what the channel ends up with, after the first board
	}{
		"public":                {plan: &commands.Reply{}, final: board, want: shownBoard, public: []string{"board", "board"}},
		"private":               {plan: &commands.Reply{Private: true}, final: say("hi"), want: "(private)\nhi", public: []string{"board"}},
		"public, then refused":  {plan: &commands.Reply{}, final: private(say("no")), want: "(private)\nno", public: []string{"board", "I've answered this one privately."}},
		"undecided":             {final: say("hi"), want: "(private)\nhi", public: []string{"board"}},
		"form":                  {final: form, want: "(private)\nI was too slow to open the box. Please try again.", public: []string{"board"}},
		"update":                {press: true, plan: &commands.Reply{InPlace: true}, final: inPlace(say("moved")), want: "moved", public: []string{"moved"}},
		"update, then refused":  {press: true, plan: &commands.Reply{InPlace: true}, final: private(say("no")), want: "(private)\nno", public: []string{"board"}},
		"undecided update":      {press: true, final: inPlace(say("moved")), want: "moved", public: []string{"moved"}},
		"undecided new message": {press: true, final: say("a\nb"), want: "a\nb", public: []string{"board", "a\nb"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, discordtest.Config{})
			deferred := make(chan struct{})
			finish := func(context.Context) commands.Reply {
				<-deferred
				return test.final
			}
			w.start(byTrigger(commands.ChatMessage, board, func(ctx context.Context, _ commands.Request) commands.Reply {
				if test.plan == nil {
					return finish(ctx)
				}
				return commands.Reply{Private: test.plan.Private, InPlace: test.plan.InPlace, Finish: finish}
			}))

			first := w.ann.Say(w.Mention()).Answer()
			answer := inBackground(func() *discordtest.Message {
				if test.press {
					return w.ann.Press(first, "Left")
				}
				return w.ann.Slash("daily", nil)
			})
			w.awaitRequests(discordtest.RouteCallback, 1)
			close(deferred)

			equal(t, "answer", answer().String(), test.want)
			equal(t, "deferred", answer().Deferred, true)
			equal(t, "channel", texts(w.server.General), test.public)
		})
	}
}

func texts(channel *discordtest.Channel) (texts []string) {
	for _, message := range channel.BotMessages() {
		texts = append(texts, message.Text)
	}
	return texts
}

func TestQuickFinishKeepsThePlansPrivacy(t *testing.T) {
	w := serving(t, always(commands.Reply{Private: true, Finish: func(context.Context) commands.Reply { return say("hi") }}))
	equal(t, "answer", w.ann.Slash("daily", nil).String(), "(private)\nhi")
}

func TestLargeUploadIsDeferred(t *testing.T) {
	reply := say("big")
	reply.Attachments = []commands.Attachment{{Name: "diagram.txt", Data: make([]byte, 1<<20)}}
	w := serving(t, always(reply))

	got := w.ann.Slash("daily", nil)
	equal(t, "answer", []any{got.Deferred, got.Private, len(got.Files[0].Data)}, []any{true, false, 1 << 20})
}

// stuck is an App that does not return until the test ends.
func stuck(t *testing.T) handler {
	return func(context.Context, commands.Request) commands.Reply {
		<-t.Context().Done()
		return say("late")
	}
}

func TestSlowAutocompleteOffersNothing(t *testing.T) {
	w := serving(t, stuck(t), deferAtOnce)
	equal(t, "suggestions", w.ann.AsManager().Autocomplete("setup", "zone", ""), nil)
}

func TestWorkHasADeadline(t *testing.T) {
	w := serving(t, stuck(t), tuned(func(t *bot.Tuning) { t.Work = 50 * time.Millisecond }))
	contains(t, w.ann.Slash("daily", nil), "took too long")
}

func TestPanicCostsOneReply(t *testing.T) {
	w := serving(t, func(ctx context.Context, request commands.Request) commands.Reply {
		switch request.Options["input"] {
		case "handle":
			panic(puzzleText)
		case "finish":
			return commands.Reply{Finish: func(context.Context) commands.Reply { panic(puzzleText) }}
		}
		zerolog.Ctx(ctx).Info().Msg("the App's own line")
		return say("fine")
	})

	for _, where := range []string{"handle", "finish"} {
		contains(t, w.ann.Slash("solve", discordtest.Options{"input": where}), "(private)\nSomething went wrong")
	}
	equal(t, "next answer", w.ann.Slash("solve", nil).Text, "fine")
	contains(t, &w.log, "TestPanicCostsOneReply")
	contains(t, &w.log, "the App's own line")
}

func TestSaturationSaysWhenToRetry(t *testing.T) {
	started, release := make(chan struct{}, 9), make(chan struct{})
	w := serving(t, byTrigger(commands.ChatMessage, say("chat"), func(context.Context, commands.Request) commands.Reply {
		started <- struct{}{}
		<-release
		return private(say("done"))
	}), tuned(func(t *bot.Tuning) { t.Interactions = 1 }))

	first := inBackground(func() string { return w.ann.Slash("daily", nil).Text })
	<-started
	contains(t, w.ann.Slash("daily", nil), "try again in 10 seconds")
	equal(t, "chat meanwhile", w.ann.Say(w.Mention()).Answer().Text, "chat")
	close(release)
	equal(t, "first answer", first(), "done")
	w.Await("room", func() bool { return w.ann.Slash("daily", nil).Text == "done" })
}

func TestRejectedRepliesAreOwnedUpTo(t *testing.T) {
	t.Parallel()
	long := board
	long.Text = strings.Repeat("x", 2000)
	for name, test := range map[string]struct {
		reply        commands.Reply
		status, code int
		want         string
	}{
		"too large":       {board, http.StatusRequestEntityTooLarge, 40005, "board\n-# The files that go with this were too large for Discord.\n[Left]"},
		"no room to note": {long, http.StatusBadRequest, 50045, "Discord wouldn't accept it.\n-# The files"},
		"invalid":         {board, http.StatusBadRequest, 50035, "(private)\nI had an answer, but Discord wouldn't accept it."},
	} {
		t.Run(name, func(t *testing.T) {
			w := serving(t, always(test.reply))
			w.Inject(discordtest.Fault{Route: discordtest.RouteCallback, Status: test.status, Code: test.code})
			contains(t, w.ann.Slash("daily", nil), test.want)
		})
	}
}
