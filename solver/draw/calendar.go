package draw

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"
)

// Calendar is a player's last few weeks.
type Calendar struct {
	Monday time.Time // the date of the first day
	Days   []CalendarDay
}

// CalendarDay is one date of a Calendar. The zero value is a date with no challenge.
type CalendarDay struct {
	Kind   DayKind
	Points int
}

// DayKind is what came of a day.
type DayKind uint8

// The kinds of day.
const (
	PerfectDay DayKind = iota + 1
	PlayedDay
	MissedDay
	ExcusedDay
	OpenDay
)

// daySigns tells the kinds apart by shape as well as by colour.
var daySigns = [...]struct {
	name   string
	shape  *shape
	ink    ink
	scored bool
}{
	PerfectDay: {"perfect", gem, gold, true},
	PlayedDay:  {"played", coin, green, true},
	MissedDay:  {"missed", strokes(.07, []float64{-.16, -.16, .16, .16}, []float64{.16, -.16, -.16, .16}), dim, false},
	ExcusedDay: {"excused", strokes(.07, []float64{-.2, 0, .2, 0}), blue, false},
	OpenDay:    {"open", dashedRing, blue, false},
}

const (
	daySide    = 100
	daySign    = 72
	dayHeading = 40
	dayKey     = 48
)

// Picture draws the calendar as a PNG, a week to a row.
func (cal Calendar) Picture() []byte {
	weeks := (len(cal.Days) + 6) / 7
	c := newCanvas(2*border+7*daySide, 2*border+dayHeading+weeks*daySide+dayKey)
	for n := range 7 {
		c.write(cal.Monday.AddDate(0, 0, n).Format("Mon"), 20, image.Pt(border+n*daySide+daySide/2, border+dayHeading/2-4), dim)
	}
	for n, day := range cal.Days {
		corner := image.Pt(border+n%7*daySide, border+dayHeading+n/7*daySide)
		centre := corner.Add(image.Pt(daySide/2, daySide/2))
		c.stamp(slab.at(daySide), centre, floor)

		date, layout := cal.Monday.AddDate(0, 0, n), "2"
		if n == 0 || date.Day() == 1 {
			layout = "2 Jan"
		}
		c.writeFrom(date.Format(layout), 16, corner.Add(image.Pt(9, 15)), dim)
		if sign, at := daySigns[day.Kind], centre.Add(image.Pt(0, 9)); day.Kind != 0 {
			if c.stamp(sign.shape.at(daySign), at, sign.ink); sign.scored {
				c.write(strconv.Itoa(day.Points), 22, at, card)
			}
		}
	}

	at := image.Pt(border+daySide/4, c.Rect.Dy()-border-dayKey/2+6)
	for _, sign := range daySigns[PerfectDay:] {
		c.stamp(sign.shape.at(32), at, sign.ink)
		c.writeFrom(sign.name, 18, at.Add(image.Pt(20, 0)), dim)
		at.X += textWidth(sign.name, 18) + 78
	}
	return c.png()
}

// Describe gives the picture's alt text.
func (cal Calendar) Describe() string {
	var days []string
	for n, day := range cal.Days {
		date := cal.Monday.AddDate(0, 0, n).Format("2 Jan")
		if sign := daySigns[day.Kind]; sign.scored {
			days = append(days, fmt.Sprintf("%s: %d", date, day.Points))
		} else if day.Kind != 0 {
			days = append(days, date+": "+sign.name)
		}
	}
	return "A calendar of points by day. " + strings.Join(days, ", ")
}
