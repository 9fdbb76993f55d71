package commands

import (
	"context"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// yesterdaysSolutions is the button to them, or none if nobody saw the puzzles.
func (a *App) yesterdaysSolutions(ctx context.Context, today store.Challenge) ([]Button, error) {
	yesterday, found, err := a.store.ChallengeBefore(ctx, today)
	if !found {
		return nil, err
	}
	if puzzles, err := a.store.Puzzles(ctx, yesterday); len(puzzles) == 0 {
		return nil, err
	}
	return []Button{{Label: "Yesterday's solutions", Route: route("solutions", int(yesterday.Day))}}, nil
}

// solutions shows one round of a closed challenge, with buttons to the others.
func (a *App) solutions(ctx context.Context, request *Request, _ store.Challenge) (Reply, error) {
	day := request.dayArg(0)
	puzzles, err := a.pastPuzzles(ctx, request.Server, day)
	if err != nil {
		return Reply{}, err
	}
	shown := min(max(request.numberArg(1), 0), len(puzzles)-1)
	c, err := a.solutionCard(ctx, request, puzzles[shown])
	if err != nil {
		return Reply{}, err
	}
	c.title = shortDate(day) + " · " + c.title
	var others []Button
	for round, puzzle := range puzzles {
		if round != shown {
			others = append(others, Button{Label: "Show " + titleOf(puzzle), Route: route("solution", int(day), round)})
		}
	}
	c.rows = append(c.rows, buttonRows(others...)...)
	return Reply{Private: true, Message: c.message()}, nil
}

// solutionCard solves a generated puzzle as if the caller had brought it, so
// that it comes with the walk-through.
func (a *App) solutionCard(ctx context.Context, request *Request, puzzle store.Puzzle) (card, error) {
	j := job{ticket: ticket{options: solver.Options{Puzzle: puzzle.Kind}}, texts: []solver.Text{{Body: []byte(puzzle.Description)}}}
	input, err := a.read(ctx, request, &j)
	if err != nil {
		return card{}, err
	}
	return a.answerCard(ctx, request, j, input), nil
}
