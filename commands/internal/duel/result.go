package duel

import (
	"cmp"
	"context"
	"math"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/store"
)

const (
	// mostRated is how many duels of one pair are rated within a week: enough for
	// the best of three.
	mostRated = 3
	// mostChange is Elo's K.
	mostChange = 32
)

// mayBeRated stops the farming of one opponent. One who has erased their data
// counts as every opponent, or erasing would start the count again.
func mayBeRated(ctx context.Context, tx store.DuelTx, d store.Duel) (bool, error) {
	for side, player := range d.Sides {
		recent, err := tx.Since(ctx, player.User, d.Accepted.Add(-week))
		if err != nil {
			return false, err
		}
		rated := 0
		for _, r := range recent {
			_, other := SideOf(&r, player.User)
			counts := r.Rated && (r.State == store.DuelAccepted || r.State == store.DuelDecided)
			if counts && (other.User == d.Sides[1-side].User || other.User == 0) {
				rated++
			}
		}
		if rated >= mostRated {
			return false, nil
		}
	}
	return true, nil
}

// clock is a player's time in the whole seconds that are shown.
func clock(p store.Duelist) time.Duration {
	return max(p.Round.Ended.Sub(p.Round.Began), 0).Round(time.Second)
}

// points are 0 for a round that was not ended.
func points(p store.Duelist) int {
	if !ended(p) {
		return 0
	}
	return p.Round.Points
}

// lead is 1 if a is ahead of b, -1 if behind, and otherwise 0. Time does not count
// between two zeros, or giving up at once would win.
func lead(a, b store.Duelist) int {
	if points(a) == 0 && points(b) == 0 {
		return 0
	}
	return cmp.Or(cmp.Compare(points(a), points(b)), cmp.Compare(clock(b), clock(a)))
}

// ratingChange is what a player gains by a lead, and the other loses.
func ratingChange(own, other, lead int) int {
	expected := 1 / (1 + math.Pow(10, float64(other-own)/400))
	return int(math.Round(mostChange * (float64(lead+1)/2 - expected)))
}

var outcomes = map[int]store.Outcome{1: store.Won, 0: store.Drew, -1: store.Lost}

// decide gives a duel its result.
func decide(ctx context.Context, tx store.DuelTx, d *store.Duel) (err error) {
	d.State, d.Expires = store.DuelDecided, time.Time{}
	a, b := &d.Sides[challenger], &d.Sides[opponent]
	if a.Rating, err = tx.Rating(ctx, a.User); err != nil {
		return err
	}
	if b.Rating, err = tx.Rating(ctx, b.User); err != nil {
		return err
	}
	ahead := lead(*a, *b)
	a.Outcome, b.Outcome = outcomes[ahead], outcomes[-ahead]
	if d.Rated {
		a.Change = ratingChange(a.Rating, b.Rating, ahead)
		b.Change = -a.Change
	}
	return tx.Save(ctx, d)
}

// timeOut ends a duel at its deadline.
func timeOut(ctx context.Context, tx store.DuelTx, d *store.Duel) error {
	if d.State == store.DuelOffered {
		d.State = store.DuelLapsed
		return tx.Save(ctx, d)
	}
	switch downtime, err := tx.Downtime(ctx, d.Accepted, d.Closes); {
	case err != nil:
		return err
	case lead(d.Sides[challenger], d.Sides[opponent]) == 0:
		d.State = store.DuelUnplayed
	case downtime > calendar.ExcusedAfter:
		d.State = store.DuelCalledOff
	default:
		return decide(ctx, tx, d)
	}
	return tx.Save(ctx, d)
}
