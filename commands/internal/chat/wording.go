package chat

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/unicode/bidi"

	"example.com/goldpath/store"
)

// ShortDate is how a challenge is named. It is no timestamp, as it must be the
// same for every reader.
func ShortDate(day store.Day) string { return day.Date().Format("Mon 2 Jan") }

// DisplayName makes a name safe to put in a message.
func DisplayName(name string) string {
	if name = strings.TrimSpace(Printable(name)); name == "" {
		return "Somebody"
	}
	name = Escape(Clip(name, 32))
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

// Count writes a number with its noun: "1 day", "2 days".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// PlayTime writes a duration in its two largest units.
func PlayTime(d time.Duration) string {
	switch seconds := int(d.Round(time.Second).Seconds()); {
	case seconds < 60:
		return fmt.Sprintf("%ds", seconds)
	case seconds < 3600:
		return fmt.Sprintf("%dm %02ds", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%dh %02dm", seconds/3600, seconds/60%60)
	}
}

// Each has what stands for each item.
func Each[T, U any](items []T, of func(T) U) (all []U) {
	for _, item := range items {
		all = append(all, of(item))
	}
	return all
}

// NameList joins as many names as fit in about so many bytes, and counts the rest of a total.
func NameList(names []string, total, room int) string {
	safe := FirstLines(Each(names, DisplayName), room)
	if more := total - len(safe); more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(safe, ", "), more)
	}
	return strings.Join(safe, ", ")
}
