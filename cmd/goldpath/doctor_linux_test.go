package main

import (
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"example.com/goldpath/bot/discordtest"
)

// doctor runs `goldpath doctor`, and checks its exit code and parts of what it prints.
func (h *host) doctor(channel *discordtest.Channel, code int, parts ...string) {
	h.t.Helper()
	run := exec.CommandContext(h.t.Context(), "goldpath", "doctor", "--channel", strconv.FormatInt(int64(channel.ID), 10))
	run.Env = append(h.Env(), "GOLDPATH_DB="+h.dbPath, "TMPDIR="+h.t.TempDir())
	output, err := run.CombinedOutput()
	h.t.Logf("%s", output)
	if run.ProcessState.ExitCode() != code || strings.Contains(string(output), discordtest.Token) {
		h.t.Errorf("got %v, want exit code %d and no token", err, code)
	}
	for _, part := range parts {
		if !strings.Contains(string(output), part) {
			h.t.Errorf("want %q", part)
		}
	}
	if left := channel.BotMessages(); len(left) > 0 {
		h.t.Errorf("left in the channel: %v", left)
	}
}

func TestDoctorIsSafeBesideARunningBot(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	channel := h.NewServer().General
	h.serve().awaitLog("commands registered")
	h.doctor(channel, 0, "is sound", "ok    nonce", "ok    mention reply", "ok    daily post", "ok    result card", "ok    duel card")
	if stats := h.Stats(); stats.Identifies != 1 || stats.Requests[discordtest.RouteCommands] != 1 || stats.Requests[discordtest.RouteEditPost] != 4 {
		t.Errorf("want one identify, one registration and four edits: %+v", stats)
	}
	shows(t, h.NewUser("ann").Slash("solve", options{"input": "2 5 6; -1 3 2; 4 -1 5"}), "14")
}

func TestDoctorSaysHowToMendEachFault(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	channel := h.NewServer().General
	h.Inject(discordtest.Fault{Route: discordtest.RouteApplication, Status: http.StatusUnauthorized})
	h.doctor(channel, 1, "does not exist yet", "FAIL  token: Discord refused the token")
	if _, err := os.Stat(h.dbPath); err == nil {
		t.Error("a database was made")
	}

	// A mode would not stop root from writing, but a folder in a file's place does.
	must(t, os.Mkdir(h.dbPath+".lock", 0o700))
	h.doctor(channel, 1, "FAIL  database: let the bot's user write")
	must(t, os.Remove(h.dbPath+".lock"))

	must(t, os.WriteFile(h.dbPath, []byte(strings.Repeat("not a database ", 100)), 0o600))
	h.ChangeApplication(map[string]any{
		"interactions_endpoint_url": "https://example.invalid", "bot_require_code_grant": true,
		"integration_types_config": map[string]any{"0": map[string]any{
			"oauth2_install_params": map[string]any{"scopes": []string{"applications.commands"}, "permissions": "0"},
		}},
	})
	h.Disturb(discordtest.InsteadOfHello, discordtest.Drop)
	channel.Deny(discordtest.AttachFiles)
	h.doctor(channel, 1, "restore a backup", "User Install", "add the scope bot", "give Guild Install", "Endpoint URL", "Code Grant",
		"FAIL  commands: start", "FAIL  gateway: cannot connect", "FAIL  mention reply: invite the bot")
}
