package commands

import (
	"context"

	"example.com/goldpath/solver"
)

const solveMenuName = "Solve puzzle"

func (a *App) solveMenuCommand() command {
	return command{
		Definition: Definition{Name: solveMenuName, Description: "Solve the puzzle in a message", OnMessage: true, Reach: Anywhere},
		run: func(_ context.Context, request *Request) (Reply, error) {
			return a.begin(request, job{}, request.Content), nil
		},
	}
}

// solveChat answers a mention or a DM, and stays out of any other talk.
func (a *App) solveChat(_ context.Context, request *Request) (Reply, error) {
	switch earlier := request.RepliedTo; {
	case request.holdsPuzzle():
		return a.begin(request, job{}, request.Content), nil
	case earlier == nil:
	case earlier.holdsPuzzle():
		return a.begin(request, job{}, *earlier), nil
	case earlier.Text == "":
		return Reply{}, userError("Discord doesn't let me read that message. Press and hold it (or right-click it), then choose **Apps**, **" + solveMenuName + "**.")
	}
	return Reply{}, nil
}

func (c Content) holdsPuzzle() bool {
	return len(c.Files) > 0 || solver.Text{Body: []byte(c.Text)}.HoldsPuzzle()
}
