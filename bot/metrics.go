package bot

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	acks       *prometheus.HistogramVec
	responses  *prometheus.CounterVec
	reconnects *prometheus.CounterVec
	posts      *prometheus.CounterVec
	turnedAway prometheus.Counter
}

// newMetrics registers the bot's collectors, unless registry is nil.
func newMetrics(registry prometheus.Registerer, gatewayUp func() bool) *metrics {
	with := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "goldpath_gateway_up", Help: "1 if every shard is connected."}, func() float64 {
		if gatewayUp() {
			return 1
		}
		return 0
	})
	return &metrics{
		acks: with.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "goldpath_ack_seconds",
			Help:    "Time from receiving an interaction until Discord confirmed its acknowledgement.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 1.5, 2, 3},
		}, []string{"deferred"}),
		responses:  counter("goldpath_rest_responses_total", "REST calls by HTTP status, which is 0 if no response came.", "route", "status"),
		reconnects: counter("goldpath_gateway_reconnects_total", "Gateway connections lost or failed.", "resuming"),
		posts:      counter("goldpath_daily_posts_total", "Tries at a daily post.", "outcome"),
		turnedAway: counter("goldpath_turned_away_total", "Requests refused because too many were under way.").WithLabelValues(),
	}
}

func (m *metrics) acknowledged(after time.Duration, deferred bool) {
	m.acks.WithLabelValues(strconv.FormatBool(deferred)).Observe(after.Seconds())
}

func (m *metrics) responded(route string, status int) {
	m.responses.WithLabelValues(route, strconv.Itoa(status)).Inc()
}

func (m *metrics) reconnecting(resuming bool) {
	m.reconnects.WithLabelValues(strconv.FormatBool(resuming)).Inc()
}
