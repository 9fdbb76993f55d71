package scan

import "bytes"

// checkThousands refuses a point or a comma that may mark thousands.
func (t *table) checkThousands(pieces []piece, picked choices) *Fault {
	cells := 0
	for _, p := range pieces {
		cells += len(p.grid.Cells)
	}
	// A program that prints decimals prints every cell so.
	if tok := t.firstThousand; tok.kind == number && t.pointedCells < cells {
		return faultAt(tok.start, "Write it with no point.", "%s could be %d or %d000.", Quoted(t.text[tok.start:tok.end]), tok.value, tok.value)
	}
	const commasSplit = "commas"
	if at := thousandsComma(newLexer(t.text, t.extent)); at >= 0 && !picked.has(commasSplit) {
		return faultAt(at, "Take out the marks between thousands, or put a space after every comma between cells.",
			"This comma could split two cells, or mark thousands.").or(picked.offer(commasSplit, "Every comma splits cells"))
	}
	return nil
}

// thousandsComma finds the first comma in a grid such as "1,200, 3,400" or
// "1,000⏎2,500", or gives -1. There, every comma between digits has just three
// after it, and either other commas have a space, or the number is in quotes, or
// zeros pad only those three.
func thousandsComma(lex lexer) int {
	const enough = 4096
	first := -1
	var spacedComma, quoted, paddedGroup, shortLead bool
	var before, previous token
	for range enough {
		tok := lex.next()
		if tok.kind == end {
			break
		}
		if tok.kind == number && previous.kind == separator && previous.mark() == ',' && before.kind == number {
			switch group := lex.bytes(tok); {
			case tok.start-before.end > 1:
				spacedComma = true
			case len(group) != 3 || len(bytes.Trim(group, "0123456789")) > 0:
				return -1
			default:
				if first < 0 {
					first = previous.start
				}
				quoted = quoted || bytes.HasSuffix(lex.text[:before.start], []byte(`"`))
				paddedGroup = paddedGroup || group[0] == '0'
				shortLead = shortLead || before.end-before.start < 3 && before.value > 0
			}
		}
		before, previous = previous, tok
	}
	if spacedComma || (quoted || paddedGroup) && shortLead {
		return first
	}
	return -1
}
