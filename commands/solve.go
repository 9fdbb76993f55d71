package commands

import (
	"context"

	"example.com/goldpath/solver"
)

var (
	inputOption  = Option{Name: "input", Description: "The grid or maps, such as 2 5 6; -1 3 2; 4 -1 5"}
	fileOption   = Option{Name: "file", Description: "A text or CSV file that holds the puzzle", Type: FileOption}
	puzzleOption = Option{Name: "puzzle", Description: "Which puzzle, by any name: blocks, gold mine, leetcode 64", Suggests: true}
	startOption  = Option{Name: "start", Description: "A dungeon's start as row,column, if the maps come without one"}
)

func (a *App) solveCommand() command {
	return command{
		Definition: Definition{
			Name: "solve", Description: "Solve a grid or a set of maps, and draw the path", Reach: Anywhere,
			Options: []Option{inputOption, fileOption, puzzleOption, startOption,
				{Name: "private", Description: "Show the answer only to you", Type: BoolOption}},
		},
		run:     a.solve,
		suggest: suggestPuzzles,
		routes: map[string]handler{
			"paste": a.pasted, "reopen": a.reopen, "reread": a.reread, "ask-start": askStart, "start": a.reread,

			"case": a.viewing(chosenCase), "rule": a.otherRule, "which": askNumber,
			"map": a.viewing(chosenMap), "other-map": inPlace(a.viewing(chosenMap)), "repair": inPlace(a.viewing(repairedMap)),
			"explain": a.viewing(explanation), "page": inPlace(a.viewing(explanation)),
		},
	}
}

func (a *App) solve(_ context.Context, request *Request) (Reply, error) {
	j, content, err := newJob(request)
	if err != nil {
		return Reply{}, err
	}
	if content.Text == "" && len(content.Files) == 0 {
		return Reply{Form: pasteBox(j, "", false)}, nil
	}
	return a.begin(request, j, content), nil
}

func suggestPuzzles(_ context.Context, _ *Request, typed string) (choices []Choice, _ error) {
	for _, p := range solver.Search(typed) {
		choices = append(choices, Choice{Label: p.Title + " (" + p.KnownAs[0] + ")", Value: p.Name})
	}
	return choices, nil
}

func puzzleMenu(placeholder, route string, puzzles []*solver.Puzzle) Row {
	menu := &Menu{Placeholder: placeholder, Route: route}
	for _, p := range puzzles[:min(len(puzzles), maxChoices)] {
		menu.Choices = append(menu.Choices, Choice{Label: p.Title, Value: p.Name, Description: p.KnownAs[0]})
	}
	return Row{Menu: menu}
}
