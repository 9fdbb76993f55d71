package post

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/daily"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/commands/internal/role"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// Write gives the daily post for a challenge, and its title in plain text. It shows nothing of the puzzles.
func (s *Schedule) Write(ctx context.Context, server store.Server, c store.Challenge) (chat.Message, string, error) {
	history, historyErr := s.Store.ServerHistory(ctx, c.Server)
	puzzles, puzzlesErr := s.Store.Puzzles(ctx, c)
	recap, recapErr := s.recap(ctx, c)
	tally, tallyErr := s.tally(ctx, c, len(puzzles))
	solutions, err := daily.YesterdaysSolutions(ctx, s.Store, c)

	// In a preview, c is not yet among the history.
	earlier := slices.DeleteFunc(slices.Clone(history), func(r store.Record) bool { return r.Day >= c.Day })
	history = slices.DeleteFunc(history, func(r store.Record) bool { return r.Day > c.Day })
	title := fmt.Sprintf("Goldpath #%d · %s", len(earlier)+1, c.Day.Date().Format("Monday 2 January"))
	heading := "**" + title + "**"
	if server.Role != 0 {
		heading += fmt.Sprintf(" <@&%d>", server.Role)
	}
	news := fmt.Sprintf("Two new puzzles, level %d of %d: %s. They close %s.",
		challenge.DifficultyOf(c.Day), solver.Hardest, games(c, puzzles), chat.Timestamp(c.Closes, 'R'))
	// The longest names, on a day that ends both a week and a month, leave no room for the last lines.
	lines := strings.Split(chat.Lines(heading, news, tally, s.streak(history), recap), "\n")

	buttons := append([]chat.Button{{Label: "Play", Route: postMarker(c), Style: chat.Primary}}, solutions...)
	if server.PingButton {
		buttons = append(buttons, role.PingButton)
	}
	text := strings.Join(chat.FirstLines(lines, chat.MaxText), "\n")
	message := chat.Message{Text: text, Rows: chat.ButtonRows(buttons...), Ping: server.Role}
	return message, title, errors.Join(historyErr, puzzlesErr, recapErr, tallyErr, err)
}

// games names the puzzles that a challenge was dealt, or else those that it will be.
func games(c store.Challenge, dealt []store.Puzzle) string {
	kinds := chat.Each(dealt, func(puzzle store.Puzzle) string { return puzzle.Kind })
	if len(dealt) == 0 {
		kinds = play.LineUp(challenge.DifficultyOf(c.Day))
	}
	titles := chat.Each(kinds, func(kind string) string { return "**" + play.Title(kind) + "**" })
	return strings.Join(titles, " and ")
}

// Rewrite is a post that has gone out, as it should now read.
func (s *Schedule) Rewrite(ctx context.Context, id store.ServerID, day store.Day) (chat.Message, error) {
	server, err := s.Store.Server(ctx, id)
	if err != nil {
		return chat.Message{}, err
	}
	c, err := s.Store.Challenge(ctx, id, day)
	if err != nil {
		return chat.Message{}, err
	}
	message, _, err := s.Write(ctx, server, c)
	return message, err
}

// postMarker is the route by which a post is known in its channel's history.
// Like any Play button, it opens whichever challenge is today's.
func postMarker(c store.Challenge) string { return chat.Route("play", int(c.Day)) }

// tally is the line that changes as people finish.
func (s *Schedule) tally(ctx context.Context, c store.Challenge, rounds int) (string, error) {
	summary, err := s.Store.Summarize(ctx, c.Server, store.OneDay.Around(c.Day))
	if summary.Players == 0 {
		return "", err
	}
	if !challenge.IsPerfect(summary.Best, rounds) {
		return fmt.Sprintf("🎯 **%d played**, none perfect", summary.Players), err
	}
	return fmt.Sprintf("🎯 **%d played, %d perfect**", summary.Players, summary.AtBest), err
}

// streak counts the challenges in a row that somebody answered.
func (s *Schedule) streak(history []store.Record) string {
	days, _ := calendar.Streaks(history, s.Now())
	if days == 0 {
		return ""
	}
	return fmt.Sprintf("🔥 Server streak: **%s**", chat.Count(days, "day"))
}

// recap tells of the day before c, and of its week and month.
func (s *Schedule) recap(ctx context.Context, c store.Challenge) (string, error) {
	yesterday, found, err := s.Store.ChallengeBefore(ctx, c)
	if !found {
		return "", err
	}
	winners, winnersErr := s.winners(ctx, yesterday, c)
	day, dayErr := s.howItWent(ctx, yesterday)
	week, weekErr := s.weekLeaders(ctx, yesterday, c)
	return "\n" + chat.Lines(winners, day, week), errors.Join(winnersErr, dayErr, weekErr)
}
