package job

import (
	"context"
	"errors"
	"time"

	"github.com/rs/zerolog"

	"example.com/goldpath/commands/internal/budget"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/random"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// quickBytes is the most that is downloaded and read in the quick lane.
const quickBytes = 64 << 10

// Task makes the reply to a job that was read without fault.
type Task func(context.Context, *Runner, *chat.Request, Job, *solver.Input) (chat.Reply, error)

// Guard refuses puzzles that a player may not have solved yet, and says whether the
// answer to the others must be kept private.
type Guard func(context.Context, store.Player, ...*solver.Case) (private bool, err error)

// Runner takes jobs from a request to a reply, and keeps them for their buttons.
type Runner struct {
	Store  *store.Store
	Now    func() time.Time
	Random *random.Source
	Budget *budget.Budget
	Guard  Guard

	Solve Task
	Check Task // for a job with an attempt
	Set   Task // for a job with a contest
}

// Begin does a job on a message's attachments, or else on its text. Text that
// comes with attachments may name their puzzle.
func (r *Runner) Begin(request *chat.Request, j Job, content chat.Content) chat.Reply {
	if len(content.Files) == 0 {
		j.Texts = []solver.Text{{Body: []byte(content.Text)}}
	} else {
		j.files, j.Options.About = content.Files, chat.Lines(j.Options.About, content.Text)
	}
	return r.PerformLater(request, j)
}

// Perform does a job in the caller's turn. A refusal comes with the buttons that fix it.
func (r *Runner) Perform(ctx context.Context, request *chat.Request, j Job) (chat.Reply, error) {
	var size int64
	for _, file := range j.files {
		size += file.Size
	}
	if size > solver.MaxBytes {
		return chat.Reply{}, chat.UserErrorf("That is more than %d MiB, which is my limit. Please send less at a time.",
			solver.MaxBytes>>20)
	}
	return r.Budget.Do(ctx, request.Caller, func(turn *budget.Turn) (_ chat.Reply, err error) {
		if size > quickBytes {
			err = turn.DownloadToSlow(ctx, func() error { return j.download(ctx) })
		} else {
			err = j.download(ctx)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return r.perform(ctx, turn, request, j)
	})
}

func (j *Job) download(ctx context.Context) error {
	for _, file := range j.files {
		var text solver.Text
		body, err := file.Open(ctx)
		if err == nil {
			text, err = solver.Load(file.Name, body, file.Size)
			body.Close()
		}
		if _, refused := errors.AsType[*solver.Refusal](err); refused {
			return err
		} else if err != nil {
			zerolog.Ctx(ctx).Warn().Err(err).Msg("download failed")
			return chat.UserErrorf("I couldn't fetch all of **%s**. Please send it again.",
				chat.Escape(chat.FileName(file.Name)))
		}
		j.Texts = append(j.Texts, text)
	}
	return nil
}

func (r *Runner) perform(ctx context.Context, turn *budget.Turn, request *chat.Request, j Job) (chat.Reply, error) {
	input, err := r.read(ctx, turn, request, &j)
	if !j.isContest() { // which stores them
		j.dropLargeTexts()
	}
	var reply chat.Reply
	switch {
	case err != nil:
	case j.isContest():
		reply, err = r.Set(ctx, r, request, j, input)
	case j.Attempt != "":
		reply, err = r.Check(ctx, r, request, j, input)
	default:
		reply, err = r.Solve(ctx, r, request, j, input)
	}
	if refusal, ok := errors.AsType[*solver.Refusal](err); ok {
		return chat.Reply{}, r.offerFixes(ctx, request, j, refusal)
	}
	return reply, err
}
