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

// read gives a job's puzzles. It may make the job private.
func (r *Runner) read(ctx context.Context, turn *budget.Turn, request *chat.Request, j *Job) (*solver.Input, error) {
	input, err := Read(ctx, turn, j.Options, j.Texts)
	if err != nil {
		return nil, err
	}
	return input, r.guard(ctx, request, j, input)
}

// ReadGenerated gives the puzzle of a job that we made. That is small, and part of
// play, so it needs no turn.
func (r *Runner) ReadGenerated(ctx context.Context, request *chat.Request, j *Job) (*solver.Input, error) {
	input, err := solver.Read(j.Options, j.Texts...)
	if err != nil {
		return nil, err
	}
	return input, r.guard(ctx, request, j, input)
}

// guard refuses a live puzzle, or makes its job private.
func (r *Runner) guard(ctx context.Context, request *chat.Request, j *Job, input *solver.Input) error {
	secret, err := r.Guard(ctx, chat.PlayerOf(request), input)
	if err == nil && secret && request.Trigger == chat.ChatMessage && request.Server != 0 {
		err = chat.UserError("That is a live puzzle, and others are still playing. " +
			"`/solve` will answer it for your eyes only.")
	}
	j.Private = j.Private || secret
	return err
}
