package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// arena is a world whose test can see the stored puzzles, and so play well.
type arena struct {
	*world
	db  *store.Store
	mod *discordtest.User
}

func newArena(t *testing.T) arena {
	t.Parallel()
	w := newWorld(t)
	db, err := store.Open(t.Context(), w.dbPath)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return arena{w, db, w.player("mod").AsManager()}
}

// march is an instant of the month in which a world starts, in UTC.
func march(day, hour, minute int) time.Time {
	return time.Date(2027, time.March, day, hour, minute, 0, 0, time.UTC)
}

func discordTime(at time.Time) string { return fmt.Sprintf("<t:%d:", at.Unix()) }

// runUntil moves the clock as if the bot had ticked all the while. Moving it in
// any other way looks like downtime, as it should.
func (a arena) runUntil(at time.Time) {
	must(a.t, a.db.Heartbeat(a.t.Context(), at, math.MaxInt64))
	a.setTime(at)
}

// posts waits until a channel has so many daily posts, and returns them.
func (a arena) posts(channel *discordtest.Channel, count int) (posts []*discordtest.Message) {
	a.t.Helper()
	a.Await(fmt.Sprint("daily post ", count), func() bool {
		posts = slices.DeleteFunc(channel.BotMessages(), func(m *discordtest.Message) bool { return !strings.Contains(m.Text, "Two new puzzles") })
		return len(posts) >= count
	})
	if len(posts) > count {
		a.t.Fatalf("want %d posts, got %v", count, posts)
	}
	return posts
}

// settled waits until the bot has recorded what came of a server's latest post.
func (a arena) settled(id store.ServerID, state store.PostState) {
	a.Await("a post to be "+string(state), func() bool {
		server, err := a.db.Server(a.t.Context(), id)
		return err == nil && server.Post.State == state
	})
}

// cheatSheet is a puzzle with its solution.
type cheatSheet struct {
	store.Puzzle
	solver.Play
}

func (a arena) solved(puzzle store.Puzzle) cheatSheet {
	play, err := solver.NewPlay(puzzle.Kind, puzzle.Description)
	must(a.t, err)
	return cheatSheet{puzzle, play}
}

// today is a round of the latest challenge, which somebody must have opened.
func (a arena) today(round int) cheatSheet {
	challenge, err := a.db.LatestChallenge(a.t.Context(), a.server.ID)
	must(a.t, err)
	puzzles, err := a.db.Puzzles(a.t.Context(), challenge)
	must(a.t, err)
	return a.solved(puzzles[round])
}

// columns is the best path as a player would type it.
func (c cheatSheet) columns() (typed string) {
	for _, cell := range c.Solution.Path {
		typed += fmt.Sprint(cell.Col, " ")
	}
	return typed
}

// steps is the labels of the buttons along the best path.
func (c cheatSheet) steps() (labels []string) {
	play := c.Play
	for _, cell := range c.Solution.Path {
		choices := play.Choices()
		labels = append(labels, choices[slices.IndexFunc(choices, func(c solver.Choice) bool { return c.Pick == cell.Col })].Label)
		play, _ = play.Pick(cell.Col)
	}
	return labels
}

// guesses is the labels of a dungeon's right answer and of the wrong ones.
func (c cheatSheet) guesses() (right string, wrong []string) {
	for _, choice := range c.Choices() {
		if strings.TrimPrefix(choice.Label, "Map ") == c.Solution.Answer {
			right = choice.Label
		} else {
			wrong = append(wrong, choice.Label)
		}
	}
	return right, wrong
}

func pressEach(u *discordtest.User, m *discordtest.Message, labels ...string) *discordtest.Message {
	for _, label := range labels {
		m = u.Press(m, label)
	}
	return m
}

func typePath(u *discordtest.User, m *discordtest.Message, path string) *discordtest.Message {
	return u.Submit(u.Press(m, "Type path"), path)
}

func giveUp(u *discordtest.User, m *discordtest.Message) *discordtest.Message {
	return pressEach(u, m, "Give up", "Yes, give up")
}

const toRoundTwo = "Next: Dungeons and Maps"

// score plays today's challenge for 0, 40, 100, 140 or 200, and returns the result.
func (a arena) score(u *discordtest.User, points int) *discordtest.Message {
	m := u.Slash("daily", nil)
	if points >= 100 {
		m, points = u.Press(typePath(u, m, a.today(0).columns()), "Submit"), points-100
	} else {
		m = giveUp(u, m)
	}
	right, wrong := a.today(1).guesses()
	return pressEach(u, u.Press(m, toRoundTwo), map[int][]string{100: {right}, 40: {wrong[0], right}, 0: wrong[:2]}[points]...)
}

func offers(m *discordtest.Message, label string) bool {
	return slices.ContainsFunc(m.Buttons, func(b discordtest.Button) bool { return b.Label == label && !b.Disabled })
}
