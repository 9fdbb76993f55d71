package generate_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/goldpath/solver"
	"example.com/goldpath/solver/internal/solvertest"
)

// coinGrid plays Broken Blocks by brute force, with none of the solver's code.
// A path is its column in each row.
type coinGrid struct {
	stones [][]int
	// twist reports whether a path may be taken. Without one, wood is barred.
	twist func(g coinGrid, path []int) bool
}

func parseCoinGrid(description string) (g coinGrid) {
	for _, line := range strings.Split(strings.TrimSpace(description), "\n")[2:] {
		var row []int
		for word := range strings.FieldsSeq(line) {
			value, _ := strconv.Atoi(word)
			row = append(row, value)
		}
		g.stones = append(g.stones, row)
	}
	return g
}

func (g coinGrid) steps(path []int) (longer [][]int) {
	if len(path) == len(g.stones) {
		return nil
	}
	longer = make([][]int, 0, 3)
	for col, value := range g.stones[len(path)] {
		if len(path) > 0 && (col < path[len(path)-1]-1 || col > path[len(path)-1]+1) {
			continue
		}
		if g.twist == nil && value < 0 {
			continue
		}
		next := append(append(make([]int, 0, len(path)+1), path...), col)
		if g.twist == nil || g.twist(g, next) {
			longer = append(longer, next)
		}
	}
	return longer
}

func (g coinGrid) coins(path []int) (total int) {
	for row, col := range path {
		total += max(g.stones[row][col], 0)
	}
	return total
}

// richest is the most that a path can have after so many more steps.
func (g coinGrid) richest(path []int, steps int) int {
	most := g.coins(path)
	if steps > 0 {
		for _, longer := range g.steps(path) {
			most = max(most, g.richest(longer, steps-1))
		}
	}
	return most
}

// games lists every whole game of a player who sees depth rows, however they
// break ties. With depth 0 they see nothing, and may play any game.
func (g coinGrid) games(path []int, depth int) [][]int { return g.appendGames(nil, path, depth) }

func (g coinGrid) appendGames(games [][]int, path []int, depth int) [][]int {
	steps := g.steps(path)
	if len(steps) == 0 {
		return append(games, path)
	}
	most := g.richest(path, depth)
	for _, longer := range steps {
		if depth == 0 || g.richest(longer, depth-1) == most {
			games = g.appendGames(games, longer, depth)
		}
	}
	return games
}

func (g coinGrid) values(path []int) []int {
	values := make([]int, len(path))
	for row, col := range path {
		values[row] = g.stones[row][col]
	}
	return values
}

func withPlank(g coinGrid, path []int) bool {
	return len(slices.DeleteFunc(g.values(path), func(v int) bool { return v >= 0 })) <= 1
}

func zigzags(g coinGrid, path []int) bool {
	n := len(path) - 1
	return g.stones[n][path[n]] >= 0 && (n < 2 || path[n]-path[n-1] != path[n-1]-path[n-2])
}

func repeatsNothing(g coinGrid, path []int) bool {
	values, n := g.values(path), len(path)-1
	return values[n] >= 0 && !slices.Contains(values[:n], values[n])
}

// onlyBest checks what every kind of Broken Blocks promises, and gives the best total.
func (g coinGrid) onlyBest(t *rapid.T, play solver.Play, lead int) int {
	if len(g.stones) > 9 || len(g.stones[0]) > 7 {
		t.Fatal("too large for a phone")
	}
	var totals []int
	for _, game := range g.games(nil, 0) {
		totals = append(totals, g.coins(game))
	}
	slices.Sort(totals)
	best, next := totals[len(totals)-1], totals[len(totals)-2]
	if best-next < lead || play.Solution.Answer != strconv.Itoa(best) {
		t.Fatalf("the best paths have %d and %d, and the solver says %s", best, next, play.Solution.Answer)
	}
	if g.twist != nil && (coinGrid{stones: g.stones}).richest(nil, len(g.stones)) == best {
		t.Fatal("the twist does not change the answer")
	}
	return best
}

func (g coinGrid) foilsGreedFromEveryStart(t *rapid.T, best int) {
	for _, start := range g.steps(nil) {
		if slices.ContainsFunc(g.games(start, 1), func(game []int) bool { return g.coins(game) == best }) {
			t.Fatalf("greedy play can win from column %d", start[0])
		}
	}
}

func TestGeneratedBlocksKeepTheirPromises(t *testing.T) {
	foiled := map[solver.Difficulty]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3, 7: 4}
	for game, twist := range map[string]func(coinGrid, []int) bool{"blocks-plain": nil, "blocks-plank": withPlank, "blocks-zigzag": zigzags} {
		forEachDifficulty(t, game, func(t *rapid.T, difficulty solver.Difficulty, description string, play solver.Play) {
			g := parseCoinGrid(description)
			g.twist = twist
			best := g.onlyBest(t, play, 2)
			for depth := 1; depth <= foiled[difficulty]+1; depth++ {
				wins := slices.ContainsFunc(g.games(nil, depth), func(game []int) bool { return g.coins(game) == best })
				if wins != (depth > foiled[difficulty]) {
					t.Fatalf("looking %d rows ahead wins: %v", depth, wins)
				}
			}
			g.foilsGreedFromEveryStart(t, best)
			if greedy := g.games(nil, 1); twist == nil && len(greedy) != 1 {
				t.Fatalf("greedy play can go %d ways", len(greedy))
			}
		})
	}
}

func TestAFullSetHasOnePathToTheBottom(t *testing.T) {
	forEachDifficulty(t, "full-set", func(t *rapid.T, _ solver.Difficulty, description string, play solver.Play) {
		g := parseCoinGrid(description)
		g.twist = repeatsNothing
		rows := len(g.stones)
		g.foilsGreedFromEveryStart(t, rows*(rows+1)/2)
		finished := slices.DeleteFunc(g.games(nil, 0), func(game []int) bool { return len(game) < rows })
		if best := g.onlyBest(t, play, 1); len(finished) != 1 || best != rows*(rows+1)/2 {
			t.Fatalf("%d paths reach the bottom, and the best has %d", len(finished), best)
		}
	})
}

func TestOneTryAtBlocksScoresByTheFormula(t *testing.T) {
	seen := map[int]bool{}
	for seed := range uint64(12) {
		description, start := solvertest.Generate(t, "blocks", seed, solver.Difficulty(1+seed%3))
		g := parseCoinGrid(description)
		best, greedy := g.richest(nil, len(g.stones)), g.coins(g.games(nil, 1)[0])
		for _, game := range g.games(nil, 0) {
			play := start
			for _, col := range game {
				var legal bool
				if play, legal = play.Pick(col); !legal {
					t.Fatalf("%v is refused on\n%s", game, description)
				}
			}
			want := 100
			if coins := g.coins(game); coins < best {
				want = min(max(int(math.Floor(30+50*float64(coins-greedy)/float64(best-greedy))), 0), 80)
			}
			if seen[want] = true; !play.Complete() || play.Points() != want {
				t.Fatalf("%v: complete is %v, with %d points; want %d, on\n%s", game, play.Complete(), play.Points(), want, description)
			}
		}
	}
	if !seen[0] || !seen[30] || !seen[100] || len(seen) < 20 {
		t.Errorf("too few scores were tried: %v", seen)
	}
}
