package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// intents bring servers, and messages there and in DMs. None is privileged.
const intents = discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages

// closeTimeout bounds the wait for Discord to answer our close frame.
const closeTimeout = time.Second

func init() {
	discordgo.APIVersion = "10" // the library has no setting for it per session
}

// session is a gateway session, which outlives its links by being resumed.
type session struct {
	shard   *shard
	library *discordgo.Session
	// resumeAt is where READY said to resume, or nil for the first URL.
	resumeAt atomic.Pointer[url.URL]
}

func newSession(shard *shard, address string) (*session, error) {
	library, err := discordgo.New(shard.Token)
	if err != nil {
		return nil, err
	}
	library.Identify.Intents = intents
	library.ShardID, library.ShardCount = shard.id.Index, shard.id.Count
	library.Client = &http.Client{Transport: knownGateway(address)}
	library.ShouldReconnectOnError = false
	library.StateEnabled = false
	library.Compress = false                  // the link reads the frames
	library.LogLevel = discordgo.LogError - 1 // none: its lines quote payloads
	// Events must keep their order. This is safe while no handler takes the
	// session's lock.
	library.SyncEvents = true

	s := &session{shard: shard, library: library}
	library.AddHandler(s.dispatch)
	return s, nil
}

func (s *session) dispatch(_ *discordgo.Session, event *discordgo.Event) {
	if event.Type == "READY" {
		s.resumeAt.Store(resumeURL(event.RawData))
	}
	s.shard.Handle(Event{s.shard.id, event.Type, event.RawData})
	if event.Type == "READY" || event.Type == "RESUMED" {
		s.shard.link.Load().ready.Store(true)
		s.shard.log.Info().Bool("resumed", event.Type == "RESUMED").Msg("gateway connected")
	}
}

func resumeURL(ready json.RawMessage) *url.URL {
	var given struct {
		URL string `json:"resume_gateway_url"`
	}
	_ = json.Unmarshal(ready, &given) // the URL then stays empty
	if parsed, err := url.Parse(given.URL); err == nil && parsed.Host != "" {
		return parsed
	}
	return nil
}

// serve identifies or resumes over l, and returns once l or ctx has ended.
// Unless ctx has, the session can then serve another link.
func (s *session) serve(ctx context.Context, l *link) {
	// released ends when discordgo has let go of l.
	released, release := context.WithCancel(context.Background())
	removeHandler := s.library.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { release() })
	defer removeHandler()

	s.library.Dialer = l.dialer(s.shard.Transport, s.resumeAt.Load())
	stopAborting := context.AfterFunc(ctx, func() { l.end(ctx.Err()) })
	err := s.library.Open()
	stopAborting()
	if err != nil {
		if !l.greeted.Load() { // that host may be gone for good
			s.resumeAt.Store(nil)
		}
		l.end(err)
		return
	}

	select {
	case <-released.Done():
		l.end(net.ErrClosed)
	case <-ctx.Done():
		// A close frame shows the bot as offline at once. Close sleeps for a second
		// after sending it, which nobody need wait for.
		go s.library.Close()
		time.AfterFunc(closeTimeout, func() { l.end(ctx.Err()) })
		<-l.alive.Done()
	}
}

// knownGateway answers the one REST call that discordgo makes, for the gateway's
// URL. It would otherwise go to discord.com whatever API is configured.
type knownGateway string

func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]knownGateway{"url": address})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
