package game

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// mapPoints is what the right map scores at each try.
var mapPoints = [...]int{FullMarks, 40}

// trapPick stands for the answer TRAP.
const trapPick = -1

// Maps is the game of naming the winning map by its letter. A pick is its index.
func Maps(solution *dungeon.Solution) Game { return maps{solution: solution} }

// NumberedMaps is Maps in the judge's words, with numbers for the maps and
// lengths that count squares. Stored puzzles of the kind "dungeon" are played so.
func NumberedMaps(solution *dungeon.Solution) Game { return maps{solution, true} }

type maps struct {
	solution *dungeon.Solution
	numbered bool
}

func (m maps) winningPick() int {
	if m.solution.Ending == puzzle.NoPath {
		return trapPick
	}
	return int(m.solution.Total)
}

func (m maps) name(pick int) string {
	switch {
	case pick == trapPick:
		return dungeon.TrapAnswer
	case m.numbered:
		return fmt.Sprint("Map ", pick)
	}
	return "Map " + letter(pick)
}

// fate says where a map's walk leads.
func (m maps) fate(index int) string {
	if m.numbered {
		return m.solution.Map(index).Outcome()
	}
	walk := m.solution.Walks[index]
	return map[dungeon.Ending]string{
		dungeon.AtTreasure: fmt.Sprint(walk.Length-1, " moves"),
		dungeon.AtWall:     "hits a wall", dungeon.AtFloor: "runs out of arrows",
		dungeon.OffMap: "leaves the map", dungeon.InLoop: "goes round in a loop",
	}[walk.Ending]
}

func (m maps) guessedRight(picks []int) bool { return slices.Contains(picks, m.winningPick()) }

func (maps) Briefing() string {
	return "Follow each map's arrows from the marked start. Which map reaches the treasure (T) in the fewest moves?\n" +
		"A wall, an empty square, the edge or a loop is a trap. If every map is one, say TRAP.\n" +
		fmt.Sprintf("You have two tries, worth %d and %d points.", mapPoints[0], mapPoints[1])
}

func (maps) Reminder() string {
	return "Follow the arrows: which map reaches the treasure in the fewest moves? If none does, say TRAP."
}

func (m maps) Choices(picks []int) []Choice {
	choice := func(pick int) Choice {
		return Choice{Label: m.name(pick), Pick: pick, Closed: m.Over(picks) || slices.Contains(picks, pick)}
	}
	var choices []Choice
	for n := range m.solution.Walks {
		choices = append(choices, choice(n))
	}
	return append(choices, choice(trapPick))
}

func (maps) Pick(picks []int, pick int) []int { return with(picks, pick) }

func (m maps) Complete(picks []int) bool { return m.Over(picks) }

func (m maps) Over(picks []int) bool { return m.guessedRight(picks) || len(picks) >= len(mapPoints) }

func (maps) Guesses(picks []int) int { return len(picks) }

func (m maps) Status(picks []int) string {
	if len(picks) == 0 {
		return fmt.Sprintf("Two tries: %d points for the first, %d for the second.", mapPoints[0], mapPoints[1])
	}
	return fmt.Sprintf("%s is not it. One more try, for %d points.", m.name(picks[0]), mapPoints[1])
}

func (m maps) Figures(picks []int) []figure.Figure {
	right := m.guessedRight(picks)
	if right && m.numbered && m.solution.Ending != puzzle.NoPath {
		return m.solution.Figures()
	}
	return m.allMaps(func(int) bool { return right })
}

// allMaps shows every map, and the walks on some. Only the winner's is in gold.
func (m maps) allMaps(walked func(index int) bool) []figure.Figure {
	const mostRoomy = 4 // more maps than this fit a message only with their cells packed
	figures := make([]figure.Figure, len(m.solution.Walks))
	for n := range figures {
		f := m.solution.Map(n).WithPath(nil)
		if walked(n) {
			f = m.solution.Map(n).Figure()
			f.Missed = n != m.winningPick()
		}
		f.Caption, f.Compact, figure.BoardOf(&f).Game = m.name(n), true, !m.numbered && len(figures) <= mostRoomy
		figures[n] = f
	}
	return figures
}

// Hint walks one more of the losing maps each time.
func (m maps) Hint(_ []int, n int) figure.Page {
	var losers []int
	for index := range m.solution.Walks {
		if index != m.winningPick() {
			losers = append(losers, index)
		}
	}
	shown := losers[:min(n+1, len(losers))]
	latest := shown[len(shown)-1]
	why := m.fate(latest)
	if !m.solution.Map(latest).IsTrap() {
		why += ", and another is shorter"
	}
	return figure.Page{
		Text:    fmt.Sprintf("Rule out map%s: %s.", strings.TrimPrefix(m.name(latest), "Map"), why),
		Figures: m.allMaps(func(index int) bool { return slices.Contains(shown, index) }),
	}
}

func (m maps) Points(picks []int) int {
	if !m.guessedRight(picks) {
		return 0
	}
	return mapPoints[len(picks)-1]
}

func (m maps) Outcome(picks []int) string {
	if !m.guessedRight(picks) {
		return fmt.Sprintf("Neither %s nor %s is the answer.", m.name(picks[0]), m.name(picks[1]))
	}
	outcome := "Right at the " + ordinals[len(picks)-1] + " try!"
	if m.numbered {
		outcome += " " + m.solution.Headline() + "."
	}
	return outcome
}

func (m maps) Card(picks []int) string {
	return strings.Join(words.Each(picks, func(pick int) string { return marks(pick == m.winningPick()) }), " ")
}

func (m maps) Reveal([]int) figure.Page {
	text := "Every map is a trap."
	if winner := m.winningPick(); winner != trapPick {
		text = fmt.Sprintf("%s is the shortest: %s.", m.name(winner), m.fate(winner))
	}
	return figure.Page{Text: text, Figures: m.allMaps(func(int) bool { return true })}
}
