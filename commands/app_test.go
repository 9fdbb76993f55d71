package commands

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// The conversations in cmd/goldpath cover what users see. These tests reach what
// no conversation can: panics, a broken database, and floods.

// stoppedClockApp has a clock that moves only when the test sets it.
func stoppedClockApp(t *testing.T) (*App, *time.Time) {
	t.Helper()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	now := time.Date(2027, time.March, 8, 12, 0, 0, 0, time.UTC)
	return New(Config{Store: db, Now: func() time.Time { return now }}), &now
}

func finished(ctx context.Context, app *App, request Request) Reply {
	reply := app.Handle(ctx, request)
	if reply.Finish != nil {
		return reply.Finish(ctx)
	}
	return reply
}

func solveRequest(input string) Request {
	return Request{Trigger: SlashCommand, Name: "solve", Caller: 1, Options: map[string]string{"input": input}}
}

func TestOurOwnFaultsAreLoggedUnderAReference(t *testing.T) {
	app, _ := stoppedClockApp(t)
	for want, fail := range map[string]func(context.Context) (Reply, error){
		"Something went wrong": func(context.Context) (Reply, error) { panic("the cause") },
		"**Not saved.**": func(context.Context) (Reply, error) {
			return Reply{}, errors.Join(store.ErrNotSaved, errors.New("the cause"))
		},
	} {
		app.routes["now"] = func(ctx context.Context, _ *Request) (Reply, error) { return fail(ctx) }
		app.routes["later"] = func(context.Context, *Request) (Reply, error) { return Reply{}.then(fail), nil }
		for _, name := range []string{"now", "later"} {
			var log bytes.Buffer
			reply := finished(zerolog.New(&log).WithContext(t.Context()), app, Request{Trigger: Press, Name: name})
			reference := regexp.MustCompile(`reference (\w+)`).FindStringSubmatch(reply.Text)
			if !reply.Private || !strings.HasPrefix(reply.Text, want) || strings.Contains(reply.Text, "the cause") || reference == nil {
				t.Fatalf("%s: got %q", name, reply.Text)
			}
			if line := log.String(); strings.Count(line, "\n") != 1 || !strings.Contains(line, reference[1]) || !strings.Contains(line, "the cause") {
				t.Errorf("%s: logged %s", name, line)
			}
		}
	}
}

func TestEveryRouteAnswersWhateverItsArguments(t *testing.T) {
	app, _ := stoppedClockApp(t)
	key := strings.Split(finished(t.Context(), app, solveRequest("2 1; 1 4; 0 0")).Rows[0].Buttons[0].Route, ":")[1]
	app.routes["from-a-later-version"] = nil
	for word := range app.routes {
		for _, args := range []string{"", ":", ":x:y:z", ":-1:-1:-1", ":" + key + ":0:99", ":" + key + ":99:0"} {
			reply := finished(t.Context(), app, Request{Trigger: Press, Name: word + args, Caller: 1, Server: 1, Choice: "99"})
			if reply.Text == "" && reply.Form == nil || strings.Contains(reply.Text, "went wrong") {
				t.Errorf("%s: got %q", word+args, reply.Text)
			}
			app.pace = pace{}
		}
	}
}

func TestTheLongestRouteFitsACustomID(t *testing.T) {
	app, _ := stoppedClockApp(t)
	for _, options := range []solver.Options{
		{Puzzle: "dungeon", Start: "row   16777215,   column 16777215", Reading: "block9999+no-header"},
		{Puzzle: "triangle-max", Reading: "block9999+grid9999+no-header+commas+judge"},
	} {
		s := solved{ticket: ticket{app.code(keyLength), options}, index: 999}
		if longest := route("which", 1000, s.route("other-map")); len(longest) > 100 {
			t.Errorf("%s has %d characters", longest, len(longest))
		}
	}
}

func TestAFloodFromOneUserHoldsUpNobodyElse(t *testing.T) {
	app, now := stoppedClockApp(t)
	answered := func(user store.UserID, requests int) (count int) {
		for range requests {
			if text := app.Handle(t.Context(), Request{Trigger: SlashCommand, Name: "help", Caller: user}).Text; !strings.Contains(text, "try again in a second") {
				count++
			}
		}
		return count
	}
	if flood, other := answered(1, 1000), answered(2, 10); flood != 600 || other != 10 {
		t.Errorf("answered %d of a flood and %d of another user's 10", flood, other)
	}
	*now = now.Add(2 * time.Second)
	if got := answered(1, 100); got != 10 {
		t.Errorf("answered %d after two seconds, want 10", got)
	}
	*now = now.Add(time.Hour)
	if answered(3, 1); len(app.pace.buckets) != 1 {
		t.Errorf("%d users are remembered, want only the active one", len(app.pace.buckets))
	}
}

func TestLargeInputsTakeTurnsAndSmallOnesDoNot(t *testing.T) {
	app, _ := stoppedClockApp(t)
	app.largeInputs.patience = time.Millisecond
	opened, release := make(chan struct{}, 1), make(chan struct{})
	upload := solveRequest("")
	upload.Files = []File{{Name: "big.txt", Size: 20 << 20, Open: func(context.Context) (io.ReadCloser, error) {
		opened <- struct{}{}
		<-release
		return io.NopCloser(strings.NewReader("2 1; 1 4; 0 0")), nil
	}}}

	first := make(chan Reply)
	go func() { first <- finished(t.Context(), app, upload) }()
	<-opened
	second, small := finished(t.Context(), app, upload), finished(t.Context(), app, solveRequest("2 1; 1 4; 0 0"))
	close(release)
	got := []string{second.Text, small.Text, (<-first).Text, finished(t.Context(), app, upload).Text}
	for i, want := range []string{"again in a minute", "6 coins", "6 coins", "6 coins"} {
		if !strings.Contains(got[i], want) {
			t.Errorf("reply %d is %q, want %q", i, got[i], want)
		}
	}
}

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"plain (name).txt":    "plain (name).txt",
		"**a** __b__ ||c||":   `\*\*a\*\* \_\_b\_\_ \|\|c\|\|`,
		"<@1> <t:1:R> :wave:": "\\<@\u200b1\\> \\<t\\:1\\:R\\> \\:wave\\:",
		"# a\n> b\u202ec":     `\# a \> bc`,
		"[a](http://b) `\\":   "\\[a\\](http\\:\\/\\/b) \\`\\\\",
	} {
		if got := escape(text); got != want {
			t.Errorf("escape(%q) = %q, want %q", text, got, want)
		}
	}
}
