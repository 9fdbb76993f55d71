package commands

import (
	"context"
	"strings"
	"unicode/utf8"

	"example.com/goldpath/solver"
)

// offerMends adds to a refusal whatever would put it right without retyping.
func (a *App) offerMends(ctx context.Context, request *Request, j job, refusal *solver.Refusal) error {
	editable := j.editable()
	if len(refusal.Ways) == 0 && !refusal.NeedsStart && !editable {
		return refusal
	}
	if instead := a.keep(ctx, request, &j); instead != "" {
		refusal.Fix += " " + instead
		return refusal
	}

	var buttons []Button
	for _, way := range refusal.Ways {
		next := ticket{j.key, way.Options}
		if !next.fits() {
			refusal.Fix += " " + tooManyReadings
			return refusal
		}
		buttons = append(buttons, Button{Label: clip(way.Label, maxLabel), Route: route("reread", next, j.private), Style: Primary})
	}
	if refusal.NeedsStart {
		buttons = append(buttons, Button{Label: "Give the start", Route: route("ask-start", j.ticket, j.private), Style: Primary})
	}
	if editable {
		buttons = append(buttons, Button{Label: "Edit and try again", Route: route("reopen", j.ticket, j.private)})
	}
	return mendable{refusal, buttonRows(buttons...)}
}

// editable reports whether a job can be put back in the paste box.
func (j job) editable() bool {
	if len(j.texts) != 1 {
		return false
	}
	body := j.texts[0].Body
	return len(body) > 0 && len(body) <= maxKeptBytes && fitsForm(string(body)) && fitsForm(j.attempt)
}

func fitsForm(text string) bool { return utf8.RuneCountInString(text) <= maxFormText }

// reread does a job again, as a button or the form for a start says.
func (a *App) reread(ctx context.Context, request *Request) (Reply, error) {
	j, err := a.resume(ctx, request)
	if err != nil {
		return Reply{}, err
	}
	if start, given := request.Options["start"]; given {
		j.options.Start = start
	}
	j.private = request.boolArg(1)
	return Reply{Private: j.private}.then(func(ctx context.Context) (Reply, error) { return a.perform(ctx, request, j) }), nil
}

func askStart(_ context.Context, request *Request) (Reply, error) {
	return Reply{Form: &Form{
		Title: "Where does the walk start?", Route: route("start", request.arg(0), request.arg(1)),
		Fields: []Field{{Name: "start", Label: "Row, column (counted from 0)", Placeholder: "0,2", Required: true}},
	}}, nil
}

func (a *App) reopen(ctx context.Context, request *Request) (Reply, error) {
	j, err := a.resume(ctx, request)
	if err != nil {
		return Reply{}, err
	}
	j.private = request.boolArg(1)
	return Reply{Form: pasteBox(j, string(j.texts[0].Body), j.attempt != "")}, nil
}

// pasteBox is the form for a puzzle of several lines. The text will be new, so
// of the job's ticket only the puzzle's name and the start carry over.
func pasteBox(j job, text string, checking bool) *Form {
	options := solver.Options{Puzzle: j.options.Puzzle, Start: j.options.Start}
	form := &Form{
		Title: "Solve a puzzle", Route: route("paste", ticket{options: options}, j.private),
		Fields: []Field{{Name: "input", Label: "Grid or maps", Placeholder: "2 5 6\n-1 3 2\n4 -1 5", Value: text, Multiline: true, Required: true}},
	}
	if checking {
		form.Title = "Check an answer"
		form.Fields = append(form.Fields, Field{Name: "answer", Label: "Your answer or path", Placeholder: "14, or 2 1 2, or (0,2) (1,1) (2,2)", Value: j.attempt, Multiline: true, Required: true})
	}
	return form
}

func (a *App) pasted(_ context.Context, request *Request) (Reply, error) {
	j := job{ticket: ticket{options: parseTicket(request.arg(0)).options}, private: request.boolArg(1)}
	answer, checking := request.Options["answer"]
	if j.attempt = strings.TrimSpace(answer); checking && j.attempt == "" {
		return Reply{}, errNoAttempt
	}
	return a.begin(request, j, Content{Text: request.Options["input"]}), nil
}
