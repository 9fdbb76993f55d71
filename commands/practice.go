package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

const (
	practiceCodeLength = 6
	practiceKeptFor    = 30 * 24 * time.Hour // after it was last opened
	usualDifficulty    = "2"
)

func (a *App) practiceCommand() command {
	kind := Option{Name: "puzzle", Description: "Which kind of puzzle"}
	for _, p := range solver.Playable() {
		kind.Choices = append(kind.Choices, Choice{Label: p.Title, Value: p.Name})
	}
	difficulty := Option{Name: "difficulty", Description: "From 1 to 7, as the daily challenge rises from Monday to Sunday"}
	for d := solver.Easiest; d <= solver.Hardest; d++ {
		difficulty.Choices = append(difficulty.Choices, Choice{Label: fmt.Sprintf("%d, as on %s", d, weekdayOf(d)), Value: fmt.Sprint(d)})
	}
	return command{
		Definition: Definition{
			Name: "practice", Description: "Play a fresh puzzle, a friend's or a past day's, unranked and with hints", Reach: Anywhere,
			Options: []Option{kind, difficulty,
				{Name: "code", Description: "Play the same puzzle as a friend"},
				{Name: "day", Description: "Replay one of this server's past challenges", Suggests: true}},
		},
		run:     a.practice,
		suggest: a.suggestPastDays,
		routes: map[string]handler{
			"practice": inPlace(a.anotherPractice), "replay": a.replayRound,
			"drill": inPlace(a.drillMove), "drill-again": inPlace(a.drillAgain), "drill-solution": a.drillSolution,
		},
	}
}

func weekdayOf(d solver.Difficulty) time.Weekday { return time.Weekday(d % 7) }

func (a *App) practice(ctx context.Context, request *Request) (Reply, error) {
	kind, difficulty, day := request.Options["puzzle"], request.Options["difficulty"], request.Options["day"]
	switch code := request.Options["code"]; {
	case code != "" && kind+difficulty+day != "":
		return Reply{}, userError("A `code` stands for one puzzle, so give it alone.")
	case code != "":
		return a.openPractice(ctx, request, strings.ToUpper(strings.Trim(code, " `.")))
	case day != "" && difficulty != "":
		return Reply{}, userError("A past `day` has its own difficulty, so leave `difficulty` out.")
	case day != "":
		return a.replay(ctx, request, day, kind)
	}
	return a.freshPractice(ctx, request, kind, cmp.Or(difficulty, usualDifficulty))
}

// anotherPractice answers the button or the menu under an ended match.
func (a *App) anotherPractice(ctx context.Context, request *Request) (Reply, error) {
	kind, difficulty, _ := strings.Cut(cmp.Or(request.Choice, request.arg(0)), "/")
	return a.freshPractice(ctx, request, kind, difficulty)
}

func practiceKind(name string, d solver.Difficulty) string { return fmt.Sprint(name, "/", d) }

func (a *App) freshPractice(ctx context.Context, request *Request, kind, level string) (Reply, error) {
	playable := solver.Playable()
	i := slices.IndexFunc(playable, func(p *solver.Puzzle) bool { return kind == "" || p.Name == kind })
	n, _ := strconv.Atoi(level)
	difficulty := solver.Difficulty(n)
	if i < 0 || difficulty < solver.Easiest || difficulty > solver.Hardest {
		return Reply{}, userError("Choose a puzzle from the list, and a difficulty from 1 to 7.")
	}
	puzzle := store.Puzzle{Kind: playable[i].Name, Description: playable[i].Generate(a.random(), difficulty)}
	return a.addPractice(ctx, request, puzzle, difficulty)
}

func (a *App) addPractice(ctx context.Context, request *Request, puzzle store.Puzzle, difficulty solver.Difficulty) (Reply, error) {
	code, err := a.store.AddPractice(ctx, puzzle, int(difficulty), a.now().Add(practiceKeptFor), func() string { return a.code(practiceCodeLength) })
	if err != nil {
		return Reply{}, err
	}
	return a.openPractice(ctx, request, code)
}

func (a *App) openPractice(ctx context.Context, request *Request, code string) (Reply, error) {
	err := a.store.BeginPractice(ctx, code, request.Caller, a.now(), a.now().Add(practiceKeptFor))
	if errors.Is(err, store.ErrNotFound) {
		return Reply{}, userErrorf("I have no puzzle with the code **%s**. A code has %d letters and digits, and lasts 30 days from when it was last opened.",
			escape(clip(code, 20)), practiceCodeLength)
	} else if err != nil {
		return Reply{}, err
	}
	return drill{a, code, request.Caller}.present(ctx, "")
}

func (a *App) suggestPastDays(ctx context.Context, request *Request, typed string) ([]Choice, error) {
	days, err := a.store.PastDays(ctx, request.Server, a.now())
	return suggestDays(days, typed), err
}

// replay opens a past challenge's puzzle of a kind, or else asks which.
func (a *App) replay(ctx context.Context, request *Request, date, kind string) (Reply, error) {
	if request.Server == 0 {
		return Reply{}, userError("Past challenges belong to a server, so use `day` there. The code that you get works anywhere.")
	}
	day, err := parseDay(date)
	if err != nil {
		return Reply{}, err
	}
	puzzles, err := a.pastPuzzles(ctx, request.Server, day)
	if err != nil {
		return Reply{}, err
	}
	var buttons []Button
	for _, puzzle := range puzzles {
		if puzzle.Kind == kind {
			return a.addPractice(ctx, request, puzzle, difficultyOf(day))
		}
		buttons = append(buttons, Button{Label: titleOf(puzzle), Route: route("replay", day, puzzle.Kind), Style: Primary})
	}
	reply := privately(lines("**Replay "+shortDate(day)+"**", "Which round? It counts for no board."))
	reply.Rows = buttonRows(buttons...)
	return reply, nil
}

func (a *App) replayRound(ctx context.Context, request *Request) (Reply, error) {
	return a.replay(ctx, request, request.arg(0), request.arg(1))
}
