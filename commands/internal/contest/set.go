package contest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/practice"
	"example.com/goldpath/commands/internal/ruleform"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

const (
	mostOpen        = 3        // in one server
	keptFor         = 30 * day // after the close
	codeLength      = 6
	usualDifficulty = "4"
)

const alreadyLive = "That puzzle is being played already, and a contest would give its solution away."

func suggest(ctx context.Context, request *chat.Request, typed string) ([]chat.Choice, error) {
	if request.Focused == lengthOption.Name {
		return suggestLengths(typed), nil
	}
	choices, err := ruleform.Suggest(ctx, request, typed)
	if request.Focused != "puzzle" {
		return choices, err
	}
	// A puzzle's name stands for its usual game, which leaves the twists and the like.
	games := slices.DeleteFunc(practice.SuggestGames(typed), func(game chat.Choice) bool {
		return slices.ContainsFunc(solver.Puzzles(), func(p *solver.Puzzle) bool { return p.Title == game.Label })
	})
	return slices.Insert(choices, min(len(choices), 1), games...), err
}

func (h *Contests) start(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	length, err := parseLength(request.Options[lengthOption.Name])
	if err != nil {
		return chat.Reply{}, err
	}
	j, content, err := job.FromOptions(request)
	if err != nil {
		return chat.Reply{}, err
	}
	j.Contest = job.Contest{Length: length, Allowed: h.Now()}

	code, level := request.Options["code"], request.Options["difficulty"]
	hasGrid := content.Text != "" || len(content.Files) > 0
	fresh := !hasGrid && j.Options.Start == "" && wantsDeal(request.Options["puzzle"])
	switch {
	case code != "" && (hasGrid || level != "" || j.Options != solver.Options{}):
		return chat.Reply{}, chat.UserError("A `code` stands for one puzzle, so only `for` goes with it.")
	case code != "":
		dealt, err := practice.Find(ctx, h.Host, code)
		if err != nil {
			return chat.Reply{}, err
		}
		// However slow the rest is, the card must be public.
		return chat.Later(chat.Reply{}, func(ctx context.Context) (chat.Reply, error) {
			return h.setDealt(ctx, request, dealt, length)
		}), nil
	case fresh:
		return h.setFresh(request, cmp.Or(level, usualDifficulty), length)
	case level != "":
		return chat.Reply{}, chat.UserError("`difficulty` is for a fresh deal: give it with just a game in `puzzle`.")
	case hasGrid:
		return h.Jobs.Begin(request, j, content), nil
	}
	return h.Jobs.AskForText(ctx, request, j, "", false)
}

// wantsDeal reports whether a name that comes with no grid asks for a fresh one. A
// puzzle that is no game can only be waiting for its grid to be pasted.
func wantsDeal(name string) bool {
	_, noPuzzle := solver.Find(name)
	_, noGame := solver.FindGame(name)
	return name != "" && (noGame == nil || noPuzzle != nil)
}

func (h *Contests) setFresh(request *chat.Request, level string, length time.Duration) (chat.Reply, error) {
	difficulty, err := practice.ParseDifficulty(level)
	if err != nil {
		return chat.Reply{}, err
	}
	game, err := solver.FindGame(request.Options["puzzle"])
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Later(chat.Reply{}, func(ctx context.Context) (chat.Reply, error) {
		dealt, err := h.Deal(game.Name, difficulty)
		if err != nil {
			return chat.Reply{}, err
		}
		return h.setDealt(ctx, request, dealt.Puzzle, length)
	}), nil
}

func (h *Contests) setDealt(
	ctx context.Context, request *chat.Request, dealt store.Puzzle, length time.Duration,
) (chat.Reply, error) {
	p, err := readPuzzle(dealt)
	if err != nil {
		return chat.Reply{}, err
	}
	live, err := h.Days.GuardLive(ctx, chat.PlayerOf(request), p.Solution.Case)
	if err != nil {
		return chat.Reply{}, err
	} else if live {
		return chat.Reply{}, h.refuse(ctx, request, alreadyLive)
	}
	return h.open(ctx, request, store.Dealt{Puzzle: dealt, Fingerprints: p.Solution.Case.Fingerprints()}, p, length)
}

// open stores a contest, and posts its card.
func (h *Contests) open(
	ctx context.Context, request *chat.Request, dealt store.Dealt, p puzzle, length time.Duration,
) (chat.Reply, error) {
	now := h.Now()
	c := contest{puzzle: p, Contest: store.Contest{
		Server: request.Server, Setter: request.Caller, SetterName: request.Names[request.Caller],
		Puzzle: dealt.Puzzle, Opened: now, Closes: now.Add(length), Expires: now.Add(length + keptFor),
	}}
	newCode := func() string { return h.Random.Code(codeLength) }
	switch added, err := h.Store.AddContest(ctx, &c.Contest, dealt.Fingerprints, mostOpen, newCode); {
	case err != nil:
		return chat.Reply{}, err
	case !added:
		return chat.Reply{}, h.refuse(ctx, request,
			fmt.Sprintf("A server can have %d contests open at once. Close one, or wait for it.", mostOpen))
	}
	return chat.Reply{
		Message: openCard(c, nil),
		Posted:  func(ctx context.Context, id store.MessageID) error { return h.follow(ctx, c, request.Channel, id) },
	}, nil
}

// refuse leads to the open contests, whose cards may be far up the channel, or deleted.
func (h *Contests) refuse(ctx context.Context, request *chat.Request, why string) error {
	open, err := h.Store.OpenContests(ctx, request.Server, h.Now())
	if err != nil {
		return err
	}
	lines := []string{why}
	var buttons []chat.Button
	for n, c := range open {
		lines = append(lines, fmt.Sprintf("Contest %d, set by %s, closes %s.",
			n+1, chat.DisplayName(c.SetterName), chat.Timestamp(c.Closes, 'R')))
		buttons = append(buttons, contest{Contest: c}.button(fmt.Sprint("Manage ", n+1), "contest-manage", chat.Plain))
	}
	return chat.WithFixes(chat.UserError(chat.Lines(lines...)), buttons...)
}
