package bot_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
)

type registry struct {
	*prometheus.Registry
	world *world
}

func newRegistry(w *world) registry {
	return registry{prometheus.NewRegistry(), w}
}

func (r registry) option(config *bot.Config) {
	config.Metrics = r
}

// await waits for a line to appear on the metrics page.
func (r registry) await(line string) {
	r.world.t.Helper()
	r.world.Await(line, func() bool {
		page := httptest.NewRecorder()
		request := httptest.NewRequestWithContext(r.world.t.Context(), http.MethodGet, "/metrics", nil)
		promhttp.HandlerFor(r, promhttp.HandlerOpts{}).ServeHTTP(page, request)
		return strings.Contains(page.Body.String(), "\n"+line+"\n")
	})
}

func TestMetrics(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	metrics := newRegistry(w)
	w.start(always(heavy), metrics.option)

	w.ann.Slash("daily", nil)
	metrics.await(`goldpath_ack_seconds_count{deferred="true"} 1`)
	metrics.await(`goldpath_rest_responses_total{route="edit",status="200"} 1`)
	metrics.await(`goldpath_gateway_up 1`)

	w.Disturb(discordtest.InsteadOfHello, discordtest.Silence)
	w.Disturb(discordtest.Now, discordtest.Drop)
	metrics.await(`goldpath_gateway_reconnects_total{resuming="true"} 1`)
	metrics.await(`goldpath_gateway_up 0`)
}
