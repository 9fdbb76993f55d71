package scan

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Nowhere is the offset of a fault in the input as a whole.
const Nowhere = -1

// Fault is why a text was refused.
type Fault struct {
	Offset  int
	Problem string
	Fix     string
	// Readings are the ways to settle a text that can be read in several.
	Readings []Reading
	// Fits is set when the text has the shape of another layout.
	Fits Layout
	// NeedsStart is set when a start is missing or cannot be used.
	NeedsStart bool
}

// Reading is one way to understand an ambiguous text.
type Reading struct{ Key, Label string }

func faultAt(offset int, fix, problem string, args ...any) *Fault {
	return &Fault{Offset: offset, Problem: fmt.Sprintf(problem, args...), Fix: fix}
}

func (f *Fault) or(readings ...Reading) *Fault {
	f.Readings = readings
	return f
}

// TooManyCells is the fault of an input past MaxCells.
func TooManyCells(offset int) *Fault {
	return faultAt(offset, "Send a smaller puzzle.", "That is more than the limit of 16,777,216 cells.")
}

// TooManyCases is the fault of an input past MaxCases.
func TooManyCases(offset int) *Fault {
	return faultAt(offset, "Send them in smaller batches.", "That is more than the limit of 1,000 cases or maps.")
}

// TooManyBytes is the fault of an input past MaxBytes.
func TooManyBytes() *Fault {
	return faultAt(Nowhere, "Send a smaller puzzle.", "That is more than the limit of 32 MiB.")
}

func noPuzzle() *Fault {
	return faultAt(Nowhere, "Send rows of numbers, such as 2 5 6; -1 3 2; 4 -1 5, or maps of arrows.", "I found no puzzle in that.")
}

// Place is an offset as a person sees it.
type Place struct {
	Line, Column int    // from 1, the column in characters
	Quote        string // the line, or the part of it around the column
	Caret        int    // characters of Quote before the column
}

// Locate finds an offset in the text.
func Locate(text []byte, offset int) Place {
	// With an ellipsis at each end, a quote fits a phone's 30 columns.
	const quoteWidth, lookBack = 24, 16

	before := text[:offset]
	breaks := bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
	before = before[bytes.LastIndexAny(before, "\r\n")+1:]
	after := text[offset:min(len(text), offset+(quoteWidth+1)*utf8.UTFMax)]
	if end := bytes.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}

	head := []rune(printable(before[max(0, len(before)-(quoteWidth+2)*utf8.UTFMax):]))
	tail := []rune(printable(after))
	if keep := max(lookBack, quoteWidth-len(tail)); len(head) > keep {
		head = append([]rune("..."), head[len(head)-keep:]...)
	}
	if keep := max(quoteWidth-lookBack, quoteWidth-len(head)); len(tail) > keep {
		tail = append(tail[:keep], []rune("...")...)
	}
	return Place{
		Line:   breaks + 1,
		Column: utf8.RuneCount(before) + 1,
		Quote:  strings.TrimRight(string(head)+string(tail), " "),
		Caret:  len(head),
	}
}

// printable keeps one visible character for each one in text, so that a caret
// lines up and nothing in a quote can steer a terminal.
func printable(text []byte) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return utf8.RuneError
		}
		return r
	}, string(text))
}

// Quoted shows a piece of the user's text inside a sentence.
func Quoted(text []byte) string {
	const longest = 20
	shown := []rune(printable(text[:min(len(text), (longest+1)*utf8.UTFMax)]))
	if len(shown) > longest {
		shown = append(shown[:longest], '…')
	}
	return `"` + string(shown) + `"`
}

// Count writes a number with its noun: "1 row", "2 rows".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
