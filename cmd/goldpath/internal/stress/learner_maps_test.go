package stress_test

import (
	"slices"
	"strings"
)

// dungeonWalker solves Dungeons and Maps. Each field is a slip.
type dungeonWalker struct {
	swapsSides, watchesOnlyStart, movesBeforeLooking, trustsStart, wraps bool
	lastOfBestLength, firstOfBestLength, indexesLikePython               bool
	stepBudget                                                           func(width, height int) int
}

func (slips dungeonWalker) run(c *console) {
	_, height, row, col := c.number(), c.number(), c.number(), c.number()
	lengths, winner := make([]int, c.number()), -1
	for n := range lengths {
		rows := make([]string, height)
		for i := range rows {
			rows[i] = c.word()
		}
		var found bool
		lengths[n], found = slips.walk(c, rows, row, col)
		switch {
		case found && (winner < 0 || lengths[n] < lengths[winner]):
			winner = n
		case slips.lastOfBestLength && winner >= 0 && lengths[n] == lengths[winner]:
			winner = n
		}
	}
	switch {
	case winner < 0:
		c.println("TRAP")
	case slips.firstOfBestLength:
		c.println(slices.Index(lengths, lengths[winner]))
	default:
		c.println(winner)
	}
}

func (slips dungeonWalker) walk(c *console, rows []string, row, col int) (length int, found bool) {
	width, height := len(rows[0]), len(rows)
	if slips.swapsSides {
		width, height = height, width
	}
	seen := map[[2]int]bool{}
	for length = 1; slips.stepBudget == nil || length <= slips.stepBudget(width, height); length++ {
		c.step()
		if length == 1 || !slips.watchesOnlyStart {
			seen[[2]int{row, col}] = true
		}
		switch rows[row][col] {
		case 'T':
			return length, length > 1 || !slips.movesBeforeLooking
		case '.':
			return length, length == 1 && slips.trustsStart
		case '#':
			return length, false
		case '^':
			row--
		case 'v':
			row++
		case '<':
			col--
		case '>':
			col++
		}
		if i := row*width + col; slips.wraps && i >= 0 {
			row, col = i/width, i%width
		}
		if slips.indexesLikePython && row < height && col < width {
			row, col = (row+height)%height, (col+width)%width
		}
		if row < 0 || row >= height || col < 0 || col >= width || seen[[2]int{row, col}] {
			break
		}
	}
	return length, false
}

// mazeSearch is a breadth-first search that tries moves in a given order, and
// hands its route to finish before printing it.
func mazeSearch(order string, finish func(route []byte)) learner {
	return func(c *console) {
		rows, cols := c.number(), c.number()
		border := strings.Repeat("#", cols+1)
		maze := border + strings.Join(c.words[:rows], "#") + "#" + border
		offsets := [256]int{'U': -cols - 1, 'D': cols + 1, 'L': -1, 'R': 1}
		start, end := strings.IndexByte(maze, 'A'), strings.IndexByte(maze, 'B')

		arrivedBy := make([]byte, len(maze))
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for _, move := range []byte(order) {
				if next := queue[0] + offsets[move]; maze[next] != '#' && arrivedBy[next] == 0 {
					arrivedBy[next], queue = move, append(queue, next)
				}
			}
		}
		if arrivedBy[end] == 0 {
			c.println("NO")
			return
		}
		var route []byte
		for at := end; at != start; at -= offsets[arrivedBy[at]] {
			route = append(route, arrivedBy[at])
		}
		finish(route)
		c.println("YES")
		c.println(len(route))
		c.println(string(route))
	}
}
