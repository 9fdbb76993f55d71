// Package solve answers /solve, the message menu, mentions and DMs with a
// solution.
package solve

import (
	"cmp"
	"context"

	"example.com/goldpath/commands/internal/catalog"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/ruleform"
)

type handlers struct {
	jobs *job.Runner
}

// Command is /solve.
func Command(jobs *job.Runner) chat.Command {
	h := &handlers{jobs}
	return chat.Command{
		Definition: chat.Definition{
			Name: "solve", Description: "Solve a grid or a set of maps, and draw the path", Reach: chat.Anywhere,
			Options: []chat.Option{job.InputOption, job.FileOption, catalog.Option, ruleform.Option, job.StartOption,
				{Name: "private", Description: "Show the answer only to you", Type: chat.BoolOption}},
		},
		Run:     h.solve,
		Suggest: ruleform.Suggest,
		Routes: chat.Routes{
			"case": h.jobs.View(chosenCase), "rule": jobs.Resuming(h.otherRule), "which": askNumber,
			"map": h.jobs.View(chosenPart), "other-map": chat.InPlace(h.jobs.View(chosenPart)),
			"repair": chat.InPlace(h.jobs.View(repairedPart)),
		},
	}
}

func (h *handlers) solve(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	j, content, err := job.FromOptions(request)
	if err != nil {
		return chat.Reply{}, err
	}
	if content.Text == "" && len(content.Files) == 0 {
		return h.jobs.AskForText(ctx, request, j, "", false)
	}
	return h.jobs.Begin(request, j, content), nil
}

// otherRule solves a job afresh under the rule picked from a menu, or else that of its button.
func (h *handlers) otherRule(ctx context.Context, request *chat.Request, j job.Job) (chat.Reply, error) {
	j.Attempt, j.Private = "", true
	return h.jobs.Perform(ctx, request, j.Under(cmp.Or(request.Choice, j.Options.Puzzle)))
}
