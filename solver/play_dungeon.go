package solver

import (
	"fmt"
	"slices"
)

// pointsByTry is what the right answer scores at each try.
var pointsByTry = [...]int{FullMarks, 40}

// trapPick stands for the answer TRAP.
const trapPick = -1

// mapChoice is the contest of naming the winning map. A pick is its index.
type mapChoice struct{}

func winningPick(s *Solution) int {
	if s.Ending == NoPath {
		return trapPick
	}
	return int(s.total)
}

func pickName(pick int) string {
	if pick == trapPick {
		return TrapAnswer
	}
	return fmt.Sprint("Map ", pick)
}

func guessedRight(p Play) bool { return slices.Contains(p.Picks, winningPick(p.Solution)) }

func (mapChoice) briefing(c *Case) string {
	return fmt.Sprintf("On each map, follow the arrows from the marked start, %s. Which reaches T in the fewest steps?\n", c.start) +
		"A wall, an empty square, the edge or a loop is a trap. If all are, say TRAP."
}

func (mapChoice) choices(p Play) []Choice {
	over := guessedRight(p) || len(p.Picks) >= len(pointsByTry)
	choice := func(pick int) Choice {
		return Choice{Label: pickName(pick), Pick: pick, Closed: over || slices.Contains(p.Picks, pick)}
	}
	var choices []Choice
	for n := range p.Solution.walks {
		choices = append(choices, choice(n))
	}
	return append(choices, choice(trapPick))
}

func (mapChoice) status(p Play) string {
	if len(p.Picks) == 0 {
		return fmt.Sprintf("Two tries: %d points for the first, %d for the second.", pointsByTry[0], pointsByTry[1])
	}
	return fmt.Sprintf("%s is not it. One more try, for %d points.", pickName(p.Picks[0]), pointsByTry[1])
}

func (mapChoice) figures(p Play) []Figure {
	if guessedRight(p) {
		return p.Solution.Figures()
	}
	figures := make([]Figure, len(p.Solution.walks))
	for n := range figures {
		figures[n] = p.Solution.Case.mapFigure(n, nil)
	}
	return figures
}

func (mapChoice) points(p Play) int {
	if !guessedRight(p) {
		return 0
	}
	return pointsByTry[len(p.Picks)-1]
}

func (mapChoice) outcome(p Play) string {
	if !guessedRight(p) {
		return fmt.Sprintf("Neither %s nor %s is the answer.", pickName(p.Picks[0]), pickName(p.Picks[1]))
	}
	return fmt.Sprintf("Right at the %s try! %s.", []string{"first", "second"}[len(p.Picks)-1], p.Solution.Headline())
}

// hint walks one more of the losing maps each time.
func (c mapChoice) hint(p Play, n int) Page {
	page := Page{Figures: c.figures(p)}
	for index := range p.Solution.walks {
		if m := p.Solution.Map(index); index != winningPick(p.Solution) && n >= 0 {
			page.Text = fmt.Sprintf("Rule out map %d: %s.", index, m.Outcome())
			page.Figures[index] = m.Figure()
			n--
		}
	}
	return page
}
