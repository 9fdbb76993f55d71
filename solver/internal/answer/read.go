package answer

import (
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
)

// Read spells what somebody wrote as a result would. It forgives spacing, any
// brackets and quotes or none, and a grid as plain rows. It reports false for a
// text that is no answer of the result's kind.
func Read(right *puzzle.Result, text string) (string, bool) {
	text = strings.TrimSpace(text)
	switch {
	case right.Kind == puzzle.Scalar:
		return text, true
	case right.Kind == puzzle.YesOrNo:
		return readYesOrNo(text)
	case text == "set()": // Python's empty one
		return "[]", right.Kind != puzzle.Table
	}
	items, ok := parse(text)
	if !ok {
		return "", false
	}
	f := formOf(right)
	switch {
	case len(items) == 1 && items[0].isList() && !f.isOneRow(items[0]):
		items = items[0].items
	case f.width > 0 && !slices.ContainsFunc(items, item.isList):
		items = f.plainRows(text, items)
	}
	return f.list(items)
}

func readYesOrNo(text string) (string, bool) {
	switch strings.ToLower(text) {
	case "true", "yes", "1":
		return "true", true
	case "false", "no", "0":
		return "false", true
	}
	return "", false
}

// form is what a right list is made of.
type form struct {
	length int
	width  int // of its first item, if that is a list
	isGrid bool
	words  bool // its values are strings
	truths bool // its values are true
	// gaps is what stands for no value, if some of its cells have none.
	gaps []string
}

func formOf(right *puzzle.Result) form {
	items := split(right.Answer)
	f := form{length: len(items), isGrid: right.Kind == puzzle.Table, words: strings.Contains(right.Answer, `"`)}
	f.truths = !f.words && strings.Contains(right.Answer, "true")
	if !f.words && strings.Contains(right.Answer, noValue) {
		f.gaps = []string{noValue, "none", "nil", "false", "-", "."}
		if !strings.Contains(right.Answer, "-1,") && !strings.Contains(right.Answer, "-1]") {
			f.gaps = append(f.gaps, "-1") // which is all that a language without a null has
		}
	}
	if len(items) > 0 && IsList(items[0]) {
		f.width = Len(items[0])
	}
	return f
}

// isOneRow tells a list of one cell, as in (0,4), from a list that has its own brackets.
func (f form) isOneRow(list item) bool {
	return f.width > 0 && list.opener == '(' && !slices.ContainsFunc(list.items, item.isList)
}

// plainRows makes a row of each line. A single line, which is all that a slash
// command can hold, is cut into rows of the right width.
func (f form) plainRows(text string, values []item) (rows []item) {
	unspaced := f.isGrid && (f.words || f.width > 1 && len(values) == f.length &&
		!slices.ContainsFunc(values, func(v item) bool { return len(v.text) != f.width }))
	for line := range strings.Lines(text) {
		cells, _ := parse(line)
		if unspaced {
			cells = letters(cells...)
		}
		if len(cells) > 0 {
			rows = append(rows, item{opener: '[', items: cells})
		}
	}
	if len(rows) != 1 {
		return rows
	}
	var cut []item
	for cells := range slices.Chunk(rows[0].items, f.width) {
		cut = append(cut, item{opener: '[', items: cells})
	}
	return cut
}

func letters(values ...item) (cells []item) {
	for _, value := range values {
		for _, letter := range value.text {
			cells = append(cells, item{text: string(letter)})
		}
	}
	return cells
}

func (f form) list(items []item) (string, bool) {
	written := make([]string, len(items))
	for i, it := range items {
		if f.isGrid && f.words && !it.isList() { // a row as a string
			it = item{opener: '[', items: letters(it)}
		}
		// An empty list does not show what it would be made of.
		ok := it.isList() == (f.width > 0) || f.length == 0
		if !ok {
			return "", false
		}
		if it.isList() {
			written[i], ok = form{length: 1, words: f.words, truths: f.truths, gaps: f.gaps}.list(it.items)
		} else {
			written[i], ok = f.value(it.text)
		}
		if !ok {
			return "", false
		}
	}
	return "[" + strings.Join(written, ",") + "]", true
}

func (f form) value(text string) (string, bool) {
	number, err := strconv.ParseInt(text, 10, 64)
	switch {
	case slices.Contains(f.gaps, strings.ToLower(text)):
		return noValue, true
	case f.truths && strings.EqualFold(text, "true"):
		return "true", true
	case f.words || f.length == 0 && err != nil:
		return strconv.Quote(text), true
	}
	return strconv.FormatInt(number, 10), err == nil
}
