package commands

import (
	"context"
	"fmt"
	"slices"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

const attemptsShown = 10

func (a *App) moderateCommand() command {
	return command{
		Definition: Definition{
			Name: "moderate", Description: "See a player's recent attempts, void a result or bar a player", Reach: Managers,
			Options: []Option{
				{Name: "user", Description: "The player", Type: UserOption},
				{Name: "action", Description: "Leave it out to look first. Each can be undone", Choices: []Choice{
					{Label: "Void a result", Value: "void"}, {Label: "Restore a result", Value: "restore"},
					{Label: "Bar the player", Value: "bar"}, {Label: "Lift the bar", Value: "unbar"},
					{Label: "Recount every board", Value: "recount"},
				}},
				{Name: "day", Description: "Which result to void or restore, if not the latest", Suggests: true},
			},
		},
		run:     a.inServer(a.moderate),
		suggest: a.suggestAttempts,
	}
}

func moderated(request *Request) store.Player {
	return store.Player{Server: request.Server, User: idOption[store.UserID](request, "user")}
}

// attemptsOf lists the days that a player has begun, the latest first.
func (a *App) attemptsOf(ctx context.Context, player store.Player) ([]store.Record, error) {
	history, err := a.store.History(ctx, player)
	slices.Reverse(history)
	return slices.DeleteFunc(history, func(r store.Record) bool { return r.Begun == 0 }), err
}

func (a *App) suggestAttempts(ctx context.Context, request *Request, typed string) ([]Choice, error) {
	attempts, err := a.attemptsOf(ctx, moderated(request))
	days := make([]store.Day, len(attempts))
	for i, r := range attempts {
		days[i] = r.Day
	}
	return suggestDays(days, typed), err
}

func (a *App) moderate(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	player := moderated(request)
	var done string
	var err error
	switch action := request.Options["action"]; {
	case action == "recount":
		return Reply{Private: true}.then(func(ctx context.Context) (Reply, error) {
			return privately("Every board is recounted from the attempts."), a.store.RebuildTotals(ctx, request.Server)
		}), nil
	case player.User == 0:
		err = userError("Choose the player in `user`.")
	case action == "void" || action == "restore":
		done, err = a.setVoided(ctx, player, request.Options["day"], action == "void")
	case request.Options["day"] != "":
		err = userError("`day` goes with `action:void` or `action:restore`. Nothing has changed.")
	case action == "bar":
		done, err = "Barred. `action:unbar` undoes it.", a.store.SetBarred(ctx, player, true)
	case action == "unbar":
		done, err = "The bar is lifted, and their results are back on the boards.", a.store.SetBarred(ctx, player, false)
	}
	if err != nil {
		return Reply{}, err
	}
	file, err := a.playerFile(ctx, player, today)
	return privately(lines("**Moderating "+displayName(request.Names[player.User])+"**", done, file)), err
}

func (a *App) setVoided(ctx context.Context, player store.Player, date string, voided bool) (done string, err error) {
	attempts, err := a.attemptsOf(ctx, player)
	if err != nil {
		return "", err
	}
	// With no day given, a repeated void must not go on to the day before.
	meant := func(r store.Record) bool { return voided || r.Voided }
	if date != "" {
		day, err := parseDay(date)
		if err != nil {
			return "", err
		}
		meant = func(r store.Record) bool { return r.Day == day }
	}
	i := slices.IndexFunc(attempts, meant)
	if i < 0 {
		return "", userError("That player has no such attempt. `/moderate` with only `user` lists those they have.")
	}
	if done = fmt.Sprintf("Restored the result of %s.", shortDate(attempts[i].Day)); voided {
		done = fmt.Sprintf("Voided the result of %s. `action:restore` undoes it.", shortDate(attempts[i].Day))
	}
	return done, a.store.SetVoided(ctx, player, attempts[i].Day, voided)
}

// playerFile gives scores and times but no picks, as a moderator may yet play today.
func (a *App) playerFile(ctx context.Context, player store.Player, today store.Challenge) (string, error) {
	status, err := a.store.Attempt(ctx, player, today.Day)
	if err != nil {
		return "", err
	}
	attempts, err := a.attemptsOf(ctx, player)
	var file []string
	if status.Barred {
		file = append(file, "🚫 They are barred: they cannot play here, and are on no board.")
	}
	if len(attempts) == 0 {
		file = append(file, "No attempts here.")
	}
	for _, r := range attempts[:min(len(attempts), attemptsShown)] {
		file = append(file, attemptLine(r))
	}
	return lines(file...), err
}

func attemptLine(r store.Record) string {
	line := fmt.Sprintf("`%s` ", r.Day)
	if r.Ended == 0 {
		line += "opened, with no round ended"
	} else {
		line += fmt.Sprintf("**%s** in %s", count(r.Points, "point"), playTime(r.Played))
	}
	if rounds := len(solver.Playable()); r.Ended > 0 && r.Ended < rounds {
		line += fmt.Sprintf(" · %d of %d rounds", r.Ended, rounds)
	}
	if r.Voided {
		line += " · **voided**"
	}
	return line
}
