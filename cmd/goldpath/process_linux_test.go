package main

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/goldpath/bot/discordtest"
)

// host is a machine on which `goldpath serve` runs as a real process.
type host struct {
	*discordtest.Discord
	t      testing.TB
	dbPath string
	binary string
}

func newHost(t testing.TB, config discordtest.Config) *host {
	return &host{discordtest.New(t, config), t, filepath.Join(t.TempDir(), "goldpath.db"), "goldpath"}
}

// daemon is one run of `goldpath serve`.
type daemon struct {
	*exec.Cmd
	host *host
	log  logBuffer
}

// launch starts the bot. Later settings replace earlier ones.
func (h *host) launch(settings ...string) *daemon {
	d := &daemon{Cmd: exec.CommandContext(h.t.Context(), h.binary, "serve"), host: h}
	d.Env = append(append(h.Env(), "GOLDPATH_DB="+h.dbPath, "GOLDPATH_HTTP_ADDR=127.0.0.1:0", "GORACE=atexit_sleep_ms=0"), settings...)
	d.Stderr = &d.log
	must(h.t, d.Start())
	h.t.Cleanup(func() {
		if d.exitCode(); strings.Contains(d.log.String(), "DATA RACE") {
			h.t.Error(d.log.String())
		}
	})
	return d
}

// serve is launch that waits until the bot is connected.
func (h *host) serve(settings ...string) *daemon {
	d := h.launch(settings...)
	d.awaitLog("gateway connected")
	return d
}

func (d *daemon) awaitLog(part string) {
	d.host.Await(part+" in the log", func() bool { return strings.Contains(d.log.String(), part) })
}

func (d *daemon) exitCode() int {
	_ = d.Wait() // the code says how it went
	return d.ProcessState.ExitCode()
}

func (d *daemon) get(path string) (status int, body string) {
	t := d.host.t
	d.awaitLog(`"address"`)
	address := regexp.MustCompile(`"address":"([^"]+)"`).FindStringSubmatch(d.log.String())[1]
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+address+path, nil)
	must(t, err)
	client := http.Client{Transport: &http.Transport{DialContext: discordtest.Dial, DisableKeepAlives: true}}
	response, err := client.Do(request)
	must(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(text)
}

func (d *daemon) awaitReadiness(status int, part string) {
	d.host.Await(fmt.Sprint("/readyz to say ", part), func() bool {
		got, body := d.get("/readyz")
		return got == status && strings.Contains(body, part)
	})
}

// mebibytes reads a figure from the kernel: VmRSS for now, or VmHWM for the peak.
func (d *daemon) mebibytes(figure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.Process.Pid))
	must(d.host.t, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(d.host.t, err)
	return kibibytes / 1024
}

// query looks into the database from outside the bot. It gives each row's one column.
func (h *host) query(query string) (values []string) {
	db, err := sql.Open("sqlite3", "file:"+h.dbPath+"?mode=ro")
	must(h.t, err)
	defer db.Close()
	rows, err := db.QueryContext(h.t.Context(), query)
	must(h.t, err)
	defer rows.Close()
	for rows.Next() {
		values = append(values, "")
		must(h.t, rows.Scan(&values[len(values)-1]))
	}
	must(h.t, rows.Err())
	return values
}

// firstOpen is the label of the first button that can be pressed. In a round of
// Broken Blocks that is a start, then a step, and at the path's end Undo.
func firstOpen(m *discordtest.Message) string {
	for _, button := range m.Buttons {
		if !button.Disabled {
			return button.Label
		}
	}
	return ""
}
