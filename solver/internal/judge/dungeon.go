package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/puzzle"
)

// Dungeon is the judge of Dungeons and Maps.
var Dungeon = &Judge{
	Limits: Limits{SmallestSide: 3, LargestSide: 19}, Cases: dungeons{}, Parameters: []string{"maps", "row", "col"},
	Layout: dungeonLayout, Calls: calls(dungeonLayout, dungeonArguments).returning(returnedMap, printedMap),
}

// dungeonLayout wants the index of a map, or TRAP. A function returns -1 for that.
var dungeonLayout = Layout{
	Name: "dungeon", Write: writeDungeon, Output: answerOf, Read: Text{}.read,
	Description: "the width and height, the start's row and column, the number of maps, then their rows",
}

func writeDungeon(cases []puzzle.Input) string {
	c := cases[0]
	text := fmt.Appendf(nil, "%d %d\n%d %d\n%d\n", c.Grid().Cols, c.Grid().Rows, c.Start.Row, c.Start.Col, len(c.Grids))
	for _, g := range c.Grids {
		for row := range g.Rows {
			text = fmt.Appendln(text, string(g.Row(row)))
		}
	}
	return string(text)
}

func dungeonArguments(c puzzle.Input) []string {
	maps := list(len(c.Grids), func(n int) string {
		return list(c.Grid().Rows, func(row int) string { return strconv.Quote(string(c.Grids[n].Row(row))) })
	})
	return []string{maps, strconv.Itoa(c.Start.Row), strconv.Itoa(c.Start.Col)}
}

func returnedMap(s *puzzle.Result) string {
	return strings.Replace(s.Answer, dungeon.TrapAnswer, "-1", 1)
}

func printedMap(returned string) []string {
	if returned == "-1" {
		returned = dungeon.TrapAnswer
	}
	return []string{strings.Trim(returned, `"`)}
}

// dungeons is the cases of Dungeons and Maps.
type dungeons struct{}

const mostJudgedMaps = 9

func (dungeons) Mend(*puzzle.Input) {}

// Allows reads the judge's promise of no ties strictly: no two maps lead
// to the treasure by walks of one length.
func (dungeons) Allows(c puzzle.Input) bool {
	if !c.Grid().Has(c.Start) {
		return false
	}
	var lengths []int
	for _, walk := range dungeon.Solve(c).Walks {
		if walk.Ending == dungeon.AtTreasure {
			if slices.Contains(lengths, walk.Length) {
				return false
			}
			lengths = append(lengths, walk.Length)
		}
	}
	return true
}

func (f dungeons) Random(s Sampler, sh Shape) puzzle.Input {
	if s.oneIn(8) {
		return snakeDungeon(sh)
	}
	return f.withMaps(s, sh, 1+s.rng.IntN(1+s.rng.IntN(mostJudgedMaps)))
}

func (f dungeons) Patterns() []Pattern {
	return []Pattern{
		{Make: func(s Sampler, sh Shape) puzzle.Input { return f.withMaps(s, sh, mostJudgedMaps) }},
		{Content: "with a walk over every cell", Make: func(_ Sampler, sh Shape) puzzle.Input { return snakeDungeon(sh) }},
	}
}

func (dungeons) Plainer(symbol int32) []int32 {
	if symbol == grid.Floor {
		return nil
	}
	return []int32{grid.Floor}
}

func (f dungeons) withMaps(s Sampler, sh Shape, maps int) puzzle.Input {
	var c puzzle.Input
	c.Start = grid.Cell{Row: s.rng.IntN(sh.Rows), Col: s.rng.IntN(sh.Cols)}
	// Short walks often have equal lengths, and long ones reach the edges.
	mostArrows := oneOf(s, 3, 6, sh.Rows*sh.Cols)
	for len(c.Grids) < maps {
		if c.Grids = append(c.Grids, wanderingMap(s, sh, c.Start, s.rng.IntN(mostArrows+1))); !f.Allows(c) {
			c.Grids = c.Grids[:len(c.Grids)-1]
		}
	}
	return c
}

// wanderingMap lays a walk over random clutter, since clutter alone almost
// always ends within a step or two. The last arrow may lead anywhere.
func wanderingMap(s Sampler, sh Shape, start grid.Cell, arrows int) grid.Grid {
	clutter := []rune(oneOf(s, ".", "..#", "^v<>", "^v<>.#T"))
	g := grid.New(sh.Rows, sh.Cols)
	for i := range g.Cells {
		g.Cells[i] = oneOf(s, clutter...)
	}
	g.Cells[s.rng.IntN(len(g.Cells))] = grid.Treasure

	at, walked := start, map[grid.Cell]bool{}
	for range arrows {
		walked[at] = true
		free := slices.DeleteFunc(slices.Clone(grid.FourWays), func(m grid.Move) bool { return !g.Has(at.Step(m)) || walked[at.Step(m)] })
		if len(free) == 0 {
			break
		}
		move := oneOf(s, free...)
		g.Set(at, move.Arrow())
		at = at.Step(move)
	}
	g.Set(at, oneOf(s, []rune("TTTTT.#^v<>")...))

	// A walk off the map is a lure if T lies where a missing check would land.
	if beyond := at.Step(grid.Points(g.At(at))); !g.Has(beyond) {
		if lure := oneOf(s, mistake.InOneString, mistake.ByNegativeIndex)(&g, beyond); g.Has(lure) && !walked[lure] {
			g.Set(lure, grid.Treasure)
		}
	}
	return g
}

// snakeDungeon is one map whose walk covers every cell.
func snakeDungeon(sh Shape) puzzle.Input {
	g := grid.Filled(sh.Rows, sh.Cols, grid.Floor)
	var at grid.Cell
	for range len(g.Cells) - 1 {
		move := []grid.Move{grid.Right, grid.Left}[at.Row%2]
		if !g.Has(at.Step(move)) {
			move = grid.Down
		}
		g.Set(at, move.Arrow())
		at = at.Step(move)
	}
	g.Set(at, grid.Treasure)
	return puzzle.InputOf(g)
}
