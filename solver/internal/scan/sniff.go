package scan

import "bytes"

// evidence is what the opening of a text says about its layout.
type evidence struct {
	// These count what stands on lines that are not prose.
	lines, numbers, mapWords int
	numbersBeforeMaps        int
	tally                    // of mapWords
	literal                  bool
	fromFirstMap             []byte
}

// sniff looks at a fixed amount of text, however long the input is.
func sniff(lex lexer) (total evidence) {
	const mostTokens = 4096
	whole := lex.text
	lex = lex.window(margin)
	var line lineEvidence
	for seen := 0; ; seen++ {
		tok := lex.next()
		switch tok.kind {
		case number:
			line.seeNumber(lex.text, tok)
		case word:
			line.seeWord(whole, tok)
		case opening:
			total.literal = total.literal || opensRows(lex, tok)
		case labelMark:
			line.prose = min(line.prose, 1) // a label is one word, however long
		default:
		}
		last := tok.kind == end || seen == mostTokens
		if tok.kind == lineBreak || last {
			total.add(line)
			line = lineEvidence{}
		}
		if last {
			return total
		}
	}
}

// lineEvidence is what one line says, unless it proves to be prose.
type lineEvidence struct {
	evidence
	prose           int // words that are no map rows
	loners          int // map words of one symbol, like "A", which could be prose
	run, longestRun int // numbers side by side: now, and at most
}

// endsDateOrTime reports whether a number after this text ends a 10:30 or a 12/03/2026.
func endsDateOrTime(before []byte) bool {
	before = before[max(0, len(before)-len("/03/")):]
	last := len(before) - 1
	return last > 0 && isDigit(before[last-1]) && (before[last] == ':' || before[last] == '/' && bytes.IndexByte(before[:last], '/') >= 0)
}

func (l *lineEvidence) seeNumber(text []byte, tok token) {
	if endsDateOrTime(text[:tok.start]) {
		return
	}
	l.numbers++
	l.run++
	l.longestRun = max(l.longestRun, l.run)
	if l.mapWords == 0 && l.prose <= 1 {
		l.numbersBeforeMaps++
	}
}

func (l *lineEvidence) seeWord(text []byte, tok token) {
	l.run = 0
	written := text[tok.start:tok.end]
	switch symbols := tallySymbols(written, anyAlphabet); {
	case symbols.mostlySymbols():
		if l.mapWords == 0 {
			l.fromFirstMap = text[tok.start:]
		}
		l.mapWords++
		if l.tally.add(symbols); symbols.symbols == 1 {
			l.loners++
		}
	case !isHeaderWord(written):
		l.prose++
	}
}

func (e *evidence) add(line lineEvidence) {
	const longRun = 4
	if line.prose > 0 && line.loners == line.mapWords {
		line.mapWords, line.tally, line.fromFirstMap = 0, tally{}, nil
	}
	if line.numbers+line.mapWords <= line.prose && line.longestRun < longRun {
		return
	}
	if e.mapWords == 0 {
		e.numbersBeforeMaps += line.numbersBeforeMaps
		e.fromFirstMap = line.fromFirstMap
	}
	e.lines++
	e.numbers += line.numbers
	e.mapWords += line.mapWords
	e.tally.add(line.tally)
}

// showsMaps allows for a header before the maps and an index above each. Dots
// among many numbers are a printout's ellipsis.
func (e evidence) showsMaps() bool {
	const longestHeader = 6
	if e.literal || e.mapWords == 0 || e.floors == e.symbols && e.numbers > longestHeader {
		return false
	}
	return e.mapWords > e.numbers || e.numbersBeforeMaps == int(fieldCount) && e.arrows > e.mapWords ||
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

// contradicts explains a failure to read maps as numbers, or numbers as maps.
func (e evidence) contradicts(named Layout) *Fault {
	if !e.convincing() || e.showsMaps() == (named == Dungeon || named == Maze) || !e.showsMaps() && e.mapWords > 0 {
		return nil
	}
	fault := faultAt(Nowhere, "", "That is a grid of numbers, and this puzzle is played on a map.")
	if e.showsMaps() {
		fault.Problem = "That is a map, and this puzzle is played on numbers."
	}
	fault.Fits = e.layout()
	return fault
}

// opensRows reports whether the first thing in the bracket just read is a list
// of numbers, perhaps after a word such as "vec!". That is no call like f(g(1)).
func opensRows(lex lexer, outer token) bool {
	for range longestLabel {
		switch tok := lex.next(); {
		case skipComment(&lex, tok):
		case tok.kind == opening:
			count := listLength(lex)
			return count > 1 || count == 1 && tok.mark() != '(' && outer.mark() != '('
		case tok.kind != word && tok.kind != lineBreak:
			return false
		}
	}
	return false
}

func (e evidence) cells() int { return e.numbers + e.symbols }

// plausible is enough to prefer a code block to the talk around it.
func (e evidence) plausible() bool { return e.literal || e.cells() >= 2 }

// convincing is enough to answer a message that nobody marked as a puzzle.
// "^^", "..." and a date are not.
func (e evidence) convincing() bool {
	if e.showsMaps() {
		return e.cells()+e.others >= 6 && (e.lines > 1 || e.mapWords+e.numbers > 2) && (e.arrows > 0 || e.layout() == Maze)
	}
	return e.literal || e.numbers >= 4
}
