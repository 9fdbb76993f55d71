package commands

import (
	"context"
	"errors"
	"strings"

	"github.com/rs/zerolog"

	"example.com/goldpath/solver"
)

// job is a puzzle that somebody brought, and what they want done with it.
type job struct {
	ticket
	texts   []solver.Text
	attempt string // to be checked; empty to solve
	private bool
}

// newJob takes the options that /solve and /check share.
func newJob(request *Request) (job, Content, error) {
	options := request.Options
	j := job{attempt: strings.TrimSpace(options["answer"]), private: options["private"] == "true"}
	j.options.Start = options["start"]
	if name := options["puzzle"]; name != "" {
		puzzle, err := solver.Find(name)
		if err != nil {
			return job{}, Content{}, err
		}
		j.options.Puzzle = puzzle.Name
	}
	content := Content{Text: strings.TrimSpace(options["input"]), Files: request.Files}
	if content.Text != "" && len(content.Files) > 0 {
		return job{}, Content{}, userError("You gave both `input` and `file`, and I can't tell which you mean. Please give just one.")
	}
	return j, content, nil
}

// begin does a job on a message's attachments, or else on its text.
func (a *App) begin(request *Request, j job, content Content) Reply {
	j.private = j.private || j.attempt != ""
	return Reply{Private: j.private}.then(func(ctx context.Context) (Reply, error) {
		var size int64
		for _, file := range content.Files {
			size += file.Size
		}
		if size > solver.MaxBytes {
			return Reply{}, userErrorf("That is more than %d MiB, which is my limit. Please send less at a time.", solver.MaxBytes>>20)
		}
		release, err := a.largeInputs.reserve(ctx, size)
		if err != nil {
			return Reply{}, err
		}
		defer release()

		j.texts = []solver.Text{{Body: []byte(content.Text)}}
		if len(content.Files) > 0 {
			if j.texts, err = download(ctx, content.Files); err != nil {
				return Reply{}, err
			}
		}
		return a.perform(ctx, request, j)
	})
}

func download(ctx context.Context, files []File) ([]solver.Text, error) {
	texts := make([]solver.Text, len(files))
	for i, file := range files {
		body, err := file.Open(ctx)
		if err == nil {
			texts[i], err = solver.Load(file.Name, body, file.Size)
			body.Close()
		}
		if _, refused := errors.AsType[*solver.Refusal](err); refused {
			return nil, err
		} else if err != nil {
			zerolog.Ctx(ctx).Warn().Err(err).Msg("download failed")
			return nil, userErrorf("I couldn't fetch all of **%s**. Please send it again.", escape(fileName(file.Name)))
		}
	}
	return texts, nil
}

// perform solves or checks. A refusal comes with the buttons that mend it.
func (a *App) perform(ctx context.Context, request *Request, j job) (Reply, error) {
	input, err := a.read(ctx, request, &j)
	var reply Reply
	switch {
	case err != nil:
	case j.attempt != "":
		reply, err = a.verdict(ctx, request, j, input)
	default:
		reply = a.answer(ctx, request, j, input)
	}
	if refusal, ok := errors.AsType[*solver.Refusal](err); ok {
		return Reply{}, a.offerMends(ctx, request, j, refusal)
	}
	return reply, err
}

// read is the one way to a job's puzzles, so that none escapes the check for a
// live challenge. It may make the job private.
func (a *App) read(ctx context.Context, request *Request, j *job) (*solver.Input, error) {
	input, err := solver.Read(j.options, j.texts...)
	if err != nil {
		return nil, err
	}
	secret, err := a.guardLive(ctx, request, input)
	if err == nil && secret && request.Trigger == ChatMessage && request.Server != 0 {
		err = userError("That is a live daily puzzle, and others are still playing. `/solve` will answer it for your eyes only.")
	}
	j.private = j.private || secret
	return input, err
}
