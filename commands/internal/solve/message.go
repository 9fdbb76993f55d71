package solve

import (
	"context"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/solver"
)

// MenuName is the command in a message's Apps menu.
const MenuName = "Solve puzzle"

// MenuCommand is Solve puzzle, in a message's Apps menu.
func MenuCommand(jobs *job.Runner) chat.Command {
	return chat.Command{
		Definition: chat.Definition{Name: MenuName, Description: "Solve the puzzle in a message", OnMessage: true, Reach: chat.Anywhere},
		Run: func(_ context.Context, request *chat.Request) (chat.Reply, error) {
			return jobs.Begin(request, job.Job{}, request.Content), nil
		},
	}
}

// OnChat answers a mention or a DM, and stays out of any other talk.
func OnChat(jobs *job.Runner) chat.Handler { return (&handlers{jobs}).onChat }

func (h *handlers) onChat(_ context.Context, request *chat.Request) (chat.Reply, error) {
	switch earlier := request.RepliedTo; {
	case holdsPuzzle(request.Content):
		return h.jobs.Begin(request, job.Job{}, request.Content), nil
	case earlier == nil:
	case holdsPuzzle(*earlier):
		var j job.Job
		j.Options.About = request.Text
		return h.jobs.Begin(request, j, *earlier), nil
	case earlier.Text == "":
		return chat.Reply{}, chat.UserError("Discord doesn't let me read that message. Press and hold it (or right-click it), then choose **Apps**, **" + MenuName + "**.")
	}
	return chat.Reply{}, nil
}

func holdsPuzzle(c chat.Content) bool {
	return len(c.Files) > 0 || solver.Text{Body: []byte(c.Text)}.HoldsPuzzle()
}
