// Package argument reads a function's arguments as LeetCode states them, in JSON,
// and the values after a grid as a whole program reads them.
package argument

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// Found is an argument, and where it was written.
type Found struct {
	lex.Span
	Name  string // in lower case
	Value puzzle.Argument
	// Loose is set if no comma ties it to the grid before it, so that it may belong to the next.
	Loose bool
}

var nameAndSign = lex.Pattern(`^["']?([A-Za-z]\w*)["']? *:?[=:]\s*`)

// Named reads the "name = value" at an offset. One of the parameters may also be
// typed plainly, up to the end of its line, as in "word = oath".
func Named(text []byte, at int, parameters []puzzle.Parameter) (Found, bool) {
	match := nameAndSign().FindSubmatch(lex.Head(text[at:], 64))
	if match == nil {
		return Found{}, false
	}
	name, from := strings.ToLower(string(match[1])), at+len(match[0])
	n := Index(parameters, match[1])
	if n < 0 && !bytes.Contains(match[0], []byte("=")) { // a key of some record
		return Found{}, false
	}
	value, end := decode(text, from)
	if n >= 0 && !parameters[n].Admits(value) &&
		!bytes.Contains(match[0], []byte("\n")) {
		value, end = plainly(text, from, parameters[n])
	}
	return Found{Span: lex.Span{Start: at, End: end}, Name: name, Value: value}, value != nil
}

// Index is that of the parameter with a name, or -1.
func Index(parameters []puzzle.Parameter, name []byte) int {
	return slices.IndexFunc(parameters, func(p puzzle.Parameter) bool { return lex.IsOneOf(name, p.Name) })
}

// After reads the arguments that follow a grid in brackets. Those with no name fill
// the parameters in order. One that is no parameter needs a name, and a comma before it.
func After(text []byte, at int, parameters []puzzle.Parameter) (found []Found) {
	const most = 16
	for len(found) < most {
		start := skip(text, at)
		next, named := Named(text, start, parameters)
		switch n := len(found); {
		case named && text[at] == ',':
		case named && Index(parameters, []byte(next.Name)) >= 0:
			next.Loose = true
		case !named && n < len(parameters):
			next = Found{Span: lex.Span{Start: start}, Name: parameters[n].Name}
			next.Value, next.End = decode(text, start)
			if !parameters[n].Admits(next.Value) || !endsValue().Match(lex.Head(text[next.End:], 64)) {
				return found
			}
		default:
			return found
		}
		found, at = append(found, next), next.End
	}
	return found
}

var endsValue = lex.Pattern(`^[ \t]*(?:[,;)\r\n\x60]|$)`)

// Below reads every parameter from the lines under a grid, or gives nil.
func Below(text []byte, at int, parameters []puzzle.Parameter) (found []Found) {
	for _, p := range parameters {
		start := skip(text, at)
		value, end := decode(text, start)
		if !p.Admits(value) || !endsLine(text, end) {
			value, end = plainly(text, start, p)
		}
		if value == nil {
			return nil
		}
		found, at = append(found, Found{Span: lex.Span{Start: start, End: end}, Name: p.Name, Value: value}), end
	}
	return found
}

func skip(text []byte, at int) int { return len(text) - len(bytes.TrimLeft(text[at:], " \t\r\n,;")) }

func endsLine(text []byte, at int) bool {
	rest := bytes.TrimLeft(text[at:], " \t\r")
	return len(rest) == 0 || rest[0] == '\n' || rest[0] == ';'
}

// asJSON respells the tuples, lists and strings of source code.
var asJSON = strings.NewReplacer("(", "[", ")", "]", "{", "[", "}", "]", "'", `"`)

// decode reads a number, a string or a list with no other in it, or gives nil.
func decode(text []byte, at int) (value puzzle.Argument, end int) {
	text, end = lex.Head(text, at+fault.MaxTalk), at
	for open := false; end < len(text) && (open || end == at); {
		var kind lex.Kind
		if kind, end = lex.Token(text, end); kind == lex.Comment || kind == lex.Opening && open {
			return nil, at
		}
		open = kind == lex.Opening || open && kind != lex.Closing
	}
	var decoded any
	if written := text[at:end]; json.Unmarshal(written, &decoded) != nil {
		_ = json.Unmarshal([]byte(asJSON.Replace(string(written))), &decoded) // which stays nil if this fails too
	}
	return typed(decoded), end
}

func typed(decoded any) puzzle.Argument {
	const exact = 1 << 53 // in a float64
	switch value := decoded.(type) {
	case float64:
		if value == float64(int64(value)) && max(value, -value) < exact {
			return puzzle.Number(value)
		}
	case string:
		return puzzle.Word(value)
	case []any:
		words, numbers := puzzle.Words{}, []int{}
		for _, item := range value {
			switch item := typed(item).(type) {
			case puzzle.Word:
				words = append(words, string(item))
			case puzzle.Number:
				numbers = append(numbers, int(item))
			}
		}
		if len(words) == len(value) {
			return words
		} else if len(value) == 2 && len(numbers) == 2 {
			return puzzle.Place{Row: numbers[0], Col: numbers[1]}
		}
	}
	return nil
}

var plainValue = lex.Pattern(`^(?:(\d{1,9})[ ,]+(\d{1,9})|[^\s,;"'\x60=()[\]{}]+)`)

// plainly reads a place as "row col", a word with no quotes, or a count and that many words. Each ends its line.
func plainly(text []byte, at int, p puzzle.Parameter) (value puzzle.Argument, end int) {
	match := plainValue().FindSubmatch(lex.Head(text[at:], 4096))
	if match == nil || !endsLine(text, at+len(match[0])) {
		return nil, at
	}
	end = at + len(match[0])
	if match[1] != nil {
		value = puzzle.Place{Row: lex.Int(match[1]), Col: lex.Int(match[2])}
	} else if count, flaw := lex.Number(match[0]); flaw == lex.Sound && p.Admits(puzzle.Words{}) {
		words := puzzle.Words{}
		for len(words) < int(count) {
			word, next := plainly(text, skip(text, end), puzzle.Parameter{Example: puzzle.Word("")})
			if word == nil || next-at > fault.MaxTalk {
				return nil, at
			}
			words, end = append(words, string(word.(puzzle.Word))), next
		}
		value = words
	} else {
		value = puzzle.Word(match[0])
	}
	if !p.Admits(value) {
		return nil, at
	}
	return value, end
}
