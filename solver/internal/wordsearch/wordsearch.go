// Package wordsearch finds which of many words a grid of letters spells, by one
// search that follows a trie of them all.
package wordsearch

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// Words is the parameter that has the words.
var Words = puzzle.Parameter{Name: "words", Example: puzzle.Words{"cat", "dog"}}

// longestWord bounds the depth of the search.
const longestWord = 1000

// Slips are ways to get the search wrong. With none set, it is right.
type Slips struct {
	Diagonals  bool
	NoMarks    bool // a cell may come twice in a word
	KeepsMarks bool // a cell stays marked on the way back
	Stops      bool // at the end of a word, though a longer one may go on
	StopsOnce  bool // the same, but only as the word is first found
	Repeats    bool // a word is listed each time that it is found
}

// Found is a word, and the cells that spell it.
type Found struct {
	Word string
	Path []grid.Cell
}

// Solution is the words that were found, in the order that they were.
type Solution struct {
	puzzle.Result
	Found []Found
}

type node struct {
	next map[int32]*node
	word string // that ends here and is still to be found
	left int    // of those that pass through here
}

type search struct {
	Slips
	g      *grid.Grid
	moves  []grid.Move
	budget *engine.Budget
	marked []bool
	path   []grid.Cell
	found  []Found
	gaveUp bool
}

// Solve searches an input that has its Words.
func Solve(in puzzle.Input, slips Slips, budget *engine.Budget) (*Solution, *puzzle.Fault) {
	root := &node{}
	for _, word := range in.Arguments[Words.Name].(puzzle.Words) {
		if word == "" || len(word) > longestWord {
			return nil, &puzzle.Fault{
				Problem: fmt.Sprintf("A word must have 1 to %d letters.", longestWord), Fix: "Leave out any other.",
			}
		}
		if budget.Spend(stepsPerLetter*len(word)) != nil {
			return nil, tooMuchWork()
		}
		root.add(word, word)
	}
	s := search{Slips: slips, g: in.Grid(), moves: grid.FourWays, budget: budget, marked: make([]bool, in.Cells())}
	if slips.Diagonals {
		s.moves = grid.EightWays
	}
	for c := range s.g.All() {
		root.left -= s.visit(c, root)
	}
	if s.gaveUp {
		return nil, tooMuchWork()
	}
	solution := &Solution{Result: puzzle.Result{Input: in, Kind: puzzle.Unordered, Ending: puzzle.NoPath},
		Found: s.found}
	list := words.Each(s.found, func(f Found) string { return f.Word })
	solution.Answer, solution.Total = puzzle.Words(list).String(), int64(len(list))
	if len(list) > 0 {
		solution.Path, solution.Ending = s.found[0].Path, puzzle.Arrived
	}
	return solution, nil
}

// The charges to the budget, of which the first is for a node's memory.
const (
	stepsPerLetter = 128
	stepsPerVisit  = 16
)

func tooMuchWork() *puzzle.Fault {
	return &puzzle.Fault{
		Problem: fmt.Sprintf("This needs more than my budget of %d steps.", engine.MaxSteps),
		Fix:     "Use a smaller grid, or fewer or shorter words.",
	}
}

// add puts the rest of a word below a node, and counts it unless it was there already.
func (n *node) add(word, rest string) (added int) {
	if rest == "" {
		if n.word == "" {
			n.word, added = word, 1
		}
	} else {
		letter := rule.CellOf(rest[0])
		if n.next == nil {
			n.next = map[int32]*node{}
		}
		if n.next[letter] == nil {
			n.next[letter] = &node{}
		}
		added = n.next[letter].add(word, rest[1:])
	}
	n.left += added
	return added
}

// visit goes on to a cell if some word does, and counts the words that it finishes with.
func (s *search) visit(c grid.Cell, before *node) (finished int) {
	if s.gaveUp || !s.g.Has(c) || s.marked[s.g.Index(c)] {
		return 0
	}
	n := before.next[s.g.At(c)]
	if n == nil || n.left == 0 {
		return 0
	}
	s.gaveUp = s.budget.Spend(stepsPerVisit) != nil
	s.path, s.marked[s.g.Index(c)] = append(s.path, c), !s.NoMarks
	endsHere := n.word != ""
	if endsHere {
		s.found = append(s.found, Found{n.word, slices.Clone(s.path)})
	}
	if endsHere && !s.Repeats && !s.Stops {
		n.word, finished = "", 1
	}
	for i := 0; i < len(s.moves) && (!endsHere || !s.Stops && !s.StopsOnce); i++ {
		finished += s.visit(c.Step(s.moves[i]), n)
	}
	if endsHere && s.Stops { // which still lists a word only once
		n.left = 0
	} else {
		n.left -= finished
	}
	s.path, s.marked[s.g.Index(c)] = s.path[:len(s.path)-1], s.KeepsMarks
	return finished
}
