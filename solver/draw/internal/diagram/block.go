package diagram

import (
	"slices"
	"strings"
)

// block is lines of ASCII. They keep their trailing spaces until all is laid out,
// so that a mark at the edge of one block cannot move the next.
type block []string

func (b block) width() (widest int) {
	for _, line := range b {
		widest = max(widest, len(line))
	}
	return widest
}

func (b block) String() string { return strings.Join(b, "\n") + "\n" }

// sideBySide sets blocks next to each other as far as a phone allows, and the
// rest below. It trims the lines.
func sideBySide(blocks []block) (all block) {
	const gutter = 1
	var shelf block
	for _, b := range blocks {
		indent := 0
		if len(shelf) > 0 {
			// The gutter gives way, as each block ends in as much space as it needs.
			if indent = min(shelf.width()+gutter, PhoneWidth-b.width()); indent < shelf.width() {
				all, shelf, indent = append(append(all, shelf...), ""), nil, 0
			}
		}
		for i, line := range b {
			if i == len(shelf) {
				shelf = append(shelf, "")
			}
			shelf[i] += strings.Repeat(" ", indent-len(shelf[i])) + line
		}
	}
	all = append(all, shelf...)
	for i, line := range all {
		all[i] = strings.TrimRight(line, " ")
	}
	return all
}

// legend explains the signs that a diagram turned out to use, in the order met.
type legend []string

func (l *legend) add(sign, meaning string) {
	if text := sign + " " + meaning; !slices.Contains(*l, text) {
		*l = append(*l, text)
	}
}

func (l *legend) lines() (lines block) {
	for _, text := range *l {
		if last := len(lines) - 1; last < 0 {
			lines = block{"", text}
		} else if len(lines[last])+len("  ")+len(text) <= PhoneWidth {
			lines[last] += "  " + text
		} else {
			lines = append(lines, text)
		}
	}
	return lines
}
