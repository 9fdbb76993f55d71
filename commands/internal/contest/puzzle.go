package contest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/goldpath/commands/internal/budget"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// kindBrought is the kind under which a setter's own puzzle is stored. Any other is a game's name.
const kindBrought = "brought"

// brought is the description of a setter's own puzzle: what they sent, and how to read it.
type brought struct {
	Options solver.Options `json:"options"`
	Texts   []string       `json:"texts"`
	Name    string         `json:"name"`
	// Question is set where buttons cannot walk it, so that the answer is typed.
	Question *question `json:"question,omitempty"`
}

func (b brought) texts() []solver.Text {
	return chat.Each(b.Texts, func(text string) solver.Text { return solver.Text{Body: []byte(text)} })
}

// errUnreadable stands for a refusal, which would quote the setter's text to a player.
var errUnreadable = errors.New("a contest's puzzle cannot be read")

// walk makes a game of it, or reports that buttons cannot walk it. Every press reads
// a game again and waits in no lane, so one that is costly to solve is not walked.
func (b brought) walk() (solver.Play, bool) {
	input, err := solver.ReadQuickly(b.Options, b.texts()...)
	if err != nil {
		return solver.Play{}, false
	}
	return input.Cases[0].Solve().Play()
}

// puzzle is what a contest is about.
type puzzle struct {
	play.Game          // with only its Name, if the answer is typed
	own       *brought // nil if it was dealt
}

func (p puzzle) typed() bool { return p.own != nil && p.own.Question != nil }

func readPuzzle(stored store.Puzzle) (puzzle, error) {
	if stored.Kind != kindBrought {
		game, err := play.Start(stored)
		return puzzle{Game: game}, err
	}
	var own brought
	if err := json.Unmarshal([]byte(stored.Description), &own); err != nil {
		return puzzle{}, fmt.Errorf("decode a contest's puzzle: %w", err)
	}
	p := puzzle{play.Game{Name: own.Name}, &own}
	if p.typed() {
		return p, nil
	}
	var walked bool
	if p.Play, walked = own.walk(); !walked {
		return puzzle{}, errUnreadable
	}
	return p, nil
}

// withSolution solves a setter's own puzzle, and uses that, in a user's turn.
func (h *Contests) withSolution(
	ctx context.Context, user store.UserID, own *brought, use func(*solver.Solution) (chat.Reply, error),
) (chat.Reply, error) {
	return h.Jobs.Budget.Do(ctx, user, func(turn *budget.Turn) (chat.Reply, error) {
		input, err := job.Read(ctx, turn, own.Options, own.texts())
		if _, refused := errors.AsType[*solver.Refusal](err); refused {
			return chat.Reply{}, errUnreadable
		} else if err != nil {
			return chat.Reply{}, err
		}
		return use(input.Cases[0].Solve())
	})
}
