// Package practice is /practice: unranked rounds with hints.
package practice

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

const (
	practiceCodeLength = 6
	practiceKeptFor    = 30 * 24 * time.Hour // after it was last opened
	usualKind          = "blocks"
	usualDifficulty    = solver.Easiest + 1
	hardestWithTarget  = solver.Easiest + 2
)

type handlers struct {
	*play.Host
}

// Command is /practice.
func Command(host *play.Host) chat.Command {
	h := &handlers{host}
	kind := chat.Option{
		Name: "puzzle", Suggests: true,
		Description: "Which kind, by any name: blocks, plank, buried treasure, leetcode 64",
	}
	difficulty := DifficultyOption("From 1 to 7. With no puzzle named, you get that weekday's first game")
	return chat.Command{
		Definition: chat.Definition{
			Name: "practice", Reach: chat.Anywhere,
			Description: "Play a fresh puzzle, a friend's or a past day's, unranked and with hints",
			Options: []chat.Option{kind, difficulty,
				{Name: "code", Description: "Play the same puzzle as a friend"},
				{Name: "day", Description: "Replay one of this server's past challenges, such as yesterday",
					Suggests: true}},
		},
		Run:     h.practice,
		Suggest: h.suggest,
		Routes: chat.Routes{
			"practice": chat.InPlace(h.anotherPractice), "replay": h.replayRound,
			// Posted buttons call a practice session a drill.
			"drill": chat.InPlace(h.move), "drill-again": chat.InPlace(h.again), "drill-solution": h.solution,
		},
	}
}

// DifficultyOption asks for a level, which ParseDifficulty reads.
func DifficultyOption(description string) chat.Option {
	option := chat.Option{Name: "difficulty", Description: description}
	for d := solver.Easiest; d <= solver.Hardest; d++ {
		label := fmt.Sprintf("%d, %s's level", d, time.Weekday(d%7))
		option.Choices = append(option.Choices, chat.Choice{Label: label, Value: fmt.Sprint(d)})
	}
	return option
}

// ParseDifficulty reads a level.
func ParseDifficulty(level string) (solver.Difficulty, error) {
	n, _ := strconv.Atoi(level)
	if d := solver.Difficulty(n); d >= solver.Easiest && d <= solver.Hardest {
		return d, nil
	}
	return 0, chat.UserError("Choose a difficulty from 1 to 7.")
}

func (h *handlers) practice(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	kind, difficulty, day := request.Options["puzzle"], request.Options["difficulty"], request.Options["day"]
	switch code := request.Options["code"]; {
	case code != "" && kind+difficulty+day != "":
		return chat.Reply{}, chat.UserError("A `code` stands for one puzzle, so give it alone.")
	case code != "":
		return h.openPractice(ctx, request, tidyCode(code))
	case day != "" && difficulty != "":
		return chat.Reply{}, chat.UserError("A past `day` has its own difficulty, so leave `difficulty` out.")
	case day != "":
		return h.replay(ctx, request, day, kind)
	}
	if level, err := ParseDifficulty(difficulty); err == nil && kind == "" {
		kind = play.FirstRound(level)
	}
	return h.freshPractice(ctx, request, cmp.Or(kind, usualKind), cmp.Or(difficulty, fmt.Sprint(usualDifficulty)))
}

// anotherPractice answers the button or the menu under an ended round.
func (h *handlers) anotherPractice(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	kind, difficulty, _ := strings.Cut(cmp.Or(request.Choice, chat.Arg(request, 0)), "/")
	return h.freshPractice(ctx, request, kind, difficulty)
}

// StartButton deals a game at the usual level.
func StartButton(game string) chat.Button {
	route := chat.Route("practice", practiceKind(game, usualDifficulty))
	return chat.Button{Label: "Practise it", Route: route, Style: chat.Primary}
}

func practiceKind(name string, d solver.Difficulty) string { return fmt.Sprint(name, "/", d) }

func (h *handlers) freshPractice(ctx context.Context, request *chat.Request, kind, level string) (chat.Reply, error) {
	difficulty, err := ParseDifficulty(level)
	if err != nil {
		return chat.Reply{}, err
	}
	dealt, err := h.Deal(kind, difficulty)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.addPractice(ctx, request, dealt.Puzzle, difficulty)
}

func (h *handlers) addPractice(
	ctx context.Context, request *chat.Request, puzzle store.Puzzle, difficulty solver.Difficulty,
) (chat.Reply, error) {
	code, err := h.Store.AddPractice(ctx, puzzle, int(difficulty), h.Now().Add(practiceKeptFor),
		func() string { return h.Random.Code(practiceCodeLength) })
	if err != nil {
		return chat.Reply{}, err
	}
	return h.openPractice(ctx, request, code)
}

func (h *handlers) openPractice(ctx context.Context, request *chat.Request, code string) (chat.Reply, error) {
	err := h.Store.BeginPractice(ctx, code, request.Caller, h.Now(), h.Now().Add(practiceKeptFor))
	if err != nil {
		return chat.Reply{}, chat.IfNotFound(err, unknownCode(code))
	}
	return play.Present(ctx, h.sessionAt(request, code))
}
