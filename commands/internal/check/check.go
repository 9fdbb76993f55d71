// Package check is /check: a verdict on a user's own answer or path.
package check

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/goldpath/commands/internal/catalog"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/ruleform"
	"example.com/goldpath/commands/internal/solve"
	"example.com/goldpath/solver"
)

// Command is /check.
func Command(jobs *job.Runner) chat.Command {
	return chat.Command{
		Definition: chat.Definition{
			Name: "check", Description: "Check your own answer or path, without seeing the solution",
			Reach: chat.Anywhere,
			Options: []chat.Option{job.InputOption,
				{Name: "answer", Description: "Your answer, or your path as columns, cells or moves"},
				job.FileOption, catalog.Option, ruleform.Option, job.StartOption},
		},
		Run:     check(jobs),
		Suggest: ruleform.Suggest,
		Routes: chat.Routes{"reveal": jobs.View(func(s job.Solved, _ *chat.Request) (chat.Card, error) {
			return solve.Card(s), nil
		})},
	}
}

func check(jobs *job.Runner) chat.Handler {
	return func(ctx context.Context, request *chat.Request) (chat.Reply, error) {
		j, content, err := job.FromOptions(request)
		if err != nil {
			return chat.Reply{}, err
		}
		switch {
		case j.Attempt != "" && (content.Text != "" || len(content.Files) > 0):
			return jobs.Begin(request, j, content), nil
		case len(content.Files) == 0 && chat.FitsForm(content.Text) && chat.FitsForm(j.Attempt):
			return jobs.AskForText(ctx, request, j, content.Text, true)
		case j.Attempt == "":
			return chat.Reply{}, job.ErrNoAttempt
		}
		return chat.Reply{}, chat.UserError("Give the puzzle too, in `input` or `file`.")
	}
}

// Verdict judges a job's attempt. Of many cases, it shows the first that is not right.
func Verdict(ctx context.Context, jobs *job.Runner, request *chat.Request, j job.Job,
	input *solver.Input) (chat.Reply, error) {
	attempts, err := splitAttempt(j.Attempt, len(input.Cases))
	if err != nil {
		return chat.Reply{}, err
	}
	var s job.Solved
	var v solver.Verdict
	for n, attempt := range attempts {
		if s, err = job.SolveCase(ctx, j.Ref, input, n); err != nil {
			return chat.Reply{}, err
		}
		if v, err = s.Check(attempt); err != nil {
			if refusal, ok := errors.AsType[*solver.Refusal](err); ok && input.Assumed {
				offerOtherRules(refusal, j, s.Case)
			}
			return chat.Reply{}, err
		}
		if v.Grade != solver.Right {
			break
		}
	}
	switch {
	case v.Grade != solver.Right && input.Assumed:
		return askWhichRule(ctx, jobs, request, j, input, s.Case), nil
	case v.Grade == solver.Right && len(attempts) > 1:
		return chat.Privately(chat.Lines(warning(input), fmt.Sprintf("**Right: all %d answers**", len(attempts)),
			input.Summary(), job.AboutRule(input, s.Case))), nil
	}

	c := s.Card(v.Headline)
	c.Warning, c.Figures, c.Notes = warning(input), v.Figures, v.Notes
	j = j.With(input.Options)
	if c.Footer = jobs.Keep(ctx, request, &j); c.Footer == "" {
		s.Ref = j.Ref
		buttons := []chat.Button{{Label: "Show the solution", Route: s.Route("reveal")}}
		if v.Grade != solver.Right && j.Editable() {
			buttons = append(buttons, chat.Button{Label: "Try again", Route: chat.Route("reopen", j.Ref, true),
				Style: chat.Primary})
		}
		if v.Grade != solver.Right && s.Case.Rule() != "" {
			buttons = append(buttons, job.RuleButton("Change the rule", j.Ref, s.Index, true, true))
		}
		c.Rows = chat.ButtonRows(buttons...)
	}
	return chat.Reply{Private: true, Message: c.Message()}, nil
}

// warning stands in for an input's own, which may give the answer away.
func warning(input *solver.Input) string {
	if input.Warning == "" {
		return ""
	}
	return "⚠️ The text states an output or a value that does not fit this rule, so it may be meant for another."
}

// splitAttempt finds an attempt for each case: one to a line, or else a list.
func splitAttempt(attempt string, cases int) ([]string, error) {
	if cases == 1 {
		return []string{attempt}, nil
	}
	if lists := outerLists(attempt); len(lists) == cases {
		return lists, nil
	}
	for _, separators := range []string{"\r\n", ";", " ,;\t\r\n"} {
		if parts := strings.FieldsFunc(attempt, func(r rune) bool {
			return strings.ContainsRune(separators, r)
		}); len(parts) == cases {
			return parts, nil
		}
	}
	return nil, &solver.Refusal{Problem: fmt.Sprintf("That input has %d cases.", cases),
		Fix: "Give an answer for each, with spaces or line breaks between them."}
}

// outerLists finds the lists in a text that lie in no other.
func outerLists(text string) (lists []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '[' && depth == 0:
			depth, start = 1, i
		case r == '[':
			depth++
		case r == ']' && depth == 1:
			depth, lists = 0, append(lists, text[start:i+1])
		case r == ']' && depth > 1:
			depth--
		}
	}
	return lists
}
