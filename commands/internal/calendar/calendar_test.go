package calendar

import (
	"flag"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/goldpath/store"
)

func instant(t *testing.T, text string) time.Time {
	at, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func settings(zone string, minute int) store.Server {
	return store.Server{Settings: store.Settings{Zone: zone, TurnMinute: minute}}
}

func TestNextChallenge(t *testing.T) {
	for name, c := range map[string]struct {
		server                           store.Server
		lastDay, opens, wantDay, wantEnd string // instants are in UTC
	}{
		"the default":             {settings("UTC", 0), "2027-03-08", "2027-03-09 00:00", "2027-03-09", "2027-03-10 00:00"},
		"23 hours in spring":      {settings("America/New_York", 9*60), "2027-03-12", "2027-03-13 14:00", "2027-03-13", "2027-03-14 13:00"},
		"25 hours in autumn":      {settings("Europe/Berlin", 0), "2027-10-30", "2027-10-30 22:00", "2027-10-31", "2027-10-31 23:00"},
		"a time that is skipped":  {settings("America/New_York", 150), "2027-03-12", "2027-03-13 07:30", "2027-03-13", "2027-03-14 07:30"},
		"a skipped midnight":      {settings("America/Havana", 0), "2027-03-12", "2027-03-13 05:00", "2027-03-13", "2027-03-14 05:00"},
		"moving west":             {settings("Pacific/Honolulu", 0), "2027-03-08", "2027-03-09 00:00", "2027-03-09", "2027-03-10 10:00"},
		"moving far east":         {settings("Pacific/Kiritimati", 0), "2027-03-08", "2027-03-09 10:00", "2027-03-10", "2027-03-10 10:00"},
		"no ten-minute challenge": {settings("UTC", 0), "2027-03-08", "2027-03-09 23:50", "2027-03-10", "2027-03-11 00:00"},
		"the day that Samoa lost": {settings("Pacific/Apia", 0), "2011-12-29", "2011-12-30 10:00", "2011-12-31", "2011-12-31 10:00"},
	} {
		last := store.Challenge{Day: store.DayOf(instant(t, c.lastDay+" 00:00")), Closes: instant(t, c.opens)}
		got := Next(c.server, last, last.Closes)
		if got.Day.String() != c.wantDay || !got.Opens.Equal(last.Closes) || !got.Closes.Equal(instant(t, c.wantEnd)) {
			t.Errorf("%s: got %v from %v to %v; want %s until %s", name, got.Day, got.Opens, got.Closes, c.wantDay, c.wantEnd)
		}
	}
}

// TestMain fixes the seed of the property tests, unless -rapid.seed gives another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestDaysFollowOneAnotherWhateverTheSettings(t *testing.T) {
	anyServer := rapid.Custom(func(t *rapid.T) store.Server {
		return settings(rapid.SampledFrom(zoneNames()).Draw(t, "zone"), rapid.IntRange(0, 24*60-1).Draw(t, "minute"))
	})
	rapid.Check(t, func(t *rapid.T) {
		now := time.Date(2027, 1, 1, 0, rapid.IntRange(0, 365*24*60).Draw(t, "start"), 0, 0, time.UTC)
		last := Next(anyServer.Draw(t, "first"), store.Challenge{}, now)
		if now.Before(last.Opens) || !now.Before(last.Closes) {
			t.Fatalf("the first challenge, %+v, is not open at %v", last, now)
		}
		for range 4 {
			server := anyServer.Draw(t, "changed")
			for day := range 100 {
				next := Next(server, last, now)
				length := next.Closes.Sub(next.Opens)
				settled := next.Day == last.Day+1 && length >= 22*time.Hour && length <= 26*time.Hour
				if next.Day <= last.Day || !next.Opens.Equal(last.Closes) || length < 12*time.Hour || day > 0 && !settled {
					t.Fatalf("%+v follows %+v", next, last)
				}
				last = next
			}
		}
	})
}

func TestParseTime(t *testing.T) {
	for text, want := range map[string]int{"9": 540, "09:00": 540, " 21.30 ": 1290, "0930": 570, "6pm": 1080, "12 AM": 0, "12:15 p.m.": 735, "Noon": 720, "midnight": 0} {
		if got, ok := ParseTime(text); !ok || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "24:00", "9:60", "13pm", "0am", "-1", "9:5", "soon"} {
		if got, ok := ParseTime(text); ok {
			t.Errorf("%q is read as %d", text, got)
		}
	}
}

func TestZones(t *testing.T) {
	for _, name := range zoneNames() {
		if _, err := time.LoadLocation(name); err != nil {
			t.Error(err)
		}
	}
	for typed, want := range map[string]string{"new york": "America/New_York", "EUROPE/paris": "Europe/Paris", "utc": "UTC", "Local": "", "york": "", "": ""} {
		if got, _ := FindZone(typed); got != want {
			t.Errorf("%q finds %q; want %q", typed, got, want)
		}
	}
	for typed, want := range map[string]string{"": "UTC", "pst": "America/Los_Angeles", "kathm": "Asia/Kathmandu", "york": "America/New_York"} {
		if got := SearchZones(typed, instant(t, "2027-07-01 00:00")); slices.Index(got, want) != 0 {
			t.Errorf("%q suggests %v; want %s first", typed, got, want)
		}
	}
}

func TestStreaks(t *testing.T) {
	now := instant(t, "2027-03-09 00:05")
	long, lately := now.Add(-time.Hour), now.Add(-5*time.Minute)
	days := map[rune]store.Record{
		'a': {Closes: long, Answered: true},
		'v': {Closes: long, Answered: true, Voided: true},
		'g': {Closes: lately, Begun: 2, Ended: 2}, // given up
		'.': {Closes: lately},
		'4': {Closes: long, Downtime: 4 * time.Hour},
		'x': {Closes: long, Downtime: 4*time.Hour + time.Second},
		'u': {Closes: lately, Begun: 1}, // unfinished, with time left
		'l': {Closes: long, Begun: 1},   // and with none
		'o': {Closes: now.Add(time.Hour)},
	}
	for story, want := range map[string][2]int{
		"aao": {2, 2}, "aaa.a": {1, 3}, "aaxa": {3, 3}, "aa4a": {1, 2}, "ava": {1, 1}, "aago": {0, 2}, "aauo": {2, 2}, "aalo": {0, 2}, "": {},
	} {
		var history []store.Record
		for _, day := range story {
			history = append(history, days[day])
		}
		if present, longest := Streaks(history, now); [2]int{present, longest} != want {
			t.Errorf("%q: got %d and %d; want %v", story, present, longest, want)
		}
	}
}
