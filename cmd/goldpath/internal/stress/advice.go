package stress

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

func (r *Report) tooSlow() string {
	f := r.finding
	size := strings.TrimSuffix(f.trial.Cases[0].Size()+", "+f.trial.Content, ", ")
	text := fmt.Sprintf("Too slow. Your program is right on %d small cases, "+
		"but gave no answer within %s at the judge's largest, %s.\n", r.cases-f.quickOn, r.TimeLimit, size)
	if f.quickOn > 0 {
		text += "It was in time on a plainer input of that size.\n"
	}
	if f.diagnosis != "" {
		text += "It also fails the test for one kind of slowness. That happens if " + f.diagnosis + ".\n"
	} else {
		text += "If your judge allows more time, raise --time-limit.\n"
	}
	return text + "\n"
}

func (r *Report) advice() (paragraphs []string) {
	f := r.finding
	add := func(applies bool, text string) {
		if applies {
			paragraphs = append(paragraphs, text+"\n")
		}
	}
	add(f.diagnosis != "", f.diagnosis)
	add(len(r.Program.Suspects) > 0, strings.Join(r.Program.Suspects, "\n"))
	add(strings.Contains(f.Stderr, "__n < this->size()"), "That assertion means that an index is out of range.")
	add(f.flaky, fmt.Sprintf("The failure does not come every time: it came on run %d, and not when I tried again. "+
		"Look for a variable that is never set, an index out of range, "+
		"or anything that depends on chance or on the order of a set.", r.inputs+1))
	add(f.cutShort, fmt.Sprintf("Shrinking stopped after %s, so a smaller input may fail too.", shrinkTime))

	// The very answer of a known mistake, or a flaw in one of the right form, shows that the input was understood.
	understood := f.diagnosis != "" && f.Ending == process.Finished &&
		(strings.Contains(f.diagnosis, "is what you get if") || values(f.Stdout) == values(f.trial.Output()))
	if f.example == nil || understood || len(r.Program.Suspects) > 0 {
		return paragraphs
	}
	if r.Program.Call != "" {
		add(f.Ending == process.Finished,
			"It fails the very first plain example, "+
				"so check that it solves this puzzle. "+f.example.Cases[0].Puzzle.Rules)
		return paragraphs
	}
	return slices.Concat(paragraphs, []string{
		"It fails the very first plain example, so it may expect another layout. " +
			"Check that the command runs by itself, and that it reads standard input and prints only its answer.\n",
		section("Mine is "+r.Judge.DescribeLayout(), f.example.Input()),
		section("The output for that is", f.example.Output()),
	})
}

// values counts those in an output, whether or not they are in lists.
func values(output string) int {
	return len(strings.FieldsFunc(output, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("[],", r)
	}))
}
