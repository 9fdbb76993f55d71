package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/term"

	"example.com/goldpath/cmd/goldpath/internal/process"
	"example.com/goldpath/cmd/goldpath/internal/solution"
	"example.com/goldpath/cmd/goldpath/internal/stress"
	"example.com/goldpath/solver"
)

// The exit codes of stress. A script can trust 1 to mean a fault in the program.
const (
	exitFound       = 1
	exitCannotTest  = 2
	exitInterrupted = 130
)

type stressCmd struct {
	Puzzle    string        `required:"" xor:"what" placeholder:"NAME" help:"Which puzzle your program solves: blocks, lc64, \"cses 1638\"."`
	Rule      string        `required:"" xor:"what" placeholder:"TEXT" help:"Or the rule that it solves: \"moves right down; max sum\"."`
	Seed      uint64        `default:"1" help:"Picks the random inputs."`
	TimeLimit time.Duration `default:"5s" help:"How much CPU time one run of your program may take."`
	Duration  time.Duration `default:"2s" help:"About how long to spend on random inputs."`
	Command   []string      `arg:"" name:"cmd" help:"Your solution's file; or, after --, the command that runs it."`

	randomRuns int // 0 is the usual number
}

func (*stressCmd) Help() string {
	return `Give a ` + solution.Suffixes + ` file with a class Solution, a function or a whole program:

    goldpath stress --puzzle lc64 solution.py

Or give a command that reads the judge's input on standard input, and prints its answer:

    goldpath stress --puzzle blocks -- ./a.out

The exit code is 0 if nothing is found, 1 if something is, and 2 if the program cannot be tested.`
}

func (c *stressCmd) Validate() error {
	if c.TimeLimit <= 0 {
		return errors.New("--time-limit must be more than 0")
	}
	return nil
}

func (c *stressCmd) Run(ctx context.Context) error {
	// The program is in a process group of its own, which the terminal's signals
	// do not reach, so each of them must give us the chance to end it.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()

	var status statusLine
	report, err := c.search(ctx, status.show)
	status.show("")
	switch {
	case ctx.Err() != nil:
		return exitError{exitInterrupted, errors.New("stopped before the end")}
	case err != nil:
		return exitError{exitCannotTest, err}
	}
	fmt.Print(report.Text(saveInput))
	if report.Failed() {
		return exitError{code: exitFound}
	}
	return nil
}

func (c *stressCmd) search(ctx context.Context, progress func(string)) (*stress.Report, error) {
	judge, err := c.judge()
	if err != nil {
		return nil, err
	}
	program := &solution.Program{Command: process.Command(c.Command)}
	if c.isFile() && solution.IsSource(c.Command[0]) {
		dir, err := os.MkdirTemp("", "goldpath-")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		progress("Building " + c.Command[0])
		if program, err = solution.Build(ctx, c.Command[0], dir, judge); err != nil {
			return nil, err
		}
	}
	if program.Call != "" {
		judge = judge.ForFunction()
	}
	report, err := stress.Search(ctx, stress.Config{
		Judge: judge, Program: program,
		Seed: c.Seed, TimeLimit: c.TimeLimit, Duration: c.Duration, RandomRuns: c.randomRuns, Progress: progress,
	})
	if errors.As(err, new(*exec.Error)) || errors.As(err, new(*fs.PathError)) {
		return nil, c.cannotStart(err)
	}
	return report, err
}

// isFile reports whether just a file was named. After --, even a script is a command.
func (c *stressCmd) isFile() bool { return len(c.Command) == 1 && !slices.Contains(os.Args, "--") }

func (c *stressCmd) judge() (*solver.Judge, error) {
	puzzle, err := solver.Find(c.Puzzle)
	if c.Rule != "" {
		puzzle, err = solver.Stated(c.Rule)
	}
	if err != nil {
		return nil, err
	}
	return puzzle.Judge()
}

func (c *stressCmd) cannotStart(cause error) error {
	const advice = "Give a " + solution.Suffixes + " file by itself, with no -- before it. Otherwise, after --, " +
		"give the compiled program's path (-- ./a.out), or put its interpreter in front (-- ruby solution.rb)"
	file := c.Command[0]
	info, err := os.Stat(file)
	switch suffix := filepath.Ext(file); {
	case err != nil || !info.Mode().IsRegular():
		return fmt.Errorf("cannot start your program: %w", cause)
	case c.isFile() && suffix != "" && !solution.IsSource(file):
		return fmt.Errorf("%s files are not supported.\n%s", suffix, advice)
	}
	return fmt.Errorf("cannot start your program: %w\n%s", cause, advice)
}

// saveInput keeps an input that is too long for a screen, and says where.
func saveInput(input string) string {
	file, err := os.CreateTemp("", "goldpath-*.in")
	if err != nil {
		return input
	}
	_, err = file.WriteString(input)
	if errors.Join(err, file.Close()) != nil {
		return input
	}
	return "It is too long to show, so it is in " + file.Name()
}

// statusLine is one line of progress, rewritten in place on a terminal and
// nowhere else.
type statusLine struct{ width int }

func (s *statusLine) show(text string) {
	columns, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil {
		return
	}
	if columns > 0 && len(text) >= columns { // a line that wraps cannot be rewritten
		text = text[:columns-1]
	}
	fmt.Fprintf(os.Stderr, "%-*s\r", s.width, text)
	s.width = len(text)
}
