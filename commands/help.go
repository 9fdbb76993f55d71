package commands

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"example.com/goldpath/solver"
)

func (a *App) helpCommand() command {
	return command{
		Definition: Definition{Name: "help", Description: "What I can do, with an example of each puzzle", Reach: Anywhere, Options: []Option{puzzleOption}},
		run:        a.help,
		suggest:    suggestPuzzles,
		routes:     map[string]handler{"help": inPlace(a.help), "example": a.solveExample},
	}
}

func (a *App) help(_ context.Context, request *Request) (Reply, error) {
	name := cmp.Or(request.Choice, request.Options["puzzle"])
	reply := privately(a.overview())
	reply.Rows = []Row{puzzleMenu("Rules and an example for each puzzle", "help", solver.Puzzles())}
	if name == "" {
		return reply, nil
	}
	p, err := solver.Find(name)
	if err != nil {
		return Reply{}, err
	}
	reply.Text = lines("**"+p.Title+"**", p.Rules, "Copy this to try it:", exampleCommand(p), smallPrint("Also known as", strings.Join(p.KnownAs, ", ")+"."))
	reply.Rows = append(reply.Rows, buttonRows(
		Button{Label: "Solve the example", Route: route("example", p.Name), Style: Primary},
		Button{Label: "All commands", Route: route("help", "overview")},
	)...)
	return reply, nil
}

func (a *App) overview() string {
	const featured = 2
	parts := []string{"**Goldpath** solves grid-path puzzles, shows why, and runs a daily challenge."}
	for _, p := range solver.Puzzles()[:featured] {
		parts = append(parts, "\n**"+p.Title+"**", exampleCommand(p))
	}
	parts = append(parts, "\nPaste a puzzle as you have it: rows, brackets, CSV or a judge's input. You can also mention me or DM me with it, or use **Apps**, **"+solveMenuName+"** on any message. Rows and columns count from 0.\n")
	for _, c := range a.commands {
		if !c.OnMessage {
			parts = append(parts, fmt.Sprintf("`/%s` %s", c.Name, c.Description))
		}
	}
	return lines(parts...)
}

// exampleCommand is in inline code, which a phone copies with one tap.
func exampleCommand(p *solver.Puzzle) string {
	return fmt.Sprintf("`/solve input:%s puzzle:%s`", p.Example, p.Name)
}

func (a *App) solveExample(_ context.Context, request *Request) (Reply, error) {
	p, err := solver.Find(request.arg(0))
	if err != nil {
		return Reply{}, err
	}
	return a.begin(request, job{ticket: ticket{options: solver.Options{Puzzle: p.Name}}, private: true}, Content{Text: p.Example}), nil
}
