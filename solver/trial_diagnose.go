package solver

import (
	"math"
	"slices"
)

// Response is what a program made of a trial.
type Response struct {
	Trial  *Trial
	Output string
	// Hung is set if it had to be stopped. Output is then of no account.
	Hung bool
}

// Diagnose says in a sentence what is likely behind a wrong response to a shrunk
// trial, or nothing. Several mistakes often give the same answer on so small an
// input, so the program's other responses decide between them.
func (r Response) Diagnose(others []Response) string {
	reading := r.readings()[0]
	c := r.Trial.Cases[0]
	switch {
	case reading.flaw != "":
		return reading.flaw
	case len(r.Trial.Cases) > 1:
		return "It takes more than one case to go wrong, so look for a memo, table or total that is not reset between cases."
	}

	var likeliest string
	best := -1
	for _, m := range c.Puzzle.mistakes {
		if !m.gives(c, reading.answer) {
			continue
		}
		if support := m.support(others); support > best {
			likeliest, best = m.accountFor(reading.answer), support
		}
	}
	if likeliest == "" && c.Solve().total > math.MaxInt32 {
		return "The right answer does not fit in 32 bits. Keep sums in 64: long long in C++, long in Java."
	}
	return likeliest
}

func (r Response) readings() []reading {
	if r.Hung {
		return slices.Repeat([]reading{{answer: neverEnds}}, len(r.Trial.Cases))
	}
	return r.Trial.read(r.Output)
}

// support weighs the wrong answers that a mistake accounts for against the
// answers that it would not give. The first count double, since a program may
// well have a second mistake.
func (m mistake) support(responses []Response) int {
	var support int
	for _, response := range responses {
		for i, reading := range response.readings() {
			switch {
			case !m.gives(response.Trial.Cases[i], reading.answer):
				support--
			case !reading.right:
				support += 2
			}
		}
	}
	return support
}
