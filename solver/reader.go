package solver

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/words"
)

// reader reads some texts as the input of one puzzle after another.
type reader struct {
	options Options
	texts   []Text
	bytes   int
	start   *Cell
	// scans keeps each way in which a text was read, since many puzzles share one.
	scans map[string]scanned
	// quick is set by ReadQuickly, and gaveUp once its limits are passed.
	quick, gaveUp bool
}

type scanned struct {
	result *scan.Result
	fault  *fault.Fault
}

var startPattern = regexp.MustCompile(`(?i)^[\s(\[]*(?:r(?:ow)?\s*)?(-?\d{1,9})(?:[\s,;]+|[\s,;]*c(?:ol(?:umn)?)?\s*)(-?\d{1,9})[\s)\]]*$`)

func newReader(options Options, texts []Text) (*reader, *Refusal) {
	r := &reader{options: options, texts: texts, scans: map[string]scanned{}}
	for _, text := range texts {
		r.bytes += len(text.Body)
	}
	if r.bytes > MaxBytes {
		return nil, refuse(Text{}, options, fault.TooManyBytes())
	}
	if options.Start != "" {
		parts := startPattern.FindStringSubmatch(options.Start)
		if parts == nil {
			return nil, &Refusal{Problem: words.Quoted(options.Start) + " is not a start.",
				Fix: "Give the row and then the column, such as 0,2.", NeedsStart: true}
		}
		row, _ := strconv.Atoi(parts[1]) // the pattern admits only numbers that fit
		col, _ := strconv.Atoi(parts[2])
		r.start = &Cell{Row: row, Col: col}
	}
	return r, nil
}

// nextText splits Options.Reading into a part for each text, since a choice made
// about one says nothing about another.
const nextText = "_"

// read takes the texts for a puzzle's input. Without a puzzle, each text is taken
// for the input of the first one with its layout.
func (r *reader) read(named *Puzzle) (*Input, *Refusal) {
	all := collector{input: Input{Options: r.options}}
	readings := strings.Split(r.options.Reading+strings.Repeat(nextText, len(r.texts)), nextText)
	for n, text := range r.texts {
		result, fault := r.scan(n, named, readings[n])
		if fault != nil {
			refusal := refuse(text, r.options, fault)
			for i := range fault.Readings {
				way := &refusal.Ways[i].Options
				way.Reading = strings.Join(append(readings[:n:n], way.Reading), nextText)
			}
			return nil, refusal
		}
		p := named
		if p == nil {
			p = puzzleOf[withLayout(result.Layout)[0]]
		}
		if refusal := p.checkValues(text, r.options, result); refusal != nil {
			return nil, refusal
		}
		for i := range result.Cases {
			if fault := all.add(p, text.Name, &result.Cases[i]); fault != nil {
				return nil, refuse(text, r.options, fault)
			}
		}
		all.input.Skipped += result.Skipped
	}
	return &all.input, all.input.checkStartApplies()
}

func (r *reader) scan(n int, p *Puzzle, reading string) (*scan.Result, *fault.Fault) {
	options := scan.Options{Start: r.start, Reading: reading, Aliases: withLayout(puzzle.Rectangles)[0].Shown}
	var values *catalog.Range
	if p != nil {
		options.Layout, options.Aliases, options.Parameters = p.entry.Layout, p.entry.Shown, p.entry.Parameters
		options.Digits = p.entry.Values.SingleDigits()
		if p.Name != catalog.StatedName && p.entry.Layout != puzzle.Dungeon {
			options.Foreign, values = p.entry.Foreign, p.entry.Values
		}
	}
	first := r.scanOnce(n, options, values)
	if first.fault == nil || p == nil || p.Name != catalog.StatedName {
		return first.result, first.fault
	}
	// A stated rule has no layout of its own, and takes the one that the text has.
	switch fits := first.fault.Fits; {
	case fits == puzzle.Triangle, fits == puzzle.Size && !p.entry.Rule.UsesValues():
		options.Layout = fits
	case fits != puzzle.Unknown && fits != puzzle.Size, len(options.Aliases) > 0 &&
		!bytes.ContainsAny(r.texts[n].Body, "0123456789"):
		options.Layout = puzzle.Symbols
	default:
		return nil, first.fault
	}
	second := r.scanOnce(n, options, values)
	return second.result, second.fault
}

// scanOnce shares a scan among puzzles with other values, unless it had to ask about those.
func (r *reader) scanOnce(n int, options scan.Options, values *catalog.Range) scanned {
	key := fmt.Sprintf("%d %v %v %t %#v %t", n, options.Layout, options.Aliases, options.Digits,
		options.Parameters, options.Foreign != nil)
	ownKey := fmt.Sprintf("%s %p", key, values)
	for _, known := range []string{key, ownKey} {
		if s, done := r.scans[known]; done {
			return s
		}
	}
	if foreign := options.Foreign; foreign != nil {
		options.Foreign = func(g *grid.Grid) int {
			key = ownKey
			return foreign(g)
		}
	}
	result, fault := scan.Read(r.texts[n].Body, options)
	r.scans[key] = scanned{result, fault}
	return r.scans[key]
}

// withLayout lists the puzzles that are read in one way.
func withLayout(layout puzzle.Layout) []*catalog.Entry {
	return catalog.Where(func(e *catalog.Entry) bool { return e.Layout == layout })
}
