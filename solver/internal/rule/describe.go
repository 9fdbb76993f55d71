package rule

import (
	"cmp"
	"fmt"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

// Describe says the rule in plain sentences.
func (r *Rule) Describe() string {
	sentences := []string{
		r.opening() + ", moving " + r.Moves.Phrase(),
		onlyIf(len(r.Walls) > 0 && !r.Traits().OpensWalls, "Never stand on "+r.aWall()),
	}
	question := []string{r.Goal.Wording().Question +
		onlyIf(r.Goal == Count, r.modulo()) +
		onlyIf(r.Listed > 0, fmt.Sprint(", up to the first ", r.Listed)) +
		onlyIf(r.SkipFirst, ", leaving out the first cell") +
		onlyIf(len(r.From) > 1, "; a cell that both visit counts once")}
	for _, c := range r.Clauses {
		if q, ok := c.(Question); ok {
			question[0] = q.Ask(r, question[0])
		} else if is[Toll](c) {
			question = append(question, c.Describe(r))
		} else {
			sentences = append(sentences, c.Describe(r))
		}
	}
	return words.Joined(". ", append(sentences, question...)...) + "."
}

// DescribeOnBoard is Describe for a board, which has no coordinates and draws every wall alike.
func (r *Rule) DescribeOnBoard(wall string) string {
	onBoard := *r
	onBoard.boardWall = wall
	return onBoard.Describe()
}

// nameOf is a place in a sentence. On a board, a single cell goes by its mark.
func (r *Rule) nameOf(p Place, mark string) string {
	name := map[PlaceKind]string{Top: "the top row", Left: "the left column", At: mark}[p.Kind]
	return cmp.Or(onlyIf(r.boardWall != "", name), p.Name())
}

func (r *Rule) opening() string {
	from := r.nameOf(r.From[0], "the start")
	to := " to " + r.nameOf(r.To, "the marked end") + onlyIf(r.OrStuck, " or until stuck")
	switch {
	case r.Goal.OfRegions():
		return "A region is all the cells that can be reached from one"
	case len(r.From) > 1:
		return "Two walkers go from " + from + onlyIf(r.From[0] != r.From[1], " and "+r.From[1].Name()) + to
	}
	return "Go from " + from + to
}

func (r *Rule) modulo() string {
	return onlyIf(r.Mod > 0, fmt.Sprint(", modulo ", Number{r.Mod, r.modName}))
}

func (r *Rule) aWall() string {
	return cmp.Or(r.boardWall, "a wall ("+words.List(words.Each(r.Walls, Value.String), "or")+")")
}

// Phrase follows "moving", as in "down or right".
func (m Moves) Phrase() string {
	var phrases []string
	for w := range m.words {
		if w.phrase != "" {
			phrases = append(phrases, w.phrase)
		} else {
			phrases = append(phrases, words.Each(w.moves, grid.Move.String)...)
		}
	}
	return words.List(phrases, "or")
}

// Lessons has the clauses' parts in a recurrence, in the order of a state. A Limit
// that is no Teacher still gets one.
func (r *Rule) Lessons(keepsLastMove bool) (lessons []Lesson) {
	lastMove := Lesson{Kept: "the last move", Factor: "moves"}
	for _, c := range r.Clauses {
		if keepsLastMove && c.Traits().ReadsLastMove {
			lessons, keepsLastMove = append(lessons, lastMove), false
		}
		if teacher, ok := c.(Teacher); ok {
			lessons = append(lessons, teacher.Lesson(r))
		} else if is[Limit](c) {
			lessons = append(lessons, Lesson{Kept: fmt.Sprintf("what %q must remember", c), Factor: "such memories"})
		}
	}
	if keepsLastMove {
		lessons = append(lessons, lastMove)
	}
	return lessons
}
