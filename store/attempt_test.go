package store

import (
	"slices"
	"testing"
	"time"
)

func TestARoundChangesOnlyFromTheRevisionThatWasRead(t *testing.T) {
	g, ann := newGame(t), Player{1, 1}
	g.open(ann.Server, firstDay)
	g.must(g.BeginRound(t.Context(), ann, "Ann", firstDay, 0, noonOf(firstDay)))
	for _, step := range []struct {
		name  string
		round Round
		want  bool
	}{
		{"a step", Round{Picks: []int{3}}, true},
		{"the same from another device", Round{Picks: []int{4}}, false},
		{"a submission", Round{Revision: 1, Picks: []int{3}, Points: 30, Ended: noonOf(firstDay)}, true},
		{"a better one", Round{Revision: 2, Picks: []int{4}, Points: 100, Ended: noonOf(firstDay)}, false},
	} {
		if saved, err := g.SaveRound(t.Context(), ann, firstDay, 0, step.round); err != nil || saved != step.want {
			t.Errorf("%s: saved is %v, %v", step.name, saved, err)
		}
	}
	g.must(g.BeginRound(t.Context(), ann, "Ann", firstDay, 0, noonOf(firstDay)))
	attempt, err := g.Attempt(t.Context(), ann, firstDay)
	if err != nil || len(attempt.Rounds) != 1 || attempt.Rounds[0].Points != 30 || !slices.Equal(attempt.Rounds[0].Picks, []int{3}) {
		t.Errorf("got %+v, %v", attempt, err)
	}
}

func TestAChallengeAndItsPuzzlesAreNeverAltered(t *testing.T) {
	g := newGame(t)
	c := g.open(1, firstDay)
	for _, description := range []string{"first", "second"} {
		g.must(g.Deal(t.Context(), c, c.Closes, []Dealt{{Puzzle: Puzzle{"blocks", description}}, {Puzzle: Puzzle{"dungeon", description}}}))
	}
	if got := g.texts(`SELECT DISTINCT description FROM puzzles`); !slices.Equal(got, []string{"first"}) {
		t.Errorf("the puzzles are %v", got)
	}
	if g.exec(t.Context(), "alter", `UPDATE challenges SET closes_at = closes_at + 1`) == nil {
		t.Error("a close was moved")
	}
	if earlier := g.open(1, firstDay-3); earlier != c {
		t.Errorf("with the clock set back, the challenge is %+v", earlier)
	}
}

func TestHistoryHasEveryDayWithItsDowntime(t *testing.T) {
	g, ann := newGame(t), Player{1, 1}
	g.finish(ann, firstDay+1, 0, 40)
	g.open(ann.Server, firstDay+5)
	for _, hours := range []float64{20, 26, 26.05, 29, 29.05, 20, 29.1, 100} { // the clock is set back once
		g.must(g.Heartbeat(t.Context(), firstDay.Date().Add(time.Duration(hours*60+.5)*time.Minute), 5*time.Minute))
	}
	history, err := g.History(t.Context(), ann)
	g.must(err)
	var got []time.Duration
	for _, r := range history {
		got = append(got, r.Downtime)
	}
	if want := []time.Duration{24*time.Hour - 9*time.Minute, 24 * time.Hour, 24 * time.Hour, 4 * time.Hour, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestPracticeCodesAreOneToAPuzzle(t *testing.T) {
	g, offered := newGame(t), []string{"A", "A", "B", "C"}
	var got []string
	for _, description := range []string{"one", "two", "one"} {
		code, err := g.AddPractice(t.Context(), Puzzle{"blocks", description}, 1, noonOf(firstDay), func() (code string) {
			code, offered = offered[0], offered[1:]
			return code
		})
		g.must(err)
		got = append(got, code)
	}
	if want := []string{"A", "B", "A"}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}
