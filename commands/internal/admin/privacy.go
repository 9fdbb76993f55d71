package admin

import (
	"context"
	"encoding/json"
	"time"

	"example.com/goldpath/commands/internal/chat"
)

const (
	// confirmWithin keeps a forgotten button from erasing what was played since.
	confirmWithin = 10 * time.Minute
	// mostExportedInput keeps an export well within Discord's upload limit.
	mostExportedInput = 3 << 20

	outlastsErasure = "Two things outlast erasure: a marker that you played today's challenge or an open contest, " +
		"until that closes, and a moderator's bar. " +
		"If I gave you a champion role, I keep your ID until I have taken it back."
)

// Privacy is /privacy.
func (h Controls) Privacy() chat.Command {
	return chat.Command{
		Definition: chat.Definition{Name: "privacy", Description: "See what I keep about you, export it or erase it", Reach: chat.Anywhere},
		Run:        whatIsKept,
		Routes: chat.Routes{
			"privacy": chat.InPlace(whatIsKept), "export": h.export, "ask-erase": chat.InPlace(h.askToErase), "erase": chat.InPlace(h.erase),
		},
	}
}

func whatIsKept(context.Context, *chat.Request) (chat.Reply, error) {
	text := chat.Lines("**What I keep about you**",
		"- **Daily challenge:** your Discord ID, your display name in each server where you play, and your moves, points and play times. They go 30 days after that server removes me.",
		"- **Duels:** the same, with whom you played and your rating. One with no result goes after 7 days. I also keep a wish not to be challenged.",
		"- **Contests:** your moves or answers, points and times, and any puzzle that you set, until 30 days "+
			"after the close. Its setter and the server's managers can download your name, ID, points and times.",
		"- **Practice:** your moves, and in a server your name and first score, which others there see. "+
			"They go 30 days after anybody last opened the puzzle.",
		"- **Puzzles you send, and solutions you open:** 7 days, so that their buttons work.",
		"I keep no other messages. Whoever runs me may have backups, and logs of which ID used which command.",
		outlastsErasure)
	return chat.Privately(text, chat.Button{Label: "Export my data", Route: "export", Style: chat.Primary},
		chat.Button{Label: "Erase my data", Route: "ask-erase", Style: chat.Danger}), nil
}

func (h Controls) export(_ context.Context, request *chat.Request) (chat.Reply, error) {
	return chat.Later(chat.Reply{Private: true}, func(ctx context.Context) (chat.Reply, error) {
		tables, err := h.Store.Export(ctx, request.Caller, mostExportedInput)
		if err != nil {
			return chat.Reply{}, err
		}
		data, err := json.MarshalIndent(tables, "", " ")
		reply := chat.Privately("Here is all that I keep about you, from every server.")
		reply.Attachments = []chat.Attachment{{Name: "goldpath-data.json", Data: data}}
		return reply, err
	}), nil
}

func (h Controls) askToErase(context.Context, *chat.Request) (chat.Reply, error) {
	text := chat.Lines("**Erase all your data?**",
		"Your results, ranks, streaks and duel ratings in every server go for good, with your practice games "+
			"and the puzzles you sent. Duels under way are called off. "+
			"Contests that you set go, with everybody's results.",
		outlastsErasure)
	erase := chat.Route("erase", h.Now().Unix())
	return chat.Privately(text, chat.Button{Label: "Keep it", Route: "privacy", Style: chat.Primary},
		chat.Button{Label: "Yes, erase everything", Route: erase, Style: chat.Danger}), nil
}

func (h Controls) erase(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	if asked := time.Unix(int64(chat.NumberArg(request, 0)), 0); h.Now().Sub(asked) > confirmWithin {
		return h.askToErase(ctx, request)
	}
	return chat.Privately(chat.Lines("**Your data is erased.**", outlastsErasure,
			"I take your name off today's posts and recent duel and contest cards where I can. "+
				"Other messages in channels are Discord's, and stay.")),
		h.Store.Erase(ctx, request.Caller, h.Now())
}
