package solver

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan"
)

// notation is what a puzzle lets a typed path leave unsaid.
type notation struct {
	// starts is the only start, or the first two of a line of them.
	starts []Cell
	moves  []grid.Move
	// forward is set where every move advances one row (or one column), so that
	// a list of columns (or rows) is a path.
	forward grid.Move
	has     func(Cell) bool
	// byValues finds a legal path over the given values, if the puzzle has values.
	byValues func([]int) []Cell
}

var (
	numberList    = regexp.MustCompile(`^(?:[-+\s,;/|>→(){}\[\]]*(?:[rc]\s*)?\d+)+[\s,;)}\]]*$`)
	decimalNumber = regexp.MustCompile(`\d+\.\d+`)
	// A hyphen joins two numbers in "2-1" and "2 - 1", and is a minus in "2 -1".
	numberPattern = regexp.MustCompile(`(?:^|\D)(-\d+)|(\d+)`)
	pairPattern   = regexp.MustCompile(`^[\s(\[{]*(?:r?\d+\s*[,c]\s*\d+(?:[\s;>→(){}\[\]-][\s,;>→(){}\[\]-]*|,\s+|$))+$`)
	// The ways to give a start before moves: a cell, a row or column, or none.
	startPatterns = []*regexp.Regexp{
		regexp.MustCompile(`(?s)^([\s(\[{]*r?\d+[\s,;c\[\]]+\d+)(\D.*)$`),
		regexp.MustCompile(`(?s)^([\s(\[{]*[rc]?-?\d+)(\D.*)$`),
		regexp.MustCompile(`(?s)^()(.*)$`),
	}
)

// readings lists the paths that a text may stand for, the likeliest first.
func (n notation) readings(text string) ([][]Cell, error) {
	if numberList.MatchString(text) {
		return n.fromNumbers(text)
	}
	if number := decimalNumber.FindString(text); number != "" {
		return nil, n.refuse(scan.Quoted([]byte(number)) + " is not a whole number.")
	}
	return n.fromMoves(text)
}

func (n notation) refuse(problem string) *Refusal {
	fix := "Give cells such as (0,0) (0,1), or moves such as RDD."
	switch n.forward {
	case grid.Down:
		fix = "Give a column for each row such as 2 1 2, cells such as (0,2) (1,1), or a start and moves such as 2 L R."
	case grid.Right:
		fix = "Give a row for each column such as 1 2 1, cells such as (1,0) (2,1), or a start and moves such as 1 D U."
	}
	return &Refusal{Problem: problem, Fix: fix}
}

func numbersIn(text string) (numbers []int) {
	for _, parts := range numberPattern.FindAllStringSubmatch(text, -1) {
		// One that is too large comes out as the largest, which no grid has.
		number, _ := strconv.ParseInt(parts[1]+parts[2], 10, 40)
		numbers = append(numbers, int(number))
	}
	return numbers
}

func (n notation) fromMoves(text string) (paths [][]Cell, _ error) {
	var problem string
	for _, pattern := range startPatterns {
		parts := pattern.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		steps, fault := readSteps(parts[2])
		start, known := n.start(numbersIn(parts[1]))
		switch {
		case fault != "":
		case !known:
			fault = "I can't tell where those moves start."
		default:
			paths = append(paths, n.fromSteps(start, steps)...)
		}
		problem = cmp.Or(problem, fault)
		// A number that touches a move may be its count instead, as in "0 2R".
		if len(paths) > 0 && !unicode.IsLetter(rune(parts[2][0])) {
			break
		}
	}
	if len(paths) == 0 {
		return nil, n.refuse(problem)
	}
	return paths, nil
}

func (n notation) start(numbers []int) (Cell, bool) {
	switch {
	case len(numbers) == 0 && len(n.starts) == 1:
		return n.starts[0], true
	case len(numbers) == 1 && len(n.starts) > 1 && n.starts[0].Row != n.starts[1].Row, len(numbers) == 1 && n.forward == grid.Right:
		return Cell{Row: numbers[0]}, true
	case len(numbers) == 1 && n.forward == grid.Down:
		return Cell{Col: numbers[0]}, true
	case len(numbers) == 2:
		return Cell{Row: numbers[0], Col: numbers[1]}, true
	}
	return Cell{}, false
}

func (n notation) fromNumbers(text string) ([][]Cell, error) {
	numbers := numbersIn(text)
	var pairs, layered []Cell
	if len(numbers)%2 == 0 {
		for pair := range slices.Chunk(numbers, 2) {
			pairs = append(pairs, Cell{Row: pair[0], Col: pair[1]})
		}
	}
	for layer, number := range numbers {
		switch n.forward {
		case grid.Down:
			layered = append(layered, Cell{Row: layer, Col: number})
		case grid.Right:
			layered = append(layered, Cell{Row: number, Col: layer})
		}
	}

	paths, mayBeValues := [][]Cell{layered, pairs}, false
	switch {
	case strings.Contains(text, "+"):
		paths, mayBeValues = nil, true
	case len(numbers) > 2 && pairPattern.MatchString(text):
		paths = [][]Cell{pairs}
	default:
		// Numbers that cannot be columns may be what the cells hold.
		mayBeValues = layered == nil || slices.ContainsFunc(layered, func(c Cell) bool { return !n.has(c) })
	}
	problem := unreadableAttempt
	if mayBeValues && n.byValues != nil {
		paths, problem = append(paths, n.byValues(numbers)), "No legal path runs over cells that hold those numbers."
	}
	if paths = slices.DeleteFunc(paths, func(path []Cell) bool { return path == nil }); len(paths) == 0 {
		return nil, n.refuse(problem)
	}
	return paths, nil
}

const unreadableAttempt = "I can't read that as an answer or a path."
