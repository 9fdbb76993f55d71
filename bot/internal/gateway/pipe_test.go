package gateway

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/store"
)

const heartbeat = 40 * time.Second

// pipeDiscord is a gateway in memory. Real sockets would keep synctest's clock
// from moving, so the tests of timing use this and not package discordtest.
type pipeDiscord struct {
	shards     int           // recommended
	noStarts   time.Duration // if set, no identify is allowed for so long
	afterReady []string      // sent on every connection, a second after READY

	silent                        atomic.Bool // heartbeats go unanswered
	dials, identifies, heartbeats atomic.Int32
}

// start runs a Gateway against d until the test ends.
func (d *pipeDiscord) start(t *testing.T, timings Timings) *Gateway {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	timings.Handshake, timings.Backoff = time.Minute, cmp.Or(timings.Backoff, time.Second)
	g := New(Config{
		REST:      rest.New("http://discord.invalid", "token", d, func(string, int) {}),
		Transport: d.transport(t), Store: db, Now: time.Now, Timings: timings,
		Handle: func(Event) {}, OnReconnect: func(bool) {},
	})
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { _ = g.Run(ctx) }) // it ends with the context's error
	t.Cleanup(func() {
		// The connections go first. Closing a live one, discordgo sleeps with a lock
		// that its reader waits for, and that would stop the clock.
		advance(time.Minute)
		cancel()
		running.Wait()
		db.Close()
	})
	return g
}

// advance moves synctest's clock on, and lets all that is then due happen.
func advance(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// RoundTrip answers GET /gateway/bot.
func (d *pipeDiscord) RoundTrip(*http.Request) (*http.Response, error) {
	remaining := 1000
	if d.noStarts > 0 {
		remaining = 0
	}
	w := httptest.NewRecorder()
	fmt.Fprintf(w, `{"url":"ws://discord.invalid","shards":%d,"session_start_limit":{"remaining":%d,"reset_after":%d}}`,
		d.shards, remaining, d.noStarts.Milliseconds())
	return w.Result(), nil
}

// transport makes connections to d, all of which are cut when the test ends.
func (d *pipeDiscord) transport(t *testing.T) *http.Transport {
	ctx := t.Context()
	return &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		d.dials.Add(1)
		client, server := net.Pipe()
		context.AfterFunc(ctx, func() { server.Close() })
		go d.serve(server)
		return client, nil
	}}
}

func (d *pipeDiscord) serve(conn net.Conn) {
	defer conn.Close()
	request, err := http.ReadRequest(bufio.NewReader(conn))
	if err != nil {
		return
	}
	socket, err := new(websocket.Upgrader).Upgrade(hijacker{httptest.NewRecorder(), conn}, request, nil)
	if err != nil {
		return
	}
	// A pipe has no buffer, so the reader must not be the one to write.
	out, done := make(chan string, 100), make(chan struct{})
	defer close(done)
	go func() {
		for {
			select {
			case payload := <-out:
				_ = socket.WriteMessage(websocket.TextMessage, []byte(payload)) // the reader sees any failure
			case <-done:
				return
			}
		}
	}()

	out <- fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, heartbeat.Milliseconds())
	for {
		var payload struct{ Op int }
		if socket.ReadJSON(&payload) != nil {
			return
		}
		switch payload.Op {
		case 1:
			if d.heartbeats.Add(1); !d.silent.Load() {
				out <- `{"op":11}`
			}
		case 2:
			d.identifies.Add(1)
			out <- `{"op":0,"s":1,"t":"READY","d":{"session_id":"s"}}`
			// By then discordgo is idle, so nothing waits for its lock if it closes.
			time.AfterFunc(time.Second, func() {
				for _, payload := range d.afterReady {
					out <- payload
				}
			})
		case 6:
			out <- `{"op":0,"s":2,"t":"RESUMED","d":{}}`
		}
	}
}

type hijacker struct {
	http.ResponseWriter
	conn net.Conn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReader(h.conn), bufio.NewWriter(h.conn)), nil
}
