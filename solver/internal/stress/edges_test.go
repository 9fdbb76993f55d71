package stress_test

import (
	"slices"
	"testing"

	"example.com/goldpath/solver"
	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/stress"
)

// On the first of these, a mistake that never shows is costly to act out.
var costlyRules = []string{
	"from any; to bottom; moves knight; walls -1; break 20; min sum",
	"from any; to edge; moves eight; walls -1; break 200; straight 1..20; turn 5; min sum",
	"moves four; walls 1; break 40; straight 1..9; min moves",
}

func edgeCasesOf(t testing.TB, rule string) (texts []string) {
	puzzle, err := solver.Stated(rule)
	if err != nil {
		t.Fatal(err)
	}
	judge, err := puzzle.Judge()
	if err != nil {
		t.Fatal(err)
	}
	for _, trial := range judge.EdgeCases() {
		texts = append(texts, trial.Input()+trial.Output())
	}
	return texts
}

func TestTheEdgeCasesOfAStatedRuleShareOneBudget(t *testing.T) {
	// Allocations follow the work, and unlike the time they are the same on every machine.
	const mostAllocations, fewestCases = 2e6, 10
	var runs [][]string // AllocsPerRun makes one more than it counts
	allocations := testing.AllocsPerRun(1, func() { runs = append(runs, edgeCasesOf(t, costlyRules[0])) })
	first, again := runs[0], runs[1]
	if allocations > mostAllocations || len(first) < fewestCases {
		t.Errorf("%d cases took %.0f allocations", len(first), allocations)
	}
	if !slices.Equal(first, again) {
		t.Error("the cases differ from one time to the next")
	}
}

func TestTheLargeCasesOfAStatedRuleAreWithinTheBudget(t *testing.T) {
	// No large grid suits this rule, and each size that is tried costs a search to find that out.
	const costly, mostSteps = "from any; to each any; moves eight; min sum; best cells", 1 << 26
	meter := new(engine.Meter)
	entry, within := catalog.Metered(rule.MustParse(costly), meter), meter.Allow(mostSteps)
	tester, _ := stress.New(stress.Subject{
		Judge: entry.Judge, Rule: entry.Rule, Work: entry.Work, Meter: meter,
		Solve: func(in puzzle.Input) *puzzle.Result { return entry.Solve(in).Result },
	})
	if cases := tester.EdgeCases(); len(cases) == 0 || !within() {
		t.Errorf("%d cases, and within the budget: %v", len(cases), within())
	}
}

func BenchmarkCostlyEdgeCases(b *testing.B) {
	for _, rule := range costlyRules {
		b.Run(rule, func(b *testing.B) {
			for b.Loop() {
				edgeCasesOf(b, rule)
			}
		})
	}
}
