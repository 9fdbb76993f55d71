package choose

import (
	"bytes"
	"slices"
	"unicode"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/lex"
)

// rank is how likely a block is to be the puzzle.
type rank int

const (
	none     rank = iota
	scrap         // a line or a list, too little to be a grid beside any other
	moves         // a program's table of moves
	thin          // one column, or one line with no row breaks
	answered      // a grid in an output or an explanation
	aside         // of another layout, or a literal in the talk beside a code block
	strong
	example // under "Input"
)

// rank goes by a block's look and then by its place. fenced is set if some grid has a code block.
func (c *Chooser) rank(b *block.Block, fenced bool) rank {
	isGrid := c.isGrid(b)
	switch isThin := b.Kind == block.Lines && !b.Map && (b.Rows > 1 || b.Numbers >= 4); {
	case b.Role == block.Input && (isGrid || isThin || b.Kind == block.Lists && c.isGiven(b)):
		return example
	case c.isMoves(b):
		return moves
	case !isGrid && isThin && b.Role == block.Plain && !c.Code:
		return thin
	case !isGrid:
		return scrap
	case b.Role != block.Plain:
		return answered
	case b.Map != c.Layout.IsMap() && c.Layout != puzzle.Unknown && c.Layout != puzzle.Symbols,
		fenced && !b.Fenced && b.Kind != block.Lines && (!c.Code || !c.isOwn(b)):
		return aside
	}
	return strong
}

var (
	// computed is a table that a program fills, such as [[0] * w for _ in rows].
	computed  = lex.Pattern(`[\]}] *(?:[*+;] *\w|for\b)`)
	named     = lex.Pattern(`\pL["']? *[:=]`)
	digitRows = lex.Pattern(`\d{3}\W*$`)
)

func (c *Chooser) isGrid(b *block.Block) bool {
	head, lead := lex.Head(b.In(c.Text), 1024), c.lead(b)
	// In code, tuples are places or a path, and zeros a table to fill.
	isTuples := b.Opener == '(' && !bytes.ContainsFunc(head, unicode.IsLetter)
	isZeros := b.Kind == block.Literal && bytes.HasSuffix(lead, []byte("=")) &&
		!bytes.ContainsAny(b.In(c.Text), "123456789")
	switch {
	case b.Map && b.IsWhole() && (b.Role == block.Input || len(lead) == 0 && !c.Code):
		return true
	case b.Map:
		// Hashes alone are a banner, dots an ellipsis, and braces the end of some code.
		varied := !slices.ContainsFunc([]string{"#", ".", "{}();"}, func(marks string) bool {
			return len(bytes.Trim(head, marks+" \t\r\n")) == 0
		})
		return b.Rows > 1 && (varied || b.Role == block.Input || b.Numbers > 0) || b.Convincing(c.Text)
	case b.Kind == block.Lines && b.Rows > 1:
		return b.Numbers > b.Rows || digitRows().Match(head)
	case b.Kind == block.Lines:
		return b.Numbers >= 3 && bytes.ContainsAny(head, ";/|")
	case c.Code && (isTuples || isZeros && b.Role != block.Input):
		return c.isGiven(b) && !bytes.Contains(lead, []byte("("))
	case b.Kind == block.Literal:
		isStated := !c.Code || lex.NamesGrid(lead) || b.Role == block.Input ||
			bytes.HasPrefix(c.Text[b.End:], []byte(") =="))
		return b.Rows > 1 || isStated && !computed().Match(lex.Head(c.Text[b.Start:], min(b.Size()+8, 128)))
	case c.Code && b.Numbers <= b.Rows*(b.Width-1) && !b.Strings: // each has a variable, as q.push({0, 0, k}) does
		return false
	case b.Rows > 1: // lists with names are other values, such as start = [0,0], end = [1,2]
		return b.Strings || !named().Match(head)
	}
	return b.Numbers >= 4 && bytes.ContainsAny(head, ";\n")
}

// isGiven reports whether a block follows a name such as "grid =".
func (c *Chooser) isGiven(b *block.Block) bool {
	return lex.NamesGrid(c.lead(b)) && bytes.HasSuffix(c.lead(b), []byte("="))
}

// lead is the last of what stands before a bracket on its line.
func (c *Chooser) lead(b *block.Block) []byte {
	if b.Kind == block.Lines {
		return nil
	}
	end := b.Start
	if b.Kind == block.Lists {
		end += lex.Label(b.In(c.Text)).End
	}
	return bytes.TrimSpace(c.Text[max(b.Lead.Start, end-48):end])
}

var ownTalk = lex.Pattern(`(?i)\b(?:my|mine|fails?|wrong)\b`)

// isOwn reports whether a block is the sender's, and no part of a statement: it
// is in their source code, their talk leads up to it, or it is a literal after the examples.
func (c *Chooser) isOwn(b *block.Block) bool {
	talk := c.lead(b)
	if c.Code && (b.Fenced || bytes.ContainsAny(talk, "=(")) {
		return b.Role == block.Plain && bytes.ContainsAny(talk, "=(")
	}
	if len(talk) == 0 {
		talk = lex.Head(b.Above.In(c.Text), 256)
	}
	return ownTalk().Match(talk) || b.Kind == block.Literal && b.Role == block.Plain && b.Example > 0 && !c.Code
}

var (
	movesName = lex.Pattern(`(?i)dir|move|step|delta|offset|neigh|adj|\bd[xyrcij4]{0,3}\b|\b(in|of|range)\b`)
	longStep  = lex.Pattern(`(?:[3-9]|\d\d)(?:[^:\w]|$)`)
)

// isMoves knows a program's steps by their small values, and by their name, or
// else as pairs in code that go back or are tuples.
func (c *Chooser) isMoves(b *block.Block) bool {
	const longest = 400
	text, lead := b.In(c.Text), c.lead(b)
	isAssigned := bytes.Contains(lead, []byte("="))
	isArgument := inCall().Match(lead) && !bytes.Contains(lead, []byte("for"))
	if b.Kind == block.Lines || b.Map || len(text) > longest || b.Rows < 2 || lex.NamesGrid(lead) || isArgument {
		return false
	}
	isSmall, goesBack := !longStep().Match(text), bytes.Contains(text, []byte("-1"))
	if movesName().Match(lead) && (c.Code || isAssigned) {
		return isSmall || goesBack && bytes.Contains(text, []byte("0"))
	}
	return c.Code && b.Width == 2 && isSmall && (goesBack || b.Opener == '(') && (isAssigned || !c.isOwn(b))
}
