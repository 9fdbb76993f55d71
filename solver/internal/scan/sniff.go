package scan

import "bytes"

// evidence is what the opening of a text says about its layout.
type evidence struct {
	// numbers and mapWords count what stands on lines that are not prose.
	numbers, mapWords int
	numbersBeforeMaps int
	symbols, arrows   int // in mapWords; the treasure counts as an arrow
	literal           bool
	fromFirstMap      []byte
}

// sniff looks at a fixed amount of text, however long the input is.
func sniff(lex lexer) evidence {
	const mostTokens, mostBytes = 4096, 1 << 20
	whole := lex.text
	lex.text = whole[:min(len(whole), lex.pos+mostBytes)]

	var total, line evidence
	var prose, loners int // on this line: other words, and map words that could be prose
	for seen := 0; ; seen++ {
		tok := lex.next()
		switch tok.kind {
		case number:
			line.numbers++
			if line.mapWords == 0 && prose == 0 {
				line.numbersBeforeMaps++
			}
		case opening:
			total.literal = total.literal || opensLiteral(lex)
		case word:
			switch tally := tallySymbols(lex.bytes(tok), anyAlphabet); {
			case tally.mostlySymbols():
				if line.mapWords == 0 {
					line.fromFirstMap = whole[tok.start:]
				}
				line.mapWords++
				line.symbols += tally.symbols
				line.arrows += tally.arrows
				if tally.symbols == 1 {
					loners++
				}
			case !isHeaderWord(lex.bytes(tok)):
				prose++
			}
		default:
		}
		last := tok.kind == end || seen == mostTokens
		if tok.kind == lineBreak || last {
			if prose > 0 && loners == line.mapWords {
				line = evidence{numbers: line.numbers, numbersBeforeMaps: line.numbersBeforeMaps}
			}
			if line.numbers+line.mapWords > prose || line.numbers >= 6 {
				total.add(line)
			}
			line, prose, loners = evidence{}, 0, 0
		}
		if last {
			return total
		}
	}
}

func (e *evidence) add(line evidence) {
	if e.mapWords == 0 {
		e.numbersBeforeMaps += line.numbersBeforeMaps
		e.fromFirstMap = line.fromFirstMap
	}
	e.numbers += line.numbers
	e.mapWords += line.mapWords
	e.symbols += line.symbols
	e.arrows += line.arrows
}

// showsMaps allows for a header before the maps and an index above each.
func (e evidence) showsMaps() bool {
	const longestHeader = 6
	if e.literal || e.mapWords == 0 {
		return false
	}
	return e.mapWords > e.numbers ||
		e.numbersBeforeMaps <= longestHeader && e.mapWords > e.numbers-e.numbersBeforeMaps
}

func (e evidence) layout() Layout {
	switch {
	case !e.showsMaps():
		return Rectangles
	case e.arrows < 2 && (bytes.IndexByte(e.fromFirstMap, 'A') >= 0 || bytes.IndexByte(e.fromFirstMap, 'B') >= 0):
		return Maze
	}
	return Dungeon
}

func (e evidence) cells() int { return e.numbers + e.symbols }

// plausible is enough to prefer a code block to the talk around it.
func (e evidence) plausible() bool { return e.literal || e.cells() >= 2 }

// convincing is enough to answer a message that nobody marked as a puzzle.
// "^^", "..." and a date are not.
func (e evidence) convincing() bool {
	if e.showsMaps() {
		return e.cells() >= 6 && e.mapWords+e.numbers >= 2 && (e.arrows > 0 || e.layout() == Maze)
	}
	return e.literal || e.numbers >= 4
}
