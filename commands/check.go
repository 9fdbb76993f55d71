package commands

import (
	"context"
	"fmt"
	"strings"

	"example.com/goldpath/solver"
)

const errNoAttempt = userError("Give your answer or path too, in `answer`.")

func (a *App) checkCommand() command {
	return command{
		Definition: Definition{
			Name: "check", Description: "Check your own answer or path, without seeing the solution", Reach: Anywhere,
			Options: []Option{inputOption, {Name: "answer", Description: "Your answer, or your path as columns, cells or moves"}, fileOption, puzzleOption, startOption},
		},
		run:     a.check,
		suggest: suggestPuzzles,
		routes:  map[string]handler{"reveal": a.viewing(func(s solved, _ *Request) (card, error) { return s.card(), nil })},
	}
}

func (a *App) check(_ context.Context, request *Request) (Reply, error) {
	j, content, err := newJob(request)
	if err != nil {
		return Reply{}, err
	}
	switch {
	case j.attempt != "" && (content.Text != "" || len(content.Files) > 0):
		return a.begin(request, j, content), nil
	case len(content.Files) == 0 && fitsForm(content.Text) && fitsForm(j.attempt):
		return Reply{Form: pasteBox(j, content.Text, true)}, nil
	case j.attempt == "":
		return Reply{}, errNoAttempt
	}
	return Reply{}, userError("Give the puzzle too, in `input` or `file`.")
}

// verdict judges a job's attempt. Of many cases, it shows the first that is not right.
func (a *App) verdict(ctx context.Context, request *Request, j job, input *solver.Input) (Reply, error) {
	attempts, err := splitAttempt(j.attempt, len(input.Cases))
	if err != nil {
		return Reply{}, err
	}
	var s solved
	var v solver.Verdict
	for n, attempt := range attempts {
		s = solveCase(j.ticket, input, n)
		if v, err = s.Check(attempt); err != nil {
			return Reply{}, err
		}
		if v.Grade != solver.Right {
			break
		}
	}
	if len(attempts) > 1 && v.Grade == solver.Right {
		return privately(fmt.Sprintf("**Right: all %d answers**\n%s", len(attempts), input.Summary())), nil
	}

	c := card{title: v.Headline, intro: s.summary(), figures: v.Figures, notes: v.Notes}
	if c.footer = a.keep(ctx, request, &j); c.footer == "" {
		s.ticket = j.ticket
		buttons := []Button{{Label: "Show the solution", Route: s.route("reveal")}}
		if v.Grade != solver.Right && j.editable() {
			buttons = append(buttons, Button{Label: "Try again", Route: route("reopen", j.ticket, true), Style: Primary})
		}
		c.rows = buttonRows(buttons...)
	}
	return Reply{Private: true, Message: c.message()}, nil
}

// splitAttempt finds an attempt for each case: one to a line, or else a list.
func splitAttempt(attempt string, cases int) ([]string, error) {
	if cases == 1 {
		return []string{attempt}, nil
	}
	for _, separators := range []string{"\r\n", ";", " ,;\t\r\n"} {
		if parts := strings.FieldsFunc(attempt, func(r rune) bool { return strings.ContainsRune(separators, r) }); len(parts) == cases {
			return parts, nil
		}
	}
	return nil, &solver.Refusal{Problem: fmt.Sprintf("That input has %d cases.", cases), Fix: "Give an answer for each, with spaces or line breaks between them."}
}
