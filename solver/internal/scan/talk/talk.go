// Package talk reads what the text around a puzzle says of it: the output that
// its example states, named values such as k = 1, its size, and its name.
package talk

import (
	"bytes"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/lex"
)

// Value is a number with a name, and where it was written.
type Value struct {
	Number, Offset int
}

// valueAt reads the number that a pattern has found between two offsets.
func valueAt(text []byte, start, end int) Value { return Value{lex.Int(text[start:end]), start} }

// Facts is what the talk says of one block.
type Facts struct {
	Output string
	Values map[string]Value // by name, in lower case
	// Arguments are those numbers too, and the places and words.
	Arguments puzzle.Arguments
	// Listed names the arguments that are surely meant for the puzzle.
	Listed []string
	// End is the offset after the last value that follows the block.
	End int
}

const nearby = 240 // bytes

var (
	namedValue = lex.Pattern(`(?:^|[^\w.\]])["']?([A-Za-z]\w*)["']?(?:: ` +
		`\w+)? *(?::=|=|:)\s*(-?\d{1,18})[ \t]*(?:[,;)}\r\n]|$|[A-Za-z]|\.\s)`)
	bareValue   = lex.Pattern(`^[\s,;]*(-?\d{1,18})[ \t]*(?:[,;)\r\n]|$)`)
	printedSize = lex.Pattern(`^\s*\[(\d{1,9}) rows x (\d{1,9}) columns\]`) // by pandas
	loopHead    = lex.Pattern(`\bfor\b[^;\n]*$`)
	crossSize   = lex.Pattern(`(?im)^\W*(?:size\W*)?(\d{1,9}) *[x×] *(\d{1,9})\s*$`)
)

// About reads the talk within a span, which holds the block and no other that
// is being read. A bare value may fill a parameter.
func About(d *block.Document, b *block.Block, within lex.Span) Facts {
	facts := Facts{Values: map[string]Value{}, Arguments: puzzle.Arguments{}, End: b.End, Output: Output(d, b, within)}
	var needed []string
	for _, p := range d.Parameters {
		if p.Numbers() == 1 {
			needed = append(needed, p.Name)
		}
	}
	section := within
	for _, h := range d.Headings {
		if h.End <= b.Start {
			section.Start = max(section.Start, h.End)
		} else if h.Start >= b.End {
			section.End = min(section.End, h.Start)
		}
	}
	near := lex.Span{Start: max(section.Start, b.Start-nearby), End: min(section.End, b.End+nearby)}
	facts.readAbove(d.Text, lex.Span{Start: near.Start, End: b.Start})
	facts.readBelow(d.Text[:near.End], needed)
	if size := printedSize().FindSubmatchIndex(d.Text[b.End:near.End]); size != nil {
		facts.readSize(d.Text, b.End, size)
	}
	// Source code and questions may name a value anywhere, and code may name it twice.
	if len(needed) > 0 && within.Size()-b.Size() < 64<<10 {
		far := Facts{Values: map[string]Value{}}
		far.read(d.Text, lex.Span{Start: within.Start, End: b.Start})
		far.read(d.Text, lex.Span{Start: b.End, End: within.End})
		for _, name := range needed {
			_, isNear := facts.Values[name]
			if value, found := far.Values[name]; found && value.Offset >= 0 && !isNear {
				facts.Values[name] = value
			} else if value.Offset < 0 && d.Code && b.Role != block.Input {
				delete(facts.Values, name)
			}
		}
	}
	facts.readArguments(d, b, section, within.Size() == len(d.Text))
	for name, value := range facts.Values {
		if facts.Arguments[name] == nil {
			facts.Arguments[name] = puzzle.Number(value.Number)
		}
	}
	return facts
}

// read takes the values in a span, and gives the offset after the last, or 0. A
// name with two values gets no offset.
func (f *Facts) read(text []byte, within lex.Span) (end int) {
	for bytes.ContainsAny(within.In(text), "=:") {
		written := within.In(text)
		match := namedValue().FindSubmatchIndex(written)
		if match == nil {
			break
		}
		name := strings.ToLower(string(written[match[2]:match[3]]))
		value := valueAt(text, within.Start+match[4], within.Start+match[5])
		within.Start += match[5]
		if loopHead().Match(text[max(0, value.Offset-24):value.Offset]) &&
			bytes.HasPrefix(written[match[5]:], []byte(";")) {
			continue
		}
		if before, again := f.Values[name]; again && (before.Number != value.Number || before.Offset < 0) {
			value.Offset = -1
		}
		f.Values[name], end = value, within.Start
	}
	return end
}

// readSize takes the two numbers of a match that was made at an offset.
func (f *Facts) readSize(text []byte, at int, match []int) {
	f.Values["rows"] = valueAt(text, at+match[2], at+match[3])
	f.Values["cols"] = valueAt(text, at+match[4], at+match[5])
}

// readAbove goes up from the block for as long as the lines name values.
func (f *Facts) readAbove(text []byte, above lex.Span) {
	for own := true; above.Size() > 0; own = false {
		line := above
		line.Start += bytes.LastIndexByte(above.In(text), '\n') + 1
		above.End = max(above.Start, line.Start-1)
		written := bytes.TrimSpace(line.In(text))
		if size := crossSize().FindSubmatchIndex(line.In(text)); size != nil && !own {
			f.readSize(text, line.Start, size)
			return
		}
		// A label or a fence may stand between the values and the rows.
		passes := own || !bytes.ContainsAny(written, "0123456789") && len(bytes.Fields(written)) < 3
		if !own && bytes.ContainsAny(written, "([") || f.read(text, line) == 0 && !passes {
			return
		}
	}
}

// readBelow goes down likewise, and stops at a name that the block has already,
// which belongs to the next.
func (f *Facts) readBelow(text []byte, needed []string) {
	for _, name := range needed {
		match := bareValue().FindSubmatchIndex(text[f.End:])
		if _, named := f.Values[name]; !named && match != nil {
			f.Values[name], f.End = valueAt(text, f.End+match[2], f.End+match[3]), f.End+match[3]
		}
	}
	for line, own := lex.Line(text, f.End), true; line.Size() > 0; line, own = lex.Line(text, line.End), false {
		if bytes.HasSuffix(bytes.TrimSpace(line.In(text)), []byte("=")) {
			line.End = lex.Line(text, line.End).End // a judge's test box has the value on the next line
		}
		more := Facts{Values: map[string]Value{}}
		end := more.read(text, line)
		if !own && (bytes.ContainsAny(line.In(text), "([") ||
			end == 0 && len(bytes.Trim(line.In(text), "` \r\n")) > 0) {
			return
		}
		for name, value := range more.Values {
			if _, again := f.Values[name]; again {
				return
			}
			f.Values[name], f.End = value, end
		}
	}
}
