package play

import (
	"context"
	"fmt"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/explain"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/solve"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// Ending tells how a round that has ended did so.
func (r Round) Ending() string {
	if !r.State.Answered || !r.Over() {
		return "You gave up."
	}
	return r.Outcome()
}

// LeastIfFound is the fewest points of a player who found a puzzle's answer.
func LeastIfFound(kind string) int {
	switch kind {
	case "blocks": // its one try gives up to 80 for another path
		return solver.FullMarks
	case Treasure: // which scores only once it is found
		return 1
	}
	return 40 // for the last try
}

// Score is what anyone may see of an ended round: its points, and how each try went.
func (r Round) Score() string {
	return chat.Lines(fmt.Sprintf("%s: **%d**", r.Name, r.State.Points), r.Card())
}

// Result is an ended round's score, how it came about and the solution, for the
// player alone. A feature adds what comes next.
func (r Round) Result() chat.Card {
	solution := r.Reveal()
	told := chat.Lines(r.Score(), r.Ending()+" "+solution.Text)
	return chat.Card{Title: r.Title, Figures: solution.Figures, Notes: []string{told}}
}

// Solution shows a puzzle's solution in its game's words. Under a path are the
// buttons that explain it.
func (h *Host) Solution(ctx context.Context, request *chat.Request, puzzle store.Puzzle) (chat.Card, error) {
	game, err := Start(puzzle)
	if err != nil {
		return chat.Card{}, err
	}
	// A puzzle that has been played may since have been set as a contest.
	if _, err := h.Jobs.Guard(ctx, chat.PlayerOf(request), game.Solution.Case); err != nil {
		return chat.Card{}, err
	}
	j := job.Job{Texts: []solver.Text{{Body: []byte(puzzle.Description)}}}
	j.Options.Puzzle = game.Solution.Case.Puzzle.Name
	if puzzle.Kind == "blocks" || puzzle.Kind == "dungeon" { // the first release's games speak as /solve does
		return solve.SolutionCard(ctx, h.Jobs, request, j)
	}
	page := game.Reveal()
	c := chat.Card{Title: game.Name, Figures: page.Figures, Notes: []string{page.Text}}
	if !game.IsDraft() || game.Solution.Case.Maps() > 0 {
		return c, nil
	}
	if c.Footer = h.Jobs.Keep(ctx, request, &j); c.Footer == "" {
		c.Rows = chat.ButtonRows(explain.GameButtons(job.Solved{Ref: j.Ref})...)
	}
	return c, nil
}

// ShowSolution answers a Solution button.
func (h *Host) ShowSolution(ctx context.Context, request *chat.Request, puzzle store.Puzzle) (chat.Reply, error) {
	c, err := h.Solution(ctx, request, puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Private: true, Message: c.Message()}, nil
}
