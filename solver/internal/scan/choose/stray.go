package choose

import (
	"bytes"
	"fmt"
	"slices"
	"unicode"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// Stray refuses a grid if something that was passed over, in the same example,
// could be one of its rows or a size that disagrees with it.
func (c *Chooser) Stray(read *block.Block, within lex.Span, g *grid.Grid) *fault.Fault {
	at := c.brokenList(read, within, g)
	for n := 0; n < len(c.Document.Blocks) && at == fault.Nowhere; n++ {
		b := &c.Document.Blocks[n]
		isApart := b.Start >= within.Start && b.End <= within.End && (b.Start >= read.End || b.End <= read.Start)
		isAsSure := b.Role == block.Input || b.Role == block.Plain && read.Role != block.Input
		isDrawing := b.Rows > 1 && isStory(c.Text)
		if isApart && isAsSure && !isDrawing && b.Example == read.Example && c.isRow(b, read, g) {
			at = c.firstCell(b)
		}
	}
	if at == fault.Nowhere {
		return nil
	}
	return fault.At(at, "Move it in if it is a row, or delete it.",
		"This looks like a row or a size, but is no part of the %d x %d grid beside it.", g.Rows, g.Cols)
}

// brokenList finds the numbers and bracket of a row with a typo, right above or below a grid.
func (c *Chooser) brokenList(read *block.Block, within lex.Span, g *grid.Grid) int {
	const longest = 1024
	above := bytes.TrimRight(c.Text[max(within.Start, read.Start-longest):read.Start], " \t\r\n,")
	above = bytes.TrimSpace(above[bytes.LastIndexByte(above, '\n')+1:])
	below := bytes.TrimLeft(lex.Head(c.Text[read.End:max(read.End, within.End)], longest), " \t\r\n,")
	for n, line := range [][]byte{above, lex.Line(below, 0).In(below)} {
		if !bytes.ContainsAny(line, "[]{}") || bytes.ContainsFunc(line, unicode.IsLetter) || line[0] == ')' ||
			len(number().FindAll(line, -1)) < max(2, g.Cols-1) {
			continue
		}
		if n == 0 {
			return bytes.LastIndex(c.Text[:read.Start], line)
		}
		return read.End + bytes.Index(c.Text[read.End:], line)
	}
	return fault.Nowhere
}

var (
	number  = lex.Pattern(`\d+`)
	name    = lex.Pattern(`\w+`)
	addsRow = lex.Pattern(`(\w+)\.(?:append|push\w*|add)\($`)
)

func (c *Chooser) isRow(b, read *block.Block, g *grid.Grid) bool {
	text, isWide := b.In(c.Text), b.Width == min(g.Cols, block.Widest) || g.Triangle && b.Width > g.Cols
	switch {
	case b.Map:
		isRuler := len(bytes.Trim(text, ".# \r\n")) == 0 && (g.Cols <= 3 || c.Code)
		return read.Map && b.Rows == 1 && b.Symbols == g.Cols && !isRuler
	case b.Kind == block.Lines:
		size := string(bytes.Join(number().FindAll(lex.Head(text, 32), 3), []byte(" ")))
		isSize := size == fmt.Sprint(g.Rows, g.Cols) || size == fmt.Sprint(g.Cols, g.Rows)
		numbered := lex.IsNumbered(lex.Label(text).In(text))
		return b.Width > 1 && b.Numbers >= b.Width && !isSize &&
			(isWide && (numbered || b.Labels == 0) || b.Labels == 0 && !c.Code)
	}
	added := addsRow().FindSubmatch(c.lead(b))
	isBare := !bytes.ContainsFunc(c.lead(b), unicode.IsLetter) || added != nil && slices.ContainsFunc(
		name().FindAll(c.lead(read), -1), func(own []byte) bool { return bytes.Equal(own, added[1]) })
	return b.Kind == block.Lists && b.Rows == 1 && isBare && isWide && (g.Cols > 2 || b.Opener == read.Opener)
}
