package job

import (
	"context"
	"errors"

	"example.com/goldpath/commands/internal/budget"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/ruleform"
	"example.com/goldpath/solver"
)

// RuleButton opens the form for a job's rule, filled in with that of one of its
// cases. The job is then done again: checked, or else solved.
func RuleButton(label string, ref Ref, index int, private, checking bool) chat.Button {
	return chat.Button{Label: label, Route: chat.Route("ask-rule", ref, private, checking, index)}
}

func (r *Runner) askRule(ctx context.Context, request *chat.Request, j Job) (chat.Reply, error) {
	route := chat.Route("new-rule", j.Under("").Ref, chat.BoolArg(request, 1), chat.BoolArg(request, 2))
	return r.Budget.Do(ctx, request.Caller, func(turn *budget.Turn) (chat.Reply, error) {
		present, err := r.presentRule(ctx, turn, request, j, chat.NumberArg(request, 3))
		if err != nil {
			return chat.Reply{}, err
		}
		form, err := ruleform.New(route, present)
		return chat.Reply{Form: form}, err
	})
}

// presentRule is empty for a job that states none and cannot be read.
func (r *Runner) presentRule(ctx context.Context, turn *budget.Turn, request *chat.Request, j Job, index int) (solver.RuleParts, error) {
	switch {
	case j.draft != solver.RuleParts{}:
		return j.draft, nil
	case j.Options.Rule != "":
		return solver.SplitRule(j.Options.Rule), nil
	}
	input, err := r.read(ctx, turn, request, &j)
	if _, refused := errors.AsType[*solver.Refusal](err); refused {
		return solver.RuleParts{}, nil
	} else if err != nil {
		return solver.RuleParts{}, err
	}
	if index < 0 || index >= len(input.Cases) {
		return solver.RuleParts{}, chat.ErrUnknownRoute
	}
	return solver.SplitRule(input.Cases[index].Rule()), nil
}

// newRule does a job again under the rule from the form.
func (r *Runner) newRule(ctx context.Context, request *chat.Request, j Job) (chat.Reply, error) {
	j = j.Under("")
	j.draft, j.Private = ruleform.Submitted(request), chat.BoolArg(request, 1)
	j.Options.Rule = j.draft.Text()
	checking := chat.BoolArg(request, 2)
	if !checking {
		j.Attempt = ""
	}
	if len(j.Texts) > 0 {
		return r.PerformLater(request, j), nil
	}

	// One form cannot open another, so a button has to come between.
	if err := r.keepRule(ctx, request, &j); err != nil {
		return chat.Reply{}, err
	}
	text := chat.Lines("**Now for the grid**", "Your rule: "+chat.Code(chat.Clip(j.Options.Rule, chat.MaxText/2)))
	paste := chat.Route("reopen", j.Ref, j.Private, checking)
	return chat.Privately(text, chat.Button{Label: "Paste the grid", Route: paste, Style: chat.Primary}), nil
}
