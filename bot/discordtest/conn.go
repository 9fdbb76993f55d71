package discordtest

import (
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

// resumePath is where READY says to resume.
const resumePath = "/ws/resume"

// conn is one WebSocket. The Discord's lock guards its fields.
type conn struct {
	socket     *websocket.Conn
	host, path string
	out        chan func()

	session  *session // nil until identified or resumed
	muted    bool     // nothing more is sent
	received window   // of payloads
}

// serveGateway serves a gateway connection until it ends.
func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	c := &conn{socket: socket, host: r.Host, path: r.URL.Path, out: make(chan func(), backlog)}
	go func() {
		for send := range c.out {
			send()
		}
	}()
	// The session must be gone by the time that the client hears the echo.
	echo := socket.CloseHandler()
	socket.SetCloseHandler(func(code int, text string) error {
		d.closedByClient(c, code)
		return echo(code, text)
	})
	defer d.forget(c)

	d.hello(c, r)
	for {
		_ = socket.SetReadDeadline(time.Now().Add(5 * d.config.Heartbeat)) // the read reports any trouble
		_, payload, err := socket.ReadMessage()
		if err != nil {
			return
		}
		d.receive(c, payload)
	}
}

func (d *Discord) hello(c *conn, r *http.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.hub.conns[c] = true
	d.traffic.stats.Connections++
	if query := r.URL.Query(); query.Get("v") != "10" || query.Get("encoding") != "json" {
		d.closeForViolation(c, 4012, "connected with %q", r.URL.RawQuery)
	} else if !d.hub.disturbNext(InsteadOfHello, c) {
		c.control(opHello, object{"heartbeat_interval": d.config.Heartbeat.Milliseconds()})
	}
}

func (d *Discord) closedByClient(c *conn, code int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if code == websocket.CloseNormalClosure || code == websocket.CloseGoingAway {
		d.hub.endSession(c)
	}
}

func (d *Discord) forget(c *conn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c.detach()
	c.socket.Close()
	close(c.out)
	delete(d.hub.conns, c)
}

// closeForViolation closes a connection for breaking a rule.
func (d *Discord) closeForViolation(c *conn, code int, format string, args ...any) {
	d.violate("gateway: "+format, args...)
	c.closeWith(code)
}

// detach leaves the session to collect events for a resume.
func (c *conn) detach() {
	c.muted = true
	if c.session != nil && c.session.conn == c {
		c.session.conn = nil
	}
}

// queue has the writer do something in its turn. A client that has fallen too
// far behind is cut off.
func (c *conn) queue(send func()) {
	if c.muted {
		return
	}
	select {
	case c.out <- send:
	default:
		c.socket.Close()
	}
}

func (c *conn) write(payload []byte) {
	c.queue(func() { _ = c.socket.WriteMessage(websocket.TextMessage, payload) }) // the reader sees any failure
}

func (c *conn) control(op int, data any) {
	c.write(marshal(object{"op": op, "d": data, "s": nil, "t": nil}))
}

func (c *conn) closeWith(code int) {
	c.queue(func() { _ = c.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")) })
	c.detach()
}
