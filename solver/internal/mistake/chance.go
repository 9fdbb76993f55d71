package mistake

import (
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/puzzle"
)

// Account says what gives a wrong answer to one input, or nothing. It also lists
// the answers of all the mistakes that it had time for.
func Account(mistakes []Mistake, right *puzzle.Result, given string) (account string, answers []string) {
	const mostCells = 1 << 23         // over all the forms that are tried
	if right.Kind == puzzle.YesOrNo { // every mistake there is gives the same wrong answer
		return "", nil
	}
	in := right.Input
	tries := mostCells / in.Cells()
	if right.Kind != puzzle.Scalar { // an answer as large as the grid is slow to write and compare
		tries /= 4
	}
	var fitting []Mistake
	for _, m := range mistakes {
		first := len(answers)
		for _, form := range m.Usual() {
			if tries--; tries >= 0 {
				answers = append(answers, form(in))
			}
		}
		if slices.ContainsFunc(answers[first:], func(a string) bool { return answer.Same(right.Kind, a, given) }) {
			fitting = append(fitting, m)
		}
	}
	// A tiny grid has so few sums that some mistake gives each, short of an overflow.
	const fewestCells, overflowDigits = 6, 9
	const mostChance = 0.4
	isTiny := in.Cells() < fewestCells && len(given) < overflowDigits
	if isTiny || len(fitting) == 0 || len(fitting) > 2 || Chance(given, answers) > mostChance && !fitting[0].Foremost {
		return "", answers
	}
	return Blame(fitting, given), answers
}

// Chance is the share of the numbers near an answer that are among some others,
// and so how likely any slip of arithmetic is to hit one.
func Chance(answer string, others []string) float64 {
	number, err := strconv.ParseInt(answer, 10, 32)
	if err != nil {
		return 0
	}
	reach := max(5, number/2, -number/2)
	near := map[int64]bool{}
	for _, other := range others {
		if n, err := strconv.ParseInt(other, 10, 32); err == nil && max(n-number, number-n) <= reach {
			near[n] = true
		}
	}
	return float64(len(near)) / float64(2*reach+1)
}
