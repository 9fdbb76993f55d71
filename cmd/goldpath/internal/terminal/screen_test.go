package terminal

import (
	"testing"
	"time"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four":   "one two\nthree four",
		"0  2 [5]\n1  # [3]":   "0  2 [5]\n1  # [3]",
		"unbreakable-word end": "unbreakable-word\nend",
		"ééééé éééé é":         "ééééé éééé\né",
	} {
		if got := wrap(text, 10); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestRelativeTimes(t *testing.T) {
	for wait, want := range map[time.Duration]string{-time.Second: "just now", -time.Hour: "1h 00m ago", time.Hour: "in 1h 00m"} {
		if got := formatTime(time.Now().Add(wait), "R"); got != want {
			t.Errorf("%v: got %q, want %q", wait, got, want)
		}
	}
}
