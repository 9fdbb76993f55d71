package commands

import (
	"cmp"
	"context"
	"fmt"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/solver/draw"
	"example.com/goldpath/store"
)

const calendarWeeks = 5

func (a *App) statsCommand() command {
	return command{
		Definition: Definition{
			Name: "stats", Description: "See a streak, perfect days and a calendar",
			Options: []Option{{Name: "user", Description: "Whose, if not your own", Type: UserOption}},
		},
		run: a.inServer(a.stats),
	}
}

func (a *App) stats(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	player := store.Player{Server: request.Server, User: cmp.Or(idOption[store.UserID](request, "user"), request.Caller)}
	name := displayName(request.Names[player.User])
	history, err := a.store.History(ctx, player)
	if err != nil {
		return Reply{}, err
	}
	if len(history) == 0 {
		reply := privately(fmt.Sprintf("**%s** has not played here yet.", name))
		reply.Rows = buttonRows(Button{Label: "Play", Route: "play", Style: Primary})
		return reply, nil
	}
	board, err := a.store.Board(ctx, player, store.AllTime.Around(today.Day), 0, 1)
	if err != nil {
		return Reply{}, err
	}

	perfect := 0
	for _, r := range history {
		if r.Points == perfectDay && !r.Voided {
			perfect++
		}
	}
	streak, longest := calendar.Streaks(history, a.now())
	reply := privately(lines("**Stats · "+name+"**",
		fmt.Sprintf("Streak %s · Best streak **%d**", flames(streak), longest), fmt.Sprintf("Perfect days **%d**", perfect)))
	if own := board.Own; own != nil {
		reply.Text = lines(reply.Text,
			fmt.Sprintf("%s in %s, %d on average", count(own.Points, "point"), count(own.Days, "day"), (own.Points+own.Days/2)/own.Days),
			fmt.Sprintf("Rank **%d** of %d, all time", own.Rank, board.Players))
	}
	sheet := a.calendarOf(history, today.Day)
	reply.Attachments = []Attachment{{Name: "calendar.png", Description: sheet.Describe(), Data: sheet.Picture()}}
	return reply, nil
}

// calendarOf lays out the last few weeks of a history that is not empty.
func (a *App) calendarOf(history []store.Record, today store.Day) draw.Calendar {
	first := store.Week.Around(max(history[0].Day, today-(calendarWeeks-1)*7)).First
	sheet := draw.Calendar{Monday: first.Date(), Days: make([]draw.CalendarDay, today-first+1)}
	kinds := map[calendar.Attendance]draw.DayKind{
		calendar.Answered: draw.PlayedDay, calendar.Pending: draw.OpenDay, calendar.Excused: draw.ExcusedDay, calendar.Missed: draw.MissedDay,
	}
	for _, r := range history {
		if r.Day >= first && r.Day <= today {
			day := draw.CalendarDay{Kind: kinds[calendar.Attend(r, a.now())], Points: r.Points}
			if day.Kind == draw.PlayedDay && r.Points == perfectDay {
				day.Kind = draw.PerfectDay
			}
			sheet.Days[r.Day-first] = day
		}
	}
	return sheet
}
