package figure

import (
	"fmt"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

// TurnArrows points each arrow on the path at the next cell. It lists those that
// this changes, as indexes into the path.
func TurnArrows(f *Figure) (steps []int32) {
	if len(f.Path) == 0 || f.Tile(f.Path[0]).Kind != Arrow {
		return nil
	}
	original, turned, cols := f.Tile, make([]byte, f.Rows*f.Cols), f.Cols
	for i, from := range f.Path[:len(f.Path)-1] {
		if wanted := byte(from.To(f.Path[i+1]).Arrow()); original(from).Text[0] != wanted {
			turned[from.Row*cols+from.Col] = wanted
			delete(f.Marks, from)
			steps = append(steps, int32(i))
		}
	}
	f.turned, f.Tile = turned, func(c grid.Cell) Tile {
		if symbol := turned[c.Row*cols+c.Col]; symbol != 0 {
			return symbolTile(int32(symbol))
		}
		return original(c)
	}
	return steps
}

// DescribeTurns says how the arrows at some indexes into a path are turned.
func DescribeTurns(path []grid.Cell, steps []int32, ifNone string) string {
	if len(steps) == 0 {
		return ifNone
	}
	return "Turn " + words.Abridged(len(steps), func(i int) string {
		from, to := path[steps[i]], path[steps[i]+1]
		return fmt.Sprint(from, " to point ", from.To(to))
	}, ", ") + "."
}
