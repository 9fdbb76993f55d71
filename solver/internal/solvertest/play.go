package solvertest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"example.com/goldpath/solver"
)

// Deal is Generate for a game.
func Deal(t rapid.TB, name string, seed uint64, difficulty solver.Difficulty) (string, solver.Play) {
	g, err := solver.FindGame(name)
	if err != nil {
		t.Fatal(err)
	}
	description := g.Generate(rand.New(rand.NewPCG(seed, 0)), difficulty)
	play, err := solver.NewPlay(g.Name, description)
	if err != nil {
		t.Fatalf("%v:\n%s", err, description)
	}
	return description, play
}

// Open lists the plays that each open choice leads to.
func Open(play solver.Play) (next []solver.Play) {
	for _, choice := range play.Choices() {
		if after, legal := play.Pick(choice.Pick); legal {
			next = append(next, after)
		}
	}
	return next
}
