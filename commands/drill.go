package commands

import (
	"context"
	"errors"
	"fmt"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// drill is a user at one practice puzzle.
type drill struct {
	app  *App
	code string
	user store.UserID
}

func (a *App) drillOf(request *Request) drill { return drill{a, request.arg(0), request.Caller} }

func (d drill) load(ctx context.Context) (store.Practice, match, error) {
	practice, round, err := d.app.store.Practice(ctx, d.code, d.user, d.app.now())
	if errors.Is(err, store.ErrNotFound) {
		err = userError("That game has expired or was erased. `/practice` deals a fresh one.")
	}
	if err != nil {
		return practice, match{}, err
	}
	m, err := newMatch(practice.Puzzle, round)
	m.address = route("drill", d.code, 0)
	m.title = fmt.Sprintf("Practice · %s · Level %d", titleOf(practice.Puzzle), practice.Difficulty)
	m.footer = fmt.Sprintf("Unranked. A friend gets the same puzzle with `/practice code:%s`", d.code)
	m.target, m.hints = solver.Difficulty(practice.Difficulty) <= lastDayWithTarget, true
	return practice, m, err
}

func (d drill) save(ctx context.Context, round store.Round) (bool, error) {
	return d.app.store.SavePractice(ctx, d.code, d.user, round)
}

func (d drill) present(ctx context.Context, notice string) (Reply, error) {
	practice, m, err := d.load(ctx)
	if err != nil {
		return Reply{}, err
	}
	if m.round.Ended.IsZero() {
		return m.show(notice), nil
	}

	menu := &Menu{Placeholder: "Another kind or level", Route: "practice"}
	for _, p := range solver.Playable() {
		for level := solver.Easiest; level <= solver.Hardest; level++ {
			menu.Choices = append(menu.Choices, Choice{
				Label: fmt.Sprintf("%s, level %d", p.Title, level), Value: practiceKind(p.Name, level), Description: fmt.Sprint("As on ", weekdayOf(level)),
			})
		}
	}
	c := card{title: m.title, figures: m.souvenir(), notes: []string{m.debrief()}, footer: m.footer}
	c.rows = append(buttonRows(
		Button{Label: "Another", Route: route("practice", practiceKind(practice.Kind, solver.Difficulty(practice.Difficulty))), Style: Primary},
		Button{Label: "Try again", Route: route("drill-again", d.code, m.round.Revision)},
		Button{Label: "Solution", Route: route("drill-solution", d.code)},
	), Row{Menu: menu})
	return Reply{Private: true, Message: c.message()}, nil
}

func (a *App) drillMove(ctx context.Context, request *Request) (Reply, error) {
	d := a.drillOf(request)
	_, m, err := d.load(ctx)
	if err != nil {
		return Reply{}, err
	}
	if !m.round.Ended.IsZero() {
		return d.present(ctx, "")
	}
	return a.move(ctx, request, d, m)
}

func (a *App) drillAgain(ctx context.Context, request *Request) (Reply, error) {
	d := a.drillOf(request)
	if _, err := d.save(ctx, store.Round{Revision: request.numberArg(1), Began: a.now()}); err != nil {
		return Reply{}, err
	}
	return d.present(ctx, "")
}

func (a *App) drillSolution(ctx context.Context, request *Request) (Reply, error) {
	practice, _, err := a.drillOf(request).load(ctx)
	if err != nil {
		return Reply{}, err
	}
	c, err := a.solutionCard(ctx, request, practice.Puzzle)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Private: true, Message: c.message()}, nil
}
