package stress

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// How much of an input or a diagram is shown on the screen.
const (
	maxBytes = 2000
	maxLines = 60
)

func fits(input string) bool { return len(input) <= maxBytes && strings.Count(input, "\n") <= maxLines }

// section does not indent its body, so that an input can be copied as it stands.
func section(title, body string) string {
	return title + ":\n" + strings.TrimSuffix(body, "\n") + "\n"
}

// excerpt makes a program's output fit for a terminal. It keeps both ends, since
// Java says what went wrong first and Python last.
func excerpt(output string) string {
	const atEachEnd = 6
	lines := strings.Split(strings.TrimRight(output, "\r\n"), "\n")
	if skipped := len(lines) - 2*atEachEnd; skipped > 1 {
		lines = slices.Replace(lines, atEachEnd, atEachEnd+skipped, fmt.Sprintf("... %d more lines ...", skipped))
	}
	for i, line := range lines {
		lines[i] = printable(strings.TrimSuffix(line, "\r"))
	}
	return strings.Join(lines, "\n")
}

// printable shortens a line, and spells out what would be invisible in it or
// would upset the terminal.
func printable(line string) string {
	const longest = 200
	var text strings.Builder
	for _, r := range line {
		switch {
		case text.Len() >= longest:
			return text.String() + "..."
		case r == '\t' || unicode.IsPrint(r):
			text.WriteRune(r)
		default:
			text.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
		}
	}
	return text.String()
}
