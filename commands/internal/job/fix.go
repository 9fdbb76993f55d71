package job

import (
	"context"
	"slices"

	"example.com/goldpath/commands/internal/catalog"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
)

// Routes answers the forms, and the buttons under a refusal.
func (r *Runner) Routes() chat.Routes {
	return chat.Routes{
		"paste": r.Resuming(r.pasted), "reopen": r.Resuming(r.reopen), "reread": r.Resuming(r.reread),
		"ask-start": askStart, "start": r.Resuming(r.reread),
		"ask-rule": r.Resuming(r.askRule), "new-rule": r.Resuming(r.newRule),
	}
}

// offerFixes adds to a refusal whatever would put it right without retyping.
func (r *Runner) offerFixes(ctx context.Context, request *chat.Request, j Job, refusal *solver.Refusal) error {
	// Editing the text is no help while the fault is in an option.
	_, ruleFault := solver.Stated(j.Options.Rule)
	inRule := j.Options.Rule != "" && ruleFault != nil
	editable := j.Editable() && !inRule
	if j.unknownPuzzle() != nil {
		j, editable, refusal.NeedsRule = j.Under(""), false, true
	}
	if len(refusal.Ways) == 0 && !refusal.NeedsStart && !refusal.NeedsRule && !editable {
		return refusal
	}
	instead := r.Keep(ctx, request, &j)
	ways, puzzles := splitWays(j, refusal.Ways)
	var buttons []chat.Button
	for _, way := range ways {
		if next := j.With(way.Options); instead == "" {
			instead = r.Keep(ctx, request, &next)
			buttons = append(buttons, next.RereadButton(way.Label))
		}
	}
	if instead != "" {
		refusal.Fix += " " + instead
		return refusal
	}

	if refusal.NeedsStart {
		buttons = append(buttons, chat.Button{Label: "Give the start",
			Route: chat.Route("ask-start", j.Ref, j.Private), Style: chat.Primary})
	}
	if refusal.NeedsRule {
		buttons = append(buttons, ruleFix(j, j.Attempt != ""))
	}
	if editable {
		buttons = append(buttons, chat.Button{Label: "Edit and try again",
			Route: chat.Route("reopen", j.Ref, j.Private)})
	}
	return chat.WithRows(refusal, append(chat.ButtonRows(buttons...), j.PuzzleMenu(puzzles)...))
}

// splitWays takes out the ways that only name a puzzle, if they are too many
// for buttons.
func splitWays(j Job, all []solver.Way) (ways []solver.Way, puzzles []*solver.Puzzle) {
	const mostButtons = 4
	ways = slices.DeleteFunc(slices.Clone(all), func(way solver.Way) bool {
		p, err := solver.Find(way.Options.Puzzle)
		if err != nil || way.Label != p.Title || way.Options == j.Options || way.Options != j.Under(p.Name).Options {
			return false
		}
		puzzles = append(puzzles, p)
		return true
	})
	if len(puzzles) <= mostButtons {
		return all, nil
	}
	return ways, puzzles
}

func ruleFix(j Job, checking bool) chat.Button {
	label := "State the rule"
	if j.Options.Rule != "" {
		label = "Fix the rule"
	}
	return RuleButton(label, j.Ref, 0, j.Private, checking)
}

// RereadButton does a job that is kept.
func (j Job) RereadButton(label string) chat.Button {
	return chat.Button{Label: chat.Clip(label, chat.MaxLabel), Route: chat.Route("reread", j.Ref, j.Private),
		Style: chat.Primary}
}

// PuzzleMenu does a job that is kept, under the rule of the puzzle that is picked.
func (j Job) PuzzleMenu(puzzles []*solver.Puzzle) []chat.Row {
	return catalog.Menu("Pick the puzzle", chat.Route("reread", j.Under("").Ref, j.Private, "menu"), puzzles)
}

// reread does a job again, as a button, a menu or the form for a start says.
func (r *Runner) reread(_ context.Context, request *chat.Request, j Job) (chat.Reply, error) {
	if start, given := request.Options["start"]; given {
		j.Options.Start = start
	}
	if request.Choice != "" {
		j = j.Under(request.Choice)
	}
	j.Private = chat.BoolArg(request, 1)
	return r.PerformLater(request, j), nil
}

// PerformLater is Perform for once the front end has had a chance to defer.
func (r *Runner) PerformLater(request *chat.Request, j Job) chat.Reply {
	j.Private = j.Private || j.Attempt != ""
	return chat.Later(chat.Reply{Private: j.Private}, func(ctx context.Context) (chat.Reply, error) {
		return r.Perform(ctx, request, j)
	})
}

func askStart(_ context.Context, request *chat.Request) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{
		Title: "Where does the walk start?", Route: chat.Route("start", chat.Arg(request, 0), chat.Arg(request, 1)),
		Fields: []chat.Field{{Name: "start", Label: "Row, column (counted from 0)", Placeholder: "0,2",
			Required: true}},
	}}, nil
}
