package commands

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

const (
	maxKeptBytes = 64 << 10
	keptFor      = 7 * 24 * time.Hour
	keyLength    = 12 // 58 bits
)

// ticket is what a button needs to take a job up again: the key of its text in
// the store, and how to read that. It is the first argument of a route.
type ticket struct {
	key     string // empty if the text is not kept
	options solver.Options
}

var wholeNumber = regexp.MustCompile(`-?\d{1,9}`)

func (t ticket) String() string {
	// Only the start is as the user typed it, and only its numbers matter.
	var start string
	if numbers := wholeNumber.FindAllString(t.options.Start, 3); len(numbers) == 2 {
		start = strings.Join(numbers, ",")
	}
	return strings.Join([]string{t.key, t.options.Puzzle, start, t.options.Reading}, "/")
}

// fits reports whether the longest route has room for the ticket. Only a reading
// picked for each of many files makes one too long.
func (t ticket) fits() bool {
	const room = maxRoute - len("which:1000:other-map::999")
	return len(t.String()) <= room
}

const tooManyReadings = "Buttons cannot carry any more choices, so please send fewer files at a time."

func parseTicket(text string) ticket {
	parts := append(strings.SplitN(text, "/", 4), "", "", "")
	return ticket{parts[0], solver.Options{Puzzle: parts[1], Start: parts[2], Reading: parts[3]}}
}

// keptBody is a job's text as the store holds it.
type keptBody struct {
	Texts   []keptText `json:"texts"`
	Attempt string     `json:"attempt,omitempty"`
}

type keptText struct {
	Name string `json:"name,omitempty"`
	Text string `json:"text"`
}

// keep stores a job's text for its buttons. If it cannot, the reply is still
// worth having, and it gives a sentence to stand in their place.
func (a *App) keep(ctx context.Context, request *Request, j *job) (instead string) {
	if !j.fits() {
		return tooManyReadings
	}
	if j.key != "" {
		return ""
	}
	body, size := keptBody{Attempt: j.attempt}, 0
	for _, text := range j.texts {
		if size += len(text.Body); size > maxKeptBytes {
			return fmt.Sprintf("I keep no input over %d KiB, so this one has no buttons.", maxKeptBytes>>10)
		}
		body.Texts = append(body.Texts, keptText{text.Name, string(text.Body)})
	}
	encoded, err := json.Marshal(body)
	key := a.code(keyLength)
	if err == nil {
		err = a.store.SaveInput(ctx, store.Input{Key: key, User: request.Caller, Body: encoded, Expires: a.now().Add(keptFor)})
	}
	if err != nil {
		zerolog.Ctx(ctx).Error().Err(err).Msg("input not kept")
		return "This puzzle was not saved, so it has no buttons."
	}
	j.key = key
	return ""
}

// resume finds the job that a route's ticket stands for.
func (a *App) resume(ctx context.Context, request *Request) (job, error) {
	j := job{ticket: parseTicket(request.arg(0))}
	saved, err := a.store.Input(ctx, j.key, a.now())
	if errors.Is(err, store.ErrNotFound) {
		return j, userError("That puzzle has expired: I keep one for 7 days, or until its sender erases their data. Please send it again.")
	} else if err != nil {
		return j, err
	}
	var body keptBody
	if err := json.Unmarshal(saved.Body, &body); err != nil {
		return j, fmt.Errorf("decode kept input: %w", err)
	}
	for _, text := range body.Texts {
		j.texts = append(j.texts, solver.Text{Name: text.Name, Body: []byte(text.Text)})
	}
	j.attempt = body.Attempt
	return j, nil
}

// solved is one case of a job, with its solution.
type solved struct {
	ticket
	input *solver.Input
	index int
	*solver.Solution
}

func solveCase(t ticket, input *solver.Input, index int) solved {
	return solved{t, input, index, input.Cases[index].Solve()}
}

// route leads back to this case. Its own arguments start at 2.
func (s solved) route(word string, args ...any) string {
	return route(word, append([]any{s.ticket, s.index}, args...)...)
}

// viewing makes a handler of a private view of the case that a route leads to.
func (a *App) viewing(view func(solved, *Request) (card, error)) handler {
	return func(ctx context.Context, request *Request) (Reply, error) {
		j, err := a.resume(ctx, request)
		if err != nil {
			return Reply{}, err
		}
		input, err := a.read(ctx, request, &j)
		if err != nil {
			return Reply{}, err
		}
		index := request.numberArg(1)
		if index < 0 || index >= len(input.Cases) {
			return Reply{}, errUnknownRoute
		}
		c, err := view(solveCase(j.ticket, input, index), request)
		if err != nil {
			return Reply{}, err
		}
		return Reply{Private: true, Message: c.message()}, nil
	}
}
