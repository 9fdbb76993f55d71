package contest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/commands/internal/solve"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// Card is a contest's public message as it should now read.
func (h *Contests) Card(ctx context.Context, server store.ServerID, code string) (chat.Message, error) {
	c, err := h.find(ctx, server, code)
	if errors.Is(err, errGone) {
		return chat.Message{Text: "🏁 This contest was cancelled."}, nil
	} else if err != nil {
		return chat.Message{}, err
	}
	reply, err := h.card(ctx, c, c.Setter)
	return reply.Message, err
}

// card may have to solve the puzzle, which it does in a user's turn.
func (h *Contests) card(ctx context.Context, c contest, user store.UserID) (chat.Reply, error) {
	entrants, err := h.Store.Entrants(ctx, c.Contest)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.OpenAt(h.Now()):
		return chat.Reply{Message: openCard(c, play.Finishers(entrants))}, nil
	}
	card := closedCard(c, entrants)
	if !c.typed() {
		page := c.Reveal()
		card.Figures, card.Notes = page.Figures, []string{"\n" + page.Text}
		return chat.Reply{Message: card.Message()}, nil
	}
	return h.withSolution(ctx, user, c.own, func(solution *solver.Solution) (chat.Reply, error) {
		card.Notes = []string{"\n**" + solution.Headline() + "**"}
		card.Files = []chat.Attachment{c.own.Question.file()}
		solve.ShowAnswer(&card, solution)
		return chat.Reply{Message: card.Message()}, nil
	})
}

// statement sets out the puzzle: as a board to walk, or else as a file.
func (c contest) statement() chat.Card {
	if !c.typed() {
		return chat.Card{Title: c.title(), Intro: c.Reminder(), Figures: c.Figures(), Medium: chat.PictureOnly}
	}
	q := c.own.Question
	footer, files := job.RuleText(q.Rule)
	return chat.Card{Title: c.title(), Intro: q.Intro, Footer: footer, Files: append(files, q.file())}
}

// openCard shows who has finished, and no score.
func openCard(c contest, finishers []store.Entrant) chat.Message {
	card := c.statement()
	card.Title = "🏁 " + card.Title
	card.Notes = []string{
		fmt.Sprintf("Set by **%s**. It closes %s.", chat.DisplayName(c.SetterName), chat.Timestamp(c.Closes, 'R')),
		progress(finishers),
	}
	card.Footer = "You play in private, and time never ranks. " + card.Footer
	card.Rows = chat.ButtonRows(
		c.button("Play", "contest-play", chat.Primary), c.button("Manage", "contest-manage", chat.Plain))
	return card.Message()
}

// progress names the finishers in the order of finishing, which tells nothing of their scores.
func progress(finishers []store.Entrant) string {
	const finishersRoom = 200 // in bytes
	if len(finishers) == 0 {
		return ""
	}
	slices.SortStableFunc(finishers, func(a, b store.Entrant) int { return a.Ended.Compare(b.Ended) })
	names := chat.Each(finishers, func(e store.Entrant) string { return e.Name })
	return fmt.Sprintf("✅ **%d finished:** %s", len(names), chat.NameList(names, len(names), finishersRoom))
}

// closedCard has the standings, and awaits the solution.
func closedCard(c contest, entrants []store.Entrant) chat.Card {
	const mostRows = 10
	standings := cmp.Or(play.Standings(entrants, mostRows), "Nobody finished.")
	return chat.Card{
		Title: "🏁 " + c.title() + " · Closed", Intro: standings, Medium: chat.PictureOnly,
		Footer: fmt.Sprintf("Set by %s. It closed %s.", chat.DisplayName(c.SetterName), chat.Timestamp(c.Closes, 'R')),
		Rows: chat.ButtonRows(c.button("Solution", "contest-solution", chat.Primary),
			c.button("My result", "contest-result", chat.Plain), c.button("Manage", "contest-manage", chat.Plain)),
	}
}
