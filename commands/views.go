package commands

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.com/goldpath/solver"
)

// picker chooses one of some numbered things: from a menu, or by typing its
// number where a menu cannot hold them all.
func picker(noun, to string, count, selected int, describe func(n int) string) Row {
	if count > maxChoices {
		return Row{Buttons: []Button{{Label: fmt.Sprintf("Draw a %s…", noun), Route: route("which", count, to)}}}
	}
	menu := &Menu{Placeholder: "Draw a " + noun, Route: to}
	for n := range count {
		label := fmt.Sprint(strings.ToUpper(noun[:1]), noun[1:], " ", n)
		menu.Choices = append(menu.Choices, Choice{Label: label, Value: strconv.Itoa(n), Description: describe(n), Selected: n == selected})
	}
	return Row{Menu: menu}
}

// askNumber opens a picker's form. Its route is a count, then the form's own route.
func askNumber(_ context.Context, request *Request) (Reply, error) {
	to := strings.TrimPrefix(request.Name, route("which", request.arg(0), ""))
	label := fmt.Sprintf("Its number, from 0 to %d", request.numberArg(0)-1)
	return Reply{Form: &Form{Title: "Draw which one?", Route: to, Fields: []Field{{Name: "number", Label: label, Required: true}}}}, nil
}

// picked is the number chosen with a picker, or else named by a button.
func picked(request *Request, count int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(cmp.Or(request.Choice, request.Options["number"], request.arg(2))))
	if err != nil || n < 0 || n >= count {
		return 0, userErrorf("Please give a whole number from 0 to %d.", count-1)
	}
	return n, nil
}

func chosenCase(s solved, request *Request) (card, error) {
	n, err := picked(request, len(s.input.Cases))
	if err != nil {
		return card{}, err
	}
	return solveCase(s.ticket, s.input, n).card(), nil
}

// otherRule solves a job afresh under the rule picked from a menu.
func (a *App) otherRule(ctx context.Context, request *Request) (Reply, error) {
	j, err := a.resume(ctx, request)
	if err != nil {
		return Reply{}, err
	}
	j.options.Puzzle, j.attempt, j.private = request.Choice, "", true
	return a.perform(ctx, request, j)
}

func (s solved) mapPicker(word string, selected int) Row {
	return picker("map", s.route(word), s.Case.Maps(), selected, func(n int) string { return s.Map(n).Outcome() })
}

func chosenMap(s solved, request *Request) (card, error) {
	n, err := picked(request, s.Case.Maps())
	if err != nil {
		return card{}, err
	}
	m := s.Map(n)
	figure := m.Figure()
	c := card{title: figure.Caption + ": " + m.Outcome(), rows: []Row{s.mapPicker("other-map", n)}}
	figure.Caption = ""
	c.figures = []solver.Figure{figure}
	if m.IsTrap() {
		c.rows = append(c.rows, buttonRows(Button{Label: "Repair it", Route: s.route("repair", n), Style: Primary})...)
	}
	return c, nil
}

func repairedMap(s solved, request *Request) (card, error) {
	n, err := picked(request, s.Case.Maps())
	if err != nil {
		return card{}, err
	}
	c := pageCard(s.Map(n).Repair())
	c.rows = append([]Row{s.mapPicker("other-map", -1)}, buttonRows(Button{Label: "As it was", Route: s.route("other-map", n)})...)
	return c, nil
}

func explanation(s solved, request *Request) (card, error) {
	pages := s.Explain()
	n := max(0, min(request.numberArg(2), len(pages)-1))
	c := pageCard(pages[n])
	c.footer = fmt.Sprintf("Page %d of %d", n+1, len(pages))
	c.rows = buttonRows(
		Button{Label: "Back", Route: s.route("page", n-1), Disabled: n == 0},
		Button{Label: "Next", Route: s.route("page", n+1), Disabled: n == len(pages)-1, Style: Primary},
	)
	return c, nil
}

func pageCard(page solver.Page) card {
	return card{title: page.Title, intro: page.Text, figures: page.Figures}
}
