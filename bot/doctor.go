package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/goldpath/bot/internal/gateway"
	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
)

const (
	// checkTimeout bounds one check's calls to Discord.
	checkTimeout = 20 * time.Second
	// maxDrift is how wrong the clock may be before players would notice.
	maxDrift = 30 * time.Second
	// fewStarts is so few identifies that something must be restarting in a loop.
	fewStarts = 100
)

// Doctor checks a set-up without disturbing a bot that is running on it.
type Doctor struct {
	config    Config
	rest      *rest.Client
	transport *http.Transport
	report    func(Finding)
}

// Finding is the result of one check.
type Finding struct {
	Check string
	Found string // if all is well
	Fault error  // otherwise; its text says how to mend it
}

// NewDoctor uses the Token, App, API, Now and Dial of config. It tells report of
// each check.
func NewDoctor(config Config, report func(Finding)) (*Doctor, error) {
	config = config.withDefaults()
	_, err := parseAPI(config.API)
	if err = errors.Join(checkToken(config.Token), err); err != nil {
		return nil, err
	}
	transport := newTransport(config)
	return &Doctor{
		config: config, transport: transport, report: report,
		rest: rest.New(config.API, config.Token, transport, func(string, int) {}),
	}, nil
}

// CheckSetup checks the token, the portal's settings, the commands, the gateway
// and the clock. It changes nothing, and reports whether the token works.
func (d *Doctor) CheckSetup(ctx context.Context) bool {
	var app wire.Application
	var theirs, ours time.Time
	if !d.check(ctx, "token", func(ctx context.Context) (_ string, err error) {
		app, theirs, err = d.rest.Application(ctx)
		ours = d.config.Now()
		return fmt.Sprintf("it belongs to %q", app.Name), explainToken(err)
	}) {
		return false
	}
	install := "invite the bot with " + inviteLink(app.ID)
	if app.Installs == nil {
		install = "Discord did not say how the app can be installed, so that is unchecked; " + install
	}
	d.report(Finding{"install", install, installFaults(app)})
	d.check(ctx, "commands", func(ctx context.Context) (string, error) { return d.compareCommands(ctx, app.ID) })
	d.check(ctx, "gateway", d.probeGateway)
	d.check(ctx, "clock", func(context.Context) (string, error) { return compareClocks(ours, theirs) })
	return true
}

func (d *Doctor) check(ctx context.Context, name string, run func(context.Context) (string, error)) bool {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	found, err := run(ctx)
	d.report(Finding{name, found, err})
	return err == nil
}

func explainToken(err error) error {
	if fatal := gateway.AsFatal(err); fatal != nil {
		return fatal
	}
	if err != nil {
		return fmt.Errorf("cannot ask Discord: check the network, HTTPS_PROXY and GOLDPATH_DISCORD_API (%w)", err)
	}
	return nil
}

func installFaults(app wire.Application) error {
	var faults []error
	unless := func(sound bool, advice string) {
		if !sound {
			faults = append(faults, errors.New(advice))
		}
	}
	server, onServers := app.Installs[wire.OnServer]
	_, onAccounts := app.Installs[wire.OnAccount]
	unless(onServers && onAccounts || app.Installs == nil, installAdvice)
	// Without defaults there is no Add App button to go wrong. The bot scope implies commands.
	if given := server.Defaults; given != nil {
		unless(slices.Contains(given.Scopes, "bot"),
			"Add App would install no bot: on the Installation page, under Default Install Settings, add the scope bot to Guild Install")
		unless(given.Permissions.Allow(neededPermissions), "under Default Install Settings, give Guild Install "+neededPermissionNames)
	}
	unless(app.EndpointURL == "", "commands go to another address: clear Interactions Endpoint URL on the General Information page")
	unless(!app.RequiresCode, "the invite link will fail: turn off Requires OAuth2 Code Grant on the Bot page")
	return errors.Join(faults...)
}

func (d *Doctor) compareCommands(ctx context.Context, application wire.ID) (string, error) {
	registered, err := d.rest.Commands(ctx, application)
	if err != nil {
		return "", fmt.Errorf("cannot list them: try again in a minute (%w)", err)
	}
	have, want := outlines(registered), outlines(each(d.config.App.Definitions(), encodeCommand))
	var differing []string
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(have)), maps.Keys(want)) {
		if have[name] != want[name] {
			differing = append(differing, name)
		}
	}
	if slices.Sort(differing); len(differing) > 0 {
		return "", fmt.Errorf("start this version's `goldpath serve`, which registers them; missing or out of date: %s", strings.Join(slices.Compact(differing), ", "))
	}
	return fmt.Sprintf("all %d are registered", len(want)), nil
}

// outlines gives, by name, all that we set of each command, and none of what Discord adds.
func outlines(list []wire.Command) map[string]string {
	byName := map[string]string{}
	for _, command := range list {
		slices.Sort(command.Contexts)
		slices.Sort(command.Installs)
		text, _ := json.Marshal(command) // it is made to be sent
		byName[command.Name] = string(text)
	}
	return byName
}

func (d *Doctor) probeGateway(ctx context.Context) (string, error) {
	info, err := d.rest.Gateway(ctx)
	if err == nil {
		err = gateway.Probe(ctx, d.transport, info.URL)
	}
	if err != nil {
		return "", fmt.Errorf("cannot connect: let WebSockets through your firewall or HTTPS_PROXY (%w)", err)
	}
	starts := info.SessionStartLimit
	if starts.Remaining < fewStarts {
		return "", fmt.Errorf("only %d sessions are left for the next %v: stop whatever keeps restarting with this token",
			starts.Remaining, (time.Duration(starts.ResetAfter) * time.Millisecond).Round(time.Minute))
	}
	return fmt.Sprintf("it answers, and %d of today's %d sessions are left", starts.Remaining, starts.Total), nil
}

func compareClocks(ours, theirs time.Time) (string, error) {
	if theirs.IsZero() {
		return "", errors.New("the response had no time in it: have your proxy pass the Date header on")
	}
	if drift := ours.Sub(theirs).Abs(); drift > maxDrift {
		return "", fmt.Errorf("it is %v from Discord's: turn on time synchronisation, as with `timedatectl set-ntp true`", drift.Round(time.Second))
	}
	return fmt.Sprintf("within %v of Discord's", maxDrift), nil
}
