// Package commands is everything that a user can do with Goldpath. A front end
// turns what happened into a Request and delivers the Reply; handlers send
// nothing themselves.
package commands

import (
	cryptorand "crypto/rand"
	"io"
	"maps"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// MaxFileSize is the most that a front end should download for one File.
const MaxFileSize = solver.MaxBytes

// Config is what an App needs. Only Store is required.
type Config struct {
	Store *store.Store
	// Now is the clock. The default is time.Now.
	Now func() time.Time
	// Random seeds puzzles and keys. The default is crypto/rand's.
	Random io.Reader
	// OnDemand says that the program runs only while somebody uses it, so the
	// time in between is not downtime, and a day missed then breaks a streak.
	OnDemand bool
	// Metrics, if set, is given the App's collectors.
	Metrics prometheus.Registerer
}

// App answers requests. It is safe for concurrent use.
type App struct {
	store *store.Store
	now   func() time.Time

	seedsMu sync.Mutex
	seeds   io.Reader

	commands []command
	routes   map[string]handler

	onDemand bool
	tidied   atomic.Int64 // when Tick last did its work, in Unix milliseconds

	pace        pace
	largeInputs *budget
	durations   *prometheus.HistogramVec
}

// New makes an App.
func New(config Config) *App {
	a := &App{store: config.Store, now: config.Now, seeds: config.Random, onDemand: config.OnDemand, routes: map[string]handler{}, largeInputs: newBudget()}
	if a.now == nil {
		a.now = time.Now
	}
	if a.seeds == nil {
		a.seeds = cryptorand.Reader
	}
	a.durations = promauto.With(config.Metrics).NewHistogramVec(prometheus.HistogramOpts{
		Name: "goldpath_command_seconds", Help: "Time to work out a reply.", Buckets: []float64{.005, .025, .1, .5, 3, 30},
	}, []string{"command", "outcome"})

	// /help lists them in this order.
	a.commands = []command{
		a.solveCommand(),
		a.solveMenuCommand(),
		a.checkCommand(),
		a.testsCommand(),
		a.dailyCommand(),
		a.leaderboardCommand(),
		a.statsCommand(),
		a.practiceCommand(),
		a.setupCommand(),
		a.moderateCommand(),
		a.privacyCommand(),
		a.helpCommand(),
	}
	for _, c := range a.commands {
		maps.Copy(a.routes, c.routes)
	}
	return a
}

// Definitions lists the commands.
func (a *App) Definitions() []Definition {
	definitions := make([]Definition, len(a.commands))
	for i, c := range a.commands {
		definitions[i] = c.Definition
	}
	return definitions
}

// random is a fresh generator for one goroutine, as unpredictable as its seed.
func (a *App) random() *rand.Rand {
	a.seedsMu.Lock()
	defer a.seedsMu.Unlock()
	var seed [32]byte
	if _, err := io.ReadFull(a.seeds, seed[:]); err != nil {
		panic(err) // crypto/rand never fails
	}
	return rand.New(rand.NewChaCha8(seed))
}

// code is random text that is easy to read out: no 0, 1, I, L, O or U.
func (a *App) code(length int) string {
	const alphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
	random, code := a.random(), make([]byte, length)
	for i := range code {
		code[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(code)
}
