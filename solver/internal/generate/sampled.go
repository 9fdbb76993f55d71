package generate

import (
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/greedy"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Sampled makes a puzzle under any rule that has a best path. Of a few sketches on
// which greedy play loses, it keeps the one whose best path is longest.
func Sampled(p present.Puzzle, sketch Sketch, random *rand.Rand, difficulty Difficulty) string {
	rows, cols := sizeFor(p.Rule, difficulty)
	var longest *present.Solution
	for wanted := 20 + 3*int(difficulty); wanted > 0; {
		best := p.MustOn(sketch(random, rows, cols)).Solve()
		if !worthPlaying(best) {
			continue
		}
		wanted--
		if longest == nil || moves(best) > moves(longest) {
			longest = best
		}
		if _, ofOneLength := p.Rule.Moves.Forward(); ofOneLength && len(best.Path) >= min(rows, cols) {
			break
		}
	}
	return describeInput(longest.Input)
}

func moves(s *present.Solution) int { return len(s.Search.Engine.Stops(s.Path)) }

func sizeFor(r *rule.Rule, difficulty Difficulty) (rows, cols int) {
	level := blocksLevels[difficulty]
	switch {
	case r.From[0].Kind == rule.Any: // each cell needs a button to start on
		return 4, min(level.cols-1, 5)
	case r.Traits().LeastRun > 1: // long runs need room
		level = blocksLevels[Hardest]
	}
	return level.rows, level.cols
}

func worthPlaying(best *present.Solution) bool {
	const shortest = 4
	s := best.Search
	for n, c := range best.Path {
		if slices.Contains(best.Path[:n], c) && !s.Rule.Doubles() {
			return false
		}
	}
	if moves(best) < shortest ||
		len(s.Rule.WallsOn(s.Grid, []grid.Cell{best.Path[0], best.Path[len(best.Path)-1]})) > 0 {
		return false
	}
	played := greedy.Play(s.Engine.Walk(0))
	forward, _ := s.Rule.Moves.Forward()
	return (!played.MayEnd() || played.Total() != best.Total) && (forward != grid.Down || isOnlyBest(best))
}

func isOnlyBest(best *present.Solution) bool {
	counting := *best.Search.Rule
	counting.Set(rule.Ties{})
	return present.Puzzle{Rule: &counting}.MustOn(best.Input).Engine.Solve().Count == "1"
}

// describeInput writes numbers in brackets, which have one reading, and symbols as rows.
func describeInput(in puzzle.Input) string {
	g := in.Grid()
	text := judge.Rows.Argument(g)
	if g.Symbols && len(in.Arguments) == 0 {
		return judge.Rows.Write([]puzzle.Input{in})
	} else if g.Symbols {
		text = "grid = " + text
	}
	for _, name := range slices.Sorted(maps.Keys(in.Arguments)) {
		text += ", " + name + " = " + in.Arguments[name].String()
	}
	return text + "\n"
}
