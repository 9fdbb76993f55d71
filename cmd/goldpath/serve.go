package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/rs/zerolog"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/goldpath/bot"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

// exitSetup is sysexits' EX_CONFIG: restarting will not help.
const exitSetup = 78

// The token has no flag, as a command line is there for every user to see.
type serveCmd struct {
	DiscordTokenFile string `env:"DISCORD_TOKEN_FILE" placeholder:"FILE" help:"A file that holds the token, in place of DISCORD_TOKEN."`
	servedDB
	DiscordAPI string `env:"GOLDPATH_DISCORD_API" placeholder:"URL" help:"The base of every REST call, for a proxy (default: Discord's own)."`
	HTTPAddr   string `env:"GOLDPATH_HTTP_ADDR" placeholder:"HOST:PORT" help:"Where /healthz, /readyz and /metrics listen (default: off)."`
}

func (c *serveCmd) Run(ctx context.Context) error {
	tuneRuntime()
	log := newLogger()
	err := c.serve(ctx, log)
	if err == nil || ctx.Err() != nil && errors.Is(err, context.Canceled) {
		log.Info().Msg("stopped")
		return nil
	}
	log.Error().Err(err).Msg("stopped")
	if errors.Is(err, bot.ErrSetup) || errors.Is(err, store.ErrLost) {
		return exitError{code: exitSetup}
	}
	return exitError{code: 1}
}

func (c *serveCmd) serve(ctx context.Context, log zerolog.Logger) (err error) {
	token, err := c.token()
	if err != nil {
		return fmt.Errorf("%w: %w", bot.ErrSetup, err)
	}
	db, err := store.OpenExclusive(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	metrics := prometheus.NewRegistry()
	metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	app := commands.New(commands.Config{Store: db, Metrics: metrics})
	discord, err := bot.New(bot.Config{Token: token, App: app, Schedule: app, Store: db, API: c.DiscordAPI, Log: log, Metrics: metrics})
	if err != nil {
		return err
	}
	if c.HTTPAddr != "" {
		server, err := listen(ctx, c.HTTPAddr, healthRoutes(discord, db, metrics), log)
		if err != nil {
			return err
		}
		defer server.Close()
	}
	log.Info().Str("version", version()).Str("db", c.DB).Msg("starting")
	return whileWatching(ctx, db, log, discord.Run)
}

// tuneRuntime sets what the operator has not.
func tuneRuntime() {
	// With spare procs, the one database writer need not queue behind other
	// requests after each call into SQLite, which would delay every write. The
	// kernel schedules it instead, and favours a thread that has been asleep.
	const spareProcs = 4
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareProcs)
	}
	limitMemory()
	// Below that limit the heap is small, and collecting it less often saves CPU.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
}

func (c *serveCmd) token() (string, error) {
	token := os.Getenv("DISCORD_TOKEN")
	switch {
	case c.DiscordTokenFile != "" && token != "":
		return "", errors.New("both DISCORD_TOKEN and DISCORD_TOKEN_FILE are set: keep one")
	case c.DiscordTokenFile != "":
		return readToken(c.DiscordTokenFile)
	case token == "":
		return "", errors.New("set DISCORD_TOKEN to the token from the Bot page of Discord's developer portal, or run `goldpath try`, which needs none")
	}
	return token, nil
}

func readToken(path string) (string, error) {
	saved, err := os.ReadFile(path)
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		// The path is left out, in case it is the token put in the wrong variable.
		return "", fmt.Errorf("read DISCORD_TOKEN_FILE: %w", pathErr.Err)
	}
	token, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	return string(token), err
}

// newLogger writes JSON, or something easier on the eye to a terminal.
func newLogger() zerolog.Logger {
	var out io.Writer = os.Stderr
	if term.IsTerminal(int(os.Stderr.Fd())) {
		out = zerolog.ConsoleWriter{Out: os.Stderr}
	}
	return zerolog.New(out).Level(zerolog.InfoLevel).With().Timestamp().Logger()
}

// limitMemory leaves room within 512 MiB for SQLite and the program itself. Left
// alone, the collector lets the heap double after the largest input.
func limitMemory() {
	const softLimit = 416 << 20
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
}
