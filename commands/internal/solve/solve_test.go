package solve

import (
	"context"
	cryptorand "crypto/rand"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/goldpath/commands/internal/budget"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/random"
	"example.com/goldpath/commands/internal/router"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// impatientRouter answers /solve, and lets work wait for a millisecond.
func impatientRouter(t *testing.T, afterReading func()) *router.Router {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	jobs := &job.Runner{
		Store: db, Now: time.Now, Random: random.New(cryptorand.Reader), Budget: budget.New(time.Millisecond), Solve: Answer,
		Guard: func(context.Context, store.Player, ...*solver.Case) (bool, error) {
			afterReading()
			return false, nil
		},
	}
	r := router.New(nil, time.Now, jobs.Random, nil)
	r.Add(Command(jobs))
	return r
}

func TestCostlyWorkTakesTurnsAndCheapWorkDoesNot(t *testing.T) {
	// The first puzzle to be read keeps its place until it is released.
	var begun atomic.Bool
	read, release := make(chan struct{}), make(chan struct{})
	r := impatientRouter(t, func() {
		if !begun.Swap(true) {
			close(read)
			<-release
		}
	})
	solve := func(user store.UserID, options map[string]string, files ...chat.File) string {
		request := chat.Request{Trigger: chat.SlashCommand, Name: "solve", Caller: user, Options: options}
		request.Files = files
		return r.Handle(t.Context(), request).Finish(t.Context()).Text
	}
	upload := chat.File{Name: "big.txt", Size: 20 << 20, Open: func(context.Context) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader("2 1; 1 4; 0 0")), nil
	}}
	cheap := map[string]string{"input": "2 1; 1 4; 0 0"}
	costly := map[string]string{"input": "m = 2, n = 40000", "puzzle": "lc62"}
	const busy = "again in a minute"
	expect := func(what, got, want string) {
		if !strings.Contains(got, want) {
			t.Errorf("%s got %q, want %q", what, got, want)
		}
	}

	first := make(chan string)
	go func() { first <- solve(1, nil, upload) }()
	<-read
	expect("a second upload", solve(2, nil, upload), busy)
	expect("a short but costly input", solve(2, costly), busy)
	expect("a cheap input", solve(2, cheap), "6 coins")
	expect("the sender's own cheap input", solve(1, cheap), "6 coins")
	close(release)
	expect("the first upload", <-first, "6 coins")
	expect("a later upload", solve(2, nil, upload), "6 coins")
	expect("a later costly input", solve(2, costly), "40000")
}

func TestNoCaseIsSolvedOnceTheReplyIsAbandoned(t *testing.T) {
	for input, answer := range map[string]string{"2 1; 1 4; 0 0": "6 coins", "2\n1 3\n0 7 0\n1 3\n0 8 0\n": "2 answers"} {
		for _, abandoned := range []bool{false, true} {
			ctx, cancel := context.WithCancel(t.Context())
			r := impatientRouter(t, map[bool]func(){false: func() {}, true: cancel}[abandoned])
			reply := r.Handle(ctx, chat.Request{Trigger: chat.SlashCommand, Name: "solve", Options: map[string]string{"input": input}}).Finish(ctx)
			if cancel(); strings.Contains(reply.Text, answer) == abandoned {
				t.Errorf("abandoned %v: got %q", abandoned, reply.Text)
			}
		}
	}
}
