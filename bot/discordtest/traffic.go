package discordtest

import (
	"maps"
	"math"
	"net/http"
	"strconv"
	"time"
)

// globalLimit is how many calls with the bot's token are allowed in a second.
const globalLimit = 50

// allPaths is the key under which a global limit blocks requests.
const allPaths = "*"

// Stats counts what the bot has asked for.
type Stats struct {
	Connections, Identifies, Resumes int
	// StrayResumes counts those that did not go to the resume_gateway_url.
	StrayResumes int
	// Requests counts HTTP requests as they arrive, whatever comes of them.
	Requests map[Route]int
	// RateLimited counts the requests that were over the global limit, or that
	// came before the time that the bot had been told.
	RateLimited int
}

// Stats gives the totals so far.
func (d *Discord) Stats() Stats {
	d.mu.Lock()
	defer d.mu.Unlock()
	stats := d.traffic.stats
	stats.Requests = maps.Clone(stats.Requests)
	return stats
}

// traffic is the totals, and the state of rate limits and injected faults.
type traffic struct {
	stats   Stats
	faults  []*Fault
	blocked map[string]time.Time // by path: until when

	global window
	posts  map[string]window // by path
}

// window counts what falls under a limit, until it ends.
type window struct {
	ends time.Time
	used int
}

// count adds one, to a new window of that length if this one has ended.
func (w window) count(length time.Duration) window {
	if now := time.Now(); now.After(w.ends) {
		w = window{ends: now.Add(length)}
	}
	w.used++
	return w
}

// admit counts a request, and gives what goes wrong with it, if anything.
func (t *traffic) admit(route Route, authorized bool, r *http.Request) *Fault {
	t.stats.Requests[route]++
	now := time.Now()
	if authorized {
		t.global = t.global.count(time.Second)
		if t.global.used > globalLimit && t.global.ends.After(t.blocked[allPaths]) {
			t.blocked[allPaths] = t.global.ends
		}
	}
	for _, path := range []string{allPaths, r.URL.Path} {
		if left := t.blocked[path].Sub(now); left > 0 && (authorized || path != allPaths) {
			t.stats.RateLimited++
			return &Fault{Status: http.StatusTooManyRequests, RetryAfter: left, Global: path == allPaths}
		}
	}

	fault := t.takeFault(route, r)
	if fault != nil && fault.RetryAfter > 0 {
		path := r.URL.Path
		if fault.Global || fault.HTML {
			path = allPaths
		}
		t.blocked[path] = now.Add(fault.RetryAfter)
	}
	return fault
}

// countPost applies Config.ChannelWindow, and gives the 429 for a post too many.
func (t *traffic) countPost(length time.Duration, r *http.Request, header http.Header) *Fault {
	const limit = 5
	w := t.posts[r.URL.Path].count(length)
	t.posts[r.URL.Path] = w
	if w.used > limit {
		t.stats.RateLimited++
		return &Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Until(w.ends)}
	}
	header.Set("X-RateLimit-Remaining", strconv.Itoa(limit-w.used))
	header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(time.Until(w.ends).Seconds(), 'f', -1, 64))
	return nil
}

func (f *Fault) announceLimit(header http.Header) {
	if f.RetryAfter == 0 {
		return
	}
	if f.Status == http.StatusTooManyRequests {
		header.Set("Retry-After", strconv.Itoa(int(math.Ceil(f.RetryAfter.Seconds()))))
	}
	switch {
	case f.HTML:
	case f.Global:
		header.Set("X-RateLimit-Global", "true")
		header.Set("X-RateLimit-Scope", "global")
	default:
		header.Set("X-RateLimit-Remaining", "0")
		header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(f.RetryAfter.Seconds(), 'f', -1, 64))
	}
}
