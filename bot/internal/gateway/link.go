package gateway

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"net"
	"sync/atomic"
	"time"
)

// Why a link ended, besides close codes and network errors.
var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("session invalidated")
	errSilent         = errors.New("heartbeat not acknowledged")
	errSlowHandshake  = errors.New("handshake timed out")
)

// link is one connection to the gateway, placed between the network and
// discordgo so that the library never meets what it mishandles. Left to itself
// it deadlocks on a reconnect or a heartbeat ACK during the handshake, hides
// close codes, answers each invalid session with an identify that nobody counts,
// waits five heartbeats on a dead line, and spoils the resume with close code 1000.
//
// A link turns all of those into the one thing that discordgo does handle, a
// failed read, and keeps the reason for the shard.
type link struct {
	net.Conn
	// alive ends with the link. Its cause says why.
	alive context.Context
	end   context.CancelCauseFunc
	// greeted is set once a frame has come.
	greeted atomic.Bool
	// ready is set once the session has been identified or resumed.
	ready atomic.Bool

	// The rest belongs to whichever goroutine is reading.
	in         *bufio.Reader
	approved   int // bytes that have been looked at and may be read
	watchdog   *time.Timer
	ackTimeout time.Duration
}

// newLink starts the clock on a handshake. The link has no connection yet.
func newLink(handshake time.Duration) *link {
	l := &link{}
	l.alive, l.end = context.WithCancelCause(context.Background())
	time.AfterFunc(handshake, func() {
		if !l.ready.Load() {
			l.end(errSlowHandshake)
		}
	})
	return l
}

func (l *link) up() bool {
	return l.ready.Load() && l.alive.Err() == nil
}

func (l *link) Read(p []byte) (n int, err error) {
	for l.approved == 0 && err == nil {
		l.approved, err = l.approve()
	}
	if err == nil {
		n, err = l.in.Read(p[:min(len(p), l.approved)])
		l.approved -= n
	}
	if err != nil {
		l.end(err)
	}
	return n, err
}

// Write never fails, and leaves the reader to notice the end. If both noticed,
// discordgo would close the session twice, the second time perhaps after it has
// been opened again. All that it writes before a greeting is the request that
// upgrade has already sent.
func (l *link) Write(p []byte) (int, error) {
	if l.greeted.Load() && l.alive.Err() == nil {
		if _, err := l.Conn.Write(mendIdentify(p)); err != nil {
			l.end(err)
		}
	}
	return len(p), nil
}

// approve looks at what comes next, and says how many bytes discordgo may have.
func (l *link) approve() (int, error) {
	next, err := peekFrame(l.in)
	if err != nil {
		return 0, err
	}
	l.greeted.Store(true)
	switch next.Op {
	case opReconnect:
		return 0, errReconnect
	case opInvalidSession:
		if resumable := string(next.Data) == "true"; resumable {
			return 0, errReconnect
		}
		return 0, errInvalidSession
	case opHello:
		return next.size, l.watchHeartbeats(next.Data)
	case opHeartbeatACK:
		if l.watchdog != nil {
			l.watchdog.Reset(l.ackTimeout)
		}
		if !l.ready.Load() {
			_, err := l.in.Discard(next.size)
			return 0, err
		}
	}
	return next.size, nil
}

// watchHeartbeats ends the link when an ACK is half an interval overdue.
func (l *link) watchHeartbeats(data json.RawMessage) error {
	var hello struct {
		Millis int `json:"heartbeat_interval"`
	}
	if err := json.Unmarshal(data, &hello); err != nil || hello.Millis <= 0 {
		return errors.New("hello without a heartbeat interval") // discordgo would panic
	}
	l.ackTimeout = time.Duration(hello.Millis) * time.Millisecond * 3 / 2
	l.watchdog = time.AfterFunc(l.ackTimeout, func() { l.end(errSilent) })
	return nil
}
