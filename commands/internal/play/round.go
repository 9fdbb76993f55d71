// Package play is what the daily challenge, practice, duels and contests share: it
// deals a puzzle, puts a player's round on screen, applies their moves, and shows
// how it ended. The feature that owns the round stores it, through a Session.
package play

import (
	"context"
	"time"

	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/random"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// Host deals and runs rounds. Every feature that has them is built on it.
type Host struct {
	Store  *store.Store
	Now    func() time.Time
	Random *random.Source
	Jobs   *job.Runner
	Days   challenge.Days
}

// Redraw answers a press on a public card with its new text. That can land after the
// edit for a later change, and undo it, so one more edit follows.
func (h *Host) Redraw(card store.LiveMessage, message chat.Message) chat.Reply {
	settle := func(ctx context.Context, _ bool) error { return h.Store.Outdate(ctx, card) }
	return chat.Reply{InPlace: true, Message: message, Settle: settle}
}

// Game is a puzzle that is ready to be played.
type Game struct {
	solver.Play
	Name string // what players call it
}

// Start reads a puzzle that was dealt.
func Start(puzzle store.Puzzle) (Game, error) {
	play, err := solver.NewPlay(puzzle.Kind, puzzle.Description)
	return Game{play, Title(puzzle.Kind)}, err
}

// Setting is how a feature frames its rounds.
type Setting struct {
	Address     string // the start of their routes: a word and two arguments
	Title       string
	Footer      string
	ShowsTarget bool // the total to reach is shown
	HasHints    bool
}

// Round is one player's go at a game.
type Round struct {
	Game
	Setting
	State store.Round

	inText bool
}

// Open takes up a puzzle that was dealt, where a user left it.
func (h *Host) Open(
	ctx context.Context, user store.UserID, puzzle store.Puzzle, state store.Round, setting Setting,
) (*Round, error) {
	game, err := Start(puzzle)
	if err != nil {
		return nil, err
	}
	return h.Resume(ctx, user, game, state, setting)
}

// Resume is Open for a game that has been read already.
func (h *Host) Resume(
	ctx context.Context, user store.UserID, game Game, state store.Round, setting Setting,
) (*Round, error) {
	game.Picks, game.Secret = state.Picks, state.Secret
	inText, err := h.Store.PlaysInText(ctx, user)
	return &Round{game, setting, state, inText}, err
}

// Reply shows a card to the player, with its board once: as a picture or as text.
func (r Round) Reply(c chat.Card) chat.Reply {
	c.Medium = chat.PictureOnly
	if r.inText {
		c.Medium = chat.TextOnly
	}
	return chat.Reply{Private: true, Message: c.Message()}
}
