// Package help is /help: the commands, each puzzle and game, and how to state a rule.
package help

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"example.com/goldpath/commands/internal/catalog"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/commands/internal/solve"
	"example.com/goldpath/solver"
)

type handlers struct {
	jobs        *job.Runner
	definitions func() []chat.Definition
}

// Command is /help. It lists the commands that definitions gives.
func Command(jobs *job.Runner, definitions func() []chat.Definition) chat.Command {
	h := &handlers{jobs, definitions}
	return chat.Command{
		Definition: chat.Definition{Name: "help", Description: "What I can do, with an example of each puzzle", Reach: chat.Anywhere, Options: []chat.Option{catalog.Option}},
		Run:        h.help,
		Suggest:    suggest,
		Routes: chat.Routes{
			"help": chat.InPlace(h.help), "help-rules": chat.InPlace(explainRules), "example": h.solveExample,
			"help-game": chat.InPlace(pickedGame), "help-family": chat.InPlace(pickedFamily),
		},
	}
}

func (h *handlers) help(_ context.Context, request *chat.Request) (chat.Reply, error) {
	name := cmp.Or(request.Choice, request.Options["puzzle"])
	reply := chat.Privately(h.overview())
	ownRule := chat.Button{Label: "State your own rule", Route: "help-rules"}
	if name == "" {
		reply.Rows = append(browse(""), chat.ButtonRows(howToPlayButton(play.Treasure), ownRule)...)
		return reply, nil
	}
	p, err := solver.Find(name)
	game, unplayable := solver.FindGame(name)
	if unplayable == nil && (err != nil || p.Title != game.Title) {
		return howToPlay(game)
	}
	if err != nil {
		return chat.Reply{}, chat.WithFixes(err, ownRule)
	}
	if reply.Text, err = describe(p); err != nil {
		return chat.Reply{}, err
	}
	example := chat.Button{Label: "Solve the example", Route: chat.Route("example", p.Name), Style: chat.Primary}
	buttons := []chat.Button{example}
	if unplayable == nil {
		buttons = append(buttons, howToPlayButton(game.Name))
	}
	reply.Rows = append(browse(p.Family), chat.ButtonRows(append(buttons, overviewButton)...)...)
	return reply, nil
}

func browse(family string) []chat.Row { return catalog.Browse("help-family", "help", family) }

func pickedFamily(_ context.Context, request *chat.Request) (chat.Reply, error) {
	reply := chat.Privately(catalog.List(request.Choice))
	if reply.Text == "" {
		return chat.Reply{}, chat.ErrUnknownRoute
	}
	reply.Rows = append(browse(request.Choice), chat.ButtonRows(overviewButton)...)
	return reply, nil
}

func describe(p *solver.Puzzle) (string, error) {
	example, err := solver.Read(solver.Options{Puzzle: p.Name}, solver.Text{Body: []byte(p.Example)})
	if err != nil {
		return "", err
	}
	rule, _ := job.RuleText(example.Cases[0].Rule()) // none in the catalog needs a file
	known := "Also known as " + strings.Join(p.KnownAs, ", ") + "."
	return chat.Lines("**"+p.Title+"**", chat.Escape(p.Rules), "Copy this to try it:", exampleCommand(p), chat.SmallPrint(known, rule)), nil
}

func (h *handlers) overview() string {
	const featured = 2
	parts := []string{"**Start with `/daily`**: today's puzzles, the same for everyone in your server.", "\nI also solve grid-path puzzles, and show why."}
	for _, p := range solver.Puzzles()[:featured] {
		parts = append(parts, "\n**"+p.Title+"**", exampleCommand(p))
	}
	parts = append(parts, "\nPaste a puzzle as you have it: rows, brackets, CSV or a judge's input. Its title or number tells me the rule, and `rule` states your own. You can also mention me or DM me with it, or use **Apps**, **"+solve.MenuName+"** on any message. Rows and columns count from 0.\n")
	for _, c := range h.definitions() {
		if !c.OnMessage {
			parts = append(parts, fmt.Sprintf("`/%s` %s", c.Name, c.Description))
		}
	}
	return chat.Lines(parts...)
}

func exampleCommand(p *solver.Puzzle) string {
	return chat.Code(fmt.Sprintf("/solve input:%s puzzle:%s", p.Example, p.Name))
}

func (h *handlers) solveExample(_ context.Context, request *chat.Request) (chat.Reply, error) {
	p, err := solver.Find(chat.Arg(request, 0))
	if err != nil {
		return chat.Reply{}, err
	}
	return h.jobs.Begin(request, job.Job{Ref: job.Ref{Options: solver.Options{Puzzle: p.Name}}, Private: true}, chat.Content{Text: p.Example}), nil
}
