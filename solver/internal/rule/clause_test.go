package rule_test

import (
	"math"
	"testing"

	"example.com/goldpath/solver/internal/rule"
)

func TestChangesAreThoseThatTheFiltersAllow(t *testing.T) {
	for _, c := range []struct {
		clause   string
		from, to int32
		want     bool
	}{
		{"once", math.MinInt32, math.MaxInt32, true},
		{"once", math.MaxInt32, math.MinInt32, true},
		{"rise 1..", math.MinInt32, math.MaxInt32, true},
		{"rise 1..", math.MaxInt32, math.MinInt32, false},
		{"rise -2..3", 5, 3, true},
		{"rise -2..3", 5, 2, false},
		{"rise -2..3", 5, 8, true},
		{"rise -2..3", 5, 9, false},
	} {
		changes := rule.MustParse("moves four; min moves; " + c.clause).Changes()
		if got := changes.HasChange(c.from, c.to); got != c.want {
			t.Errorf("under %q, a step from %d to %d gives %t", c.clause, c.from, c.to, got)
		}
	}
}
