package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// lastDayWithTarget is Wednesday, after which players must judge for themselves.
const lastDayWithTarget = solver.Easiest + 2

// sitting is a player at one challenge.
type sitting struct {
	app    *App
	player store.Player
	name   string
	store.Challenge
	store.Attempt
	puzzles []store.Puzzle
}

func (a *App) sit(ctx context.Context, request *Request, c store.Challenge) (*sitting, error) {
	s := &sitting{app: a, player: request.player(), name: request.Names[request.Caller], Challenge: c}
	return s, s.reload(ctx)
}

// sitAt is sit for the day that a button names.
func (a *App) sitAt(ctx context.Context, request *Request, today store.Challenge) (s *sitting, err error) {
	c := today
	if day := request.dayArg(0); day != today.Day {
		if c, err = a.store.Challenge(ctx, request.Server, day); errors.Is(err, store.ErrNotFound) {
			return nil, userError("I no longer have that challenge. `/daily` opens today's.")
		} else if err != nil {
			return nil, err
		}
	}
	return a.sit(ctx, request, c)
}

func (s *sitting) reload(ctx context.Context) (err error) {
	switch s.Attempt, err = s.app.store.Attempt(ctx, s.player, s.Day); {
	case err != nil:
		return err
	case s.Barred:
		return userError("This server's moderators have barred you from its daily challenge. You can still play `/practice`.")
	case s.Erased && s.open():
		return userErrorf("You played this challenge before you erased your data, and there is one attempt a day. The next opens %s.", timestamp(s.Closes, 'R'))
	case s.puzzles == nil && s.open():
		s.puzzles, err = s.app.deal(ctx, s.Challenge)
	case s.puzzles == nil:
		s.puzzles, err = s.app.store.Puzzles(ctx, s.Challenge)
	}
	return err
}

func (s *sitting) open() bool            { return s.app.now().Before(s.Closes) }
func (s *sitting) lastChance() time.Time { return s.Closes.Add(calendar.Grace) }

// playing reports whether the latest round is under way and can be finished.
func (s *sitting) playing() bool {
	return len(s.Rounds) > 0 && s.Rounds[len(s.Rounds)-1].Ended.IsZero() && s.app.now().Before(s.lastChance())
}

func (s *sitting) canBegin() bool { return s.open() && !s.playing() && len(s.Rounds) < len(s.puzzles) }

func (s *sitting) match(round int) (match, error) {
	m, err := newMatch(s.puzzles[round], s.Rounds[round])
	m.address = route("move", int(s.Day), round)
	m.title = fmt.Sprintf("%s · Round %d of %d · %s", shortDate(s.Day), round+1, len(s.puzzles), titleOf(s.puzzles[round]))
	m.target = difficultyOf(s.Day) <= lastDayWithTarget
	if m.footer = fmt.Sprintf("Closes %s. Time never counts towards your rank.", timestamp(s.Closes, 'R')); !s.open() {
		m.footer = fmt.Sprintf("This challenge has closed. Your time to finish the round ends %s.", timestamp(s.lastChance(), 'R'))
	}
	return m, err
}

func (s *sitting) save(ctx context.Context, round store.Round) (bool, error) {
	return s.app.store.SaveRound(ctx, s.player, s.Day, len(s.Rounds)-1, round)
}

func (s *sitting) present(ctx context.Context, notice string) (Reply, error) {
	if err := s.reload(ctx); err != nil {
		return Reply{}, err
	}
	if !s.playing() {
		return s.result(ctx)
	}
	m, err := s.match(len(s.Rounds) - 1)
	if err != nil {
		return Reply{}, err
	}
	return m.show(notice), nil
}

// resume shows where the player stands, after starting the given round if that
// is the one to come.
func (s *sitting) resume(ctx context.Context, round int) (Reply, error) {
	if s.canBegin() && round == len(s.Rounds) {
		if err := s.app.store.BeginRound(ctx, s.player, s.name, s.Day, round, s.app.now()); err != nil {
			return Reply{}, err
		}
	}
	return s.present(ctx, "")
}
