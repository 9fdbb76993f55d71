package discordtest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// clock is a time that a test moves.
type clock struct{ elapsed atomic.Int64 }

func (c *clock) now() time.Time {
	return time.Date(2026, 3, 1, 0, 0, 0, int(c.elapsed.Load()), time.UTC)
}

func (c *clock) advance(d time.Duration) { c.elapsed.Add(int64(d)) }

func TestRequestRules(t *testing.T) {
	const listed = `{"attachments":[{"id":"0"}]}`
	for failure, mistake := range map[string]func(*rawBot){
		"User-Agent":    func(p *rawBot) { p.header.Del("User-Agent"); p.call("GET", "/gateway", "") },
		"Unauthorized":  func(p *rawBot) { p.header.Del("Authorization"); p.call("GET", "/gateway/bot", "") },
		"Content-Type":  func(p *rawBot) { p.header.Del("Content-Type"); p.call("POST", p.messages(), hi) },
		"there is no":   func(p *rawBot) { p.call("GET", p.server.URL+"/api/v9/gateway", "") },
		"not the bot's": func(p *rawBot) { p.call("PUT", "/applications/"+decimal(botID)+"/commands", "[]") },
		"lower-case":    func(p *rawBot) { p.call("PUT", "/applications/"+decimal(applicationID)+"/commands", `[{"name":"A"}]`) },
		"content":       func(p *rawBot) { p.call("POST", p.messages(), `{"content":"`+strings.Repeat("x", 2001)+`"}`) },
		"is empty":      func(p *rawBot) { p.call("POST", p.messages(), `{"content":" "}`) },
		"too large":     func(p *rawBot) { p.call("POST", p.messages(), hi, strings.Repeat("x", maxFile+1)) },
		"neither":       func(p *rawBot) { p.call("POST", p.messages(), listed) },
		"missing from":  func(p *rawBot) { p.call("POST", p.messages(), listed, "a", "b") },
		"cannot list":   func(p *rawBot) { p.call("GET", p.messages()+"?limit=101", "") },
		"to the CDN":    func(p *rawBot) { p.call("GET", p.server.URL+"/attachments/1/a.txt", "") },
	} {
		t.Run(failure, func(t *testing.T) {
			p := newRawBot(t, Config{})
			mistake(p)
			p.wantFailure(failure)
		})
	}
}

func TestInteractionRules(t *testing.T) {
	const postpone = `{"type":5}`
	for failure, mistake := range map[string]func(*rawBot, pending, *clock){
		"already acknowledged": func(p *rawBot, in pending, _ *clock) {
			p.call("POST", in.callback, sayHi)
		},
		"unknown interaction": func(p *rawBot, _ pending, _ *clock) {
			p.call("POST", "/interactions/1/guess/callback", sayHi)
		},
		"unknown webhook": func(p *rawBot, in pending, _ *clock) {
			p.call("POST", in.followUp+"x", hi)
		},
		"15 minutes": func(p *rawBot, in pending, c *clock) {
			c.advance(16 * time.Minute)
			p.call("PATCH", in.original, hi)
			c.advance(-16 * time.Minute)
		},
		"flags 64": func(p *rawBot, in pending, _ *clock) {
			p.call("PATCH", in.original, `{"content":"secret","flags":64}`)
		},
		"shown to everyone": func(p *rawBot, in pending, _ *clock) {
			p.call("POST", in.followUp, `{"content":"a\nsecret","flags":64}`)
		},
		"no attachments list": func(p *rawBot, in pending, _ *clock) {
			p.call("PATCH", in.original, hi, "old")
			p.call("PATCH", in.original, hi, "new")
		},
	} {
		t.Run(failure, func(t *testing.T) {
			var c clock
			p := connected(t, Config{Now: c.now})
			in := p.slash()
			p.call("POST", in.callback, postpone)
			mistake(p, in, &c)
			p.wantFailure(failure)

			p.call("PATCH", in.original, `{"content":"the\nend","attachments":[]}`)
			want(t, "deferred", in.seen().Deferred, true)
		})
	}
}

// backdate makes every interaction older. Discord's 3 s run on real time.
func (p *rawBot) backdate(by time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, in := range p.interactions.values {
		in.sent = in.sent.Add(-by)
	}
}

func TestLateAcknowledgement(t *testing.T) {
	for _, mayMiss := range []bool{false, true} {
		t.Run(fmt.Sprint("MayMiss=", mayMiss), func(t *testing.T) {
			p := connected(t, Config{MayMiss: mayMiss})
			in := p.slash()
			p.backdate(ackWithin)
			status, _ := p.call("POST", in.callback, sayHi)
			want(t, "status", status, http.StatusNotFound)
			if mayMiss {
				want(t, "missed", in.seen().Missed, true)
				return
			}
			p.wantFailure("came after 3 s")
			in.seen()
			p.wantFailure("not acknowledged")
		})
	}
}

func TestServerWithoutTheBot(t *testing.T) {
	p := connected(t, Config{})
	p.ann = p.ann.In(p.NewServerWithoutBot().General)
	p.ann.Channel.Deny(UseExternalApps)
	in := p.slash()
	p.call("POST", in.callback, sayHi)
	want(t, "forced private", in.seen().Private, true)

	for range 5 {
		p.call("POST", in.followUp, hi)
	}
	want(t, "failures so far", p.failureLog.take(), "")
	p.call("POST", in.followUp, hi)
	p.wantFailure("5 follow-ups")
	status, _ := p.call("POST", p.messages(), hi)
	want(t, "a post", status, http.StatusForbidden)
}

func TestUsersCanDoOnlyWhatTheClientAllows(t *testing.T) {
	p := connected(t, Config{})
	shown := &Message{Buttons: []Button{{Label: "Undo", Disabled: true}}, Form: &Form{Fields: []Field{{Required: true}}}}
	for failure, action := range map[string]func() *Message{
		"no command":     func() *Message { return p.ann.Slash("stop", nil) },
		"not registered": func() *Message { return p.ann.Slash("go", Options{"txt": "a"}) },
		"another type":   func() *Message { return p.ann.Slash("go", Options{"text": true}) },
		"6000":           func() *Message { return p.ann.Slash("go", Options{"text": strings.Repeat("x", 6001)}) },
		"has no choice":  func() *Message { return p.ann.Slash("go", Options{"pick": "b"}) },
		"no button":      func() *Message { return p.ann.Press(shown, "Undo") },
		"to pick":        func() *Message { return p.ann.Pick(shown, "Map 1") },
		"does not take":  func() *Message { return p.ann.Submit(shown, "") },
	} {
		act(action)()
		p.wantFailure(failure)
	}
}

func TestNonceHoldsOnlyIfEnforcedAndRecent(t *testing.T) {
	var c clock
	p := newRawBot(t, Config{Now: c.now})
	post := func(text string, enforce bool) {
		p.call("POST", p.messages(), fmt.Sprintf(`{"content":%q,"nonce":"n","enforce_nonce":%v}`, text, enforce))
	}
	post("a", true)
	post("b", true)
	post("c", false)
	c.advance(nonceWindow)
	post("d", true)
	want(t, "history", p.history(""), "dca")
}

func TestHistoryPagesAndForgets(t *testing.T) {
	p := newRawBot(t, Config{Keep: 5})
	for _, text := range "abcdef" {
		p.call("POST", p.messages(), fmt.Sprintf(`{"content":"%c"}`, text))
	}
	kept := p.ann.Channel.BotMessages()
	want(t, "all", p.history(""), "fedcb")
	want(t, "after b", p.history("?limit=2&after="+decimal(kept[0].ID)), "dc")
	want(t, "before f", p.history("?limit=2&before="+decimal(kept[4].ID)), "ed")
	p.ann.Channel.Deny(ReadHistory)
	want(t, "without permission", p.history(""), "")
}

func TestWhoIsPingedByDefault(t *testing.T) {
	p := newRawBot(t, Config{})
	open, closed := p.ann.Channel.server.NewRole(true).Mention(), p.ann.Channel.server.NewRole(false).Mention()
	body := `{"content":"@everyone` + p.ann.Mention() + open + closed + `"}`
	p.call("POST", p.messages(), body)
	p.ann.Channel.Allow(MentionEveryone)
	p.call("POST", p.messages(), body)

	posts := p.ann.Channel.BotMessages()
	want(t, "ordinarily", strings.Join(posts[0].Pinged, ""), p.ann.Mention()+open)
	want(t, "with permission", strings.Join(posts[1].Pinged, ""), posts[1].Text)
}

func TestGlobalLimit(t *testing.T) {
	state := traffic{stats: Stats{Requests: map[Route]int{}}, blocked: map[string]time.Time{}}
	state.global.ends = time.Now().Add(time.Hour)
	request := httptest.NewRequestWithContext(t.Context(), "GET", "/", nil)
	for range globalLimit {
		want(t, "within the limit", state.admit(RoutePost, true, request), nil)
	}
	want(t, "beyond it", state.admit(RoutePost, true, request).Global, true)
	want(t, "an interaction", state.admit(RouteCallback, false, request), nil)
}

func TestComingBackTooSoonIsCounted(t *testing.T) {
	p := newRawBot(t, Config{})
	p.Inject(Fault{Route: RoutePost, Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
	for early := range 2 {
		status, _ := p.call("POST", p.messages(), hi)
		want(t, "status", status, http.StatusTooManyRequests)
		want(t, "too soon", p.Stats().RateLimited, early)
	}
}

func TestOnlyLoopbackIsDialled(t *testing.T) {
	for address, allowed := range map[string]bool{"127.0.0.1:80": true, "[::1]:80": true, "192.0.2.1:80": false, "host.invalid:443": false} {
		want(t, address, isLoopback(address), allowed)
	}
}

func TestUseAsAProxyFailsTheTest(t *testing.T) {
	p, other := newRawBot(t, Config{}), New(t, Config{})
	proxy, err := url.Parse(p.server.URL)
	p.check(err)
	p.server.Client().Transport.(*http.Transport).Proxy = http.ProxyURL(proxy)

	p.call("GET", other.API()+"/gateway", "")
	p.wantFailure(other.API())
}
