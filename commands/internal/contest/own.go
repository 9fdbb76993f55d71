package contest

import (
	"context"
	"encoding/json"
	"time"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// allowedFor is how long the forms and fixes that follow /contest act on Discord's
// word that the caller may use it. Discord says nothing of delegation at a press.
const allowedFor = time.Hour

// mostBytes bounds what is stored. The largest grid, with the longest numbers, takes less.
const mostBytes = 1 << 20

const errNotManager = chat.UserError("That button needs the **Manage Server** permission. " +
	"If `/contest` has been delegated to you, use that.")

// askLength answers the button under a solved grid.
func askLength(_ context.Context, request *chat.Request) (chat.Reply, error) {
	if !request.ManagesServer {
		return chat.Reply{}, errNotManager
	}
	return chat.Reply{Form: &chat.Form{
		Title: "Make it a contest", Route: chat.Route("contest-set", chat.Arg(request, 0)),
		Fields: []chat.Field{{
			Name: lengthOption.Name, Label: "Open for (1 hour to 14 days)", Value: "1 day", Required: true,
			Description: "If this channel can see the solution, delete that message afterwards.",
		}},
	}}, nil
}

func (h *Contests) setSolved(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	if !request.ManagesServer {
		return chat.Reply{}, errNotManager
	}
	length, err := parseLength(request.Options[lengthOption.Name])
	if err != nil {
		return chat.Reply{}, err
	}
	j, err := h.Jobs.Resume(ctx, request)
	if err != nil {
		return chat.Reply{}, err
	}
	j.Key, j.Attempt, j.Contest = "", "", job.Contest{Length: length, Allowed: h.Now()}
	return h.Jobs.PerformLater(request, j), nil
}

// SetOwn is the job.Task that opens a contest on the caller's own puzzle.
func (h *Contests) SetOwn(
	ctx context.Context, _ *job.Runner, request *chat.Request, j job.Job, input *solver.Input,
) (chat.Reply, error) {
	switch {
	case request.Server == 0:
		return chat.Reply{}, errNoServer
	case !request.ManagesServer && h.Now().Sub(j.Contest.Allowed) > allowedFor:
		return chat.Reply{}, chat.UserError("That was over an hour ago. Please use `/contest` again.")
	case j.Private: // the guard has made it so
		return chat.Reply{}, h.refuse(ctx, request, alreadyLive)
	}
	if err := checkInput(j, input); err != nil {
		return chat.Reply{}, err
	}
	c := input.Cases[0]
	solution := c.Solve()
	if err := checkAnswer(solution); err != nil {
		return chat.Reply{}, err
	}
	own := brought{Options: input.Options, Name: c.Puzzle.Title}
	if own.Options.Rule != "" { // whose title is for the one who stated it
		own.Name = "House rules"
	}
	own.Texts = chat.Each(j.Texts, func(text solver.Text) string { return string(text.Body) })
	walk, walked := own.walk()
	if !walked {
		own.Question = questionOn(c)
	}
	description, err := json.Marshal(own)
	if err != nil {
		return chat.Reply{}, err
	}
	dealt := store.Dealt{
		Puzzle: store.Puzzle{Kind: kindBrought, Description: string(description)}, Fingerprints: c.Fingerprints(),
	}
	return h.open(ctx, request, dealt, puzzle{play.Game{Play: walk, Name: own.Name}, &own}, j.Contest.Length)
}

// checkInput refuses all but one small puzzle whose rule is beyond doubt.
func checkInput(j job.Job, input *solver.Input) error {
	first, size := input.Cases[0], 0
	for _, text := range j.Texts {
		size += len(text.Body)
	}
	switch {
	case len(input.Cases) > 1:
		return &solver.Refusal{
			Problem: "That has " + chat.Count(len(input.Cases), "case") + ", and a contest is one puzzle.",
			Fix:     "Send just the one.",
		}
	case size > mostBytes:
		return chat.UserErrorf("That is too much for a contest, which takes up to %d MiB.", mostBytes>>20)
	case len(first.Fingerprints()) == 0: // so the guard could not know it
		return chat.UserError("That is too much for a contest, which takes up to 65,536 cells (256 x 256).")
	case input.Assumed:
		refusal := &solver.Refusal{Problem: "Nothing names this grid's rule.", Fix: "Which is it?", NeedsRule: true}
		for _, p := range append([]*solver.Puzzle{first.Puzzle}, first.Alternatives()...) {
			refusal.Ways = append(refusal.Ways, solver.Way{Label: p.Title, Options: j.Under(p.Name).Options})
		}
		return refusal
	case input.Warning != "":
		return &solver.Refusal{
			Problem: chat.Clip(input.Warning, 400), Fix: "A contest must be beyond doubt, so put that right first.",
			NeedsRule: true,
		}
	}
	return nil
}

// checkAnswer refuses a puzzle that nobody could fairly answer.
func checkAnswer(solution *solver.Solution) error {
	switch {
	case solution.Answer == "true" || solution.Answer == "false":
		return &solver.Refusal{
			Problem: "The answer is true or false, so everybody would have it by the second try.",
			Fix:     "Ask for a number, such as with min moves.", NeedsRule: true,
		}
	case solution.Ending == solver.NoPath:
		return &solver.Refusal{
			Problem: "Under its rule this puzzle has no path, so there is nothing to find.",
			Fix:     "Change the grid or the rule.", NeedsRule: true,
		}
	case !chat.FitsForm(solution.Answer):
		return &solver.Refusal{
			Problem: "The answer is too long for Discord's form, which takes 4,000 characters.",
			Fix:     "Make the grid smaller.", NeedsRule: true,
		}
	}
	return nil
}
