package solver

import (
	"errors"

	"example.com/goldpath/solver/internal/engine"
)

// ErrCostly says that an input needs more work than ReadQuickly allows.
var ErrCostly = errors.New("the input is too costly to read quickly")

// The most that ReadQuickly allows. A few bytes can ask for millions of cells, and
// a rule for millions of steps on a few cells.
const (
	quickCells = 1 << 16
	quickSteps = 1 << 20
)

// ReadQuickly is Read for an input that takes little time and memory to read and to
// solve. On any other it gives up early with ErrCostly, so that a server can put it off.
func ReadQuickly(options Options, texts ...Text) (*Input, error) {
	return read(options, texts, true)
}

// prepare makes an input ready to be solved, within the reader's budget.
func (r *reader) prepare(in *Input) *Refusal {
	if !r.quick {
		return in.prepare(&engine.Budget{})
	}
	if in.cells() <= quickCells {
		budget := engine.BudgetOf(quickSteps)
		if refusal := in.prepare(budget); budget.Left() >= 0 {
			return refusal
		}
	}
	r.gaveUp = true
	return &Refusal{}
}
