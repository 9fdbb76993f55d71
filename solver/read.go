package solver

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/scan"
)

// MaxBytes is the size limit of an input, over all of its texts.
const MaxBytes = scan.MaxBytes

// Text is what somebody typed, or one file, in UTF-8.
type Text struct {
	Name string // empty unless it is a file
	Body []byte
}

// Load reads a file. size is its expected length, or 0 if that is unknown. A
// file that is too large or is not text gives a *Refusal.
func Load(name string, r io.Reader, size int64) (Text, error) {
	body, fault, err := scan.Decode(r, size)
	if fault != nil {
		return Text{}, refuse(Text{Name: name}, Options{}, fault)
	}
	return Text{name, body}, err
}

// HoldsPuzzle tells a puzzle, even one with a fault, from chatter.
func (t Text) HoldsPuzzle() bool { return scan.HoldsPuzzle(t.Body) }

// Options is what the user said about an input. All of it is optional.
type Options struct {
	Puzzle  string // any name that Find knows
	Start   string // a dungeon's start: "ROW,COL"
	Reading string // from a Way
}

// Input is the puzzles in some texts.
type Input struct {
	Cases []*Case
	// Guessed is set when no puzzle was named.
	Guessed bool
	// Skipped counts the lines of titles and talk that were not read.
	Skipped int
}

// Read finds the puzzles in texts. Any error is a *Refusal.
func Read(options Options, texts ...Text) (*Input, error) {
	named, scanning, err := options.parse()
	if err != nil {
		return nil, err
	}
	size := 0
	for _, text := range texts {
		size += len(text.Body)
	}
	if size > MaxBytes {
		return nil, refuse(Text{}, options, scan.TooManyBytes())
	}

	all := gathering{input: Input{Guessed: named == nil}}
	// A choice made about one text says nothing about another.
	readings := strings.Split(options.Reading+strings.Repeat(nextText, len(texts)), nextText)[:len(texts)]
	for n, text := range texts {
		scanning.Reading = readings[n]
		result, fault := scan.Read(text.Body, scanning)
		if fault != nil {
			for i, reading := range fault.Readings {
				fault.Readings[i].Key = strings.Join(append(readings[:n:n], reading.Key), nextText)
			}
			return nil, refuse(text, options, fault)
		}
		puzzle := cmp.Or(named, withLayout(result.Layout)[0])
		if refusal := puzzle.checkValues(text, options, result); refusal != nil {
			return nil, refusal
		}
		if fault := all.add(puzzle, text.Name, result); fault != nil {
			return nil, refuse(text, options, fault)
		}
	}
	if err := all.input.checkStartApplies(options); err != nil {
		return nil, err
	}
	return &all.input, nil
}

// nextText splits Options.Reading into a part for each text.
const nextText = "_"

// gathering is an Input while its texts are being read.
type gathering struct {
	input        Input
	cells, grids int
	loose        *Case // bare maps in separate files make one dungeon
}

func (all *gathering) add(puzzle *Puzzle, source string, result *scan.Result) *scan.Fault {
	for _, g := range result.Grids {
		all.cells += len(g.Cells)
	}
	all.grids += len(result.Grids)
	all.input.Skipped += result.Skipped
	switch {
	case all.cells > scan.MaxCells:
		return scan.TooManyCells(scan.Nowhere)
	case all.grids > scan.MaxCases:
		return scan.TooManyCases(scan.Nowhere)
	case result.Bare && all.loose != nil:
		return all.loose.addMaps(result)
	case result.Layout == scan.Dungeon:
		dungeon := &Case{Puzzle: puzzle, Source: source, grids: result.Grids, start: result.Start}
		if all.input.Cases = append(all.input.Cases, dungeon); result.Bare {
			all.loose = dungeon
		}
	default:
		for n := range result.Grids {
			all.input.Cases = append(all.input.Cases, &Case{Puzzle: puzzle, Source: source, grids: result.Grids[n : n+1]})
		}
	}
	return nil
}

func (c *Case) addMaps(more *scan.Result) *scan.Fault {
	if have, next := c.grid(), &more.Grids[0]; have.Rows != next.Rows || have.Cols != next.Cols {
		return &scan.Fault{
			Offset:  scan.Nowhere,
			Problem: fmt.Sprintf("This map is %d x %d, and those before it are %d x %d.", next.Rows, next.Cols, have.Rows, have.Cols),
			Fix:     "Give every map of a dungeon the same size.",
		}
	}
	c.grids, c.Source = append(c.grids, more.Grids...), ""
	return nil
}

// checkStartApplies refuses a start that would otherwise be silently ignored.
func (in *Input) checkStartApplies(options Options) error {
	if len(in.Cases) == 0 {
		return &Refusal{Problem: "There is nothing to read.", Fix: "Send a grid or a set of maps."}
	}
	if options.Start == "" || slices.ContainsFunc(in.Cases, func(c *Case) bool { return c.Maps() > 0 }) {
		return nil
	}
	options.Start = ""
	return &Refusal{
		Problem: "A start was given, but " + in.Cases[0].Puzzle.Title + " has its own rule for where to start.",
		Fix:     "Leave the start out; it is for dungeons.",
		Ways:    []Way{{"Solve it without the start", options}},
	}
}

var startPattern = regexp.MustCompile(`(?i)^[\s(\[]*(?:r(?:ow)?\s*)?(-?\d{1,9})(?:[\s,;]+|[\s,;]*c(?:ol(?:umn)?)?\s*)(-?\d{1,9})[\s)\]]*$`)

func (o Options) parse() (named *Puzzle, scanning scan.Options, err error) {
	scanning.Reading = o.Reading
	if o.Puzzle != "" {
		if named, err = Find(o.Puzzle); err != nil {
			return nil, scanning, err
		}
		scanning.Layout = named.layout
	}
	if o.Start != "" {
		parts := startPattern.FindStringSubmatch(o.Start)
		if parts == nil {
			return nil, scanning, &Refusal{Problem: scan.Quoted([]byte(o.Start)) + " is not a start.", Fix: "Give the row and then the column, such as 0,2.", NeedsStart: true}
		}
		row, _ := strconv.Atoi(parts[1]) // the pattern admits only numbers that fit
		col, _ := strconv.Atoi(parts[2])
		scanning.Start = &Cell{Row: row, Col: col}
	}
	return named, scanning, nil
}

func withLayout(layout scan.Layout) []*Puzzle {
	return slices.DeleteFunc(Puzzles(), func(p *Puzzle) bool { return p.layout != layout })
}
