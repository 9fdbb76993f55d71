package duel

import (
	"context"
	"fmt"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

// session is one player at a duel's puzzle.
type session struct {
	*Duels
	code   string
	player store.Player

	duel store.Duel
}

func (h *Duels) sessionOf(request *chat.Request) *session {
	return &session{Duels: h, code: chat.Arg(request, 0), player: chat.PlayerOf(request)}
}

// checkPlayer refuses all but the challenger, and an opponent who has accepted.
func checkPlayer(d store.Duel, user store.UserID) error {
	switch own, _ := SideOf(&d, user); {
	case d.Accepted.IsZero() && user != d.Sides[challenger].User:
		return chat.UserError("That button is for the challenger. To play against them, press **Accept**.")
	case own == nil:
		return chat.UserError("You are not in that duel. `/duel` starts one of your own.")
	}
	return nil
}

// open starts a player's clock, or takes them back to where they were.
func (h *Duels) open(ctx context.Context, request *chat.Request, d store.Duel) (chat.Reply, error) {
	d, err := h.update(ctx, d, func(tx store.DuelTx, d *store.Duel) error {
		if err := checkPlayer(*d, request.Caller); err != nil {
			return err
		}
		own, _ := SideOf(d, request.Caller)
		if opened(*own) {
			return nil
		}
		own.Round.Began = h.Now()
		return tx.Save(ctx, d)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if !d.Live() {
		return h.redraw(ctx, d)
	}
	return play.Present(ctx, h.sessionOf(request))
}

func (h *Duels) move(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	return h.Move(ctx, request, h.sessionOf(request))
}

// Load implements play.Session.
func (s *session) Load(ctx context.Context) (_ *play.Round, err error) {
	if s.duel, err = s.find(ctx, s.player.Server, s.code); err != nil {
		return nil, err
	}
	own, _ := SideOf(&s.duel, s.player.User)
	if !s.duel.Live() || own == nil || !opened(*own) || ended(*own) {
		return nil, nil
	}
	return s.round(ctx, own.Round)
}

func (s *session) round(ctx context.Context, state store.Round) (*play.Round, error) {
	return s.Open(ctx, s.player.User, s.duel.Puzzle, state, play.Setting{
		Address: chat.Route("duel-move", s.code, 0),
		Title:   "Duel · " + play.Title(s.duel.Kind) + " · Your clock is running",
	})
}

// Save implements play.Session.
func (s *session) Save(ctx context.Context, round store.Round) (saved bool, err error) {
	_, err = s.update(ctx, s.duel, func(tx store.DuelTx, d *store.Duel) (err error) {
		if saved, err = tx.SaveRound(ctx, d.Code, s.player.User, round); !saved || round.Ended.IsZero() {
			return err
		}
		own, other := SideOf(d, s.player.User)
		if own.Round = round; !ended(*other) {
			return tx.Save(ctx, d)
		}
		d.Closes = round.Ended
		return decide(ctx, tx, d)
	})
	return saved && err == nil, err
}

// Result implements play.Session.
func (s *session) Result(ctx context.Context) (chat.Reply, error) {
	public, err := s.card(ctx, s.duel)
	own, _ := SideOf(&s.duel, s.player.User)
	if err != nil || own == nil || !ended(*own) {
		return chat.Reply{Private: true, Message: public}, err
	}
	r, err := s.round(ctx, own.Round)
	if err != nil {
		return chat.Reply{}, err
	}
	c := r.Result()
	c.Title = "Duel · " + r.Name
	if !s.duel.Live() {
		c.Notes, c.Rows = append(c.Notes, "\n"+public.Text), public.Rows
		return r.Reply(c), nil
	}
	waiting := fmt.Sprintf("Your opponent has yet to finish, and the duel ends %s.", deadline(s.duel))
	if s.duel.State == store.DuelOffered {
		waiting = "Your challenge has yet to be accepted."
	}
	c.Notes = append(c.Notes, fmt.Sprintf("\nYour time was **%s**. %s", chat.PlayTime(clock(*own)), waiting))
	c.Footer = "Your score stays hidden until the card in the channel shows the result."
	return r.Reply(c), nil
}

// solution is for anyone, once the duel is over.
func (h *Duels) solution(ctx context.Context, request *chat.Request, d store.Duel) (chat.Reply, error) {
	if d.Live() {
		return chat.Reply{}, chat.UserError("That duel is still being played.")
	}
	return h.ShowSolution(ctx, request, d.Puzzle)
}
