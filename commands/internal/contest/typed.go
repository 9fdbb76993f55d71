package contest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/solver"
)

// tryPoints is what the answer scores at each try, as in the games that are walked.
var tryPoints = [...]int{solver.FullMarks, 70, 40}

// ask shows a player where they are with a typed answer.
func (s *session) ask(notice string) chat.Reply {
	card := s.statement()
	for n, answer := range s.entry.Answers {
		card.Notes = append(card.Notes, missed(n, answer))
	}
	now := len(s.entry.Answers)
	card.Notes = append(card.Notes,
		fmt.Sprintf("**Try %d of %d, for %d points.**", now+1, len(tryPoints), tryPoints[now]), notice)
	card.Footer = "Closes " + chat.Timestamp(s.Closes, 'R') + ". " + card.Footer
	card.Rows = chat.ButtonRows(s.button("Answer", "contest-type", chat.Primary))
	return chat.Reply{Private: true, Message: card.Message()}
}

func missed(try int, answer string) string {
	return fmt.Sprintf("⬛ Try %d missed: %s", try+1, chat.Code(chat.Clip(answer, 30)))
}

func (s *session) typedOutcome() string {
	lines := []string{fmt.Sprintf("%s: **%d**", s.Name, s.entry.Points)}
	for n, answer := range s.entry.Answers {
		if n == len(s.entry.Answers)-1 && s.entry.Points > 0 {
			lines = append(lines, fmt.Sprintf("🟡 Try %d was right!", n+1))
		} else {
			lines = append(lines, missed(n, answer))
		}
	}
	return chat.Lines(lines...)
}

// loadTyped reports whether the player is to give a typed answer.
func (s *session) loadTyped(ctx context.Context) (bool, error) {
	_, err := s.Load(ctx)
	return err == nil && s.typed() && s.playing(), err
}

func (h *Contests) askAnswer(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
	s := h.sessionOf(request, c)
	if asking, err := s.loadTyped(ctx); err != nil || !asking {
		reply, err := play.Present(ctx, s)
		reply.InPlace = true
		return reply, err
	}
	now := len(s.entry.Answers)
	return chat.Reply{Form: &chat.Form{
		Title: fmt.Sprintf("Try %d of %d", now+1, len(tryPoints)), Route: chat.Route("contest-answer", c.Code),
		Fields: []chat.Field{{Name: "answer", Label: "Your answer", Multiline: true, Required: true}},
	}}, nil
}

func (h *Contests) answer(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
	s := h.sessionOf(request, c)
	if asking, err := s.loadTyped(ctx); err != nil || !asking {
		return play.Present(ctx, s)
	}
	return chat.Later(chat.Reply{Private: true}, func(ctx context.Context) (chat.Reply, error) {
		reply, err := h.withSolution(ctx, request.Caller, c.own, func(solution *solver.Solution) (chat.Reply, error) {
			return s.try(ctx, solution, request.Options["answer"])
		})
		reply.InPlace = true
		return reply, err
	}), nil
}

func (s *session) try(ctx context.Context, solution *solver.Solution, typed string) (chat.Reply, error) {
	answer, right, err := solution.CheckAnswer(typed)
	if refusal, ok := errors.AsType[*solver.Refusal](err); ok {
		shown := chat.Code(chat.Clip(strings.TrimSpace(typed), 30))
		return s.ask("⚠️ I can't read " + shown + " as an answer, so it cost you no try. " + refusal.Fix), nil
	}
	if slices.Contains(s.entry.Answers, answer) {
		return s.ask("⚠️ You have tried that already, so it cost you no try."), nil
	}

	round := s.entry.Round
	round.Answered, round.Guesses = true, len(s.entry.Answers)+1
	if right {
		round.Points = tryPoints[len(s.entry.Answers)]
	}
	s.entry.Answers = append(s.entry.Answers, answer)
	if right || len(s.entry.Answers) == len(tryPoints) {
		round.Ended = s.Now()
	}
	// If another try or the close came first, this one is dropped and tells nothing.
	if _, err := s.Save(ctx, round); err != nil {
		return chat.Reply{}, err
	}
	return play.Present(ctx, s)
}
