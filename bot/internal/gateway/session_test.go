package gateway

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// The local Discord speaks plain, whole frames. The real one uses TLS, and may
// send frames of any size or in fragments.
func TestSessionOverTLSWithEveryKindOfFrame(t *testing.T) {
	sizes := []int{2, 200, 2000, 70000}
	for _, fragment := range []int{300, 1 << 20} {
		server := httptest.NewUnstartedServer(scriptedGateway(t, sizes, fragment))
		server.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}} // the first has no upgrades
		server.EnableHTTP2 = true
		server.StartTLS()
		defer server.Close()
		roots := x509.NewCertPool()
		roots.AddCert(server.Certificate())

		var got []int
		measure := func(e Event) { got = append(got, len(e.Data)) }
		err := serveOnce(t, server, Config{Transport: trusting(roots), Handle: measure})
		if !slices.Equal(got, sizes) || !websocket.IsCloseError(err, 4000) {
			t.Errorf("in fragments of %d: got events of %v bytes, then %v", fragment, got, err)
		}
		err = serveOnce(t, server, Config{Transport: trusting(x509.NewCertPool())})
		if !strings.Contains(err.Error(), "certificate") {
			t.Errorf("with an unknown certificate: got %v", err)
		}
	}
}

func TestTheLibrarysDefaultsAreOverridden(t *testing.T) {
	const servers, guildsMessagesAndDMs = 200, 4609
	intents := make(chan int, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		defer socket.Close()
		send := func(format string, args ...any) {
			err = errors.Join(err, socket.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)))
		}
		send(`{"op":10,"d":{"heartbeat_interval":60000}}`)
		var identify struct{ D struct{ Intents int } }
		err = errors.Join(err, socket.ReadJSON(&identify))
		intents <- identify.D.Intents
		for id := range servers {
			// Discord promises no order of keys.
			starts := []string{`{"op":0,"s":%d,"t":"GUILD_CREATE",`, `{"t":"GUILD_CREATE","s":%d,"op":0,`}
			send(starts[id%2]+`"d":{"id":"%03d"},"more":{}}`, id+1, id)
		}
		send(`{"op":1}`)
		var heartbeat struct{ D int }
		for err = errors.Join(err, socket.SetReadDeadline(time.Now().Add(time.Minute))); err == nil && heartbeat.D != servers; {
			err = socket.ReadJSON(&heartbeat)
		}
		if send(`{"op":7}`); err != nil {
			t.Error(err)
		}
		_, _ = io.Copy(io.Discard, socket.NetConn()) // until the client hangs up
	}))
	defer server.Close()

	var events []string
	s, err := newSession(&shard{id: Shard{Count: 1}, Gateway: New(Config{
		Handle:    func(e Event) { events = append(events, string(e.Data)) },
		Transport: &http.Transport{},
	})}, "ws"+strings.TrimPrefix(server.URL, "http"))
	if err != nil {
		t.Fatal(err)
	}
	s.serve(t.Context(), newLink(time.Minute))

	if asked := <-intents; asked != guildsMessagesAndDMs {
		t.Errorf("asked for intents %d", asked)
	}
	if len(events) != servers || !slices.IsSorted(events) {
		t.Errorf("events are missing or out of order: %v", events)
	}
	if cached := len(s.library.State.Guilds); cached > 0 {
		t.Errorf("%d servers are cached", cached)
	}
}

// trusting is a transport that, like the bot's, takes HTTP/2 where it can.
func trusting(roots *x509.CertPool) *http.Transport {
	return &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true}
}

func serveOnce(t *testing.T, server *httptest.Server, config Config) error {
	t.Helper()
	s, err := newSession(&shard{Gateway: New(config), id: Shard{Count: 1}}, "wss"+strings.TrimPrefix(server.URL, "https"))
	if err != nil {
		t.Fatal(err)
	}
	l := newLink(time.Minute)
	s.serve(t.Context(), l)
	return context.Cause(l.alive)
}

// scriptedGateway says hello, sends events with data of the sizes, and closes.
func scriptedGateway(t *testing.T, sizes []int, fragment int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		socket, err := (&websocket.Upgrader{WriteBufferSize: fragment}).Upgrade(w, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		defer socket.Close()
		send := func(kind int, payload string) {
			writer, err := socket.NextWriter(kind)
			if err == nil {
				_, err = io.WriteString(writer, payload)
				err = errors.Join(err, writer.Close())
			}
			if err != nil {
				t.Error(err)
			}
		}
		send(websocket.TextMessage, `{"op":10,"d":{"heartbeat_interval":60000}}`)
		for i, size := range sizes {
			send(websocket.PingMessage, "ping")
			send(websocket.TextMessage, fmt.Sprintf(`{"t":"SOME_NEWS","s":%d,"op":0,"d":%q}`, i+1, strings.Repeat("x", size-2)))
		}
		send(websocket.CloseMessage, string(websocket.FormatCloseMessage(4000, "bye")))
		_, _ = io.Copy(io.Discard, socket.NetConn()) // until the client hangs up
	}
}
