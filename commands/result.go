package commands

import (
	"context"
	"fmt"
	"strings"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/store"
)

// ended lists the player's rounds that are over, and adds up their points.
func (s *sitting) ended() (matches []match, points int, err error) {
	for n, round := range s.Rounds {
		if !round.Ended.IsZero() {
			m, err := s.match(n)
			if err != nil {
				return nil, 0, err
			}
			matches, points = append(matches, m), points+round.Points
		}
	}
	return matches, points, nil
}

// shareable reports whether the attempt has a result that is final and counts.
func (s *sitting) shareable() bool {
	return len(s.Rounds) > 0 && !s.Rounds[0].Ended.IsZero() && !s.playing() && !s.canBegin() && !s.Voided
}

// result shows a player who is in no round how they did and what comes next.
func (s *sitting) result(ctx context.Context) (Reply, error) {
	matches, points, err := s.ended()
	if err != nil {
		return Reply{}, err
	}
	c := card{title: s.headline(points)}
	for _, m := range matches {
		c.notes, c.figures = append(c.notes, m.debrief()), m.souvenir()
	}
	if len(matches) < len(s.Rounds) {
		c.notes = append(c.notes, "⌛ "+titleOf(s.puzzles[len(matches)])+": time ran out.")
	}
	if len(matches) > 0 {
		standing, err := s.standing(ctx)
		if err != nil {
			return Reply{}, err
		}
		c.notes = append(c.notes, "\n"+standing)
	}

	var buttons []Button
	if s.shareable() && !s.Shared {
		buttons = append(buttons, Button{Label: "Share result", Route: route("share", int(s.Day)), Style: Success})
	}
	switch {
	case s.canBegin():
		next := len(s.Rounds)
		c.title = fmt.Sprintf("%s · %s so far", shortDate(s.Day), count(points, "point"))
		c.footer = fmt.Sprintf("Closes %s.", timestamp(s.Closes, 'R'))
		buttons = append(buttons, Button{Label: "Next: " + titleOf(s.puzzles[next]), Route: route("next-round", int(s.Day), next), Style: Primary})
	case s.open():
		c.footer = fmt.Sprintf("The solutions and the next challenge come %s. Until then there is `/practice`.", timestamp(s.Closes, 'R'))
		buttons = append(buttons, Button{Label: "Leaderboard", Route: boardRoute("rank", store.OneDay.Around(s.Day))})
		yesterdays, err := s.app.yesterdaysSolutions(ctx, s.Challenge)
		if err != nil {
			return Reply{}, err
		}
		buttons = append(buttons, yesterdays...)
	default:
		c.intro = fmt.Sprintf("This challenge closed %s.", timestamp(s.Closes, 'R'))
		buttons = append(buttons,
			Button{Label: "Play today's", Route: "play-today", Style: Primary},
			Button{Label: "Solutions", Route: route("solutions", int(s.Day))})
	}
	c.rows = buttonRows(buttons...)
	return Reply{Private: true, Message: c.message()}, nil
}

func (s *sitting) headline(points int) string {
	if points == perfectDay {
		return fmt.Sprintf("%s · %d of %d, a perfect day! ⭐", shortDate(s.Day), points, perfectDay)
	}
	return fmt.Sprintf("%s · %d of %d", shortDate(s.Day), points, perfectDay)
}

// standing gives the player's rank that day, and their streak.
func (s *sitting) standing(ctx context.Context) (string, error) {
	board, err := s.app.store.Board(ctx, s.player, store.OneDay.Around(s.Day), 0, 1)
	if err != nil {
		return "", err
	}
	if board.Own == nil {
		return "A moderator has voided this attempt, so it is on no board.", nil
	}
	history, err := s.app.store.History(ctx, s.player)
	streak, _ := calendar.Streaks(history, s.app.now())
	return fmt.Sprintf("Rank **%d** of %d · Streak %s", board.Own.Rank, board.Players, flames(streak)), err
}

// shareResult posts the one public card of an attempt: scores, and no path or map.
func (a *App) shareResult(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	s, err := a.sitAt(ctx, request, today)
	if err != nil {
		return Reply{}, err
	}
	if !s.shareable() {
		return Reply{}, userError("You have no result to share for that day.")
	}
	matches, points, err := s.ended()
	if err != nil {
		return Reply{}, err
	}
	standing, err := s.standing(ctx)
	if err != nil {
		return Reply{}, err
	}
	if first, err := a.store.MarkShared(ctx, s.player, s.Day); err != nil {
		return Reply{}, err
	} else if !first {
		return Reply{}, userError("You have already shared that result.")
	}
	var scores []string
	for _, m := range matches {
		scores = append(scores, m.score())
	}
	return Reply{Message: Message{
		Text: lines(fmt.Sprintf("**%s · %s**", displayName(s.name), s.headline(points)), strings.Join(scores, "\n"), standing),
		Rows: buttonRows(Button{Label: "Play", Route: "play", Style: Primary}),
	}}, nil
}
