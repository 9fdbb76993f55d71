package stress

import (
	"fmt"
	"strings"

	"example.com/goldpath/cmd/goldpath/internal/process"
	"example.com/goldpath/solver"
	"example.com/goldpath/solver/draw"
)

// finding is the failure to tell the user of.
type finding struct {
	run
	diagnosis string
	example   *solver.Trial // the first plain example, if it failed even that
	tooSlow   bool
	quickOn   int  // how many of the largest inputs came before that one
	flaky     bool // it failed once, and then not again
	cutShort  bool // shrinking ran out of time
}

// Report is the outcome of a search.
type Report struct {
	Config
	inputs, cases int // that were answered rightly
	finding       *finding
}

// Failed reports whether the search found anything.
func (r *Report) Failed() bool { return r.finding != nil }

// Text is the report for a terminal. An input too long to show is handed to
// save, which gives the line to show in its place.
func (r *Report) Text(save func(input string) string) string {
	if r.Program.Caveat != "" {
		return r.outcome(save) + "\n" + r.Program.Caveat + "\n"
	}
	return r.outcome(save)
}

func (r *Report) outcome(save func(input string) string) string {
	f := r.finding
	if f == nil {
		return fmt.Sprintf("Nothing found: right on %d cases in %d runs, "+
			"from edge cases to the judge's largest (seed %d).\n", r.cases, r.inputs, r.Seed)
	}
	input := f.trial.Input()
	if !fits(input) {
		input = save(input)
	}
	if f.tooSlow {
		return r.tooSlow() + section("Input", input)
	}

	paragraphs := []string{fmt.Sprintf("Found %s (seed %d).\n", f.kind(), r.Seed), section("Input", input)}
	if own := f.trial.JudgeInput(); own != f.trial.Input() && fits(own) {
		paragraphs = append(paragraphs, section(r.ownForm(), own))
	}
	paragraphs = append(paragraphs, section("Expected", excerpt(f.trial.Output())), r.whatHappened())
	if title := "On standard error"; strings.TrimSpace(f.Stderr) != "" {
		if r.Program.Call != "" {
			title = "It printed"
		}
		paragraphs = append(paragraphs, section(title, excerpt(f.Stderr)))
	}
	for _, c := range f.trial.Cases {
		paragraphs = append(paragraphs, diagram(c.Solve()))
	}
	return strings.Join(append(paragraphs, r.advice()...), "\n")
}

func (r *Report) ownForm() string {
	if r.Judge.Method() != "" {
		return "For LeetCode's test box"
	}
	return "As a whole program reads it"
}

func (r *Report) whatHappened() string {
	f, subject, verb := r.finding, "Your program", " printed"
	if r.Program.Call != "" {
		subject, verb = r.Program.Call, " returned"
	}
	if r.Program.Call != "" && r.Judge.InPlace() {
		verb = " left the grid as"
	}
	var text string
	if strings.TrimSpace(f.Stdout) != "" {
		text = section(subject+verb, excerpt(f.Stdout))
	} else if f.Ending == process.Finished {
		text = subject + verb + " nothing.\n"
	}
	switch f.Ending {
	case process.Crashed:
		text += fmt.Sprintf("%s crashed (%s).\n", subject, f.Status)
	case process.TimedOut:
		text += fmt.Sprintf("%s was still running after %s.\n", subject, r.TimeLimit)
	case process.OutputTooLong:
		text += subject + " went on printing until it was stopped.\n"
	case process.Finished:
	}
	return text
}

func diagram(s *solver.Solution) string {
	text, _ := draw.Inline(maxBytes, s.Figures()...)
	return s.Headline() + "\n" + s.Case.Summary() + "\n\n" + text + strings.Join(s.Notes(), "\n") + "\n"
}
