// Package notation reads an answer or a path as people type it: a number, cells,
// columns, the values passed over, or moves.
package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// Notation is what a puzzle lets a typed path leave unsaid.
type Notation struct {
	// Starts is the only start, or the first two of a line of them.
	Starts []grid.Cell
	Moves  []grid.Move
	// Forward is set where every move advances one row (or one column), so that
	// a list of columns (or rows) is a path.
	Forward grid.Move
	Has     func(grid.Cell) bool
	// Where a move passes over cells, these give the whole of a path that is typed as
	// its moves, and as its stops.
	Lengthened, FilledIn func([]grid.Cell) []grid.Cell
	// ByValues finds a legal path over the given values, if the puzzle has values.
	ByValues func([]int) (path []grid.Cell, sure bool)
}

var (
	numberList    = regexp.MustCompile(`^(?:[-+\s,;/|>→(){}\[\]]*(?:[rc]\s*)?\d+)+[\s,;)}\]]*$`)
	decimalNumber = regexp.MustCompile(`\d+\.\d+`)
	// A hyphen joins two numbers in "2-1" and "2 - 1", and is a minus in "2 -1".
	numberPattern = regexp.MustCompile(`(?:^|\D)(-\d+)|(\d+)`)
	pairPattern   = regexp.MustCompile(`^[\s(\[{]*(?:r?\d+\s*[,c]\s*\d+` +
		`(?:[\s;>→(){}\[\]-][\s,;>→(){}\[\]-]*|,\s+|$))+$`)
	// The ways to give a start before moves: a cell, a row or column, or none.
	startPatterns = []*regexp.Regexp{
		regexp.MustCompile(`(?s)^([\s(\[{]*r?\d+[\s,;c\[\]]+\d+)(\D.*)$`),
		regexp.MustCompile(`(?s)^([\s(\[{]*[rc]?-?\d+)(\D.*)$`),
		regexp.MustCompile(`(?s)^()(.*)$`),
	}
)

// Readings lists the paths that a text may stand for, the likeliest first.
func (n Notation) Readings(text string) ([][]grid.Cell, *puzzle.Fault) {
	if numberList.MatchString(text) {
		return n.fromNumbers(text)
	}
	if number := decimalNumber.FindString(text); number != "" {
		return nil, n.refuse(words.Quoted(number) + " is not a whole number.")
	}
	return n.fromMoves(text)
}

func (n Notation) refuse(problem string) *puzzle.Fault {
	fix := "Give cells such as (0,0) (0,1), or moves such as RDD."
	switch n.Forward {
	case grid.Down:
		fix = "Give a column for each row such as 2 1 2, cells such as (0,2) (1,1), or a start and moves such as 2 L R."
	case grid.Right:
		fix = "Give a row for each column such as 1 2 1, cells such as (1,0) (2,1), or a start and moves such as 1 D U."
	}
	return &puzzle.Fault{Problem: problem, Fix: fix}
}

func numbersIn(text string) (numbers []int) {
	for _, parts := range numberPattern.FindAllStringSubmatch(text, -1) {
		// One that is too large comes out as the largest, which no grid has.
		number, _ := strconv.ParseInt(parts[1]+parts[2], 10, 40)
		numbers = append(numbers, int(number))
	}
	return numbers
}

func (n Notation) fromMoves(text string) (paths [][]grid.Cell, _ *puzzle.Fault) {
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
			for _, path := range n.fromSteps(start, steps) {
				if n.Lengthened != nil {
					paths = append(paths, n.Lengthened(path))
				}
				paths = append(paths, path)
			}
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

func (n Notation) start(numbers []int) (grid.Cell, bool) {
	switch {
	case len(numbers) == 0 && len(n.Starts) == 1:
		return n.Starts[0], true
	case len(numbers) == 1 && len(n.Starts) > 1 && n.Starts[0].Row != n.Starts[1].Row,
		len(numbers) == 1 && n.Forward == grid.Right:
		return grid.Cell{Row: numbers[0]}, true
	case len(numbers) == 1 && n.Forward == grid.Down:
		return grid.Cell{Col: numbers[0]}, true
	case len(numbers) == 2:
		return grid.Cell{Row: numbers[0], Col: numbers[1]}, true
	}
	return grid.Cell{}, false
}

func (n Notation) fromNumbers(text string) ([][]grid.Cell, *puzzle.Fault) {
	numbers := numbersIn(text)
	var pairs, layered []grid.Cell
	if len(numbers)%2 == 0 {
		for pair := range slices.Chunk(numbers, 2) {
			pairs = append(pairs, grid.Cell{Row: pair[0], Col: pair[1]})
		}
	}
	if pairs != nil && n.FilledIn != nil {
		pairs = n.FilledIn(pairs)
	}
	for layer, number := range numbers {
		switch n.Forward {
		case grid.Down:
			layered = append(layered, grid.Cell{Row: layer, Col: number})
		case grid.Right:
			layered = append(layered, grid.Cell{Row: number, Col: layer})
		}
	}

	paths, mayBeValues := [][]grid.Cell{layered, pairs}, false
	switch {
	case strings.Contains(text, "+"):
		paths, mayBeValues = nil, true
	case len(numbers) > 2 && pairPattern.MatchString(text):
		paths = [][]grid.Cell{pairs}
	default:
		// Numbers that cannot be columns may be what the cells hold.
		mayBeValues = layered == nil || slices.ContainsFunc(layered, func(c grid.Cell) bool { return !n.Has(c) })
	}
	problem := unreadableAttempt
	if mayBeValues && n.ByValues != nil {
		path, sure := n.ByValues(numbers)
		paths, problem = append(paths, path), "No legal path runs over cells that hold those numbers."
		if !sure {
			problem = "Too many paths run over such numbers for me to tell which you mean."
		}
	}
	paths = slices.DeleteFunc(paths, func(path []grid.Cell) bool { return path == nil })
	if len(paths) == 0 {
		return nil, n.refuse(problem)
	}
	return paths, nil
}

const unreadableAttempt = "I can't read that as an answer or a path."
