package commands

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/unicode/bidi"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// titleOf names a stored puzzle's kind for a player.
func titleOf(puzzle store.Puzzle) string {
	if p, err := solver.Find(puzzle.Kind); err == nil {
		return p.Title
	}
	return puzzle.Kind
}

// shortDate is how a challenge is named. It is no timestamp, as it must be the
// same for every reader.
func shortDate(day store.Day) string { return day.Date().Format("Mon 2 Jan") }

// displayName makes a name safe to put in a message.
func displayName(name string) string {
	if name = strings.TrimSpace(printable(name)); name == "" {
		return "Somebody"
	}
	name = escape(clip(name, 32))
	if strings.ContainsFunc(name, runsRightToLeft) {
		// Unless it is isolated, it changes places with the points that follow it.
		return "\u2068" + name + "\u2069"
	}
	return name
}

func runsRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// playTime writes a duration in its two largest units.
func playTime(d time.Duration) string {
	switch seconds := int(d.Round(time.Second).Seconds()); {
	case seconds < 60:
		return fmt.Sprintf("%ds", seconds)
	case seconds < 3600:
		return fmt.Sprintf("%dm %02ds", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%dh %02dm", seconds/3600, seconds/60%60)
	}
}

func flames(streak int) string {
	if streak < 2 {
		return fmt.Sprintf("**%d**", streak)
	}
	return fmt.Sprintf("**%d** 🔥", streak)
}
