package job

import (
	"context"
	"errors"

	"example.com/goldpath/commands/internal/budget"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
)

// Read reads in a turn, and asks no guard. If the puzzles prove costly, the turn moves
// to the slow lane and stays there for the rest of the work.
func Read(ctx context.Context, turn *budget.Turn, options solver.Options, texts []solver.Text) (*solver.Input, error) {
	if !turn.IsSlow() {
		input, err := solver.ReadQuickly(options, texts...)
		if !errors.Is(err, solver.ErrCostly) {
			return input, err
		}
		if err := turn.MoveToSlow(ctx); err != nil {
			return nil, err
		}
	}
	return solver.Read(options, texts...)
}

// read gives a job's puzzles. It refuses a live puzzle, or makes its job private.
func (r *Runner) read(ctx context.Context, turn *budget.Turn, request *chat.Request, j *Job) (*solver.Input, error) {
	input, err := Read(ctx, turn, j.Options, j.Texts)
	if err != nil {
		return nil, err
	}
	secret, err := r.Guard(ctx, chat.PlayerOf(request), input.Cases...)
	if err == nil && secret && request.Trigger == chat.ChatMessage && request.Server != 0 {
		err = chat.UserError("That is a live puzzle, and others are still playing. " +
			"`/solve` will answer it for your eyes only.")
	}
	j.Private = j.Private || secret
	return input, err
}
