// Package commands is everything that a user can do with Goldpath. A front end
// turns what happened into a Request and delivers the Reply; handlers send
// nothing themselves. Each feature is a package under internal, and New joins them.
package commands

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/goldpath/commands/internal/admin"
	"example.com/goldpath/commands/internal/board"
	"example.com/goldpath/commands/internal/budget"
	"example.com/goldpath/commands/internal/catalog"
	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/check"
	"example.com/goldpath/commands/internal/contest"
	"example.com/goldpath/commands/internal/daily"
	"example.com/goldpath/commands/internal/duel"
	"example.com/goldpath/commands/internal/explain"
	"example.com/goldpath/commands/internal/help"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/live"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/commands/internal/post"
	"example.com/goldpath/commands/internal/practice"
	"example.com/goldpath/commands/internal/random"
	"example.com/goldpath/commands/internal/role"
	"example.com/goldpath/commands/internal/router"
	"example.com/goldpath/commands/internal/solve"
	"example.com/goldpath/commands/internal/testpack"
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
	router   *router.Router
	posts    *post.Schedule
	duels    *duel.Duels
	contests *contest.Contests

	store    *store.Store
	now      func() time.Time
	onDemand bool
	tidied   atomic.Int64 // when Tick last did its work, in Unix milliseconds
}

// New makes an App.
func New(config Config) *App {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Random == nil {
		config.Random = cryptorand.Reader
	}
	db, now, seeds := config.Store.WithBestDays(board.BestDays), config.Now, random.New(config.Random)
	days, posts := challenge.Days{Store: db, Now: now}, &post.Schedule{Store: db, Now: now}
	jobs := &job.Runner{
		Store: db, Now: now, Random: seeds, Budget: budget.New(time.Minute), Guard: days.GuardLive,
		Solve: solve.Answer, Check: check.Verdict,
	}

	host := &play.Host{Store: db, Now: now, Random: seeds, Jobs: jobs, Days: days}
	duels, contests := &duel.Duels{Host: host}, &contest.Contests{Host: host}
	jobs.Set = contests.SetOwn
	boards := board.Boards{Store: db, Now: now, Days: days}
	controls := admin.Controls{Store: db, Now: now, Days: days, Posts: posts}

	r := router.New(solve.OnChat(jobs), now, seeds, config.Metrics)
	r.AddRoutes(jobs.Routes())
	r.AddRoutes(catalog.Routes())
	r.AddRoutes(explain.Routes(jobs))
	r.AddRoutes(role.Routes(db))
	r.Add( // in the order of /help
		solve.Command(jobs),
		solve.MenuCommand(jobs),
		check.Command(jobs),
		testpack.Command(jobs.Budget),
		daily.Command(host),
		duels.Command(),
		boards.Leaderboard(),
		boards.Stats(),
		practice.Command(host),
		contests.Command(),
		controls.Setup(),
		controls.Moderate(),
		controls.Privacy(),
		help.Command(jobs, r.Definitions),
	)
	return &App{
		router: r, posts: posts, duels: duels, contests: contests, store: db, now: now, onDemand: config.OnDemand,
	}
}

// Definitions lists the commands.
func (a *App) Definitions() []Definition { return a.router.Definitions() }

// Handle answers a request, and logs one line to the context's logger.
func (a *App) Handle(ctx context.Context, request Request) Reply {
	return a.router.Handle(ctx, request)
}

// ClaimPosts gives up to limit posts that are due, having first recorded that
// they may go out. Each is offered again, after a minute or more, until it is
// settled or its challenge closes. An error can come with posts that are sound.
func (a *App) ClaimPosts(ctx context.Context, limit int) ([]Post, error) {
	return a.posts.Claim(ctx, limit)
}

// SettlePost records how a try at a post ended.
func (a *App) SettlePost(ctx context.Context, p Post, delivery Delivery) error {
	return a.posts.Settle(ctx, p, delivery)
}

// Refresh brings up to date the messages and roles that are due for it. Call it
// every few seconds, from one goroutine. What fails is tried again by a later call.
func (a *App) Refresh(ctx context.Context, editor Editor, roles Roles) error {
	messages := live.Messages{Store: a.store, Now: a.now, Posts: a.posts, Duels: a.duels, Contests: a.contests}
	return errors.Join(messages.Refresh(ctx, editor), role.Champions{Store: a.store, Now: a.now}.Refresh(ctx, roles))
}
