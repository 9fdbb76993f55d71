package commands

import (
	"context"
	"strconv"
	"strings"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

const errNoServer = userError("The daily challenge lives in servers: each has its own puzzles and boards. " +
	"Use `/daily` in a server that has me. Here you can play `/practice`.")

// perfectDay is full marks in every round.
var perfectDay = len(solver.Playable()) * solver.FullMarks

func (r *Request) player() store.Player { return store.Player{Server: r.Server, User: r.Caller} }

// dayArg is arg for a day, which a route holds as its number.
func (r *Request) dayArg(n int) store.Day { return store.Day(r.numberArg(n)) }

// idOption is the user, channel or role in an option, or 0.
func idOption[ID ~int64](request *Request, name string) ID {
	id, _ := strconv.ParseInt(request.Options[name], 10, 64)
	return ID(id)
}

// challengeHandler is a handler that is given the server's open challenge.
type challengeHandler func(ctx context.Context, request *Request, today store.Challenge) (Reply, error)

// inServer brings the server's days and the caller's name up to date first.
func (a *App) inServer(handle challengeHandler) handler {
	return func(ctx context.Context, request *Request) (Reply, error) {
		if request.Server == 0 {
			return Reply{}, errNoServer
		}
		today, err := a.store.OpenChallenge(ctx, request.Server, a.now(), calendar.Next)
		if err != nil {
			return Reply{}, err
		}
		// A server can install the commands without the bot, and is then in no
		// list of the bot's servers. Its data must last for as long as it plays.
		if request.Trigger == SlashCommand {
			if err := a.store.PutOffRemoval(ctx, request.Server, a.now()); err != nil {
				return Reply{}, err
			}
		}
		if name := request.Names[request.Caller]; name != "" {
			if err := a.store.Rename(ctx, request.player(), name); err != nil {
				return Reply{}, err
			}
		}
		return handle(ctx, request, today)
	}
}

func difficultyOf(day store.Day) solver.Difficulty {
	return solver.Easiest + solver.Difficulty(day.SinceMonday())
}

// deal gives a challenge's puzzles, generating them for its first player. If
// two arrive at once, both get the set that was stored first.
func (a *App) deal(ctx context.Context, c store.Challenge) ([]store.Puzzle, error) {
	if puzzles, err := a.store.Puzzles(ctx, c); len(puzzles) > 0 || err != nil {
		return puzzles, err
	}
	var rounds []store.Dealt
	for _, p := range solver.Playable() {
		puzzle := store.Puzzle{Kind: p.Name, Description: p.Generate(a.random(), difficultyOf(c.Day))}
		play, err := solver.NewPlay(puzzle.Kind, puzzle.Description)
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, store.Dealt{Puzzle: puzzle, Fingerprints: play.Solution.Case.Fingerprints()})
	}
	if err := a.store.Deal(ctx, c, c.Closes.Add(calendar.Grace), rounds); err != nil {
		return nil, err
	}
	return a.store.Puzzles(ctx, c)
}

// parseDay reads a day option.
func parseDay(text string) (store.Day, error) {
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	if err != nil {
		return 0, userErrorf("I can't read **%s** as a day. Pick one from the list, or write it like 2026-03-09.", escape(clip(text, 40)))
	}
	return store.DayOf(date), nil
}

// suggestDays offers those of some days that match what is typed.
func suggestDays(days []store.Day, typed string) (choices []Choice) {
	for _, day := range days {
		label := day.Date().Format("Monday 2 January 2006")
		if strings.Contains(strings.ToLower(label+" "+day.String()), strings.ToLower(strings.TrimSpace(typed))) {
			choices = append(choices, Choice{Label: label, Value: day.String()})
		}
	}
	return choices
}
