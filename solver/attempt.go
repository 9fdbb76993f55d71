package solver

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan"
)

// notation is what a puzzle lets a typed path leave unsaid.
type notation struct {
	starts []Cell
	moves  []grid.Move
	// forward is set where every move advances one row (or one column), so that
	// a list of columns (or rows) is a path.
	forward grid.Move
	// byValues finds a legal path over the given values, if the puzzle has values.
	byValues func([]int) []Cell
}

var (
	// Talk, wrapping and the typography of phones say nothing about a path.
	attemptNoise = regexp.MustCompile("\\b(?:the|my|answer|output|path|moves?|cells?|rows?|col(?:umn)?s?|coins?|changes?|map|sum|total|start|is|at|from|then|to|and|go)\\b|\\|\\||[`*\"'“”‘’:!#]|\\.$")
	attemptSigns = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u200b", "", "\ufe0f", "", "->", ";", "=>", ";", `\n`, " ")

	answerPattern = regexp.MustCompile(`^(?:yes\s+)?(?:\+?(-?\d{1,18})|(trap|no))$`)
	judgedRoute   = regexp.MustCompile(`^yes\s+(\d+)\s+(\D+)$`)
	claimedTotal  = regexp.MustCompile(`^(.*)=\s*(-?\d+)$`)
	// A hyphen is a minus only where it cannot be joining two numbers.
	numberPattern = regexp.MustCompile(`(?:^|[^\d\s])\s*(-\d+)|(\d+)`)
	pairPattern   = regexp.MustCompile(`^[\s(\[{]*(?:r?\d+\s*[,c]\s*\d+(?:[\s;>→(){}\[\]-][\s,;>→(){}\[\]-]*|,\s+|$))+$`)
	numberJunk    = regexp.MustCompile(`[^-+\d\s,;/>→(){}\[\]rc]|\d{10}`)
)

func tidyAttempt(typed string) string {
	text := attemptSigns.Replace(strings.ToLower(strings.TrimSpace(typed)))
	return strings.TrimSpace(attemptNoise.ReplaceAllString(text, " "))
}

// readAnswer recognises a bare answer, and spells it as Solution.Answer would.
func readAnswer(text string) (string, bool) {
	parts := answerPattern.FindStringSubmatch(strings.TrimLeft(text, "= "))
	if parts == nil {
		return "", false
	}
	if number, err := strconv.ParseInt(parts[1], 10, 64); err == nil {
		return strconv.FormatInt(number, 10), true
	}
	return strings.ToUpper(parts[2]), true
}

// splitClaim parts a path from the total given with it, as in "2 1 2 = 14".
func splitClaim(text string) (path, total string) {
	if parts := judgedRoute.FindStringSubmatch(text); parts != nil {
		return parts[2], parts[1]
	}
	if parts := claimedTotal.FindStringSubmatch(text); parts != nil {
		return parts[1], parts[2]
	}
	return text, ""
}

// readings lists the paths that a text may stand for, the likeliest first.
func (n notation) readings(text string) ([][]Cell, error) {
	afterNumbers := strings.LastIndexAny(text, "0123456789") + 1
	if junk := numberJunk.FindString(text[:afterNumbers]); junk != "" {
		return nil, n.refuse("I can't read " + scan.Quoted([]byte(junk)) + " in that path.")
	}
	var numbers []int
	for _, parts := range numberPattern.FindAllStringSubmatch(text[:afterNumbers], -1) {
		number, _ := strconv.Atoi(parts[1] + parts[2]) // numberJunk has ruled out overflow
		numbers = append(numbers, number)
	}
	steps, unknown := readSteps(text[afterNumbers:])
	if unknown != "" {
		return nil, n.refuse(scan.Quoted([]byte(unknown)) + " is not a move that I know.")
	}

	var paths [][]Cell
	if len(steps) == 0 {
		paths = n.fromNumbers(text, numbers)
	} else if start, ok := n.start(numbers); ok {
		paths = n.fromSteps(start, steps)
	} else {
		return nil, n.refuse("I can't tell where those moves start.")
	}
	if len(paths) == 0 {
		return nil, n.refuse("I can't read that as an answer or a path.")
	}
	return paths, nil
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

func (n notation) fromNumbers(text string, numbers []int) [][]Cell {
	if len(numbers) == 0 {
		return nil
	}
	var pairs, layered, valued []Cell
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
	if n.byValues != nil {
		valued = n.byValues(numbers)
	}

	paths := [][]Cell{layered, pairs}
	switch {
	case strings.Contains(text, "+"):
		paths = [][]Cell{valued}
	case len(numbers) > 2 && pairPattern.MatchString(text):
		paths = [][]Cell{pairs}
	case layered == nil || slices.Max(numbers) >= len(n.starts)+len(numbers):
		// Numbers that cannot be columns may be what the cells hold.
		paths = append(paths, valued)
	}
	return slices.DeleteFunc(paths, func(path []Cell) bool { return path == nil })
}
