package post

import (
	"context"
	"fmt"
	"strings"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

// How much of yesterday the post tells.
const (
	mostScores  = 5
	mostNames   = 8   // for one score
	namesRoom   = 160 // in bytes, for one score
	mostLeaders = 3
)

// howItWent lists a challenge's players by rank, and those of one rank in order of finishing.
func (s *Schedule) howItWent(ctx context.Context, c store.Challenge) (string, error) {
	period := store.OneDay.Around(c.Day)
	summary, err := s.Store.Summarize(ctx, c.Server, period)
	if summary.Players == 0 {
		return "**Yesterday:** nobody played.", err
	}
	scores, err := s.Store.Scores(ctx, c.Server, period, mostScores, mostNames)
	lines, others := []string{fmt.Sprintf("**Yesterday:** %d played, averaging %d", summary.Players, summary.Average)},
		summary.Players
	for i, score := range scores {
		mark := "▫️"
		if i == 0 && score.Points > 0 {
			mark = "👑"
		}
		lines, others = append(lines, fmt.Sprintf("%s %s · %s", mark, play.Tally(score.Points, score.Guesses),
			names(score))), others-score.Players
	}
	if others > 0 {
		lines = append(lines, fmt.Sprintf("▫️ and %d more", others))
	}
	return chat.Lines(lines...), err
}

func names(score store.Score) string { return chat.NameList(score.Names, score.Players, namesRoom) }

// winners announces who won the week and the month that ended with yesterday, if any did.
func (s *Schedule) winners(ctx context.Context, yesterday, today store.Challenge) (lines string, _ error) {
	for _, span := range []store.Span{store.Month, store.Week} {
		period := span.Around(yesterday.Day)
		if period == span.Around(today.Day) {
			continue
		}
		best, err := s.Store.Scores(ctx, today.Server, period, 1, mostNames)
		if err != nil {
			return "", err
		}
		if len(best) == 0 || best[0].Points == 0 {
			continue
		}
		title, of := "Winner", "the week"
		if best[0].Players > 1 {
			title = "Winners"
		}
		if span == store.Month {
			of = period.First.Date().Format("January")
		}
		line := fmt.Sprintf("🏆 **%s of %s:** %s, with %d", title, of, names(best[0]), best[0].Points)
		lines = chat.Lines(lines, line)
	}
	return lines, nil
}

// weekLeaders names the top of yesterday's week, which on a Monday is over.
func (s *Schedule) weekLeaders(ctx context.Context, yesterday, today store.Challenge) (string, error) {
	week := store.Week.Around(yesterday.Day)
	top, err := s.Store.Board(ctx, store.Player{Server: today.Server}, week, 0, mostLeaders)
	if top.Players == 0 {
		return "", err
	}
	label := "This week"
	if week != store.Week.Around(today.Day) {
		label = "Last week"
	}
	var leaders []string
	for _, row := range top.Rows {
		leaders = append(leaders, fmt.Sprintf("`#%d` %s %d", row.Rank, chat.DisplayName(row.Name), row.Points))
	}
	return fmt.Sprintf("**%s:** %s", label, strings.Join(leaders, " · ")), nil
}
