package contest

import (
	"context"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

// session is one player at a contest.
type session struct {
	*Contests
	contest
	player store.Player
	entry  store.Entry
}

func (h *Contests) sessionOf(request *chat.Request, c contest) *session {
	return &session{Contests: h, contest: c, player: chat.PlayerOf(request)}
}

// enter answers Play. On a card that has yet to show the close, it redraws that.
func (h *Contests) enter(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
	if !c.OpenAt(h.Now()) {
		return chat.Later(chat.Reply{InPlace: true}, func(ctx context.Context) (chat.Reply, error) {
			reply, err := h.card(ctx, c, request.Caller)
			return h.Redraw(store.LiveMessage{Server: c.Server, Contest: c.Code}, reply.Message), err
		}), nil
	}
	err := h.Store.BeginEntry(ctx, chat.PlayerOf(request), request.Names[request.Caller], c.Code, h.Now())
	if err != nil {
		return chat.Reply{}, err
	}
	return h.result(ctx, request, c)
}

func (h *Contests) result(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
	return play.Present(ctx, h.sessionOf(request, c))
}

func (h *Contests) move(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
	return h.Move(ctx, request, h.sessionOf(request, c))
}

// Load implements play.Session. A typed answer has no round to show, so Result asks for it.
func (s *session) Load(ctx context.Context) (_ *play.Round, err error) {
	switch s.entry, err = s.Store.Entry(ctx, s.player, s.Code); {
	case err != nil:
		return nil, err
	case s.entry.Barred:
		return nil, chat.UserError("This server's moderators have barred you from its contests. " +
			"You can still play `/practice`.")
	case s.entry.Erased:
		return nil, chat.UserError("You began this contest before you erased your data, and there is one go at it.")
	case s.entry.Began.IsZero():
		return nil, chat.UserError("You have not played this contest.")
	case s.typed() || !s.playing():
		return nil, nil
	}
	return s.round(ctx)
}

func (s *session) playing() bool { return s.OpenAt(s.Now()) && s.entry.Ended.IsZero() }

func (s *session) round(ctx context.Context) (*play.Round, error) {
	setting := play.Setting{Address: chat.Route("contest-move", s.Code, 0), Title: s.title()}
	return s.Resume(ctx, s.player.User, s.Game, s.entry.Round, setting)
}

// Save implements play.Session.
func (s *session) Save(ctx context.Context, round store.Round) (bool, error) {
	s.entry.Round = round
	return s.Store.SaveEntry(ctx, s.player, s.Code, s.entry, s.Now())
}

// Result implements play.Session. It keeps the solution back until the close, or a
// second account could give up for it.
func (s *session) Result(ctx context.Context) (chat.Reply, error) {
	if s.playing() {
		return s.ask(""), nil
	}
	entrants, err := s.Store.Entrants(ctx, s.Contest)
	if err != nil {
		return chat.Reply{}, err
	}
	rank, closes := play.Rank(entrants, s.player.User), chat.Timestamp(s.Closes, 'R')
	footer := "The solution and the standings come " + closes + "."
	if !s.OpenAt(s.Now()) {
		footer = "This contest closed " + closes + "."
	} else if rank != "" {
		rank += " so far"
	}
	if s.player.User == s.Setter {
		rank = "You set this contest, so you do not rank."
	}
	tell := func(outcome string) chat.Reply {
		return chat.Privately(chat.Lines("**"+s.title()+"**", outcome, rank, chat.SmallPrint(footer)))
	}
	if s.entry.Ended.IsZero() {
		return tell("⌛ Time ran out before you finished."), nil
	} else if s.typed() {
		return tell(s.typedOutcome()), nil
	}

	r, err := s.round(ctx)
	if err != nil {
		return chat.Reply{}, err
	} else if s.OpenAt(s.Now()) {
		return tell(chat.Lines(r.Score(), r.Ending())), nil
	}
	card := r.Result()
	card.Notes, card.Footer = append(card.Notes, rank), footer
	return r.Reply(card), nil
}

// solution is the walk-through, for anyone once the contest has closed.
func (h *Contests) solution(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
	switch {
	case c.OpenAt(h.Now()):
		return chat.Reply{}, chat.UserError("That contest is still open.")
	case c.own == nil:
		return h.ShowSolution(ctx, request, c.Puzzle)
	}
	j := job.Job{Ref: job.Ref{Options: c.own.Options}, Texts: c.own.texts(), Private: true}
	return h.Jobs.PerformLater(request, j), nil
}
