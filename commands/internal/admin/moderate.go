package admin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

const (
	attemptsShown = 10
	// How many results with points and without, of how many days, are listed when no player is named.
	resultsShown, daysListed = 10, 7
)

// Moderate is /moderate.
func (h Controls) Moderate() chat.Command {
	return chat.Command{
		Definition: chat.Definition{
			Name: "moderate", Description: "See recent results or one player's, void a result or bar a player",
			Reach: chat.Managers,
			Options: []chat.Option{
				{Name: "user", Description: "The player", Type: chat.UserOption},
				{Name: "action", Description: "Leave it out to look first. Each can be undone", Choices: []chat.Choice{
					{Label: "Void a result", Value: "void"}, {Label: "Restore a result", Value: "restore"},
					{Label: "Bar the player", Value: "bar"}, {Label: "Lift the bar", Value: "unbar"},
					{Label: "Recount every board", Value: "recount"},
				}},
				{Name: "day", Description: "Which result to void or restore, if not the latest", Suggests: true},
				{Name: "duel", Description: "The duel to void or restore, in place of a day", Suggests: true},
			},
		},
		Run:     h.Days.InServer(h.moderate),
		Suggest: h.suggestAttempts,
	}
}

func moderated(request *chat.Request) store.Player {
	return store.Player{Server: request.Server, User: chat.IDOption[store.UserID](request, "user")}
}

// attemptsOf lists the days that a player has begun, the latest first.
func (h Controls) attemptsOf(ctx context.Context, player store.Player) ([]store.Record, error) {
	history, err := h.Store.History(ctx, player)
	slices.Reverse(history)
	return slices.DeleteFunc(history, func(r store.Record) bool { return r.Begun == 0 }), err
}

func (h Controls) suggestAttempts(ctx context.Context, request *chat.Request, typed string) ([]chat.Choice, error) {
	if request.Focused == "duel" {
		return h.suggestDuels(ctx, moderated(request), typed)
	}
	attempts, err := h.attemptsOf(ctx, moderated(request))
	days := chat.Each(attempts, func(r store.Record) store.Day { return r.Day })
	return challenge.SuggestDays(days, typed), err
}

func (h Controls) moderate(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	player, day, code := moderated(request), request.Options["day"], request.Options["duel"]
	var done string
	var err error
	switch action := request.Options["action"]; {
	case action == "recount":
		return chat.Later(chat.Reply{Private: true}, func(ctx context.Context) (chat.Reply, error) {
			return chat.Privately("Every board is recounted from the attempts and duels."),
				h.Store.RebuildTotals(ctx, request.Server)
		}), nil
	case len(request.Options) == 0:
		return h.fastest(ctx, today)
	case player.User == 0:
		err = chat.UserError("Choose the player in `user`.")
	case day != "" && code != "":
		err = chat.UserError("Give a `day` or a `duel`, and not both. Nothing has changed.")
	case (action == "void" || action == "restore") && code != "":
		done, err = h.setDuelVoided(ctx, player, code, action == "void")
	case action == "void" || action == "restore":
		done, err = h.setVoided(ctx, player, day, action == "void")
	case day != "":
		err = chat.UserError("`day` goes with `action:void` or `action:restore`. Nothing has changed.")
	case code != "":
		err = chat.UserError("`duel` goes with `action:void` or `action:restore`. Nothing has changed.")
	case action == "bar":
		done, err = "Barred. `action:unbar` undoes it.", h.Store.SetBarred(ctx, player, true)
	case action == "unbar":
		done, err = "The bar is lifted, and their results are back on the boards.",
			h.Store.SetBarred(ctx, player, false)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	record, err := h.playerRecord(ctx, player, today)
	duels, duelsErr := h.duelRecord(ctx, player)
	heading := "**Moderating " + chat.DisplayName(request.Names[player.User]) + "**"
	return chat.Privately(chat.Lines(heading, done, record, duels)), errors.Join(err, duelsErr)
}

// fastest lists recent results by their time, which is where a script or a copy shows.
func (h Controls) fastest(ctx context.Context, today store.Challenge) (chat.Reply, error) {
	results, err := h.Store.FastestResults(ctx, today.Server, today.Day-daysListed+1, resultsShown)
	lines := []string{fmt.Sprintf("**Results of the last %d days, the fastest first**", daysListed)}
	for _, r := range results {
		lines = append(lines, fmt.Sprintf("`%s` %s · **%s** in %s",
			r.Day, chat.DisplayName(r.Name), chat.Count(r.Points, "point"), chat.PlayTime(r.Played)))
	}
	if len(results) == 0 {
		lines = append(lines, "Nobody has played.")
	}
	footer := chat.SmallPrint("`/moderate user:` shows one player's attempts, and can void one.")
	return chat.Privately(chat.Lines(append(chat.FirstLines(lines, chat.TextRoom-len(footer)), footer)...)), err
}

func (h Controls) setVoided(
	ctx context.Context, player store.Player, date string, voided bool,
) (done string, err error) {
	attempts, err := h.attemptsOf(ctx, player)
	if err != nil {
		return "", err
	}
	// With no day given, a repeated void must not go on to the day before.
	meant := func(r store.Record) bool { return voided || r.Voided }
	if date != "" {
		day, err := h.Days.Find(ctx, player.Server, date)
		if err != nil {
			return "", err
		}
		meant = func(r store.Record) bool { return r.Day == day }
	}
	i := slices.IndexFunc(attempts, meant)
	if i < 0 {
		return "", chat.UserError("That player has no such attempt. " +
			"`/moderate` with only `user` lists those they have.")
	}
	if done = fmt.Sprintf("Restored the result of %s.", chat.ShortDate(attempts[i].Day)); voided {
		done = fmt.Sprintf("Voided the result of %s. `action:restore` undoes it.", chat.ShortDate(attempts[i].Day))
	}
	return done, h.Store.SetVoided(ctx, player, attempts[i].Day, voided)
}

// playerRecord gives scores and times but no picks, as a moderator may yet play today.
func (h Controls) playerRecord(ctx context.Context, player store.Player, today store.Challenge) (string, error) {
	status, err := h.Store.Attempt(ctx, player, today.Day)
	if err != nil {
		return "", err
	}
	attempts, err := h.attemptsOf(ctx, player)
	var record []string
	if status.Barred {
		record = append(record, "🚫 They are barred: they cannot play here, and are on no board.")
	}
	if len(attempts) == 0 {
		record = append(record, "No attempts here.")
	}
	record = append(record, chat.Each(attempts[:min(len(attempts), attemptsShown)], attemptLine)...)
	return chat.Lines(record...), err
}

func attemptLine(r store.Record) string {
	line := fmt.Sprintf("`%s` ", r.Day)
	if r.Ended == 0 {
		line += "opened, with no round ended"
	} else {
		line += fmt.Sprintf("**%s** in %s", chat.Count(r.Points, "point"), chat.PlayTime(r.Played))
	}
	if r.Ended > 0 && r.Ended < r.Rounds {
		line += fmt.Sprintf(" · %d of %d rounds", r.Ended, r.Rounds)
	}
	if r.Voided {
		line += " · **voided**"
	}
	return line
}
