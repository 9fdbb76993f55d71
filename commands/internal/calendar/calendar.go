// Package calendar holds the daily challenge's rules about time: when a server's
// day turns, and what keeps a streak.
package calendar

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/goldpath/store"
)

const (
	// Grace is how long after the close a round that was begun can be finished.
	Grace = 15 * time.Minute
	// shortestDay keeps a change of settings from making a challenge that is
	// over before its players wake. Its date is skipped instead.
	shortestDay = 12 * time.Hour
)

// Next plans a server's challenge after last, or its first if last is zero.
// A challenge bears the local date on which it opens, except that the date
// never repeats or goes back.
func Next(server store.Server, last store.Challenge, now time.Time) store.Challenge {
	c := clock{Zone(server.Zone), server.TurnMinute}
	next := store.Challenge{Server: server.ID, Opens: last.Closes}
	if next.Opens.IsZero() {
		next.Opens = c.turn(c.dayAt(now))
	}
	next.Day = max(last.Day+1, c.dayAt(next.Opens))
	for c.turn(next.Day+1).Sub(next.Opens) < shortestDay {
		next.Day++
	}
	next.Closes = c.turn(next.Day + 1)
	return next
}

// clock is when a server's day turns.
type clock struct {
	zone   *time.Location
	minute int
}

// turn is the instant at which a day begins.
func (c clock) turn(day store.Day) time.Time {
	wanted := day.Date().Add(time.Duration(c.minute) * time.Minute)
	at := time.Date(wanted.Year(), wanted.Month(), wanted.Day(), wanted.Hour(), wanted.Minute(), 0, 0, c.zone)
	// Where the clocks skip the wanted time, Go may pick an instant before the
	// jump. The turn is always after it.
	_, offset := at.Zone()
	shown := at.UTC().Add(time.Duration(offset) * time.Second)
	return at.Add(max(wanted.Sub(shown), 0)).UTC()
}

// dayAt is the latest day to have begun by an instant.
func (c clock) dayAt(t time.Time) store.Day {
	day := store.DayOf(t.In(c.zone)) + 1
	for c.turn(day).After(t) {
		day--
	}
	return day
}

var timeOfDay = regexp.MustCompile(`^(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?m?\.?)?$`)

// ParseTime reads a time of day such as 9, 21:30 or 9:30pm as minutes after midnight.
func ParseTime(text string) (minute int, ok bool) {
	text = strings.NewReplacer("midnight", "0", "noon", "12").Replace(strings.ToLower(strings.TrimSpace(text)))
	parts := timeOfDay.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	hour, _ := strconv.Atoi(parts[1]) // the pattern admits only digits
	minute, _ = strconv.Atoi(parts[2])
	if parts[3] == "" {
		return hour*60 + minute, hour < 24
	}
	if minute += hour % 12 * 60; parts[3] == "p" {
		minute += 12 * 60
	}
	return minute, hour >= 1 && hour <= 12
}
