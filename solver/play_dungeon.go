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
		return trapAnswer
	}
	return fmt.Sprint("Map ", pick)
}

func guessedRight(p Play) bool { return slices.Contains(p.Picks, winningPick(p.Solution)) }

func (mapChoice) briefing() string {
	return "Follow each map's arrows from the marked start. Which map reaches T soonest?\n" +
		"A wall, an empty square, the edge or a loop is a trap. If every map is one, say TRAP."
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
	right := guessedRight(p)
	if right && p.Solution.Ending != NoPath {
		return p.Solution.Figures()
	}
	return allMaps(p.Solution, func(int) bool { return right })
}

// allMaps shows every map, and the walks on some.
func allMaps(s *Solution, walked func(index int) bool) []Figure {
	figures := make([]Figure, len(s.walks))
	for n := range figures {
		if figures[n] = s.Case.mapFigure(n, nil); walked(n) {
			figures[n] = s.Map(n).Figure()
		}
		figures[n].Compact = true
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
func (mapChoice) hint(p Play, n int) Page {
	var losers []int
	for index := range p.Solution.walks {
		if index != winningPick(p.Solution) {
			losers = append(losers, index)
		}
	}
	shown := losers[:min(n+1, len(losers))]
	latest := shown[len(shown)-1]
	why := p.Solution.Map(latest).Outcome()
	if !p.Solution.Map(latest).IsTrap() {
		why += ", and another is shorter"
	}
	return Page{
		Text:    fmt.Sprintf("Rule out map %d: %s.", latest, why),
		Figures: allMaps(p.Solution, func(index int) bool { return slices.Contains(shown, index) }),
	}
}
