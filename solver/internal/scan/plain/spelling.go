package plain

import (
	"bytes"
	"encoding/binary"
	"iter"
	"unicode/utf8"

	"example.com/goldpath/solver/internal/scan/lex"
)

// edit replaces size bytes at an offset with no more than as many.
type edit struct {
	at, size int
	with     string
}

// respell makes the edits. Text that needs none is not copied.
func respell(text []byte) []byte {
	var plain []byte
	from := 0
	for e := range edits(text) {
		if plain == nil {
			plain = make([]byte, 0, len(text))
		}
		plain, from = append(append(plain, text[from:e.at]...), e.with...), e.at+e.size
	}
	if plain == nil {
		return text
	}
	return append(plain, text[from:]...)
}

var startsEdit = [256]bool{'\r': true, '\\': true, '@': true, 0x1b: true, 0xc2: true, 0xe2: true,
	0xe3: true, 0xe8: true, 0xef: true}

func edits(text []byte) iter.Seq[edit] {
	return func(yield func(edit) bool) {
		for at := 0; at < len(text); {
			at = max(at, skipNumbers(text, at)-1) // it passes over an escape, and stops at the [ after one
			for stop := min(at+64, len(text)); at < stop; at++ {
				if !startsEdit[text[at]] {
					continue
				}
				if e := editAt(text, at); e.size > 0 {
					if !yield(e) {
						return
					}
					at = e.at + e.size - 1
				}
			}
		}
	}
}

// skipNumbers goes by 16 bytes at a time while none is a \r or is '@' or above.
func skipNumbers(text []byte, at int) int {
	const ones = 0x0101010101010101
	for rest := text[at:]; len(rest) >= 16; rest, at = rest[16:], at+16 {
		a, b := binary.LittleEndian.Uint64(rest), binary.LittleEndian.Uint64(rest[8:])
		if (a|b|((a^ones*'\r')-ones)|((b^ones*'\r')-ones))&(ones*0xc0) != 0 {
			break
		}
	}
	return at
}

func editAt(text []byte, at int) edit {
	rest := text[at:]
	switch {
	case rest[0] == '\r' && (len(rest) == 1 || rest[1] != '\n'):
		return edit{at, 1, "\n"}
	case rest[0] == '\r' || len(rest) == 1:
		return edit{}
	case rest[0] == 0xc2 && rest[1] == 0xa0: // a no-break space, of which a grid may have millions
		return edit{at, 2, " "}
	case rest[0] == '\\':
		if bytes.HasPrefix(rest, []byte(`\r\n`)) {
			return edit{at, 4, "\n"}
		}
		if bytes.HasPrefix(rest, []byte(`\n"`)) && joint().Match(lex.Head(rest, 80)) {
			return edit{at, len(joint().Find(lex.Head(rest, 80))), "\n"}
		}
		return edit{at, 2 * len(escapes[rest[1]]), escapes[rest[1]]}
	case rest[0] == 0x1b && rest[1] == '[':
		return edit{at, len(colour().Find(lex.Head(rest, 32))), ""}
	case rest[0] == '@':
		return mention(text, at)
	case bytes.HasPrefix(rest, []byte("输入")): // the headings of LeetCode in Chinese
		return edit{at, len("输入"), "Input"}
	case bytes.HasPrefix(rest, []byte("输出")):
		return edit{at, len("输出"), "Output"}
	}
	r, size := utf8.DecodeRune(rest)
	if !isInvisible(r) {
		if with := ascii(r); with != "" {
			return edit{at, size, with}
		}
		return edit{}
	}
	for next, more := utf8.DecodeRune(rest[size:]); isInvisible(next); next, more = utf8.DecodeRune(rest[size:]) {
		size += more
	}
	// Between digits it could join or split them, so one stays, to be refused.
	if at > 0 && lex.IsDigit(text[at-1]) && size < len(rest) && lex.IsDigit(rest[size]) {
		return edit{at, size, lex.ZeroWidth}
	}
	return edit{at, size, ""}
}

// colour is a terminal's code for one, as in a program's output.
var colour = lex.Pattern(`^\x1b\[[\d;]*m`)

// joint is where a string of one row is joined to the next.
var joint = lex.Pattern(`^\\n"\s*\+?\s*"`)

// escapes are what follows a backslash in a typed string or in Markdown.
var escapes = [256]string{'n': "\n", 't': "\t", '[': "[", ']': "]", '"': `"`}

// mention takes out Discord's <@123>, or the @name that is copied from the screen.
func mention(text []byte, at int) edit {
	const longest = 34
	inName := func(b byte) bool { return lex.IsLetter(b) || lex.IsDigit(b) || b == '!' || b == '&' }
	end := at + 1 + lex.Leading(text[at+1:min(len(text)-1, at+longest)], inName)
	switch {
	case at > 0 && text[at-1] == '<' && text[end] == '>' && lex.IsDigit(text[end-1]):
		return edit{at - 1, end - at + 2, " "}
	case (at == 0 || text[at-1] <= ' ') && end > at+2 && lex.IsLetter(text[at+1]) && text[end] == ' ':
		return edit{at, end - at, " "}
	}
	return edit{}
}

// lookalikes are the plain spellings of single characters. A map would be slow for a grid with millions.
var lookalikes = [...]string{
	'\u0085': "\n", '\u2028': "\n", '\u2029': "\n",
	'\u202f': " ", '\u205f': " ", '\u3000': " ",
	'−': "-", '‐': "-", '‑': "-", '‒': "-", '–': "-",
	'“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`, '‘': "'", '’': "'",
	'│': "|", '┃': "|", '║': "|",
	'↓': "v", '⬇': "v", '↑': "^", '⬆': "^", '←': "<", '⬅': "<", '→': ">", '➡': ">",
	'…': "...", '⋮': "...", '⋯': "...",
}

// ascii is the plain spelling of a character, or "" if it has none.
func ascii(r rune) string {
	const fullWidth = "+,-./0123456789:;" // of East Asian keyboards
	switch {
	case int(r) < len(lookalikes) && lookalikes[r] != "":
		return lookalikes[r]
	case r >= '\u2000' && r <= '\u200a':
		return " "
	case r >= '＋' && r <= '；':
		return fullWidth[r-'＋':][:1]
	case r >= '─' && r <= '╿':
		return "--"
	}
	return ""
}

// isInvisible knows zero-width spaces, marks of writing direction, and the selector of emoji.
func isInvisible(r rune) bool {
	return r >= '\u200b' && (r <= '\u200f' || r >= '\u202a' && r <= '\u202e' || r >= '\u2060' &&
		r <= '\u2069' || r == '\ufeff' || r == '\ufe0f')
}
