package job

import (
	"context"
	"strings"

	"example.com/goldpath/commands/internal/chat"
)

// AskForText opens the form for a puzzle of several lines, with some text in it.
func (r *Runner) AskForText(ctx context.Context, request *chat.Request, j Job, text string, checking bool) (chat.Reply, error) {
	if refusal := j.unknownPuzzle(); refusal != nil {
		return chat.Reply{}, chat.WithFixes(refusal, ruleFix(j.Under(""), checking))
	}
	if err := r.keepRule(ctx, request, &j); err != nil {
		return chat.Reply{}, err
	}
	// The text will be new, so the old is of use only for the talk that came with it.
	if j.Options.Reading = ""; j.Options.About == "" {
		j.Key = ""
	}
	title := "Solve a puzzle"
	if j.isContest() {
		key, err := r.save(ctx, request, keptBody{About: j.Options.About, Contest: j.Contest})
		if err != nil {
			return chat.Reply{}, err
		}
		title, j.Key = "Set a contest", key
	}
	form := &chat.Form{
		Title: title, Route: chat.Route("paste", j.Ref, j.Private),
		Fields: []chat.Field{{Name: "input", Label: "Grid or maps", Placeholder: "2 5 6\n-1 3 2\n4 -1 5", Value: text, Multiline: true, Required: true}},
	}
	if checking {
		form.Title = "Check an answer"
		form.Fields = append(form.Fields, chat.Field{Name: "answer", Label: "Your answer or path", Placeholder: "14, or 2 1 2, or (0,2) (1,1) (2,2)", Value: j.Attempt, Multiline: true, Required: true})
	}
	return chat.Reply{Form: form}, nil
}

func (r *Runner) pasted(_ context.Context, request *chat.Request, j Job) (chat.Reply, error) {
	j.Key, j.Private = "", chat.BoolArg(request, 1)
	answer, checking := request.Options["answer"]
	if j.Attempt = strings.TrimSpace(answer); checking && j.Attempt == "" {
		return chat.Reply{}, ErrNoAttempt
	}
	return r.Begin(request, j, chat.Content{Text: request.Options["input"]}), nil
}

func (r *Runner) reopen(ctx context.Context, request *chat.Request, j Job) (chat.Reply, error) {
	j.Private = chat.BoolArg(request, 1)
	if len(j.Texts) == 0 {
		return r.AskForText(ctx, request, j, "", chat.BoolArg(request, 2))
	}
	return r.AskForText(ctx, request, j, string(j.Texts[0].Body), j.Attempt != "")
}

// Editable reports whether a job can be put back in the paste box.
func (j Job) Editable() bool {
	if len(j.Texts) != 1 {
		return false
	}
	body := j.Texts[0].Body
	return len(body) > 0 && len(body) <= maxKeptBytes && chat.FitsForm(string(body)) && chat.FitsForm(j.Attempt)
}
