package draw

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/goldpath/solver"
)

// listMoves writes a path as its start and its moves, with repeats counted. A
// figure with no path gives nothing: that does not mean that none exists.
func listMoves(f *solver.Figure) string {
	const movesPerLine = 20
	if len(f.Path) == 0 {
		return ""
	}
	var text strings.Builder
	if f.Caption != "" {
		text.WriteString(f.Caption + ": ")
	}
	fmt.Fprintf(&text, "From %s to %s. U is up, D down, L left, R right; 3DL is down-left three times.", f.Path[0], f.Path[len(f.Path)-1])
	for i, written := 1, 0; i < len(f.Path); written++ {
		move, repeats := f.Path[i-1].To(f.Path[i]), 0
		for ; i < len(f.Path) && f.Path[i-1].To(f.Path[i]) == move; i++ {
			repeats++
		}
		if written%movesPerLine == 0 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
		if repeats > 1 {
			text.WriteString(strconv.Itoa(repeats))
		}
		text.WriteString(move.Letters())
	}
	return text.String() + "\n"
}

// Describe gives the alt text of the picture of some figures.
func Describe(figures ...solver.Figure) string {
	const longest = 900
	var sentences []string
	length := 0
	for n, f := range figures {
		sentence := describe(&f)
		if length += len(sentence) + 1; length > longest || n == mostPanels {
			sentences = append(sentences, fmt.Sprintf("And %d more.", len(figures)-n))
			break
		}
		sentences = append(sentences, sentence)
	}
	return strings.Join(sentences, " ")
}

func describe(f *solver.Figure) string {
	const mostListed = 16
	text := fmt.Sprintf("A %d by %d grid", f.Rows, f.Cols)
	if f.Triangle {
		text = fmt.Sprintf("A triangle of %d rows", f.Rows)
	}
	if f.Caption != "" {
		text = f.Caption + ". " + text
	}
	switch {
	case len(f.Path) > mostListed:
		text += fmt.Sprintf(" with a path of %d cells from %s to %s", len(f.Path), f.Path[0], f.Path[len(f.Path)-1])
	case len(f.Path) > 0:
		text += " with a path over " + strings.Trim(fmt.Sprint(f.Path), "[]")
	}
	for c, mark := range f.Marks {
		if mark == solver.Trap || mark == solver.Misstep { // a figure has one at most
			text += fmt.Sprintf(", and a %s at %s", markFrames[mark].meaning, c)
		}
	}
	return text + "."
}
