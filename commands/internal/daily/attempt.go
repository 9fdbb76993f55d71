package daily

import (
	"context"
	"fmt"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

// attempt is a player at one challenge.
type attempt struct {
	*handlers
	player store.Player
	name   string
	store.Challenge
	store.Attempt
	puzzles []store.Puzzle
}

// attemptAt gives an attempt that has yet to be read.
func (h *handlers) attemptAt(request *chat.Request, c store.Challenge) *attempt {
	return &attempt{handlers: h, player: chat.PlayerOf(request), name: request.Names[request.Caller], Challenge: c}
}

// onAttempt gives a handler the caller's attempt on the day that a button names.
func (h *handlers) onAttempt(handle func(context.Context, *chat.Request, *attempt) (chat.Reply, error)) chat.Handler {
	const gone = chat.UserError("I no longer have that challenge. `/daily` opens today's.")
	return h.Days.InServer(func(ctx context.Context, request *chat.Request, c store.Challenge) (chat.Reply, error) {
		var err error
		if day := chat.DayArg(request, 0); day != c.Day {
			c, err = h.Store.Challenge(ctx, request.Server, day)
		}
		if err != nil {
			return chat.Reply{}, chat.IfNotFound(err, gone)
		}
		return handle(ctx, request, h.attemptAt(request, c))
	})
}

func (a *attempt) reload(ctx context.Context) (err error) {
	switch a.Attempt, err = a.Store.Attempt(ctx, a.player, a.Day); {
	case err != nil:
		return err
	case a.Barred:
		return chat.UserError("This server's moderators have barred you from its daily challenge. You can still play `/practice`.")
	case a.Erased && a.open():
		return chat.UserErrorf("You played this challenge before you erased your data, "+
			"and each can be played only once. The next opens %s.", chat.Timestamp(a.Closes, 'R'))
	case a.puzzles == nil && a.open():
		a.puzzles, err = a.deal(ctx, a.Challenge)
	case a.puzzles == nil:
		a.puzzles, err = a.Store.Puzzles(ctx, a.Challenge)
	}
	return err
}

func (a *attempt) open() bool            { return a.Now().Before(a.Closes) }
func (a *attempt) lastChance() time.Time { return a.Closes.Add(calendar.Grace) }

// playing reports whether the latest round is under way and can be finished.
func (a *attempt) playing() bool {
	return len(a.Rounds) > 0 && a.Rounds[len(a.Rounds)-1].Ended.IsZero() && a.Now().Before(a.lastChance())
}

func (a *attempt) canBegin() bool { return a.open() && !a.playing() && len(a.Rounds) < len(a.puzzles) }

// showsTarget holds on Mondays. A day that was dealt without a cave keeps its own
// rule, which was up to Wednesday.
func (a *attempt) showsTarget() bool {
	const monday, wednesday = 0, 2
	hasCave := a.puzzles[len(a.puzzles)-1].Kind == play.Treasure
	return a.Day.SinceMonday() == monday || !hasCave && a.Day.SinceMonday() <= wednesday
}

func (a *attempt) round(ctx context.Context, n int) (*play.Round, error) {
	game := play.Title(a.puzzles[n].Kind)
	setting := play.Setting{
		Address:     chat.Route("move", int(a.Day), n),
		Title:       fmt.Sprintf("%s · Round %d of %d · %s", chat.ShortDate(a.Day), n+1, len(a.puzzles), game),
		ShowsTarget: a.showsTarget(),
	}
	if !a.open() {
		ends := chat.Timestamp(a.lastChance(), 'R')
		setting.Footer = fmt.Sprintf("This challenge has closed. Your time to finish the round ends %s.", ends)
	}
	return a.Open(ctx, a.player.User, a.puzzles[n], a.Rounds[n], setting)
}

// Load implements play.Session.
func (a *attempt) Load(ctx context.Context) (*play.Round, error) {
	if err := a.reload(ctx); err != nil || !a.playing() {
		return nil, err
	}
	return a.round(ctx, len(a.Rounds)-1)
}

// Save implements play.Session.
func (a *attempt) Save(ctx context.Context, round store.Round) (bool, error) {
	return a.Store.SaveRound(ctx, a.player, a.Day, len(a.Rounds)-1, round)
}

// resume shows where the player stands, after starting the given round if that
// is the one to come.
func (a *attempt) resume(ctx context.Context, round int) (chat.Reply, error) {
	if err := a.reload(ctx); err != nil {
		return chat.Reply{}, err
	}
	if a.canBegin() && round == len(a.Rounds) {
		if err := a.Store.BeginRound(ctx, a.player, a.name, a.Day, round, a.Now()); err != nil {
			return chat.Reply{}, err
		}
	}
	return play.Present(ctx, a)
}
