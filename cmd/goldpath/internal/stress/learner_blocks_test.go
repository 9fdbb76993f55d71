package stress_test

import (
	"math"
	"slices"
)

// blocksTable solves Broken Blocks from the top row down. Each field is a slip.
type blocksTable struct {
	zeroIsWood, throughWood, startsAnywhere, lastRowOnly bool
}

func (slips blocksTable) answer(_ *console, m [][]int) int {
	const unreached = math.MinInt / 2
	best, above := 0, make([]int, len(m[0]))
	for row, values := range m {
		here := make([]int, len(values))
		for col, value := range values {
			from := slices.Max(above[max(col-1, 0):min(col+2, len(above))])
			if slips.startsAnywhere {
				from = max(from, 0)
			}
			switch {
			case value == -1 && slips.throughWood:
				here[col] = from
			case value == -1, value == 0 && slips.zeroIsWood, from == unreached:
				here[col] = unreached
			default:
				here[col] = from + value
			}
		}
		if above = here; !slips.lastRowOnly || row == len(m)-1 {
			best = max(best, slices.Max(here))
		}
	}
	return best
}

// blocksRecursion solves it from each start onward, keeping sums in a T. With a
// nil memo it tries every path.
func blocksRecursion[T int32 | int64](c *console, m [][]int, memo map[[2]int]T) int {
	var from func(row, col int) T
	from = func(row, col int) T {
		if row == len(m) || col < 0 || col == len(m[0]) || m[row][col] == -1 {
			return 0
		}
		if total, known := memo[[2]int{row, col}]; known {
			return total
		}
		total := T(m[row][col]) + max(from(row+1, col-1), from(row+1, col), from(row+1, col+1))
		if memo != nil {
			memo[[2]int{row, col}] = total
		} else {
			c.step()
		}
		return total
	}
	var best T
	for col := range m[0] {
		best = max(best, from(0, col))
	}
	return int(best)
}

func blocksWithoutMemo(c *console, m [][]int) int { return blocksRecursion[int64](c, m, nil) }

func blocksWithOneMemo(c *console) {
	memo := map[[2]int]int64{}
	eachMatrix(func(c *console, m [][]int) int { return blocksRecursion(c, m, memo) })(c)
}

// blocksIn32Bits fills its table from the bottom row up.
func blocksIn32Bits(_ *console, m [][]int) int {
	below := make([]int32, len(m[0]))
	for _, values := range slices.Backward(m) {
		here := make([]int32, len(values))
		for col, value := range values {
			if value != -1 {
				here[col] = int32(value) + slices.Max(below[max(col-1, 0):min(col+2, len(below))])
			}
		}
		below = here
	}
	return int(slices.Max(below))
}

// greedyFrom takes the richest cell among some columns, and goes on likewise.
func greedyFrom(m [][]int, left, right int) int {
	if len(m) == 0 {
		return 0
	}
	left, right = max(left, 0), min(right, len(m[0])-1)
	coins := slices.Max(m[0][left : right+1])
	if coins == -1 {
		return 0
	}
	col := left + slices.Index(m[0][left:], coins)
	return coins + greedyFrom(m[1:], col-1, col+1)
}

func blocksGreedy(_ *console, m [][]int) int { return greedyFrom(m, 0, len(m[0])) }

func blocksGreedyFromEachStart(_ *console, m [][]int) (best int) {
	for col := range m[0] {
		best = max(best, greedyFrom(m, col, col))
	}
	return best
}
