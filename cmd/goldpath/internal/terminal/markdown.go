package terminal

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// markup matches a code block, inline code, an escape, a timestamp or mention,
// or a sign of emphasis.
var markup = regexp.MustCompile("(?ms)```\\w*\n(.*?)\n?```|`([^`]+)`|\\\\([[:punct:]])|<(t:|@&|@|#)(\\d+)(?::(\\w))?>|\\*\\*|\u200b|^-# |^#+ ")

// plain shows Discord's Markdown as plain text.
func (s *screen) plain(text string) string {
	return strings.TrimRight(markup.ReplaceAllStringFunc(text, func(match string) string {
		parts := markup.FindStringSubmatch(match)
		block, literal, kind, style := parts[1], parts[2]+parts[3], parts[4], parts[6]
		number, _ := strconv.ParseInt(parts[5], 10, 64)
		switch {
		case block != "":
			return "\n" + block + "\n"
		case kind == "t:":
			return formatTime(time.Unix(number, 0), style)
		case kind != "":
			return kind[:1] + cmp.Or(s.names[number], parts[5])
		}
		return literal
	}), "\n")
}

func formatTime(at time.Time, style string) string {
	if style == "t" {
		return at.Format("15:04")
	}
	if style != "R" {
		return at.Format("Mon 2 Jan 15:04")
	}
	wait := time.Until(at).Round(time.Minute)
	span := fmt.Sprintf("%dh %02dm", int(wait.Abs().Hours()), int(wait.Abs().Minutes())%60)
	if wait == 0 && time.Until(at) < 0 {
		return "just now"
	}
	if wait < 0 {
		return span + " ago"
	}
	return "in " + span
}
