package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// The things that a player can do in a round. A move's route is the match's
// address, the round's revision, one of these, and a number.
const (
	movePick   = "pick"
	moveUndo   = "undo"
	moveSubmit = "submit"
	moveType   = "type"  // opens the box
	moveTyped  = "typed" // is what it sends
	moveHint   = "hint"
	moveQuit   = "quit" // asks whether to give up
	moveGiveUp = "give-up"
	moveRedraw = "redraw"
)

// The places of a move's own arguments in its route.
const (
	revisionAt = iota + 2
	actionAt
	numberAt
)

const staleNotice = "That button was out of date, so nothing changed. This is where you are."

// match is a round that is being played, in the daily challenge or in practice.
type match struct {
	solver.Play
	round store.Round

	address string // the start of its routes: a word and two arguments
	title   string
	footer  string
	target  bool // the total to reach is shown
	hints   bool
}

func newMatch(puzzle store.Puzzle, round store.Round) (match, error) {
	play, err := solver.NewPlay(puzzle.Kind, puzzle.Description)
	play.Picks = round.Picks
	return match{Play: play, round: round}, err
}

// venue is where a match is kept.
type venue interface {
	// save reports false if the round has changed since it was read.
	save(context.Context, store.Round) (bool, error)
	// present reads afresh where the player stands, and shows it.
	present(ctx context.Context, notice string) (Reply, error)
}

// move answers a press in a match that has not ended.
func (a *App) move(ctx context.Context, request *Request, v venue, m match) (Reply, error) {
	if request.numberArg(revisionAt) != m.round.Revision {
		return v.present(ctx, staleNotice)
	}
	switch action := request.arg(actionAt); {
	case action == moveRedraw:
		return m.show(""), nil
	case action == moveQuit:
		return m.confirmGivingUp(), nil
	case action == moveType && m.IsDraft():
		return Reply{Form: m.pathBox()}, nil
	case action == moveHint && m.hints:
		return m.showHint(request.numberArg(numberAt)), nil
	}

	round, err := m.apply(request, a.now())
	if refusal, ok := errors.AsType[*solver.Refusal](err); ok {
		return m.show(lines("⚠️ You typed: "+escape(clip(request.Options["path"], 100)), escape(refusal.Problem), escape(refusal.Fix))), nil
	}
	saved := false
	if err == nil {
		if saved, err = v.save(ctx, round); err != nil {
			return Reply{}, err
		}
	}
	switch {
	case !saved:
		return v.present(ctx, staleNotice)
	case !round.Ended.IsZero():
		return v.present(ctx, "")
	}
	m.round, m.Picks = round, round.Picks
	m.round.Revision++
	return m.show(""), nil
}

var errIllegalMove = errors.New("illegal move")

// apply gives the round as a move would leave it. The rules decide whether the
// move is allowed; that a button offered it counts for nothing.
func (m match) apply(request *Request, now time.Time) (store.Round, error) {
	play, round := m.Play, m.round
	var legal, answers bool
	switch request.arg(actionAt) {
	case movePick:
		play, legal = play.Pick(request.numberArg(numberAt))
		answers = !play.IsDraft()
	case moveUndo:
		if legal = play.IsDraft() && len(play.Picks) > 0; legal {
			play.Picks = slices.Clone(play.Picks[:len(play.Picks)-1])
		}
	case moveTyped:
		var err error
		if play, err = play.Typed(request.Options["path"]); err != nil {
			return round, err
		}
		legal = true
	case moveSubmit:
		legal, answers = play.IsDraft() && play.Complete(), true
	case moveGiveUp:
		legal, round.Ended = true, now
	}
	if !legal {
		return round, errIllegalMove
	}
	round.Picks, round.Answered = play.Picks, round.Answered || answers
	if answers && play.Complete() {
		round.Points, round.Ended = play.Points(), now
	}
	return round, nil
}

// gaveUp tells how a match that has ended did so.
func (m match) gaveUp() bool { return !m.round.Answered || !m.Complete() }
