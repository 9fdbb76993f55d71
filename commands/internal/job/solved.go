package job

import (
	"context"

	"example.com/goldpath/commands/internal/budget"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
)

// Solved is one case of a job, with its solution.
type Solved struct {
	Ref
	Input *solver.Input
	Index int
	*solver.Solution
}

// SolveCase solves one case of an input. A solve cannot be interrupted, so this is
// where work ends once nobody would see its result.
func SolveCase(ctx context.Context, ref Ref, input *solver.Input, index int) (Solved, error) {
	if err := ctx.Err(); err != nil {
		return Solved{}, err
	}
	return Solved{ref, input, index, input.Cases[index].Solve()}, ctx.Err()
}

// Route leads back to this case. Its own arguments start at 2.
func (s Solved) Route(word string, args ...any) string {
	return chat.Route(word, append([]any{s.Ref, s.Index}, args...)...)
}

// View makes a handler of a private view of the case that a route leads to.
func (r *Runner) View(view func(Solved, *chat.Request) (chat.Card, error)) chat.Handler {
	return r.Resuming(func(ctx context.Context, request *chat.Request, j Job) (chat.Reply, error) {
		return r.Budget.Do(ctx, request.Caller, func(turn *budget.Turn) (chat.Reply, error) {
			input, err := r.read(ctx, turn, request, &j)
			if err != nil {
				return chat.Reply{}, err
			}
			index := chat.NumberArg(request, 1)
			if index < 0 || index >= len(input.Cases) {
				return chat.Reply{}, chat.ErrUnknownRoute
			}
			solved, err := SolveCase(ctx, j.Ref, input, index)
			if err != nil {
				return chat.Reply{}, err
			}
			c, err := view(solved, request)
			if err != nil {
				return chat.Reply{}, err
			}
			return chat.Reply{Private: true, Message: c.Message()}, nil
		})
	})
}
