package main

import (
	"slices"
	"strings"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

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

func lettersOf(path []solver.Cell) (typed string) {
	for _, cell := range path {
		typed += string(rune('A'+cell.Col)) + " "
	}
	return typed
}

// columns is the best path as a player would type it.
func (c cheatSheet) columns() string { return lettersOf(c.Solution.Path) }

// steps is the labels of the buttons along the best path.
func (c cheatSheet) steps() (labels []string) {
	for play := c.Play; !slices.Equal(play.Figures()[0].Path, c.Solution.Path); {
		for _, choice := range play.Choices() {
			next, legal := play.Pick(choice.Pick)
			if path := next.Figures()[0].Path; legal && slices.Equal(path, c.Solution.Path[:len(path)]) {
				labels, play = append(labels, choice.Label), next
				break
			}
		}
	}
	return labels
}

// wrongPaths is three whole paths that are not the best, as they would be typed.
func (c cheatSheet) wrongPaths() (typed []string) {
	var extend func(solver.Play)
	extend = func(play solver.Play) {
		if path := lettersOf(play.Figures()[0].Path); play.Complete() && path != c.columns() {
			typed = append(typed, path)
		}
		for _, choice := range play.Choices() {
			if next, legal := play.Pick(choice.Pick); legal && len(typed) < 3 {
				extend(next)
			}
		}
	}
	extend(c.Play)
	return typed
}

// guesses is the labels of the right map and of the wrong ones.
func (c cheatSheet) guesses() (right string, wrong []string) {
	for _, choice := range c.Choices() {
		if guess, _ := c.Pick(choice.Pick); guess.Points() > 0 {
			right = choice.Label
		} else {
			wrong = append(wrong, choice.Label)
		}
	}
	return right, wrong
}

// letters is a forged map's arrows that are to be turned, and its decoys.
func (c cheatSheet) letters() (forged, decoys []string) {
	solved := c.Reveal().Figures[0]
	for _, choice := range c.Choices() {
		turned, _ := c.Pick(choice.Pick)
		for cell, mark := range turned.Figures()[0].Marks {
			if mark == solver.Turned && solved.Marks[cell] == solver.Turned {
				forged = append(forged, choice.Label)
			} else if mark == solver.Turned {
				decoys = append(decoys, choice.Label)
			}
		}
	}
	slices.Sort(forged)
	slices.Sort(decoys)
	return forged, decoys
}

// turn leaves just some letters of a forged map turned.
func turn(u *discordtest.User, m *discordtest.Message, letters ...string) *discordtest.Message {
	for offers(m, "Undo") {
		m = u.Press(m, "Undo")
	}
	return pressEach(u, m, letters...)
}

// win gives the right answer to a round of the daily challenge.
func (c cheatSheet) win(u *discordtest.User, m *discordtest.Message) *discordtest.Message {
	switch c.Kind {
	case "maps":
		right, _ := c.guesses()
		return u.Press(m, right)
	case "forged-map":
		forged, _ := c.letters()
		return u.Press(turn(u, m, forged...), "Submit")
	}
	return u.Press(typePath(u, m, c.columns()), "Submit")
}

// miss gives some wrong answers. On a forged map each has one wrong letter.
func (c cheatSheet) miss(u *discordtest.User, m *discordtest.Message, times int) *discordtest.Message {
	for n := range times {
		switch c.Kind {
		case "maps":
			_, wrong := c.guesses()
			m = u.Press(m, wrong[n])
		case "forged-map":
			forged, decoys := c.letters()
			m = u.Press(turn(u, m, append(forged[1:], decoys[n])...), "Submit")
		default:
			m = u.Press(typePath(u, m, c.wrongPaths()[n]), "Submit")
		}
	}
	return m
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

func nextRound(u *discordtest.User, m *discordtest.Message) *discordtest.Message {
	label := "Next: "
	for _, b := range m.Buttons {
		if strings.HasPrefix(b.Label, label) {
			label = b.Label
		}
	}
	return u.Press(m, label)
}

// score plays today's challenge for 0, 40, 100, 140 or 200, and returns the
// result. Even for 0 it submits an answer.
func (a arena) score(u *discordtest.User, points int) *discordtest.Message {
	m := u.Slash("daily", nil)
	if points >= 100 {
		m, points = a.today(0).win(u, m), points-100
	} else {
		m = giveUp(u, m)
	}
	second := a.today(1)
	switch m = nextRound(u, m); {
	case points == 0:
		return giveUp(u, second.miss(u, m, 1))
	case points == 40 && second.Kind == "maps":
		m = second.miss(u, m, 1)
	case points == 40:
		m = second.miss(u, m, 2)
	}
	return second.win(u, m)
}
