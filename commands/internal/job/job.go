// Package job handles a puzzle that somebody brought: it downloads and reads it,
// offers fixes when it is refused, and keeps it for the buttons under the reply.
package job

import (
	"errors"
	"strings"
	"time"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
)

// Job is a puzzle that somebody brought, and what they want done with it.
type Job struct {
	Ref
	Texts   []solver.Text
	Attempt string // to be checked; empty to solve
	Private bool
	Contest Contest // zero unless the puzzle is to be set as one

	files []chat.File // that are still to be downloaded into Texts
	// draft is Options.Rule as it stood in the form, for the form to open on
	// again if the rule is refused.
	draft solver.RuleParts
}

// Contest is what a job remembers of /contest through its forms and fixes.
type Contest struct {
	Length  time.Duration `json:"length"`
	Allowed time.Time     `json:"allowed"` // when the user was last known to be allowed to set one
}

func (j Job) isContest() bool { return j.Contest.Length > 0 }

// The options that /solve, /check and /contest share.
var (
	InputOption = chat.Option{Name: "input", Description: "The grid or maps, such as 2 5 6; -1 3 2; 4 -1 5"}
	FileOption  = chat.Option{Name: "file", Description: "A text or CSV file that holds the puzzle", Type: chat.FileOption}
	StartOption = chat.Option{Name: "start", Description: "A dungeon's start as row,column, if the maps come without one"}
)

// ErrNoAttempt refuses a check that has nothing to check.
const ErrNoAttempt = chat.UserError("Give your answer or path too, in `answer`.")

// FromOptions reads a job and its content from the options of /solve or /check.
// A puzzle that we do not know is left for Begin or AskForText to refuse.
func FromOptions(request *chat.Request) (Job, chat.Content, error) {
	options := request.Options
	j := Job{Attempt: strings.TrimSpace(options["answer"]), Private: options["private"] == "true"}
	j.Options = solver.Options{Puzzle: options["puzzle"], Rule: strings.TrimSpace(options["rule"]), Start: options["start"]}
	if j.Options.Puzzle != "" && j.Options.Rule != "" {
		return Job{}, chat.Content{}, bothGiven("puzzle", "rule")
	}
	if j.Options.Puzzle != "" {
		if puzzle, err := solver.Find(j.Options.Puzzle); err == nil {
			j.Options.Puzzle = puzzle.Name
		}
	}
	content := chat.Content{Text: strings.TrimSpace(options["input"]), Files: request.Files}
	if content.Text != "" && len(content.Files) > 0 {
		return Job{}, chat.Content{}, bothGiven("input", "file")
	}
	return j, content, nil
}

func bothGiven(one, other string) error {
	return chat.UserErrorf("You gave both `%s` and `%s`, and I can't tell which you mean. Please give just one.", one, other)
}

// unknownPuzzle is the refusal of the puzzle that a job names, or nil.
func (j Job) unknownPuzzle() *solver.Refusal {
	if j.Options.Puzzle == "" {
		return nil
	}
	_, err := solver.Find(j.Options.Puzzle)
	refusal, _ := errors.AsType[*solver.Refusal](err)
	return refusal
}

// With is the same job, read with other options.
func (j Job) With(options solver.Options) Job {
	if options.Rule != j.Options.Rule || j.draft != (solver.RuleParts{}) {
		j.RuleKey, j.draft = "", solver.RuleParts{}
	}
	j.Options = options
	return j
}

// Under is the same job, with a puzzle's rule in place of whichever it had.
func (j Job) Under(puzzle string) Job {
	options := j.Options
	options.Puzzle, options.Rule = puzzle, ""
	return j.With(options)
}
