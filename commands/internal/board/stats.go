package board

import (
	"cmp"
	"context"
	"fmt"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/duel"
	"example.com/goldpath/solver/draw"
	"example.com/goldpath/store"
)

const calendarWeeks = 5

// Stats is /stats.
func (h Boards) Stats() chat.Command {
	return chat.Command{
		Definition: chat.Definition{
			Name: "stats", Description: "See a streak, perfect days, guesses, a calendar and a duel rating",
			Options: []chat.Option{{Name: "user", Description: "Whose, if not your own", Type: chat.UserOption}},
		},
		Run: h.Days.InServer(h.stats),
	}
}

func (h Boards) stats(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	player := store.Player{Server: request.Server, User: cmp.Or(chat.IDOption[store.UserID](request, "user"), request.Caller)}
	name := chat.DisplayName(request.Names[player.User])
	reply, err := h.daily(ctx, player, name, today)
	if err != nil {
		return chat.Reply{}, err
	}
	duels, err := h.duels(ctx, player)
	if len(reply.Attachments) == 0 && duels != "" { // they have only duelled
		reply.Text = chat.Lines(heading(name), duels, chat.SmallPrint("No daily challenge yet."))
	} else {
		reply.Text = chat.Lines(reply.Text, duels)
	}
	if err != nil || player.User != request.Caller {
		return reply, err
	}
	refuses, err := h.Store.RefusesDuels(ctx, player.User)
	reply.Rows = append(reply.Rows, chat.ButtonRows(duel.Switch(refuses))...)
	return reply, err
}

func heading(name string) string { return "**Stats · " + name + "**" }

// duels is a line on a player's rated duels, if they are on that board.
func (h Boards) duels(ctx context.Context, player store.Player) (string, error) {
	board, err := h.Store.Board(ctx, player, store.Duels.Around(0), 0, 1)
	if board.Own == nil {
		return "", err
	}
	record, err := h.Store.DuelRecord(ctx, player)
	return fmt.Sprintf("⚔️ Duel rating **%d**, rank %d of %d\n%d won · %d lost · %d drawn",
		record.Rating, board.Own.Rank, board.Players, record.Won, record.Lost, record.Drew), err
}

func (h Boards) daily(
	ctx context.Context, player store.Player, name string, today store.Challenge,
) (chat.Reply, error) {
	history, err := h.Store.History(ctx, player)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(history) == 0 {
		text := fmt.Sprintf("**%s** has not played the daily challenge here yet.", name)
		return chat.Privately(text, challenge.PlayButton), nil
	}
	board, err := h.Store.Board(ctx, player, store.AllTime.Around(today.Day), 0, 1)
	if err != nil {
		return chat.Reply{}, err
	}
	guesses, err := h.Store.GuessCounts(ctx, player)
	if err != nil {
		return chat.Reply{}, err
	}

	perfect := 0
	for _, r := range history {
		if challenge.IsPerfect(r.Points, r.Rounds) && !r.Voided {
			perfect++
		}
	}
	streak, longest := calendar.Streaks(history, h.Now())
	var played string
	if own := board.Own; own != nil {
		played = fmt.Sprintf("%s in %s, %d on average\nRank **%d** of %d, all time", chat.Count(own.Points, "point"),
			chat.Count(own.Days, "day"), (own.Points+own.Days/2)/own.Days, own.Rank, board.Players)
	}
	reply := chat.Privately(chat.Lines(heading(name), played,
		fmt.Sprintf("Streak %s · Best streak **%d** · Perfect days **%d**", Streak(streak), longest, perfect),
		histogram(guesses)))
	sheet := h.calendarOf(history, today.Day)
	reply.Attachments = []chat.Attachment{{Name: "calendar.png", Description: sheet.Describe(), Data: sheet.Picture()}}
	return reply, nil
}

// calendarOf lays out the last few weeks of a history that is not empty.
func (h Boards) calendarOf(history []store.Record, today store.Day) draw.Calendar {
	first := store.Week.Around(max(history[0].Day, today-(calendarWeeks-1)*7)).First
	sheet := draw.Calendar{Monday: first.Date(), Days: make([]draw.CalendarDay, today-first+1)}
	kinds := map[calendar.Attendance]draw.DayKind{
		calendar.Answered: draw.PlayedDay, calendar.Pending: draw.OpenDay, calendar.Excused: draw.ExcusedDay, calendar.Missed: draw.MissedDay,
	}
	for _, r := range history {
		if r.Day >= first && r.Day <= today {
			day := draw.CalendarDay{Kind: kinds[calendar.Attend(r, h.Now())], Points: r.Points}
			if day.Kind == draw.PlayedDay && challenge.IsPerfect(r.Points, r.Rounds) {
				day.Kind = draw.PerfectDay
			}
			sheet.Days[r.Day-first] = day
		}
	}
	return sheet
}

// Streak writes the length of a streak, with a flame from two days on.
func Streak(streak int) string {
	if streak < 2 {
		return fmt.Sprintf("**%d**", streak)
	}
	return fmt.Sprintf("**%d** 🔥", streak)
}
