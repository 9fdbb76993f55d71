package challenge

import (
	"context"
	"slices"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// inPlay reports whether anybody can still score on a challenge. After the close
// that is only so while a round is unfinished and has time left.
func (d Days) inPlay(ctx context.Context, c store.Challenge) (bool, error) {
	if now := d.Now(); now.Before(c.Closes) || !now.Before(c.Closes.Add(calendar.Grace)) {
		return now.Before(c.Closes), nil
	}
	return d.Store.AnyRoundUnended(ctx, c)
}

// GuardLive refuses the puzzle of a round that the caller has yet to end, or of
// another's contest, and says whether the answer must be kept from others.
func (d Days) GuardLive(ctx context.Context, p store.Player, cases ...*solver.Case) (private bool, err error) {
	var fingerprints []int64
	for _, c := range cases {
		fingerprints = append(fingerprints, c.Fingerprints()...)
	}
	if len(fingerprints) == 0 {
		return false, nil
	}
	rounds, err := d.Store.LiveRounds(ctx, p.User, fingerprints, d.Now())
	if err != nil {
		return false, err
	}
	for _, round := range rounds {
		live, err := d.inPlay(ctx, round.Challenge)
		if err != nil {
			return false, err
		}
		if live && !round.Ended {
			return false, chat.UserErrorf("That is from a live daily challenge, "+
				"so I won't solve or check it until you have ended that round, or it is over for everyone (%s).",
				chat.Timestamp(round.Closes.Add(calendar.Grace), 'R'))
		}
		private = private || live
	}
	inDuel, err := d.guardDuels(ctx, p.User, fingerprints)
	if err != nil {
		return false, err
	}
	inContest, err := d.GuardContests(ctx, p, fingerprints)
	return private || inDuel || inContest, err
}

// GuardContests is GuardLive for the puzzles of contests. It stops at the player's
// server, or any manager could keep a well-known example from the whole world.
func (d Days) GuardContests(ctx context.Context, p store.Player, fingerprints []int64) (private bool, err error) {
	if p.Server == 0 {
		return false, nil
	}
	contests, err := d.Store.ContestsOn(ctx, p.Server, fingerprints, d.Now())
	for _, c := range contests {
		if c.Setter != p.User {
			return false, chat.UserErrorf("That puzzle is in a contest here, so I won't help with it "+
				"until that closes, %s.", chat.Timestamp(c.Closes, 'R'))
		}
	}
	return len(contests) > 0, err
}

// guardDuels is GuardLive for the puzzles of duels.
func (d Days) guardDuels(ctx context.Context, user store.UserID, fingerprints []int64) (private bool, err error) {
	duels, err := d.Store.LiveDuels(ctx, fingerprints, d.Now())
	for _, duel := range duels {
		if !slices.ContainsFunc(duel.Sides[:], func(p store.Duelist) bool {
			return p.User == user && !p.Round.Ended.IsZero()
		}) {
			return false, chat.UserError("That is from a live duel, " +
				"so I won't solve or check it until you have played it to the end, or the duel is over.")
		}
	}
	return len(duels) > 0, err
}

// PastPuzzles is the one way to the puzzles of a challenge outside an attempt.
// It refuses while they are in play.
func (d Days) PastPuzzles(ctx context.Context, server store.ServerID, day store.Day) ([]store.Puzzle, error) {
	none := chat.UserErrorf("I have no puzzles from %s here: a day has them only if somebody played.",
		chat.ShortDate(day))
	c, err := d.Store.Challenge(ctx, server, day)
	if err != nil {
		return nil, chat.IfNotFound(err, none)
	}
	switch live, err := d.inPlay(ctx, c); {
	case err != nil:
		return nil, err
	case live && d.Now().Before(c.Closes):
		return nil, chat.UserErrorf("That challenge is still open: play it with `/daily`. It closes %s.",
			chat.Timestamp(c.Closes, 'R'))
	case live:
		return nil, chat.UserErrorf("Somebody is still finishing that challenge. "+
			"It opens to everyone %s at the latest.", chat.Timestamp(c.Closes.Add(calendar.Grace), 'R'))
	}
	puzzles, err := d.Store.Puzzles(ctx, c)
	if err == nil && len(puzzles) == 0 {
		err = none
	}
	return puzzles, err
}
