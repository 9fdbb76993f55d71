// Goldpath solves grid-path puzzles and runs a daily challenge, in Discord or
// in a terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	_ "time/tzdata" // a server's day can turn in any zone, on a host that knows none

	"github.com/alecthomas/kong"
)

type cli struct {
	Version kong.VersionFlag `help:"Print the version."`

	Try    tryCmd    `cmd:"" help:"Chat with the bot in this terminal. Needs no token."`
	Serve  serveCmd  `cmd:"" help:"Run the Discord bot. Its token comes from DISCORD_TOKEN."`
	Doctor doctorCmd `cmd:"" help:"Check the token, the set-up on Discord, the database and the clock."`
	Solve  solveCmd  `cmd:"" help:"Solve a file or standard input."`
	Stress stressCmd `cmd:"" help:"Look for a small input on which your own program is wrong."`
	Backup backupCmd `cmd:"" help:"Make a verified copy of the database, even while it is in use."`
	Rewind rewindCmd `cmd:"" help:"Take back the daily challenges that opened while the clock was ahead."`
}

func main() {
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	command := kong.Parse(&cli{}, kong.Name("goldpath"), kong.Vars{"version": "goldpath " + version()},
		kong.Description("Solves grid-path puzzles, shows why, and runs a daily challenge."),
		kong.BindToProvider(untilSignal))
	err := command.Run()
	if err == nil {
		return
	}
	code := 1
	if exit, ok := errors.AsType[exitError](err); ok {
		code = exit.code
	}
	if text := err.Error(); text != "" {
		fmt.Fprintln(os.Stderr, text)
	}
	os.Exit(code)
}

// exitError ends the program with a code other than 1, or with nothing to say.
type exitError struct {
	code  int
	cause error // nil if it has been reported
}

func (e exitError) Error() string {
	if e.cause == nil {
		return ""
	}
	return e.cause.Error()
}

// untilSignal is the context of a command whose Run takes one. It ends at SIGINT,
// SIGTERM or SIGHUP. A second signal kills the process.
func untilSignal() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	return ctx
}

// version is what the Go tool stamped on the build: a tag or a commit.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "(unknown)"
	}
	return info.Main.Version + " " + info.GoVersion
}
