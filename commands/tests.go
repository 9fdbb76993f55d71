package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"example.com/goldpath/solver"
)

func (a *App) testsCommand() command {
	return command{
		Definition: Definition{
			Name: "tests", Description: "Get test inputs that catch the usual bugs in your own program", Reach: Anywhere,
			Options: []Option{puzzleOption},
		},
		run:     tests,
		suggest: suggestPuzzles,
		routes: map[string]handler{
			"tests":  inPlace(withPack(pack.overview)),
			"test":   inPlace(withPack(pack.chosenTest)),
			"driver": inPlace(withPack(pack.chosenDriver)),
		},
	}
}

func tests(ctx context.Context, request *Request) (Reply, error) {
	if request.Options["puzzle"] != "" {
		return withPack(pack.overview)(ctx, request)
	}
	judged := slices.DeleteFunc(solver.Puzzles(), func(p *solver.Puzzle) bool {
		_, err := p.Judge()
		return err != nil
	})
	reply := privately("Which puzzle does your program solve?")
	reply.Rows = []Row{puzzleMenu("Choose a puzzle", "tests", judged)}
	return reply, nil
}

// withPack is a handler that shows some view of a puzzle's pack. A pack is the
// same every time, so its buttons need nothing but the puzzle's name.
func withPack(view func(pack, *Request) (Message, error)) handler {
	return func(_ context.Context, request *Request) (Reply, error) {
		p, err := newPack(cmp.Or(request.Options["puzzle"], request.arg(0), request.Choice))
		if err != nil {
			return Reply{}, err
		}
		message, err := view(p, request)
		return Reply{Private: true, Message: message}, err
	}
}

func (p pack) overview(*Request) (Message, error) {
	archive, err := p.archive()
	if err != nil {
		return Message{}, err
	}
	text := []string{fmt.Sprintf("**%d tests for %s**", len(p.trials), p.Title), "Each one catches a mistake. Your program fails it if:"}
	for i, trial := range p.trials {
		text = append(text, fmt.Sprintf("%d. %s", i+1, trial.Mistake))
	}
	text = append(text,
		"\nTo run these and many more on your own computer, and get the smallest input that fails:",
		"`"+p.stressCommand("./your-program")+"`",
		smallPrint("Is your solution only a function? A driver reads the input and calls it. The zip has every test and driver. I never run your code."))
	return Message{Text: lines(text...), Attachments: []Attachment{archive}, Rows: p.controls(nil)}, nil
}

func (p pack) chosenTest(request *Request) (Message, error) {
	i := slices.IndexFunc(p.trials, func(trial *solver.Trial) bool { return trial.Name == request.Choice })
	if i < 0 {
		return p.overview(request)
	}
	trial := p.trials[i]
	text := lines(
		fmt.Sprintf("**Test %d of %d: %s**", i+1, len(p.trials), trial.Name),
		"Your program fails this if "+trial.Mistake+".",
		"Input", fence(trial.Input()), "Expected output", fence(trial.Output()), smallPrint(p.judge.Leniency()))
	return Message{Text: text, Rows: p.controls(trial, p.backButton())}, nil
}

func (p pack) chosenDriver(request *Request) (Message, error) {
	i := slices.IndexFunc(languages, func(l language) bool { return l.tag == request.arg(1) })
	if i < 0 {
		return p.overview(request)
	}
	l := languages[i]
	source, err := p.driver(l)
	if err != nil {
		return Message{}, err
	}
	text := lines(
		fmt.Sprintf("**%s driver for %s**", l.name, p.Title),
		fmt.Sprintf("Save it as `%s`. %s", l.file, driverHowTo),
		"```"+l.tag+"\n"+source+"```",
		"Then run:", fence(p.commandsFor(l)))
	return Message{Text: text, Rows: p.controls(nil, p.backButton())}, nil
}

func (p pack) backButton() Button {
	return Button{Label: "All tests", Route: route("tests", p.Name), Style: Primary}
}

// controls is a menu of the tests, and a button for each driver.
func (p pack) controls(shown *solver.Trial, more ...Button) []Row {
	const maxDescription = 100
	menu := &Menu{Placeholder: "Show a test, to copy it", Route: route("test", p.Name)}
	for i, trial := range p.trials[:min(len(p.trials), maxChoices)] {
		menu.Choices = append(menu.Choices, Choice{
			Label: strconv.Itoa(i+1) + ". " + trial.Name, Value: trial.Name,
			Description: clip(trial.Mistake, maxDescription), Selected: trial == shown,
		})
	}
	var buttons []Button
	for _, l := range languages {
		buttons = append(buttons, Button{Label: l.name + " driver", Route: route("driver", p.Name, l.tag)})
	}
	return append([]Row{{Menu: menu}}, buttonRows(append(buttons, more...)...)...)
}
