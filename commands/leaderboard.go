package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/goldpath/store"
)

const rowsPerPage = 10

// periodChoice is a period as a user asks for it, relative to today.
type periodChoice struct {
	value, label string
	around       func(today store.Day) store.Period
}

var periodChoices = []periodChoice{
	{"today", "Today", store.OneDay.Around},
	{"week", "This week", store.Week.Around},
	{"month", "This month", store.Month.Around},
	{"last-month", "Last month", func(today store.Day) store.Period { return store.Month.Around(store.Month.Around(today).First - 1) }},
	{"all", "All time", store.AllTime.Around},
}

func (a *App) leaderboardCommand() command {
	period := Option{Name: "period", Description: "Today, unless you choose another"}
	for _, p := range periodChoices {
		period.Choices = append(period.Choices, Choice{Label: p.label, Value: p.value})
	}
	return command{
		Definition: Definition{Name: "leaderboard", Description: "See this server's board, and your rank", Options: []Option{period}},
		run:        a.inServer(a.leaderboard),
		routes: map[string]handler{
			"period":      inPlace(a.inServer(a.leaderboard)),
			"board":       inPlace(a.inServer(a.boardPage)),
			"rank":        a.inServer(a.boardPage),
			"share-board": a.inServer(a.shareBoard),
		},
	}
}

// boardRoute names a period by its dates, so that the button never expires.
func boardRoute(word string, period store.Period, args ...any) string {
	return route(word, append([]any{period.Span, int(period.First)}, args...)...)
}

func (r *Request) periodArgs() store.Period { return store.Span(r.arg(0)).Around(r.dayArg(1)) }

func (a *App) leaderboard(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	wanted := cmp.Or(request.Choice, request.Options["period"], periodChoices[0].value)
	i := slices.IndexFunc(periodChoices, func(p periodChoice) bool { return p.value == wanted })
	if i < 0 {
		return Reply{}, userError("Choose a period from the list: today, week, month, last-month or all.")
	}
	return a.showBoard(ctx, request, today, periodChoices[i].around(today.Day), 0)
}

func (a *App) boardPage(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	return a.showBoard(ctx, request, today, request.periodArgs(), request.numberArg(2))
}

func (a *App) showBoard(ctx context.Context, request *Request, today store.Challenge, period store.Period, page int) (Reply, error) {
	board, err := a.store.Board(ctx, request.player(), period, page, rowsPerPage)
	if err != nil {
		return Reply{}, err
	}
	reply := privately(boardText(board, period, today, " ← you"))
	if board.Own == nil && board.Players > 0 {
		reply.Text = lines(reply.Text, "You are not on this board.")
	}
	reply.Text = lines(reply.Text, boardTerms(board, period))

	menu := &Menu{Placeholder: "Another period", Route: "period"}
	for _, p := range periodChoices {
		menu.Choices = append(menu.Choices, Choice{Label: p.label, Value: p.value, Selected: p.around(today.Day) == period})
	}
	reply.Rows = append(buttonRows(boardButtons(board, period)...), Row{Menu: menu})
	return reply, nil
}

func pagesOf(board store.Board) (page, pages int) {
	return board.Rows[0].Position / rowsPerPage, (board.Players + rowsPerPage - 1) / rowsPerPage
}

func boardButtons(board store.Board, period store.Period) (buttons []Button) {
	if board.Players == 0 {
		return []Button{{Label: "Play", Route: "play", Style: Primary}}
	}
	page, pages := pagesOf(board)
	if pages > 1 {
		buttons = []Button{
			{Label: "Back", Route: boardRoute("board", period, page-1), Disabled: page == 0},
			{Label: "Next", Route: boardRoute("board", period, page+1), Disabled: page == pages-1},
		}
	}
	if board.Own != nil && board.Own.Position/rowsPerPage != page {
		// The last argument only keeps this route apart from those two.
		buttons = append(buttons, Button{Label: "My page", Route: boardRoute("board", period, board.Own.Position/rowsPerPage, "own")})
	}
	return append(buttons, Button{Label: "Share", Route: boardRoute("share-board", period, page), Style: Primary})
}

// shareBoard posts a page for all to see. Its button opens a private copy, so
// that nobody turns the page under another's eyes.
func (a *App) shareBoard(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	period := request.periodArgs()
	board, err := a.store.Board(ctx, request.player(), period, request.numberArg(2), rowsPerPage)
	return Reply{Message: Message{
		Text: lines(boardText(board, period, today, ""), boardTerms(board, period)),
		Rows: buttonRows(Button{Label: "Play", Route: "play", Style: Primary}, Button{Label: "My rank", Route: boardRoute("rank", period)}),
	}}, err
}

// boardText lists a page, with the caller's row above or below if it is not there.
func boardText(board store.Board, period store.Period, today store.Challenge, ownMark string) string {
	heading := "**Leaderboard · " + periodName(period) + "**"
	if period == store.OneDay.Around(today.Day) {
		heading += "\nToday's challenge closes " + timestamp(today.Closes, 'R') + "."
	}
	if board.Players == 0 {
		return lines(heading, "Nobody is on this board yet.")
	}
	row := func(s store.Standing) string {
		// In code, a rank is not taken for an item of a list and renumbered.
		text := fmt.Sprintf("`#%d` %s · **%d** · %s", s.Rank, displayName(s.Name), s.Points, playTime(s.Played))
		if period.Span != store.OneDay {
			text += " · " + count(s.Days, "day")
		}
		if board.Own != nil && s.User == board.Own.User {
			text += ownMark
		}
		return text
	}
	var rows []string
	for _, s := range board.Rows {
		rows = append(rows, row(s))
	}
	switch own := board.Own; {
	case own == nil:
	case own.Position < board.Rows[0].Position:
		rows = append([]string{row(*own), "⋮"}, rows...)
	case own.Position > board.Rows[len(board.Rows)-1].Position:
		rows = append(rows, "⋮", row(*own))
	}
	return lines(heading, lines(rows...))
}

func boardTerms(board store.Board, period store.Period) string {
	if board.Players == 0 {
		return ""
	}
	terms := count(board.Players, "player") + "."
	if page, pages := pagesOf(board); pages > 1 {
		terms += fmt.Sprintf(" Page %d of %d.", page+1, pages)
	}
	if best := period.Span.BestDays(); best > 0 {
		terms += fmt.Sprintf(" Each one's best %d days count.", best)
	}
	return smallPrint(terms, "Time is shown, and never ranks.")
}

func periodName(period store.Period) string {
	switch period.Span {
	case store.OneDay:
		return shortDate(period.First)
	case store.Week:
		return "Week of " + shortDate(period.First)
	case store.Month:
		return period.First.Date().Format("January 2006")
	default:
		return "All time"
	}
}
