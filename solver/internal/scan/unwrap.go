package scan

import (
	"bytes"
	"fmt"
	"regexp"
)

// maxReadings is how many buttons fit a row, with one to spare.
const maxReadings = 4

// unwrap finds the part of the text that holds the puzzle: the inside of its
// code block if it has one, and nothing from a judge's "Output:" on.
func unwrap(text []byte, picked choices) (span, *Fault) {
	body := beforeOutput(text, span{0, len(text)})

	blocks := puzzlesBetween(text, body, "```")
	if len(blocks) == 0 {
		return inlineBody(text, body), nil
	}
	var readings []Reading
	for n, block := range blocks {
		key := fmt.Sprint("block", n)
		if len(blocks) == 1 || picked.has(key) {
			return beforeOutput(text, block), nil
		}
		readings = append(readings, picked.offer(key, fmt.Sprint("The block on line ", Locate(text, block.start).Line)))
	}
	return span{}, faultAt(blocks[1].start, "Send one, or put maps that belong together in one block with a blank line between them.",
		"This code block holds a puzzle, and so does the one before it.").or(readings...)
}

// inlineBody narrows to a lone piece of inline code, a spoiler or a quotation
// that has only talk around it. Elsewhere those marks are mere decoration.
func inlineBody(text []byte, body span) span {
	// Talk around a puzzle is typed in chat, so a file need not be searched.
	if body.end-body.start > 64<<10 {
		return body
	}
	for _, mark := range []string{"`", "||", `"`} {
		inner := puzzlesBetween(text, body, mark)
		if len(inner) == 1 && !hasCells(text, span{body.start, inner[0].start}) && !hasCells(text, span{inner[0].end, body.end}) &&
			sniff(newLexer(text, inner[0])).convincing() {
			return inner[0]
		}
	}
	return body
}

// languageTag is what may follow an opening fence. A map row is not one.
var languageTag = regexp.MustCompile(`^[vVtT]*[a-suw-zC-SUW-Z][\w+#-]*[ \t]*(\r|\n|\\n)`)

// puzzlesBetween lists the first few stretches between pairs of a mark that
// hold cells. The last one may lack its closing mark.
func puzzlesBetween(text []byte, within span, mark string) []span {
	const mostBlocks = 64
	var found []span
	for range mostBlocks {
		open := bytes.Index(text[within.start:within.end], []byte(mark))
		if open < 0 || len(found) == maxReadings {
			break
		}
		block := span{within.start + open + len(mark), within.end}
		within.start = within.end
		if length := bytes.Index(text[block.start:block.end], []byte(mark)); length >= 0 {
			block.end = block.start + length
			within.start = block.end + len(mark)
		}
		if mark == "```" {
			block.start += len(languageTag.Find(text[block.start:min(block.end, block.start+32)]))
		}
		if sniff(newLexer(text, block)).plausible() {
			found = append(found, block)
		}
	}
	return found
}

func hasCells(text []byte, within span) bool { return sniff(newLexer(text, within)).cells() > 0 }

// outputLabel is the heading under which a judge's example gives its answer.
var outputLabel = regexp.MustCompile(`(?im)(^#+ )?\**((sample|expected|example|your) )?\b(output|explanation)( ?#?\d+)?\** *(:|\r|$|\\n)`)

// beforeOutput cuts off the answer and the explanation that follow an example.
func beforeOutput(text []byte, body span) span {
	const margin, mostLabels = 24, 16
	whole := body
	// A regular expression is slow over megabytes, so it sees only the
	// surroundings of these stems, which bytes.Index finds at memory speed.
	for _, stem := range []string{"utput", "UTPUT", "xplanation"} {
		from := whole.start
		for range mostLabels {
			at := bytes.Index(text[from:max(from, body.end)], []byte(stem))
			if at < 0 {
				break
			}
			near := span{max(from, from+at-margin), min(whole.end, from+at+margin)}
			from += at + len(stem)
			label := outputLabel.FindIndex(text[near.start:near.end])
			if label != nil && sniff(newLexer(text, span{whole.start, near.start + label[0]})).plausible() {
				body.end = near.start + label[0]
			}
		}
	}
	return body
}

// linesAround counts the lines with something to say that lie wholly outside
// the text that was read.
func linesAround(text []byte, read span) int {
	above := wordyLines(text, span{0, read.start}, true)
	return above + wordyLines(text, span{read.end, len(text)}, false)
}

// wordyLines counts lines that hold a word or a number. The one that borders on
// the puzzle, last above it or first below, was partly read and does not count.
func wordyLines(text []byte, within span, above bool) int {
	lex := newLexer(text, within)
	count, wordy, counts := 0, false, above
	for {
		switch tok := lex.next(); tok.kind {
		case number, word:
			isTag := bytes.HasSuffix(text[:tok.start], []byte("```"))
			wordy = wordy || !isTag && !isRuler(lex.bytes(tok))
		case lineBreak, end:
			if wordy && counts && (tok.kind == lineBreak || !above) {
				count++
			}
			if tok.kind == end {
				return count
			}
			wordy, counts = false, true
		default:
		}
	}
}
