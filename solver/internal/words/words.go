// Package words writes counts, lists and quotations in English.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count writes a number with its noun: "1 row", "2 rows".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// AGrid is "a 2 x 3 grid" or "an 8 x 3 grid", as the rows are spoken.
func AGrid(rows, cols int) string {
	spoken := rows
	for spoken >= 1000 {
		spoken /= 1000
	}
	article := "a"
	if spoken == 11 || spoken == 18 || fmt.Sprint(spoken)[0] == '8' {
		article = "an"
	}
	return fmt.Sprintf("%s %d x %d grid", article, rows, cols)
}

// Capital makes a phrase fit to stand alone, as on a button.
func Capital(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }

// List writes "a, b and c".
func List(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}

// Joined joins the parts that are not empty.
func Joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Each has the text of each item, less those that are empty.
func Each[T any](items []T, text func(T) string) (texts []string) {
	for _, item := range items {
		if t := text(item); t != "" {
			texts = append(texts, t)
		}
	}
	return texts
}

// Abridged joins n items, leaving out the middle of a long list.
func Abridged(n int, item func(i int) string, separator string) string {
	const most, head, tail = 24, 8, 3
	var parts []string
	for i := 0; i < n; i++ {
		if n > most && i == head {
			parts = append(parts, fmt.Sprintf("... %d more ...", n-head-tail))
			i = n - tail
		}
		parts = append(parts, item(i))
	}
	return strings.Join(parts, separator)
}

// Sequence writes items with spaces between them, abridged if they are many.
func Sequence[T fmt.Stringer](items []T) string {
	return Abridged(len(items), func(i int) string { return items[i].String() }, " ")
}

// Term writes a number in a sum, bracketing a negative one that follows a plus.
func Term(value int64, first bool) string {
	if value < 0 && !first {
		return fmt.Sprintf("(%d)", value)
	}
	return strconv.FormatInt(value, 10)
}

// Quoted shows a piece of the user's text inside a sentence.
func Quoted[T string | []byte](text T) string {
	const longest = 20
	shown := []rune(Printable(string(text[:min(len(text), (longest+1)*utf8.UTFMax)])))
	if len(shown) > longest {
		shown = append(shown[:longest], '…')
	}
	return `"` + string(shown) + `"`
}

// Printable replaces whatever could break a line or cannot be seen.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// Distance counts the letters to add, drop or change between two words.
func Distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// Shifted is an index such as "r - 1".
func Shifted(index string, by int) string {
	switch {
	case by < 0:
		return fmt.Sprint(index, " - ", -by)
	case by > 0:
		return fmt.Sprint(index, " + ", by)
	}
	return index
}

// AtMove says when a path comes to its nth cell, counting from 0.
func AtMove(n int) string {
	if n == 0 {
		return "at the start"
	}
	return fmt.Sprint("at move ", n)
}
