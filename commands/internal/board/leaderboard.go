// Package board is /leaderboard and /stats, and says which days count towards a board.
package board

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/duel"
	"example.com/goldpath/store"
)

const rowsPerPage = 10

// Boards makes the two commands.
type Boards struct {
	Store *store.Store
	Now   func() time.Time
	Days  challenge.Days
}

// Leaderboard is /leaderboard.
func (h Boards) Leaderboard() chat.Command {
	period := chat.Option{Name: "period", Description: "Today, unless you choose another"}
	for _, p := range periodChoices {
		period.Choices = append(period.Choices, chat.Choice{Label: p.label, Value: p.value})
	}
	return chat.Command{
		Definition: chat.Definition{Name: "leaderboard", Description: "See this server's board, and your rank", Options: []chat.Option{period}},
		Run:        h.Days.InServer(h.leaderboard),
		Routes: chat.Routes{
			"period":      chat.InPlace(h.Days.InServer(h.leaderboard)),
			"board":       chat.InPlace(h.Days.InServer(h.boardPage)),
			"rank":        h.Days.InServer(h.boardPage),
			"share-board": h.Days.InServer(h.shareBoard),
		},
	}
}

func (h Boards) leaderboard(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	wanted := cmp.Or(request.Choice, request.Options["period"], periodChoices[0].value)
	i := slices.IndexFunc(periodChoices, func(p periodChoice) bool { return p.value == wanted })
	if i < 0 {
		return chat.Reply{}, chat.UserError("Choose a period from the list: today, week, month, last-month, all or duels.")
	}
	return h.showBoard(ctx, request, today, periodChoices[i].around(today.Day), 0)
}

func (h Boards) boardPage(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	return h.showBoard(ctx, request, today, periodArgs(request), chat.NumberArg(request, 2))
}

func (h Boards) showBoard(
	ctx context.Context, request *chat.Request, today store.Challenge, period store.Period, page int,
) (chat.Reply, error) {
	board, err := h.Store.Board(ctx, chat.PlayerOf(request), period, page, rowsPerPage)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Privately(boardText(board, period, today, " ← you"))
	if board.Own == nil && board.Players > 0 {
		reply.Text = chat.Lines(reply.Text, "You are not on this board.")
	}
	reply.Text = chat.Lines(reply.Text, boardTerms(board, period))

	menu := &chat.Menu{Placeholder: "Another period", Route: "period"}
	for _, p := range periodChoices {
		menu.Choices = append(menu.Choices, chat.Choice{Label: p.label, Value: p.value, Selected: p.around(today.Day) == period})
	}
	reply.Rows = append(chat.ButtonRows(boardButtons(board, period)...), chat.Row{Menu: menu})
	return reply, nil
}

// wayOnto is the button that gets somebody onto a board.
func wayOnto(period store.Period) chat.Button {
	if period.Span == store.Duels {
		return duel.StartButton
	}
	return challenge.PlayButton
}

func pagesOf(board store.Board) (page, pages int) {
	return board.Rows[0].Position / rowsPerPage, (board.Players + rowsPerPage - 1) / rowsPerPage
}

func boardButtons(board store.Board, period store.Period) (buttons []chat.Button) {
	if board.Players == 0 {
		return []chat.Button{wayOnto(period)}
	}
	page, pages := pagesOf(board)
	if pages > 1 {
		buttons = []chat.Button{
			{Label: "Back", Route: boardRoute("board", period, page-1), Disabled: page == 0},
			{Label: "Next", Route: boardRoute("board", period, page+1), Disabled: page == pages-1},
		}
	}
	if board.Own != nil && board.Own.Position/rowsPerPage != page {
		// The last argument only keeps this route apart from those two.
		buttons = append(buttons, chat.Button{Label: "My page", Route: boardRoute("board", period, board.Own.Position/rowsPerPage, "own")})
	}
	return append(buttons, chat.Button{Label: "Share", Route: boardRoute("share-board", period, page), Style: chat.Primary})
}

// shareBoard posts a page for all to see. Its button opens a private copy, so
// that nobody turns the page under another's eyes.
func (h Boards) shareBoard(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	period := periodArgs(request)
	board, err := h.Store.Board(ctx, chat.PlayerOf(request), period, chat.NumberArg(request, 2), rowsPerPage)
	return chat.Reply{Message: chat.Message{
		Text: chat.Lines(boardText(board, period, today, ""), boardTerms(board, period)),
		Rows: chat.ButtonRows(wayOnto(period), chat.Button{Label: "My rank", Route: RankRoute(period)}),
	}}, err
}
