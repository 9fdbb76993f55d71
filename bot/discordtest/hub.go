package discordtest

import "time"

// startsPerDay is how many identifies Discord allows.
const startsPerDay = 1000

// hub is the state of the gateway.
type hub struct {
	sessions     map[string]*session
	conns        map[*conn]bool
	disturbances map[Moment][]Disturbance
	lastIdentify time.Time
	startsLeft   int
	startsReset  time.Time
}

// dispatch gives an event to each session that is due it, connected or not.
func (h *hub) dispatch(e event) {
	for _, s := range h.sessions {
		if s.wants(e) {
			if s.conn != nil {
				h.disturbNext(InsteadOfEvent, s.conn)
			}
			s.send(e)
		}
	}
}

// listening reports whether a server's events have a connection to go to.
func (h *hub) listening(guild int64) bool {
	for _, s := range h.sessions {
		if s.conn != nil && s.covers(guild) {
			return true
		}
	}
	return false
}

func (h *hub) endSession(c *conn) {
	if c.session != nil {
		delete(h.sessions, c.session.id)
		c.session = nil
	}
}

// startLimit is the session_start_limit of /gateway/bot.
func (h *hub) startLimit() object {
	h.renewStarts()
	return object{
		"total": startsPerDay, "remaining": h.startsLeft, "max_concurrency": 1,
		"reset_after": time.Until(h.startsReset).Milliseconds() + 1,
	}
}

func (h *hub) renewStarts() {
	if time.Now().After(h.startsReset) {
		h.startsLeft, h.startsReset = startsPerDay, time.Now().Add(24*time.Hour)
	}
}
