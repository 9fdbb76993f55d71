package board

import (
	"fmt"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

// boardText lists a page, with the caller's row above or below if it is not there.
func boardText(board store.Board, period store.Period, today store.Challenge, ownMark string) string {
	heading := "**Leaderboard · " + periodName(period) + "**"
	if period == store.OneDay.Around(today.Day) {
		heading += "\nToday's challenge closes " + chat.Timestamp(today.Closes, 'R') + "."
	}
	if board.Players == 0 {
		return chat.Lines(heading, "Nobody is on this board yet.")
	}
	row := func(s store.Standing) string {
		// In code, a rank is not taken for an item of a list and renumbered.
		text := fmt.Sprintf("`#%d` %s · %s · %s",
			s.Rank, chat.DisplayName(s.Name), play.Tally(s.Points, s.Guesses), effort(s.Total, period.Span))
		if board.Own != nil && s.User == board.Own.User {
			text += ownMark
		}
		return text
	}
	rows := chat.Each(board.Rows, row)
	switch own := board.Own; {
	case own == nil:
	case own.Position < board.Rows[0].Position:
		rows = append([]string{row(*own), "⋮"}, rows...)
	case own.Position > board.Rows[len(board.Rows)-1].Position:
		rows = append(rows, "⋮", row(*own))
	}
	return chat.Lines(heading, chat.Lines(rows...))
}

// effort is what a total took.
func effort(t store.Total, span store.Span) string {
	switch span {
	case store.OneDay:
		return chat.PlayTime(t.Played)
	case store.Duels:
		return chat.Count(t.Days, "duel")
	default:
		return chat.PlayTime(t.Played) + " · " + chat.Count(t.Days, "day")
	}
}

func boardTerms(board store.Board, period store.Period) string {
	if board.Players == 0 {
		return ""
	}
	terms := chat.Count(board.Players, "player") + "."
	if page, pages := pagesOf(board); pages > 1 {
		terms += fmt.Sprintf(" Page %d of %d.", page+1, pages)
	}
	if period.Span == store.Duels {
		return chat.SmallPrint(terms, fmt.Sprintf("Everyone starts at %d, and beating a higher rating gains more.", store.FirstRating))
	}
	if best := BestDays.In(period.Span); best > 0 {
		terms += fmt.Sprintf(" Each one's best %d days count.", best)
	}
	return chat.SmallPrint(terms, "Equal points rank by fewer guesses: tries and digs. Time never ranks.")
}

func periodName(period store.Period) string {
	switch period.Span {
	case store.OneDay:
		return chat.ShortDate(period.First)
	case store.Week:
		return "Week of " + chat.ShortDate(period.First)
	case store.Month:
		return period.First.Date().Format("January 2006")
	case store.Duels:
		return "Duel ratings"
	default:
		return "All time"
	}
}
