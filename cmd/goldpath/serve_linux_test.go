package main

import (
	"cmp"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/goldpath/bot/discordtest"
)

func TestServeAnswersAndReportsOnItself(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	ann := h.NewUser("ann").In(h.NewServer().General)
	// As Notepad saves it.
	tokenFile := filepath.Join(t.TempDir(), "token.txt")
	must(t, os.WriteFile(tokenFile, []byte("\ufeff"+discordtest.Token+"\r\n"), 0o600))
	bot := h.serve("DISCORD_TOKEN=", "DISCORD_TOKEN_FILE="+tokenFile)

	announces(t, ann.Slash("solve", options{"input": fourteen}), "**14 coins**")
	bot.awaitLog("oauth2/authorize?client_id=")
	bot.awaitReadiness(http.StatusOK, "gateway: ok\ndatabase: ok\nscheduler: ok\n")
	_, metrics := bot.get("/metrics")
	for _, want := range []string{`goldpath_command_seconds_count{command="solve",outcome="answered"} 1`, "goldpath_gateway_up 1", "process_resident_memory_bytes"} {
		if !strings.Contains(metrics, want) {
			t.Errorf("/metrics lacks %s", want)
		}
	}

	h.Disturb(discordtest.InsteadOfHello, discordtest.Silence)
	h.Disturb(discordtest.Now, discordtest.Drop)
	bot.awaitReadiness(http.StatusServiceUnavailable, "gateway: down\ndatabase: ok")
	if status, _ := bot.get("/healthz"); status != http.StatusOK {
		t.Errorf("/healthz gives %d while the process is alive", status)
	}
	if strings.Contains(bot.log.String(), discordtest.Token) {
		t.Error("the token is in the log")
	}
}

func TestServeExitsWith78WhenRestartingWouldNotHelp(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		setting string
		close   int
		says    string
	}{
		"no token":       {setting: "DISCORD_TOKEN=", says: "set DISCORD_TOKEN"},
		"two tokens":     {setting: "DISCORD_TOKEN_FILE=token.txt", says: "keep one"},
		"refused token":  {setting: "DISCORD_TOKEN=not.the.secret", says: "DISCORD_TOKEN"},
		"token reset":    {close: 4004, says: "DISCORD_TOKEN"},
		"intents barred": {close: 4014, says: "intent"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, discordtest.Config{})
			if tc.close != 0 {
				h.Disturb(discordtest.InsteadOfReady, discordtest.CloseWith(tc.close))
			}
			bot := h.launch(cmp.Or(tc.setting, "DISCORD_TOKEN_FILE="))
			if code, log := bot.exitCode(), bot.log.String(); code != 78 || !strings.Contains(log, tc.says) || strings.Contains(log, "the.secret") {
				t.Errorf("exit %d, want 78 and %q, with no token, in:\n%s", code, tc.says, log)
			}
		})
	}
}

func TestSIGTERMFinishesWorkUnderWay(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	ann := h.NewUser("ann").In(h.NewServer().General)
	bot := h.serve()

	stalled := make(chan struct{})
	h.Inject(discordtest.Fault{Route: discordtest.RouteDownload, Hold: stalled})
	answer := make(chan *discordtest.Message)
	go func() { answer <- ann.Slash("solve", options{"file": file("slow.txt", fourteen)}) }()
	h.Await("the download", func() bool { return h.Stats().Requests[discordtest.RouteDownload] > 0 })

	must(t, bot.Process.Signal(syscall.SIGTERM))
	bot.awaitReadiness(http.StatusServiceUnavailable, "gateway: down")
	close(stalled)
	announces(t, <-answer, "**14 coins**")
	if code := bot.exitCode(); code != 0 {
		t.Errorf("exit %d:\n%s", code, &bot.log)
	}
}

func TestASecondServeIsRefused(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	ann := h.NewUser("ann").In(h.NewServer().General)
	h.serve()
	second := h.launch()
	if code := second.exitCode(); code != 1 || !strings.Contains(second.log.String(), "another goldpath serve") || h.Stats().Identifies != 1 {
		t.Errorf("exit %d after %d identifies:\n%s", code, h.Stats().Identifies, &second.log)
	}
	announces(t, ann.Slash("solve", options{"input": fourteen}), "**14 coins**")
}
