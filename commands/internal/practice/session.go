package practice

import (
	"context"
	"fmt"
	"slices"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// session is a user at one practice puzzle.
type session struct {
	*handlers
	code   string
	player store.Player
	name   string

	practice store.Practice
	round    *play.Round
}

func (h *handlers) sessionAt(request *chat.Request, code string) *session {
	return &session{handlers: h, code: code, player: chat.PlayerOf(request), name: request.Names[request.Caller]}
}

// Load implements play.Session.
func (s *session) Load(ctx context.Context) (*play.Round, error) {
	practice, state, err := s.Store.Practice(ctx, s.code, s.player.User, s.Now())
	if err != nil {
		const gone = chat.UserError("That game has expired or was erased. `/practice` deals a fresh one.")
		return nil, chat.IfNotFound(err, gone)
	}
	s.practice = practice
	title := fmt.Sprintf("Practice · %s · Level %d · code:%s", play.Title(practice.Kind), practice.Difficulty, s.code)
	s.round, err = s.Open(ctx, s.player.User, practice.Puzzle, state, play.Setting{
		Address: chat.Route("drill", s.code, 0), Title: title,
		ShowsTarget: solver.Difficulty(practice.Difficulty) <= hardestWithTarget, HasHints: true,
	})
	if err != nil {
		return nil, err
	}
	// Its hints and its solution would be those of a contest that was set with this code.
	_, err = s.Days.GuardContests(ctx, s.player, s.round.Solution.Case.Fingerprints())
	if err != nil || !state.Ended.IsZero() {
		return nil, err
	}
	return s.round, nil
}

// Save implements play.Session.
func (s *session) Save(ctx context.Context, round store.Round) (bool, error) {
	if round.Ended.IsZero() {
		return s.Store.SavePractice(ctx, s.code, s.player.User, round)
	}
	return s.Store.FinishPractice(ctx, s.code, s.player, s.name, round)
}

// Result implements play.Session.
func (s *session) Result(ctx context.Context) (chat.Reply, error) {
	others, err := s.others(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	c, another := s.round.Result(), practiceKind(s.practice.Kind, solver.Difficulty(s.practice.Difficulty))
	c.Notes = append(c.Notes, others...)
	c.Footer = fmt.Sprintf("Unranked. A friend gets the same puzzle with `/practice code:%s`", s.code)
	c.Rows = append(chat.ButtonRows(
		chat.Button{Label: "Another", Route: chat.Route("practice", another), Style: chat.Primary},
		chat.Button{Label: "Try again", Route: chat.Route("drill-again", s.code, s.round.State.Revision)},
		chat.Button{Label: "Solution", Route: chat.Route("drill-solution", s.code)},
	), chat.Row{Menu: onwardMenu(s.practice)})
	return s.round.Reply(c), nil
}

// others says how the server's members did at their first go, if any but the player have had one.
func (s *session) others(ctx context.Context) ([]string, error) {
	const mostRows = 5
	results, err := s.Store.PracticeResults(ctx, s.player.Server, s.code)
	if !slices.ContainsFunc(results, func(e store.Entrant) bool { return e.User != s.player.User }) {
		return nil, err
	}
	return []string{"\n**First goes in this server**", play.Standings(results, mostRows)}, nil
}

func (h *handlers) move(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	return h.Move(ctx, request, h.sessionAt(request, chat.Arg(request, 0)))
}

func (h *handlers) again(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	s := h.sessionAt(request, chat.Arg(request, 0))
	// Starting over in the middle would hide another chest.
	if r, err := s.Load(ctx); r != nil || err != nil {
		return play.Present(ctx, s)
	}
	if _, err := s.Save(ctx, store.Round{Revision: chat.NumberArg(request, 1), Began: h.Now()}); err != nil {
		return chat.Reply{}, err
	}
	return play.Present(ctx, s)
}

func (h *handlers) solution(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	s := h.sessionAt(request, chat.Arg(request, 0))
	if _, err := s.Load(ctx); err != nil {
		return chat.Reply{}, err
	}
	return h.ShowSolution(ctx, request, s.practice.Puzzle)
}
