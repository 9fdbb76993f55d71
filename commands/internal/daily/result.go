package daily

import (
	"context"
	"fmt"

	"example.com/goldpath/commands/internal/board"
	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// ended lists the player's rounds that are over, and adds up their points.
func (a *attempt) ended(ctx context.Context) (rounds []play.Round, points int, err error) {
	for n, round := range a.Rounds {
		if !round.Ended.IsZero() {
			r, err := a.round(ctx, n)
			if err != nil {
				return nil, 0, err
			}
			rounds, points = append(rounds, *r), points+round.Points
		}
	}
	return rounds, points, nil
}

// shareable reports whether the attempt has a result that is final and counts.
func (a *attempt) shareable() bool {
	return len(a.Rounds) > 0 && !a.Rounds[0].Ended.IsZero() && !a.playing() && !a.canBegin() && !a.Voided
}

// Result implements play.Session.
func (a *attempt) Result(ctx context.Context) (chat.Reply, error) {
	rounds, points, err := a.ended(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	c := chat.Card{Title: a.headline(points)}
	var latest play.Round
	for n, r := range rounds {
		finders, err := a.finders(ctx, n)
		if err != nil {
			return chat.Reply{}, err
		}
		shown := chat.Card{Notes: []string{r.Score()}}
		if n == len(rounds)-1 {
			latest, shown = r, r.Result()
		}
		c.Figures, c.Notes = shown.Figures, append(append(c.Notes, shown.Notes...), finders)
	}
	if len(rounds) < len(a.Rounds) {
		c.Notes = append(c.Notes, "⌛ "+play.Title(a.puzzles[len(rounds)].Kind)+": time ran out.")
	}
	if len(rounds) > 0 {
		standing, err := a.standing(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		c.Notes = append(c.Notes, "\n"+standing)
	}

	var buttons []chat.Button
	if a.shareable() && !a.Shared {
		buttons = append(buttons, chat.Button{Label: "Share result", Route: chat.Route("share", int(a.Day)), Style: chat.Success})
	}
	switch {
	case a.canBegin():
		next := len(a.Rounds)
		c.Title = fmt.Sprintf("%s · %s so far", chat.ShortDate(a.Day), chat.Count(points, "point"))
		c.Footer = fmt.Sprintf("Closes %s.", chat.Timestamp(a.Closes, 'R'))
		buttons = append(buttons, chat.Button{Label: "Next: " + play.Title(a.puzzles[next].Kind), Route: chat.Route("next-round", int(a.Day), next), Style: chat.Primary})
	case a.open():
		c.Footer = fmt.Sprintf("The solutions and the next challenge come %s. Until then there is `/practice`.", chat.Timestamp(a.Closes, 'R'))
		buttons = append(buttons, chat.Button{Label: "Leaderboard", Route: board.RankRoute(store.OneDay.Around(a.Day))})
		yesterdays, err := YesterdaysSolutions(ctx, a.Store, a.Challenge)
		if err != nil {
			return chat.Reply{}, err
		}
		buttons = append(buttons, yesterdays...)
	default:
		c.Intro = fmt.Sprintf("This challenge closed %s.", chat.Timestamp(a.Closes, 'R'))
		buttons = append(buttons,
			chat.Button{Label: "Play today's", Route: "play-today", Style: chat.Primary},
			chat.Button{Label: "Solutions", Route: chat.Route("solutions", int(a.Day))})
	}
	c.Rows = chat.ButtonRows(buttons...)
	return latest.Reply(c), nil
}

// finders says how many of those who have ended a round found its answer or, as
// everybody finds a chest in the end, made par.
func (a *attempt) finders(ctx context.Context, round int) (string, error) {
	least, feat := play.LeastIfFound(a.puzzles[round].Kind), "found it"
	if a.puzzles[round].Kind == play.Treasure {
		least, feat = solver.FullMarks, "made par"
	}
	found, ended, err := a.Store.CountScoring(ctx, a.Challenge, round, least)
	switch {
	case ended == 0:
		return "", err
	case ended == 1 && !a.Voided:
		return chat.SmallPrint("Nobody else here has played it."), err
	}
	return chat.SmallPrint(fmt.Sprintf("%d of %d here %s.", found, ended, feat)), err
}

func (a *attempt) headline(points int) string {
	text := fmt.Sprintf("%s · %d of %d", chat.ShortDate(a.Day), points, challenge.PerfectScore(len(a.puzzles)))
	if challenge.IsPerfect(points, len(a.puzzles)) {
		text += ", a perfect day! ⭐"
	}
	return text
}

// standing gives the player's rank that day, if there is anyone to rank against, and their streak.
func (a *attempt) standing(ctx context.Context) (string, error) {
	ranks, err := a.Store.Board(ctx, a.player, store.OneDay.Around(a.Day), 0, 1)
	if err != nil {
		return "", err
	}
	if ranks.Own == nil {
		return "A moderator has voided this attempt, so it is on no board.", nil
	}
	history, err := a.Store.History(ctx, a.player)
	streak, _ := calendar.Streaks(history, a.Now())
	text := "Streak " + board.Streak(streak)
	if ranks.Players > 1 {
		text = fmt.Sprintf("Rank **%d** of %d · %s", ranks.Own.Rank, ranks.Players, text)
	}
	return text, err
}
