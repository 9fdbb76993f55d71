package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/goldpath/solver"
)

// answer is the reply to a job that was read without fault.
func (a *App) answer(ctx context.Context, request *Request, j job, input *solver.Input) Reply {
	if len(input.Cases) == 1 {
		return Reply{Private: j.private, Message: a.answerCard(ctx, request, j, input).message()}
	}
	instead := a.keep(ctx, request, &j)
	return Reply{Private: j.private, Message: answerTable(j.ticket, input, instead)}
}

// answerCard solves a job's one case. It has buttons only if the job can be kept.
func (a *App) answerCard(ctx context.Context, request *Request, j job, input *solver.Input) card {
	instead := a.keep(ctx, request, &j)
	c := solveCase(j.ticket, input, 0).card()
	if instead != "" {
		c.rows, c.footer = nil, instead
	}
	return c
}

func (s solved) card() card {
	c := card{title: s.Headline(), intro: s.summary(), figures: s.Figures(), notes: s.Notes()}
	c.rows = buttonRows(Button{Label: "Explain", Route: s.route("explain"), Style: Primary})
	if s.Case.Maps() > 0 {
		c.rows = append(c.rows, s.mapPicker("map", -1))
	}
	if others := s.Case.Alternatives(); s.input.Guessed && len(s.input.Cases) == 1 && len(others) > 0 {
		c.rows = append(c.rows, puzzleMenu("Meant another puzzle? Pick its rule", s.route("rule"), others))
	}
	return c
}

func (s solved) summary() string {
	if len(s.input.Cases) == 1 {
		return s.input.Summary()
	}
	return fmt.Sprintf("Case %d: %s", s.index, s.Case.Summary())
}

// differ reports whether the cases are not all alike in some respect.
func differ[T comparable](cases []*solver.Case, respect func(*solver.Case) T) bool {
	return slices.ContainsFunc(cases, func(c *solver.Case) bool { return respect(c) != respect(cases[0]) })
}

// answerTable answers many cases, a line for each.
func answerTable(t ticket, input *solver.Input, instead string) Message {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "Case\tAnswer\tRead as")
	answers := make([]string, len(input.Cases))
	mixed := differ(input.Cases, func(c *solver.Case) string { return c.Puzzle.Name })
	manyFiles := differ(input.Cases, func(c *solver.Case) string { return c.Source })
	for n, c := range input.Cases {
		answers[n] = c.Solve().Answer
		about := c.Shape()
		if mixed {
			about = c.Puzzle.Name + " " + about
		}
		if manyFiles {
			about += " " + clip(printable(c.Source), 16)
		}
		fmt.Fprintf(columns, "%d\t%s\t%s\n", n, answers[n], about)
	}
	_ = columns.Flush() // a strings.Builder cannot fail

	const mostInline = 26 // lines, which is a phone's screen
	all := strings.SplitAfter(strings.TrimSuffix(table.String(), "\n"), "\n")
	shown := firstLines(all[:min(len(all), mostInline)], textRoom-400)
	var m Message
	var pointer string
	if len(shown) < len(all) {
		m.Attachments = []Attachment{{Name: "answers.txt", Data: []byte(table.String())}}
		pointer = fmt.Sprintf("Those are the first %d. All of them are in answers.txt.", len(shown)-1)
	}
	m.Text = lines(fmt.Sprintf("**%d answers**", len(answers)), input.Summary(), fence(strings.TrimSuffix(strings.Join(shown, ""), "\n")+"\n"), smallPrint(pointer, instead))
	if instead != "" {
		return m
	}
	first := solved{ticket: t}
	m.Rows = []Row{picker("case", first.route("case"), len(answers), -1, func(n int) string { return "Answer: " + answers[n] })}
	if others := input.Cases[0].Alternatives(); input.Guessed && !mixed && len(others) > 0 {
		m.Rows = append(m.Rows, puzzleMenu("Meant another puzzle? Pick its rule", first.route("rule"), others))
	}
	return m
}
