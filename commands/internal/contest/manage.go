package contest

import (
	"context"
	"fmt"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
)

// managing keeps a handler for a contest's setter, and for the server's managers in
// case the setter has gone.
func managing(handle handler) handler {
	return func(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
		if request.Caller != c.Setter && !request.ManagesServer {
			return chat.Reply{}, chat.UserErrorf("Only **%s**, who set this contest, or a manager can do that.",
				chat.DisplayName(c.SetterName))
		}
		return handle(ctx, request, c)
	}
}

func (h *Contests) controls(ctx context.Context, _ *chat.Request, c contest) (chat.Reply, error) {
	entrants, err := h.Store.Entrants(ctx, c.Contest)
	status := fmt.Sprintf("It has closed. I keep its results until %s.", chat.Timestamp(c.Expires, 'f'))
	buttons := []chat.Button{c.button("Download results", "contest-csv", chat.Primary)}
	if c.OpenAt(h.Now()) {
		status = fmt.Sprintf("It closes %s. **Close now** shows everybody the standings and the solution, for good.",
			chat.Timestamp(c.Closes, 'R'))
		buttons = append(buttons, c.button("Close now", "contest-close", chat.Plain))
	}
	turnout := fmt.Sprintf("%d began, and %d finished.", len(entrants), len(play.Finishers(entrants)))
	buttons = append(buttons, c.button("Cancel contest", "contest-ask-cancel", chat.Danger))
	return chat.Privately(chat.Lines("**"+c.title()+"**", turnout, status), buttons...), err
}

func (h *Contests) closeEarly(ctx context.Context, request *chat.Request, c contest) (chat.Reply, error) {
	if err := h.Store.CloseContest(ctx, c.Code, h.Now()); err != nil {
		return chat.Reply{}, err
	}
	c, err := h.find(ctx, c.Server, c.Code)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.controls(ctx, request, c)
}

func askToCancel(_ context.Context, _ *chat.Request, c contest) (chat.Reply, error) {
	return chat.Privately(chat.Lines("**Cancel this contest?**", "Its puzzle and everybody's results go for good."),
		c.button("Keep it", "contest-keep", chat.Primary),
		c.button("Yes, cancel it", "contest-cancel", chat.Danger)), nil
}

func (h *Contests) cancel(ctx context.Context, _ *chat.Request, c contest) (chat.Reply, error) {
	return chat.Privately("The contest is cancelled."), h.Store.DeleteContest(ctx, c.Code)
}

func (h *Contests) download(ctx context.Context, _ *chat.Request, c contest) (chat.Reply, error) {
	entrants, err := h.Store.Entrants(ctx, c.Contest)
	if err != nil {
		return chat.Reply{}, err
	}
	table, err := resultsCSV(entrants)
	reply := chat.Privately("Here is a row for everybody who has begun.")
	reply.Attachments = []chat.Attachment{{Name: "contest-" + c.Code + ".csv", Data: table}}
	return reply, err
}
