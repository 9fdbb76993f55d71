package job

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/rs/zerolog"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

const (
	maxKeptBytes = 64 << 10
	keptFor      = 7 * 24 * time.Hour
	keyLength    = 12 // 58 bits
)

// keptBody is a job's text as the store holds it.
type keptBody struct {
	Texts   []keptText `json:"texts"`
	Attempt string     `json:"attempt,omitempty"`
	About   string     `json:"about,omitempty"`
	Contest Contest    `json:"contest,omitzero"`
}

type keptText struct {
	Name string `json:"name,omitempty"`
	Text string `json:"text"`
}

// keptRule is a stated rule as the store holds it.
type keptRule struct {
	Rule  string           `json:"rule"`
	Draft solver.RuleParts `json:"draft,omitzero"`
}

// Keep stores a job's text and rule for its buttons. If it cannot, the reply is
// still worth having, and it gives a sentence to stand in their place.
func (r *Runner) Keep(ctx context.Context, request *chat.Request, j *Job) (instead string) {
	if !j.fits() {
		return tooManyReadings
	}
	var err error
	if j.Key == "" && len(j.Texts) > 0 {
		body, size := keptBody{Attempt: j.Attempt, About: j.Options.About, Contest: j.Contest}, 0
		for _, text := range j.Texts {
			if size += len(text.Body); size > maxKeptBytes {
				return fmt.Sprintf("I keep no input over %d KiB, so this one has no buttons.", maxKeptBytes>>10)
			}
			body.Texts = append(body.Texts, keptText{text.Name, string(text.Body)})
		}
		j.Key, err = r.save(ctx, request, body)
	}
	if err == nil {
		err = r.keepRule(ctx, request, j)
	}
	if err != nil {
		zerolog.Ctx(ctx).Error().Err(err).Msg("input not kept")
		return "This puzzle was not saved, so it has no buttons."
	}
	return ""
}

// dropLargeTexts frees memory for solving, once a job is read. A text that cannot be
// kept is cut to a length that still says so.
func (j Job) dropLargeTexts() {
	for i, text := range j.Texts {
		if len(text.Body) > maxKeptBytes {
			j.Texts[i].Body = bytes.Clone(text.Body[:maxKeptBytes+1])
		}
	}
}

func (r *Runner) keepRule(ctx context.Context, request *chat.Request, j *Job) (err error) {
	if j.RuleKey == "" && j.Options.Rule != "" {
		j.RuleKey, err = r.save(ctx, request, keptRule{j.Options.Rule, j.draft})
	}
	return err
}

func (r *Runner) save(ctx context.Context, request *chat.Request, value any) (key string, err error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	key = r.Random.Code(keyLength)
	return key, r.Store.SaveInput(ctx, store.Input{Key: key, User: request.Caller, Body: encoded, Expires: r.Now().Add(keptFor)})
}

// Resuming gives a handler the job that its route stands for.
func (r *Runner) Resuming(handle func(context.Context, *chat.Request, Job) (chat.Reply, error)) chat.Handler {
	return func(ctx context.Context, request *chat.Request) (chat.Reply, error) {
		j, err := r.Resume(ctx, request)
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, request, j)
	}
}

// Resume finds the job that a route's Ref stands for. One whose puzzle is still
// to be pasted has no texts.
func (r *Runner) Resume(ctx context.Context, request *chat.Request) (Job, error) {
	j := Job{Ref: parseRef(chat.Arg(request, 0))}
	var body keptBody
	var rule keptRule
	if err := r.load(ctx, j.Key, &body); err != nil {
		return j, err
	}
	if err := r.load(ctx, j.RuleKey, &rule); err != nil {
		return j, err
	}
	for _, text := range body.Texts {
		j.Texts = append(j.Texts, solver.Text{Name: text.Name, Body: []byte(text.Text)})
	}
	j.Attempt, j.Contest, j.Options.About = body.Attempt, body.Contest, body.About
	j.Options.Rule, j.draft = rule.Rule, rule.Draft
	return j, nil
}

// load decodes what is kept under a key, if there is a key.
func (r *Runner) load(ctx context.Context, key string, into any) error {
	if key == "" {
		return nil
	}
	saved, err := r.Store.Input(ctx, key, r.Now())
	if err != nil {
		return chat.IfNotFound(err, chat.UserError("That puzzle has expired: I keep one for 7 days, "+
			"or until its sender erases their data. Please send it again."))
	}
	if err := json.Unmarshal(saved.Body, into); err != nil {
		return fmt.Errorf("decode kept input: %w", err)
	}
	return nil
}
