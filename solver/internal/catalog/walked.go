package catalog

import (
	"math/rand/v2"

	"example.com/goldpath/solver/internal/game"
	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/puzzle"
)

var (
	oneToNine = generate.Numbers(1, 2, 3, 4, 5, 6, 7, 8, 9)
	// Between low ground and ridges, it pays to go a long way round.
	ridges = generate.Numbers(1, 1, 1, 2, 2, 3, 7, 8, 9, 9)
)

// walked has a game for each entry but Broken Blocks whose path buttons can lay.
var walked = walkedGames()

func walkedGames() (games []*Game) {
	for _, e := range Where(func(e *Entry) bool { return e != blocks && e.Rule != nil && game.CanWalk(e.Rule) }) {
		sketch := e.sketch
		if sketch == nil {
			sketch = oneToNine
		}
		games = append(games, &Game{
			Name: e.Name, Title: e.Title, Entry: e,
			Generate: func(random *rand.Rand, d generate.Difficulty) string {
				return generate.Sampled(e.Puzzle, sketch, random, d)
			},
			Start: func(in puzzle.Input, _ string) game.Game {
				best := e.Puzzle.MustOn(in).Solve()
				return game.Path(best, wordingOf(e, best.Search))
			},
		})
	}
	return games
}
