package challenge

import (
	"context"
	"strings"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// DifficultyOf rises from Monday to Sunday.
func DifficultyOf(day store.Day) solver.Difficulty {
	return solver.Easiest + solver.Difficulty(day.SinceMonday())
}

// parseDay reads a day option.
func parseDay(text string) (store.Day, error) {
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	if err != nil {
		return 0, chat.UserErrorf("I can't read **%s** as a day. Pick one from the list, or write it like 2026-03-09.", chat.Escape(chat.Clip(text, 40)))
	}
	return store.DayOf(date), nil
}

// Find is parseDay that also knows "today" and "yesterday", by a server's own days.
func (d Days) Find(ctx context.Context, server store.ServerID, text string) (store.Day, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	if word != "today" && word != "yesterday" {
		return parseDay(text)
	}
	today, err := d.Store.OpenChallenge(ctx, server, d.Now(), calendar.Next)
	if err != nil || word == "today" {
		return today.Day, err
	}
	// A change of zone can skip a date.
	yesterday, found, err := d.Store.ChallengeBefore(ctx, today)
	if !found {
		return today.Day - 1, err
	}
	return yesterday.Day, nil
}

// SuggestDays offers those of some days that match what is typed.
func SuggestDays(days []store.Day, typed string) (choices []chat.Choice) {
	for _, day := range days {
		label := day.Date().Format("Monday 2 January 2006")
		if strings.Contains(strings.ToLower(label+" "+day.String()), strings.ToLower(strings.TrimSpace(typed))) {
			choices = append(choices, chat.Choice{Label: label, Value: day.String()})
		}
	}
	return choices
}

// PerfectScore is full marks in each of the rounds that a day was dealt.
func PerfectScore(rounds int) int { return rounds * solver.FullMarks }

// IsPerfect reports whether points are the perfect score of a day. A day that was
// never dealt has none.
func IsPerfect(points, rounds int) bool { return rounds > 0 && points == PerfectScore(rounds) }
