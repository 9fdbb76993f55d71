package solver

import (
	"math/rand/v2"

	"example.com/goldpath/solver/internal/catalog"
)

// Game is a way to deal a puzzle and play it: Broken Blocks in three tries and its
// twists, the forged map, buried treasure, and each puzzle of the catalog whose path
// can be walked.
type Game struct {
	Name  string // as NewPlay takes it; its rules and scores never change
	Title string

	entry *catalog.Game
}

func gameOf(g *catalog.Game) Game { return Game{g.Name, g.Title, g} }

// Games lists the games, those of the daily challenge first. One that has the title
// of an earlier one is an older version of it.
func Games() []Game { return convert(catalog.Games, gameOf) }

// FindGame looks a game up by its name or title, or by any name of its puzzle.
// The error is a *Refusal.
func FindGame(name string) (Game, error) {
	g, fault := catalog.FindGame(name)
	if fault != nil {
		return Game{}, refusalOf(fault)
	}
	return gameOf(g), nil
}

// Generate makes a puzzle that is small enough for a phone, for NewPlay.
func (g Game) Generate(random *rand.Rand, difficulty Difficulty) string {
	return g.entry.Generate(random, min(max(difficulty, Easiest), Hardest))
}
