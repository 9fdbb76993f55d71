// Package mistake knows what programs get wrong, and the answer that each
// mistake leads to.
package mistake

import (
	"strings"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// Mistake is something that programs get wrong. In a list, the likelier ones
// come first.
type Mistake struct {
	Name  string // of the test that exposes it
	Story string // follows "12 is what you get if"
	// Forms are the ways to make it, the commonest first.
	Forms []Form
	// Example is a judge's input that exposes it. Without one, one is searched for.
	Example string
	// Foremost is set on one so common that it is named even where chance might give its answer.
	Foremost bool
	// Side is that of the judge's pattern that exposes it, where no small input does.
	Side int
}

// Form solves an input wrongly in one way. It gives nothing where it cannot tell
// the answer, or that would take long.
type Form func(puzzle.Input) string

// What a form gives in place of an answer.
const (
	NeverEnds = "(hang)"
	Crashes   = "(crash)"
)

func newMistake(name, story string, forms ...Form) Mistake {
	return Mistake{Name: name, Story: story, Forms: forms}
}

func (m Mistake) shownBy(example string) Mistake {
	m.Example = example
	return m
}

func (m Mistake) foremost() Mistake {
	m.Foremost = true
	return m
}

// Usual is the commonest forms. The rest, such as every order of the moves, give
// so many answers that on one input a match proves nothing.
func (m Mistake) Usual() []Form { return m.Forms[:min(len(m.Forms), 3)] }

// Blame is the sentence that blames an answer on some mistakes that the evidence cannot tell apart.
func Blame(mistakes []Mistake, given string) string {
	stories := words.Each(mistakes, func(m Mistake) string { return m.Story })
	switch {
	case given == NeverEnds:
		given = "A hang"
	case given == Crashes:
		given = "A crash"
	case answer.IsList(given):
		given = "That"
	}
	return given + " is what you get if " + strings.Join(stories, ", or if ") + "."
}

// Wrapped has every form of some mistakes go through a function, which may change its input or its answer.
func Wrapped(mistakes []Mistake, through func(Form, puzzle.Input) string) (wrapped []Mistake) {
	for _, m := range mistakes {
		forms := m.Forms
		m.Forms = nil
		for _, form := range forms {
			m.Forms = append(m.Forms, func(in puzzle.Input) string { return through(form, in) })
		}
		wrapped = append(wrapped, m)
	}
	return wrapped
}
