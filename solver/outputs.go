package solver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// statesOutputs reports whether any case came with the output that it should give.
func (in *Input) statesOutputs() bool {
	return slices.ContainsFunc(in.Cases, func(c *Case) bool { return c.stated != "" })
}

// firstMismatch is the index of the first case that does not give its stated output, or -1.
func (in *Input) firstMismatch() int {
	return slices.IndexFunc(in.Cases, func(c *Case) bool { return c.stated != "" && !c.givesStated() })
}

// ownAnswer solves a case just once while its rule is being chosen.
func (c *Case) ownAnswer() string {
	if c.answer == "" {
		solved := c.Solve().solved
		stated := c.statedAnswer()
		// A stated 1 is a count far more often than a yes, and says nothing of a list.
		_, err := strconv.Atoi(stated)
		isOfItsKind := solved.Kind == puzzle.Scalar || err != nil
		c.answer, c.fits = solved.Answer, isOfItsKind && answer.Matches(solved.Result, stated)
	}
	return c.answer
}

func (c *Case) givesStated() bool { return c.ownAnswer() != "" && c.fits }

// statedAnswer is the part of the stated output that compares with an Answer.
func (c *Case) statedAnswer() string {
	if isRows(c.stated) {
		return c.stated
	}
	first, _, _ := strings.Cut(strings.TrimPrefix(strings.Join(strings.Fields(c.stated), " "), "YES "), " ")
	return first
}

// isRows reports whether a stated output is a list or a grid, with or without brackets.
func isRows(stated string) bool { return answer.IsList(stated) || strings.Contains(stated, " ") }

// unused is an argument that came with a grid whose rule has no use for it, such
// as "k = 1", or "".
func (in *Input) unused() string {
	for _, c := range in.Cases {
		for _, name := range slices.Concat([]string{"k"}, c.listed) {
			e, value := c.Puzzle.entry, c.input.Arguments[name]
			if value != nil && !e.Takes(name) && (e.Rule == nil || !e.Rule.Mentions(value)) {
				return name + " = " + brief(value.String())
			}
		}
	}
	return ""
}

// doubt says what in the input suggests that another rule was meant, or nothing.
func (in *Input) doubt() string {
	var doubts []string
	if n := in.firstMismatch(); n >= 0 {
		c, which := in.Cases[n], "The text"
		if len(in.Cases) > 1 {
			which = fmt.Sprint("Case ", n)
		}
		doubts = append(doubts, fmt.Sprintf("%s states the output %s, but this rule gives %s.",
			which, words.Quoted(c.statedAnswer()), words.Quoted(c.ownAnswer())))
	}
	if argument := in.unused(); argument != "" {
		doubts = append(doubts, fmt.Sprintf("The text gives %s, which this rule does not use.", argument))
	}
	return strings.Join(doubts, " ")
}

// brief is a value, or a mere sign of it if it is long.
func brief(value string) string {
	const longest = 24
	if len(value) > longest {
		return "…"
	}
	return words.Printable(value)
}

// against says why an input is not taken for the usual puzzle, given that no other fits.
func (r *reader) against(in *Input) string {
	n := in.firstMismatch()
	switch stated := len(slices.DeleteFunc(slices.Clone(in.Cases), func(c *Case) bool { return c.stated == "" })); {
	case n < 0:
		return fmt.Sprintf("Nothing names the rule, and %s has no use for %s.", in.Cases[0].Puzzle.Title, in.unused())
	case r.bytes > mostBytesTried || in.cells() > mostCellsTried:
		return in.Cases[n].Puzzle.Title +
			" does not give the stated output, and this is too large to try other puzzles on."
	case stated > 1:
		return "No puzzle that I know gives all of the stated outputs."
	case brief(in.Cases[n].stated) != in.Cases[n].stated || isRows(in.Cases[n].stated):
		return "No puzzle that I know gives this output."
	}
	return "No puzzle that I know gives " + in.Cases[n].stated + ", the stated output."
}

// mostCellsTried is ample for examples.
const mostCellsTried = 1 << 16

// fitting reads the texts under each puzzle that gives all of their stated outputs.
// It counts the puzzles that had the chance to.
func (r *reader) fitting() (fitting []*Input, tried int) {
	if r.bytes > mostBytesTried || r.gaveUp {
		return nil, 0
	}
	for _, p := range Puzzles() {
		in, refusal := r.read(p)
		if refusal != nil || !in.statesOutputs() || in.unused() != "" || in.cells() > mostCellsTried {
			continue
		}
		if in.prepare(catalog.SmallBudget()) != nil {
			continue
		}
		if tried++; in.firstMismatch() < 0 {
			fitting = append(fitting, in)
		}
	}
	return fitting, tried
}

// odds is a rough count of the other ways in which the stated outputs might have
// come out. A wrong rule hits on 3 far more often than on 3000.
func (in *Input) odds() float64 {
	odds := 1.0
	for _, c := range in.Cases {
		switch number, err := strconv.ParseFloat(c.statedAnswer(), 64); {
		case c.stated == "":
		case err == nil:
			odds *= max(number, 0) + 2
		case isRows(c.stated):
			odds *= float64(len(c.stated) * len(c.stated))
		default:
			odds *= 2
		}
	}
	return odds
}

func (in *Input) cells() (cells int) {
	for _, c := range in.Cases {
		cells += c.input.Cells()
	}
	return cells
}

func (in *Input) answers() []string { return convert(in.Cases, (*Case).ownAnswer) }

// safeOdds leaves about one chance in four that some wrong rule fits.
const safeOdds = 4

// byOutputs takes the first puzzle that fits, unless another would answer some case
// differently. The first in the catalog, which is the usual one, needs no asking.
//
// Among so many, one may fit by chance. That matters where it would answer a case
// with no stated output, or stand in for a statement whose title we lack.
func (r *reader) byOutputs(fitting []*Input, tried int, isStatement bool) (*Input, *Refusal) {
	in := fitting[0]
	entries := convert(fitting, func(other *Input) *catalog.Entry { return other.Cases[0].Puzzle.entry })
	labels := convert(fitting, func(other *Input) string { return other.Cases[0].Puzzle.label() })
	answers := in.answers()
	if entries[0] != catalog.All[0] && slices.ContainsFunc(fitting[1:], func(other *Input) bool {
		return !slices.Equal(other.answers(), answers)
	}) {
		return nil, &Refusal{
			Problem: "Several rules give the stated outputs, and they answer the rest differently: " +
				someOf(labels) + ".",
			Fix: "Name the puzzle: " + catalog.Names(entries) + ".", NeedsRule: true, Ways: r.options.waysFor(entries),
		}
	}
	saysMore := entries[0] != catalog.All[0] &&
		slices.ContainsFunc(in.Cases, func(c *Case) bool { return c.stated == "" })
	mayBeChance := in.odds() < safeOdds*float64(tried)
	if mayBeChance && (isStatement || saysMore) {
		return nil, &Refusal{
			Problem: "Nothing names a puzzle that I know. What is stated fits " + someOf(labels) +
				", but that may be chance.",
			Fix: "If it is no chance, name the puzzle: " + catalog.Names(entries) +
				". Otherwise state its rule.", NeedsRule: true, Ways: r.options.waysFor(entries),
		}
	}
	in.Guessed, in.Options.Puzzle = true, entries[0].Name
	in.Reason = "I chose " + labels[0] + " because it gives every stated output."
	if mayBeChance {
		in.Reason += " That may be chance."
	}
	if len(labels) > 1 {
		in.Reason += " Others that do: " + someOf(labels[1:]) + "."
	}
	return in, nil
}

// someOf lists a few names, and counts the rest.
func someOf(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(names[:most-1:most-1], fmt.Sprint(len(names)-most+1, " more"))
	}
	return words.List(names, "and")
}
