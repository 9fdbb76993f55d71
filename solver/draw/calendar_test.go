package draw_test

import (
	"bytes"
	"image/png"
	"testing"
	"time"

	"example.com/goldpath/solver/draw"
)

func TestEachKindOfDayLooksAndReadsDifferently(t *testing.T) {
	monday := time.Date(2027, time.March, 29, 0, 0, 0, 0, time.UTC)
	pictures := map[string]draw.DayKind{}
	all := draw.Calendar{Monday: monday}
	for kind := range draw.OpenDay + 1 {
		day := draw.CalendarDay{Kind: kind, Points: 140}
		all.Days = append(all.Days, day)
		picture := draw.Calendar{Monday: monday, Days: []draw.CalendarDay{day}}.Picture()
		if _, err := png.Decode(bytes.NewReader(picture)); err != nil {
			t.Fatal(err)
		}
		if other, same := pictures[string(picture)]; same {
			t.Errorf("kinds %d and %d look the same", other, kind)
		}
		pictures[string(picture)] = kind
	}
	want := "A calendar of points by day. 30 Mar: 140, 31 Mar: 140, 1 Apr: missed, 2 Apr: excused, 3 Apr: open"
	if got := all.Describe(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
