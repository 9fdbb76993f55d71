package bot_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"sync/atomic"
	"testing"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
)

func TestTheGatewayObeysHTTPSProxy(t *testing.T) {
	// net/http reads the variable only once, so this needs a process of its own.
	const alone = "GOLDPATH_TEST_ALONE"
	if os.Getenv(alone) == "" {
		t.Parallel()
		again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		again.Env = []string{alone + "=1", "TMPDIR=" + t.TempDir()}
		if output, err := again.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
		return
	}

	// Loopback is never proxied, so the gateway has a name, which the bot's Dial would refuse.
	var asked atomic.Value
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.Method + " " + r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"url": "wss://gateway.invalid", "shards": 1, "session_start_limit": {"total": 1000, "remaining": 1000}}`)
	}))
	t.Cleanup(api.Close)
	equal(t, "Setenv", os.Setenv("HTTPS_PROXY", proxy.URL), nil) //nolint:usetesting // a world is parallel

	w := serving(t, always(say("hi")), func(c *bot.Config) { c.API, c.Dial = api.URL, discordtest.Dial })
	w.awaitLog("gateway down")
	equal(t, "asked of the proxy", asked.Load(), any("CONNECT gateway.invalid:443"))
}
