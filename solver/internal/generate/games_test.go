package generate_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/goldpath/solver"
	"example.com/goldpath/solver/draw"
	"example.com/goldpath/solver/internal/solvertest"
)

func TestEveryGameFitsAPhoneAndCanBeWon(t *testing.T) {
	for _, g := range solver.Games() {
		t.Run(g.Name, func(t *testing.T) {
			for seed := range uint64(14) {
				description, play := solvertest.Deal(t, g.Name, seed, solver.Difficulty(1+seed%7))
				if again, _ := solvertest.Deal(t, g.Name, seed, solver.Difficulty(1+seed%7)); again != description {
					t.Fatalf("one seed gave\n%s\nand\n%s", description, again)
				}
				won := win(t, play)
				if !won.Over() || won.Points() != solver.FullMarks || len(play.Choices()) > 20 {
					t.Fatalf("%d points for %v, from %d choices, on\n%s", won.Points(), won.Picks, len(play.Choices()), description)
				}
				for _, figures := range [][]solver.Figure{play.Figures(), play.Hint(0).Figures, won.Reveal().Figures} {
					diagram, whole := draw.Inline(1200, figures...)
					if !whole || slices.ContainsFunc(strings.Split(diagram, "\n"), func(line string) bool { return len(line) > 30 }) {
						t.Fatalf("too large:\n%s", diagram)
					}
				}
			}
		})
	}
}

// BenchmarkGames reports the slowest deal too, as a generator's time varies with its luck.
func BenchmarkGames(b *testing.B) {
	for _, g := range solver.Games() {
		for difficulty := solver.Easiest; difficulty <= solver.Hardest; difficulty++ {
			b.Run(fmt.Sprint(g.Name, "/", difficulty), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 2))
				var slowest time.Duration
				for b.Loop() {
					began := time.Now()
					g.Generate(random, difficulty)
					slowest = max(slowest, time.Since(began))
				}
				b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			})
		}
	}
}

func TestWalkedPuzzlesBeatGreedyPlayAndHaveOneBestPathDownTheRows(t *testing.T) {
	for game, sign := range map[string]int{"falling-max": 1, "falling-min": -1} {
		forEachDifficulty(t, game, func(t *rapid.T, _ solver.Difficulty, description string, play solver.Play) {
			var g coinGrid
			if err := json.Unmarshal([]byte(description), &g.stones); err != nil {
				t.Fatal(err)
			}
			for _, row := range g.stones {
				for col := range row {
					row[col] = 10 + sign*row[col] // so that the best path is the richest
				}
			}
			best := g.richest(nil, len(g.stones))
			loses := func(game []int) bool { return g.coins(game) != best }
			if winners := slices.DeleteFunc(g.games(nil, 0), loses); len(winners) != 1 || winners[0][0] != play.Solution.Path[0].Col {
				t.Fatalf("the best paths are %v", winners)
			}
			if !slices.ContainsFunc(g.games(nil, 1), loses) {
				t.Fatal("greedy play is sure to win")
			}
		})
	}
}

// win makes the picks that copy the solution's figure, and submits them.
func win(t *testing.T, play solver.Play) solver.Play {
	if play.Hides() { // nothing is hidden until the first pick
		play = solvertest.Open(play)[0]
	}
	answer := play.Reveal().Figures[0]
	copies := func(p solver.Play) bool {
		if !p.IsDraft() && p.Guesses() > 0 {
			return p.Points() > 0
		}
		f := p.Figures()[0]
		for c, mark := range f.Marks {
			if mark == solver.Turned && answer.Marks[c] != mark {
				return false
			}
		}
		return len(p.Picks) > len(play.Picks) && len(f.Path) <= len(answer.Path) && slices.Equal(f.Path, answer.Path[:len(f.Path)])
	}
	for next := solvertest.Open(play); slices.ContainsFunc(next, copies); next = solvertest.Open(play) {
		play = next[slices.IndexFunc(next, copies)]
	}
	play, _ = play.Submit()
	if !play.Over() {
		t.Fatalf("copying the solution with %v did not end the play", play.Picks)
	}
	return play
}
