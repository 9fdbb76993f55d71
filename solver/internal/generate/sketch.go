package generate

import (
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// Sketch draws an input of about some size, and promises nothing of its answer.
type Sketch func(random *rand.Rand, rows, cols int) puzzle.Input

// Numbers draws each cell from some values, which may repeat to make one likelier.
func Numbers(values ...int32) Sketch {
	return func(random *rand.Rand, rows, cols int) puzzle.Input {
		g := grid.New(rows, cols)
		for i := range g.Cells {
			g.Cells[i] = anyOf(random, values)
		}
		return puzzle.InputOf(g)
	}
}

// AsTriangle cuts a sketch down to a triangle.
func (s Sketch) AsTriangle() Sketch {
	return func(random *rand.Rand, _, cols int) puzzle.Input {
		in := s(random, cols, cols)
		g := in.Grid()
		g.Triangle, g.Cells = true, g.Cells[:cols*(cols+1)/2]
		return in
	}
}

// WithK gives a sketch the number of walls that may be broken.
func (s Sketch) WithK(k int) Sketch {
	return func(random *rand.Rand, rows, cols int) puzzle.Input {
		in := s(random, rows, cols)
		in.Arguments = puzzle.Arguments{"k": puzzle.Number(k)}
		return in
	}
}

// WithPlaces gives a sketch some named cells, which it clears to hold a value.
func (s Sketch) WithPlaces(open int32, names ...string) Sketch {
	return func(random *rand.Rand, rows, cols int) puzzle.Input {
		in := s(random, rows, cols)
		in.Arguments = puzzle.Arguments{}
		for _, name := range names {
			c := grid.Cell{Row: random.IntN(rows), Col: random.IntN(cols)}
			in.Grid().Set(c, open)
			in.Arguments[name] = puzzle.Place(c)
		}
		return in
	}
}

// Symbols draws each cell from some symbols, and then puts each of some others somewhere.
func Symbols(ground, others string) Sketch {
	scatter := Numbers([]rune(ground)...)
	return func(random *rand.Rand, rows, cols int) puzzle.Input {
		in := scatter(random, rows, cols)
		for n, i := range random.Perm(rows * cols)[:len(others)] {
			in.Grid().Cells[i] = int32(others[n])
		}
		return inSymbols(in)
	}
}

// Maze scatters walls between a start at the bottom left and an end at the top right.
func Maze(start, end rune) Sketch {
	scatter := Numbers(grid.Floor, grid.Floor, grid.Wall)
	return func(random *rand.Rand, rows, cols int) puzzle.Input {
		in := scatter(random, rows, cols)
		in.Grid().Set(grid.Cell{Row: rows - 1}, start)
		in.Grid().Set(grid.Cell{Col: cols - 1}, end)
		return inSymbols(in)
	}
}

// Hill plants a climb from S through the alphabet to E, among heights like its own.
func Hill(random *rand.Rand, rows, cols int) puzzle.Input {
	const climb = "SbcdefghijklmnopqrstuvwxyE"
	plan := floorPlan{random: random, walls: grid.Filled(max(rows, 7), max(cols, 6), grid.Floor)}
	g := &plan.walls
	var trail []grid.Cell
	for len(trail) < len(climb) {
		trail = plan.wander(g, plan.floor(g)[0], len(climb), anywhere)
	}
	for c := range g.All() {
		nearest := slices.MinFunc(trail, func(a, b grid.Cell) int { return distance(a, c) - distance(b, c) })
		g.Set(c, 'a'+int32(min(max(slices.Index(trail, nearest)+random.IntN(4)-1, 0), 'z'-'a')))
	}
	for n, c := range trail {
		g.Set(c, int32(climb[n]))
	}
	return inSymbols(puzzle.InputOf(*g))
}

func inSymbols(in puzzle.Input) puzzle.Input {
	g := in.Grid()
	for i, code := range g.Cells {
		g.Cells[i] = grid.Symbol(code)
	}
	g.Symbols = true
	return in
}
