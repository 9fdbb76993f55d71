package discordtest

import "time"

// Moment is when a Disturbance happens on the gateway.
type Moment int

// The moments of a connection's life.
const (
	Now Moment = iota
	InsteadOfHello
	InsteadOfReady // or of RESUMED
	AfterReady     // or RESUMED
	InsteadOfEvent // which a resume will replay
)

// Disturbance is something that goes wrong on the gateway.
type Disturbance int

// The disturbances, besides CloseWith. The last two come before the message that
// was due, and do not replace it.
const (
	Drop                Disturbance = iota // the connection is cut without a close frame
	Silence                                // it stays open and says nothing more
	Reconnect                              // op 7
	Invalidate                             // op 9, and the session is gone
	InvalidateResumably                    // op 9, and it is not
	StrayACK                               // op 11
	AskHeartbeat                           // op 1
)

// CloseWith closes the connection with a code from 1000 up.
func CloseWith(code int) Disturbance {
	return Disturbance(code)
}

// Disturb queues disturbances, of which each occurrence of the moment takes one.
// For Now, they apply to every open connection.
func (d *Discord) Disturb(when Moment, disturbances ...Disturbance) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if when != Now {
		d.hub.disturbances[when] = append(d.hub.disturbances[when], disturbances...)
		return
	}
	for _, disturbance := range disturbances {
		for c := range d.hub.conns {
			d.hub.disturb(disturbance, c)
		}
	}
}

// LimitSessions leaves the bot so many identifies until some time has passed.
// One more fails the test. At first there are 1000 for a day.
func (d *Discord) LimitSessions(remaining int, resetAfter time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.hub.startsLeft, d.hub.startsReset = remaining, time.Now().Add(resetAfter)
}

// disturbNext applies the next disturbance queued for this moment, if any, and
// reports whether it takes the place of what should have happened.
func (h *hub) disturbNext(when Moment, c *conn) bool {
	waiting := h.disturbances[when]
	if len(waiting) == 0 {
		return false
	}
	h.disturbances[when] = waiting[1:]
	h.disturb(waiting[0], c)
	return waiting[0] != StrayACK && waiting[0] != AskHeartbeat
}

func (h *hub) disturb(disturbance Disturbance, c *conn) {
	switch disturbance {
	case Drop:
		c.muted = false // a silent connection can still be cut
		c.queue(func() { c.socket.Close() })
		c.detach()
	case Silence:
		c.muted = true // but still attached, as neither end knows
	case Reconnect:
		c.control(opReconnect, nil)
		c.detach()
	case Invalidate:
		c.control(opInvalidSession, false)
		h.endSession(c) // the connection stays open to another identify
	case InvalidateResumably:
		c.control(opInvalidSession, true)
		c.detach()
	case StrayACK:
		c.control(opHeartbeatACK, nil)
	case AskHeartbeat:
		c.control(opHeartbeat, nil)
	default:
		c.closeWith(int(disturbance))
		if disturbance == 4007 || disturbance == 4009 {
			h.endSession(c)
		}
	}
}
