package catalog

import (
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/cave"
	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/forgery"
	"example.com/goldpath/solver/internal/game"
	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/name"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
)

// Game is a way to deal a puzzle and play it.
type Game struct {
	// Name is stored with each puzzle that is dealt, and fixes its rules and
	// scores for good. To change those, add a game.
	Name  string
	Title string
	// Entry reads and solves what Generate writes, up to any generate.NotesMark.
	Entry    *Entry
	Generate func(*rand.Rand, generate.Difficulty) string
	// Start gives nil if the notes are not ones that Generate wrote.
	Start func(in puzzle.Input, notes string) game.Game
}

// Games is every game. Where several have one entry or title, the first is the usual one.
var Games = slices.Concat([]*Game{
	blocksGame("blocks-plain", blocks, game.Path, plainWording),
	blocksGame("blocks-plank", Twists[0], game.Path, plankWording),
	blocksGame("blocks-zigzag", Twists[1], game.Path, zigzagWording),
	blocksGame("full-set", Twists[2], game.FullSet, fullSetWording),
	{Name: "maps", Title: dungeons.Title, Entry: dungeons, Generate: generate.Maps, Start: startMaps},
	{Name: "forged-map", Title: "The Forged Map", Entry: dungeons, Generate: generate.Forged, Start: startForged},
	{Name: "buried-treasure", Title: "Buried Treasure", Entry: dungeons, Generate: generate.Cave, Start: startTreasure},
	blocksGame("blocks-full-set", Twists[2], game.Path, submittedSetWording),
}, walked)

var blocks, dungeons = All[0], All[1]

// The twists, each in one line.
const (
	plank   = "You carry a plank: it crosses one piece of wood, for no coins."
	zigzag  = "Never take the same step twice in a row."
	fullSet = "Reach the bottom with each number just once."
)

// Twists are Broken Blocks with one more clause. They are solved by name, and listed only as games.
var Twists = []*Entry{
	twist("blocks-plank", "Plank", "break 1", plank, generate.Twisted),
	twist("blocks-zigzag", "Zigzag", "straight 1..1", zigzag, generate.Twisted),
	twist("blocks-full-set", "Full Set", "distinct", fullSet, generate.FullSet),
}

func twist(short, title, clause, line string,
	generator func(present.Puzzle, *rand.Rand, generate.Difficulty) string) *Entry {
	return searching(Entry{
		Name: short, Title: blocks.Title + " (" + title + ")", KnownAs: []string{title + " Blocks"},
		Rules:  blocks.Rules + " " + line,
		Family: blocks.Family, Example: blocks.Example, Values: blocks.Values, Shown: blocks.Shown,
		text: blocks.Rule.String() + "; " + clause, none: "0", unit: "coin", look: blocks.look,
		judge: judge.Stated, generator: generator,
	})
}

func blocksGame(stored string, e *Entry, play func(*present.Solution, game.Wording) game.Game, w game.Wording) *Game {
	return &Game{Name: stored, Title: e.Title, Entry: e, Generate: e.Generate,
		Start: func(in puzzle.Input, _ string) game.Game { return play(e.Puzzle.MustOn(in).Solve(), w) }}
}

func startTreasure(in puzzle.Input, notes string) game.Game {
	if c, ok := cave.Read(*in.Grid(), notes); ok {
		return game.Treasure(c)
	}
	return nil
}

func startMaps(in puzzle.Input, _ string) game.Game {
	return game.Maps(dungeon.Solve(in))
}

func startForged(in puzzle.Input, notes string) game.Game {
	if m, ok := forgery.Read(*in.Grid(), in.Start, notes); ok {
		return game.Forged(m)
	}
	return nil
}

// FindGame looks a game up by its name, any name of its puzzle, or a part of its title.
func FindGame(typed string) (*Game, *puzzle.Fault) {
	// Every move asks for a stored name, and Find is slow for one that is not a puzzle's.
	if i := slices.IndexFunc(Games, func(g *Game) bool { return g.Name == typed }); i >= 0 {
		return Games[i], nil
	}
	wanted := name.Split(typed)
	e, fault := Find(typed)
	for _, matches := range []func(*Game) bool{
		func(g *Game) bool { return name.Split(g.Name).Key() == wanted.Key() },
		func(g *Game) bool { return g.Entry == e },
		func(g *Game) bool { return !slices.Contains(walked, g) && name.Split(g.Title).Contains(wanted) },
	} {
		if i := slices.IndexFunc(Games, matches); i >= 0 {
			return Games[i], nil
		}
	}
	if e != nil {
		return nil, &puzzle.Fault{Problem: e.Title + " cannot be played: it has no one best path for buttons to walk.",
			Fix: pickAGame}
	}
	if fault.Fix == StateIt {
		fault.Fix = pickAGame
	}
	return nil, fault
}

const pickAGame = "Pick a puzzle from the list."
