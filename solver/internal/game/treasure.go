package game

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/cave"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

// overParPoints is what finding the chest scores, by the digs past par. The last is for any more.
var overParPoints = [...]int{FullMarks, 70, 40, 20, 10}

// Treasure is the game of digging for a chest in a cave. A pick is a spot.
func Treasure(c *cave.Cave) Hiding { return treasure{cave: c, par: c.Par(), fades: c.Loops() == 0} }

type treasure struct {
	cave   *cave.Cave
	par    int
	fades  bool // the spots that are ruled out are shown to be
	secret uint64
}

func (t treasure) With(secret int64) Game {
	t.secret = uint64(secret)
	return t
}

// chest is under any spot but the first that was dug.
func (t treasure) chest(picks []int) int {
	spots := len(t.cave.Spots)
	return (picks[0] + 1 + int(t.secret%uint64(spots-1))) % spots
}

// possible lists the spots that could hold the chest before each dig, and after the last.
func (t treasure) possible(picks []int) []cave.Set {
	sets := []cave.Set{t.cave.All()}
	for n, dig := range picks {
		sets = append(sets, t.cave.Left(sets[n], dig, t.chest(picks)))
	}
	return sets
}

func (t treasure) stillPossible(picks []int) cave.Set { return t.possible(picks)[len(picks)] }

// empty is the digs that uncovered arrows.
func (t treasure) empty(picks []int) []int {
	if t.Over(picks) {
		return picks[:len(picks)-1]
	}
	return picks
}

func (t treasure) Briefing() string {
	help := "The cave has loops. " +
		"If several steps are equally short, you see each, and one that you do not see is longer."
	if t.fades {
		help = "Spots that cannot hold the chest fade. Caves with loops, later in the week, give no such help."
	}
	return "A chest lies under one of the letters. Press a letter to dig there. An empty spot uncovers an arrow: " +
		"the first step of the shortest walk along the corridors to the chest.\n" + help + "\n" +
		"Dig where the spots divide evenly. Par is the fewest digs that are sure to be enough. " +
		"Within par scores 100, then 70, 40 and 20, and 10 for any later find.\n" +
		"Everybody has this cave and a chest of their own, which is never under the first dig."
}

func (t treasure) Reminder() string {
	return fmt.Sprintf("Dig for the chest: an empty spot points the shortest way to it. Par is %d digs.", t.par)
}

func (t treasure) Choices(picks []int) (choices []Choice) {
	if t.Over(picks) {
		return nil
	}
	possible := t.stillPossible(picks)
	for spot := range t.cave.Spots {
		closed := slices.Contains(picks, spot) || t.fades && !possible.Has(spot)
		choices = append(choices, Choice{Label: letter(spot), Pick: spot, Closed: closed})
	}
	return choices
}

func (treasure) Pick(picks []int, pick int) []int { return with(picks, pick) }

func (t treasure) Complete(picks []int) bool { return t.Over(picks) }

func (t treasure) Over(picks []int) bool {
	return len(picks) > 0 && picks[len(picks)-1] == t.chest(picks)
}

func (treasure) Guesses(picks []int) int { return len(picks) }

func (t treasure) pointsAt(digs int) int {
	return overParPoints[min(max(digs-t.par, 0), len(overParPoints)-1)]
}

func (t treasure) Points(picks []int) int {
	if !t.Over(picks) {
		return 0
	}
	return t.pointsAt(len(picks))
}

func (t treasure) Status(picks []int) string {
	if t.Over(picks) {
		return t.Outcome(picks)
	}
	next := fmt.Sprintf("Dig %d, for %d points.", len(picks)+1, t.pointsAt(len(picks)+1))
	if len(picks) == 0 {
		return next
	}
	dig := picks[len(picks)-1]
	ways := words.Each(t.cave.Arrows(dig, t.chest(picks)), grid.Move.String)
	told := letter(dig) + " points " + words.List(ways, "and")
	if t.fades {
		told += ", which leaves " + words.Count(t.stillPossible(picks).Len(), "spot")
	}
	return told + ".\n" + next
}

func (t treasure) Outcome(picks []int) string {
	if !t.Over(picks) {
		return ""
	}
	found := "Found in " + words.Count(len(picks), "dig")
	switch over := len(picks) - t.par; {
	case over < 0:
		return fmt.Sprintf("%s, %d under par!", found, -over)
	case over > 0:
		return fmt.Sprintf("%s, %d over par.", found, over)
	}
	return found + ", which is par!"
}

// Card counts the spots that were possible before each dig.
func (t treasure) Card(picks []int) string {
	if len(picks) == 0 {
		return ""
	}
	story := words.Each(t.possible(t.empty(picks)), func(spots cave.Set) string { return fmt.Sprint(spots.Len()) })
	if t.Over(picks) {
		story = append(story, "💰")
	}
	return fmt.Sprintf("%s, par %d", strings.Join(story, " → "), t.par)
}
