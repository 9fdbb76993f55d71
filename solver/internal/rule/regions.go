package rule

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// OfRegions reports whether the goal is about regions, and not about paths. A region
// is a largest set of open cells that the moves join.
func (g Goal) OfRegions() bool { return strings.Contains(goals[g].words, " region") }

// validateRegions refuses whatever has no meaning without a path.
func (p *parser) validateRegions() {
	r := p.rule
	for _, k := range kinds {
		if p.gave(k) && !slices.Contains([]*Kind{movesKind, WallsKind, riseKind, InlandKind, goalKind}, k) {
			p.failAt(p.given[k], fmt.Sprintf("%q is about a path, and %q has none.", k, r.Goal),
				"Leave it out. Regions go with moves, walls, rise and inland.")
		}
	}
	if !r.Moves.leadBothWays() {
		p.failAt(p.given[movesKind], "The cells of a region join both ways, so each move needs its opposite.",
			`Use moves such as "four", "eight" or "left right".`)
	}
	if c, ok := Find[rise](r); ok && !c.isNamed() && c.Least != -c.Most {
		p.failAt(p.given[riseKind], "The cells of a region join both ways, so a step must fall as far as it may climb.",
			`Write "rise 0..0" to join equal values, or a range such as "rise -1..1".`)
	}
}

func (m Moves) leadBothWays() bool {
	moves := m.List(1)
	isOneWay := func(move grid.Move) bool { return !slices.Contains(moves, grid.Reversed(move)) }
	return !m.Has(NextRow) && !slices.ContainsFunc(moves, isOneWay)
}

// JoinsEquals reports whether a step is legal only between cells that hold the same.
func (r *Rule) JoinsEquals() bool {
	c, ok := Find[rise](r)
	return ok && c.Range == Range{}
}
