package commands

import (
	"context"
	"encoding/json"
	"time"
)

const (
	// confirmWithin keeps a forgotten button from erasing what was played since.
	confirmWithin = 10 * time.Minute
	// mostExportedInput keeps an export well within Discord's upload limit.
	mostExportedInput = 3 << 20

	outlastsErasure = "Two things outlast erasure: a marker that you played today, until that challenge closes, and a moderator's bar."
)

func (a *App) privacyCommand() command {
	return command{
		Definition: Definition{Name: "privacy", Description: "See what I keep about you, export it or erase it", Reach: Anywhere},
		run:        privacy,
		routes: map[string]handler{
			"privacy": inPlace(privacy), "export": a.export, "ask-erase": inPlace(a.askToErase), "erase": inPlace(a.erase),
		},
	}
}

func privacy(context.Context, *Request) (Reply, error) {
	reply := privately(lines("**What I keep about you**",
		"- **Daily challenge:** your Discord ID, your display name in each server where you play, and your moves, points and play times. They go 30 days after that server removes me.",
		"- **Practice:** your moves, until 30 days after anybody last opened the puzzle.",
		"- **Puzzles you send, and solutions you open:** 7 days, so that their buttons work.",
		"I keep no other messages. Whoever runs me may have backups, and logs of which ID used which command.",
		outlastsErasure))
	reply.Rows = buttonRows(Button{Label: "Export my data", Route: "export", Style: Primary}, Button{Label: "Erase my data", Route: "ask-erase", Style: Danger})
	return reply, nil
}

func (a *App) export(_ context.Context, request *Request) (Reply, error) {
	return Reply{Private: true}.then(func(ctx context.Context) (Reply, error) {
		tables, err := a.store.Export(ctx, request.Caller, mostExportedInput)
		if err != nil {
			return Reply{}, err
		}
		data, err := json.MarshalIndent(tables, "", " ")
		reply := privately("Here is all that I keep about you, from every server.")
		reply.Attachments = []Attachment{{Name: "goldpath-data.json", Data: data}}
		return reply, err
	}), nil
}

func (a *App) askToErase(context.Context, *Request) (Reply, error) {
	reply := privately(lines("**Erase all your data?**",
		"Your results, ranks and streaks in every server go for good, with your practice games and the puzzles you sent.", outlastsErasure))
	reply.Rows = buttonRows(
		Button{Label: "Keep it", Route: "privacy", Style: Primary},
		Button{Label: "Yes, erase everything", Route: route("erase", a.now().Unix()), Style: Danger})
	return reply, nil
}

func (a *App) erase(ctx context.Context, request *Request) (Reply, error) {
	if asked := time.Unix(int64(request.numberArg(0)), 0); a.now().Sub(asked) > confirmWithin {
		return a.askToErase(ctx, request)
	}
	return privately(lines("**Your data is erased.**", outlastsErasure, "Messages already posted in channels are Discord's, and stay.")),
		a.store.Erase(ctx, request.Caller, a.now())
}
