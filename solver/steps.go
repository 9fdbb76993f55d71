package solver

import (
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// step is one typed direction. Two may make up a diagonal move.
type step struct {
	move grid.Move // zero for "straight"
	gap  gap       // from the step before
}

// gap is how firmly two steps are parted.
type gap int

const (
	neverJoined gap = iota - 1
	touching        // "DL", "down-left"
	spaced          // "down left"
	punctuated      // "down, left"
)

var stepNames = map[string]grid.Move{
	"up": grid.Up, "down": grid.Down, "left": grid.Left, "right": grid.Right, "straight": {},
	"north": grid.Up, "south": grid.Down, "west": grid.Left, "east": grid.Right,
	"u": grid.Up, "d": grid.Down, "l": grid.Left, "r": grid.Right, "s": {},
	"^": grid.Up, "v": grid.Down, "<": grid.Left, ">": grid.Right, "/": grid.DownLeft, "|": grid.Down, `\`: grid.DownRight,
	"↑": grid.Up, "↓": grid.Down, "←": grid.Left, "→": grid.Right, "⬆": grid.Up, "⬇": grid.Down, "⬅": grid.Left, "➡": grid.Right,
	"↖": grid.UpLeft, "↗": grid.UpRight, "↙": grid.DownLeft, "↘": grid.DownRight,
}

var (
	stepWord = regexp.MustCompile(`\pL+|\S|\s+`)
	stepPart = regexp.MustCompile(`up|down|left|right|straight|north|south|west|east|.`)
)

// readSteps reads directions, or returns the first word that is none.
func readSteps(text string) (steps []step, unknown string) {
	parted := punctuated
	for _, word := range stepWord.FindAllString(text, -1) {
		switch {
		case word == "-" || word == "_":
		case strings.TrimSpace(word) == "":
			parted = max(parted, spaced)
		case strings.ContainsAny(word, ",;.()[]{}"):
			parted = punctuated
		default:
			for _, name := range stepPart.FindAllString(word, -1) {
				move, known := stepNames[name]
				if !known {
					return nil, word
				}
				steps, parted = append(steps, step{move, parted}), touching
			}
		}
	}
	return steps, ""
}

// fromSteps follows steps in each way that they can pair up: "DL" is one move
// in "DL DR" and two in "DLLD".
func (n notation) fromSteps(start Cell, steps []step) (paths [][]Cell) {
	for _, joinUpTo := range []gap{touching, neverJoined, spaced} {
		path := []Cell{start}
		for i := 0; i < len(steps); i++ {
			move := steps[i].move
			if i+1 < len(steps) && steps[i+1].gap <= joinUpTo && move.Cols == 0 && steps[i+1].move.Rows == 0 {
				diagonal := grid.Move{Rows: move.Rows, Cols: steps[i+1].move.Cols}
				if diagonal.Rows*diagonal.Cols != 0 && slices.Contains(n.moves, diagonal) {
					move = diagonal
					i++
				}
			}
			path = append(path, path[len(path)-1].Step(n.complete(move)))
		}
		paths = append(paths, path)
	}
	return paths
}

// complete adds what goes without saying: where every move goes down, "left"
// is down and to the left.
func (n notation) complete(move grid.Move) grid.Move {
	switch {
	case n.forward == grid.Right && move.Cols == 0:
		move.Cols = 1
	case n.forward == grid.Down && move.Rows == 0, move == grid.Move{}:
		move.Rows = 1
	}
	return move
}
