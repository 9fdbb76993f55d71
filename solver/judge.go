package solver

import (
	"fmt"
	"strings"
)

// judge is an online judge that gives a puzzle to a program on standard input.
type judge struct {
	least, most int32 // of the values in a cell
	largestSide int
	output      func(*Solution) string // nil prints the answer alone
}

var (
	blocksJudge  = numbersJudge(0, 1000, 1000)
	dungeonJudge = &judge{largestSide: 19}
	mazeJudge    = &judge{largestSide: 1000, output: mazeOutput}
)

func numbersJudge(least, most int32, largestSide int) *judge {
	return &judge{least: least, most: most, largestSide: largestSide}
}

func mazeOutput(s *Solution) string {
	if s.Ending == NoPath {
		return s.Answer
	}
	var route strings.Builder
	for i := 1; i < len(s.Path); i++ {
		route.WriteString(s.Path[i-1].To(s.Path[i]).Letters())
	}
	return fmt.Sprintf("YES\n%s\n%s", s.Answer, &route)
}
