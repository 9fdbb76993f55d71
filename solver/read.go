package solver

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"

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
	input := &Input{Guessed: named == nil}
	var bytes, cells, grids int
	var loose *Case // bare maps in separate files make one dungeon
	for _, text := range texts {
		if bytes += len(text.Body); bytes > MaxBytes && len(texts) > 1 {
			return nil, refuse(Text{}, options, scan.TooManyBytes())
		}
		result, fault := scan.Read(text.Body, scanning)
		if fault != nil {
			return nil, refuse(text, options, fault)
		}
		puzzle := named
		if puzzle == nil {
			puzzle = withLayout(result.Layout)[0]
		}
		if refusal := puzzle.checkValues(text, options, result); refusal != nil {
			return nil, refusal
		}

		for _, g := range result.Grids {
			cells += len(g.Cells)
		}
		grids += len(result.Grids)
		switch {
		case cells > scan.MaxCells:
			return nil, refuse(Text{}, options, scan.TooManyCells(scan.Nowhere))
		case grids > scan.MaxCases:
			return nil, refuse(Text{}, options, scan.TooManyCases(scan.Nowhere))
		case result.Bare && loose != nil:
			if err := loose.addMaps(text, result); err != nil {
				return nil, err
			}
		case result.Layout == scan.Dungeon:
			dungeon := &Case{Puzzle: puzzle, Source: text.Name, grids: result.Grids, start: result.Start}
			if input.Cases = append(input.Cases, dungeon); result.Bare {
				loose = dungeon
			}
		default:
			for n := range result.Grids {
				input.Cases = append(input.Cases, &Case{Puzzle: puzzle, Source: text.Name, grids: result.Grids[n : n+1]})
			}
		}
		input.Skipped += result.Skipped
	}
	return input, input.checkStartApplies(options)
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

// checkValues refuses a number that the puzzle has no meaning for.
func (p *Puzzle) checkValues(text Text, options Options, result *scan.Result) *Refusal {
	for n := range result.Grids {
		g := &result.Grids[n]
		if i := p.values.firstOutside(g); i >= 0 {
			problem := fmt.Sprint(g.Cells[i], " ", p.values.problem)
			refusal := refuse(text, options, &scan.Fault{Offset: result.Offset(n, i), Problem: problem, Fix: p.values.fix})
			if options.Puzzle == "" {
				refusal.offer(options, (&Case{Puzzle: p, grids: result.Grids[n:]}).Alternatives())
			}
			return refusal
		}
	}
	return nil
}

func (c *Case) addMaps(text Text, more *scan.Result) error {
	if have, next := c.grid(), &more.Grids[0]; have.Rows != next.Rows || have.Cols != next.Cols {
		return &Refusal{
			Source:  text.Name,
			Problem: fmt.Sprintf("This map is %d x %d, and those before it are %d x %d.", next.Rows, next.Cols, have.Rows, have.Cols),
			Fix:     "Give every map of a dungeon the same size.",
		}
	}
	c.grids, c.Source = append(c.grids, more.Grids...), ""
	return nil
}
