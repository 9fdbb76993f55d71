package scan

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

// margin is how far from either end of a text its wrapping is looked for, so
// that a large file is not searched once for every kind of it. Wrapping farther
// in is met by the scanners, and refused.
const margin = 64 << 10

// source is a part of a text that may be the puzzle.
type source struct {
	body span
	// example is the body with the talk around it, less any answer that follows.
	example span
	rivals  bool // the user picked it from several
}

// unwrap finds the part of the text that holds the puzzle.
func unwrap(text []byte, picked choices) (source, *Fault) {
	found := sources(text)
	var readings []Reading
	for n, s := range found[:min(len(found), maxReadings)] {
		key := fmt.Sprint("part", n)
		if s.rivals = len(found) > 1; !s.rivals || picked.has(key) {
			return s, nil
		}
		readings = append(readings, picked.offer(key, fmt.Sprint("The one on line ", Locate(text, s.firstToken(text)).Line)))
	}
	return source{}, faultAt(found[1].firstToken(text), "Send one at a time, or put maps that belong together in one code block.",
		"A second puzzle starts here.").or(readings...)
}

func (s source) firstToken(text []byte) int {
	lex := newLexer(text, s.body)
	lex.skipEmptyLines()
	return lex.next().start
}

// sources lists the first few puzzles: of each example, its code blocks if it
// has any. There is always one, if only the whole text.
func sources(text []byte) (found []source) {
	for rest := (span{0, len(text)}); len(found) < maxReadings; {
		example := span{rest.start, findOutput(text, rest)}
		rest.start = example.end
		bodies := puzzlesBetween(text, example, "```")
		if len(bodies) == 0 {
			bodies = []span{inlineBody(text, example)}
			// With no "Input", the word "output" may be talk before the real puzzle.
			if inputLabel.find(text, span{example.start, rest.end}) < 0 {
				bodies = append(bodies, puzzlesBetween(text, rest, "```")...)
			}
		}
		for _, body := range bodies {
			found = append(found, source{body: body, example: example})
		}
		if rest.start = inputLabel.find(text, rest); rest.start < 0 || !sniff(newLexer(text, rest)).plausible() {
			break
		}
	}
	return found
}

// inlineBody narrows to a lone piece of inline code, a spoiler or a quotation
// that has only talk around it. Elsewhere those marks are mere decoration.
func inlineBody(text []byte, body span) span {
	// Talk around a puzzle is typed in chat, so a file need not be searched.
	if body.size() > margin {
		return body
	}
	for _, marks := range []string{"`", "||", `"`, "“ ”"} {
		inner := puzzlesBetween(text, body, marks)
		if len(inner) == 1 && !hasCells(text, span{body.start, inner[0].start}) && !hasCells(text, span{inner[0].end, body.end}) &&
			sniff(newLexer(text, inner[0])).convincing() {
			return inner[0]
		}
	}
	return body
}

func hasCells(text []byte, within span) bool { return sniff(newLexer(text, within)).cells() > 0 }

// languageTag is what commonly follows an opening fence. Any other tag reads as
// a title, and so cannot hide a first row with a typo.
var languageTag = regexp.MustCompile(`^(?i:te?xt|plain(text)?|py(thon3?)?|c(pp|\+\+|s|sharp|sv)?|java(script)?|[jt]s(on)?|go(lang)?|r(s|ust)|kotlin|matlab|md|ya?ml|(ba)?sh)(\s|\\n)`)

// puzzlesBetween lists the first few stretches between a pair of marks that
// hold cells. marks is one mark, or two and a space. The last stretch may lack
// its closing mark.
func puzzlesBetween(text []byte, within span, marks string) (found []span) {
	const mostBlocks = 64
	opener, closer, differ := strings.Cut(marks, " ")
	if !differ {
		closer = opener
	}
	for range mostBlocks {
		open := indexInMargins(text, within, opener)
		if open < 0 || len(found) == maxReadings {
			break
		}
		block := span{open + len(opener), within.end}
		within.start = within.end
		if closed := indexInMargins(text, block, closer); closed >= 0 {
			block.end, within.start = closed, closed+len(closer)
		}
		if opener == "```" {
			block.start += len(languageTag.Find(text[block.start:min(block.end, block.start+16)]))
		}
		if sniff(newLexer(text, block)).plausible() {
			found = append(found, block)
		}
	}
	return found
}

// indexInMargins is the offset of the first mark near either end of a span, or -1.
func indexInMargins(text []byte, within span, mark string) int {
	for _, from := range []int{within.start, max(within.start, within.end-margin)} {
		if at := bytes.Index(text[from:min(within.end, from+margin)], []byte(mark)); at >= 0 {
			return from + at
		}
	}
	return -1
}
