package commands

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
)

// escape keeps text that a user wrote from becoming markup, a link or a mention,
// and on one line.
func escape(text string) string {
	var safe strings.Builder
	for i, r := range printable(text) {
		if strings.ContainsRune("\\*_~`|<>[]:/", r) || i == 0 && strings.ContainsRune("#-+", r) {
			safe.WriteByte('\\')
		}
		safe.WriteRune(r)
		if r == '@' { // a backslash does not stop @everyone
			safe.WriteRune('\u200b')
		}
	}
	return safe.String()
}

// printable drops what could break a line or reverse the text after it.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}

// fence sets whole lines in a code block. Nothing can be escaped there, so a
// backtick becomes a look-alike of the same width.
func fence(text string) string {
	if text == "" {
		return ""
	}
	return "```\n" + strings.ReplaceAll(text, "`", "ˋ") + "```"
}

// lines joins the parts of a message that are not empty.
func lines(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), "\n")
}

// clip shortens text to at most so many characters, and shows that it did.
func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

func fileName(name string) string { return clip(printable(name), 40) }

// timestamp is shown in each reader's own zone. Style R is "in 3 hours", t is
// the time of day, and f is the date and time.
func timestamp(at time.Time, style rune) string { return fmt.Sprintf("<t:%d:%c>", at.Unix(), style) }
