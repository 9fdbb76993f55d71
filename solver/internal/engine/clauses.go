package engine

import "example.com/goldpath/solver/internal/rule"

// clauses is those of a rule's clauses that remember nothing, sorted by what they do.
type clauses struct {
	filters []rule.Filter
	changes rule.Range // that they all allow
	tolls   []rule.Toll
	grouper rule.Grouper
	demand  rule.Demand
	// demanded counts the cells that a path must stand on.
	demanded int
}

// sortClauses refuses a clause that the engine would otherwise ignore.
func (s *Search) sortClauses() *Refusal {
	s.changes = s.Rule.Changes()
	for _, c := range s.Rule.Clauses {
		_, known := c.(rule.Limit)
		_, isTies := c.(rule.Ties)
		known = known || isTies || rule.IsOfSpread(c) || c.Traits().ForbidsReturn
		if filter, ok := c.(rule.Filter); ok {
			s.filters, known = append(s.filters, filter), true
		}
		if toll, ok := c.(rule.Toll); ok {
			s.tolls, known = append(s.tolls, toll), true
		}
		if grouper, ok := c.(rule.Grouper); ok {
			s.grouper, known = grouper, s.grouper == nil
		}
		if demand, ok := c.(rule.Demand); ok {
			s.demand, known = demand, s.demand == nil
		}
		if !known {
			return &Refusal{Reason: UnknownClause, Clause: c}
		}
	}
	for i := 0; s.demand != nil && i < len(s.Grid.Cells); i++ {
		if s.demands(s.Grid.Cells[i]) {
			s.demanded++
		}
	}
	return nil
}

func (s *Search) demands(value int32) bool { return s.demand != nil && s.demand.Demands(s.Rule, value) }
