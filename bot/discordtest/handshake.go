package discordtest

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"
	"time"
)

// Opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11
)

// handshake is the data of an identify or a resume.
type handshake struct {
	Token      string            `json:"token"`
	Intents    *int              `json:"intents"`
	Properties map[string]string `json:"properties"`
	Presence   *presence         `json:"presence"`
	Shard      *[2]int64         `json:"shard"`
	SessionID  string            `json:"session_id"`
	Sequence   int               `json:"seq"`
}

type presence struct {
	Status     string `json:"status"`
	Activities []any  `json:"activities"`
}

func (d *Discord) receive(c *conn, payload []byte) {
	var message struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var data handshake
	readable := json.Unmarshal(payload, &message) == nil &&
		(message.Op == opHeartbeat || json.Unmarshal(message.Data, &data) == nil)

	d.mu.Lock()
	defer d.mu.Unlock()
	// The limit is per minute, which at Discord is about a heartbeat and a half.
	c.received = c.received.count(d.config.Heartbeat * 3 / 2)

	switch {
	case c.muted:
	case c.received.used > 120:
		d.closeForViolation(c, 4008, "more than 120 payloads in a minute")
	case !readable || len(payload) > 4096:
		d.closeForViolation(c, 4002, "a payload is not JSON of at most 4096 bytes")
	case message.Op == opHeartbeat:
		c.control(opHeartbeatACK, nil)
	case message.Op != opIdentify && message.Op != opResume:
		d.closeForViolation(c, 4001, "unexpected op %d", message.Op)
	case c.session != nil:
		d.closeForViolation(c, 4005, "already authenticated")
	case strings.TrimPrefix(data.Token, "Bot ") != Token:
		c.closeWith(4004)
	case message.Op == opIdentify:
		d.identify(c, data)
	default:
		d.resume(c, data)
	}
}

func (d *Discord) identify(c *conn, data handshake) {
	d.traffic.stats.Identifies++
	d.hub.renewStarts()
	d.hub.startsLeft--
	tooSoon := time.Since(d.hub.lastIdentify) < d.config.IdentifyGap
	d.hub.lastIdentify = time.Now()
	shard, shards := int64(0), int64(1)
	if data.Shard != nil {
		shard, shards = data.Shard[0], data.Shard[1]
	}

	strict := !d.config.OldRelease
	switch {
	case d.hub.startsLeft < 0:
		d.closeForViolation(c, 4004, "the identify budget is spent, and the token would be reset")
	case data.Intents == nil || data.Properties == nil:
		d.closeForViolation(c, 4002, "an identify lacks intents or properties")
	case strict && (data.Properties["os"] == "" || data.Properties["browser"] == "" || data.Properties["device"] == ""):
		d.closeForViolation(c, 4002, "an identify lacks os, browser or device, which no longer begin with $")
	case strict && data.Presence != nil && (data.Presence.Status == "" || data.Presence.Activities == nil):
		d.closeForViolation(c, 4002, "a presence lacks its status or activities")
	case *data.Intents&privilegedIntents != 0:
		d.closeForViolation(c, 4014, "intents %d include a privileged one", *data.Intents)
	case shard < 0 || shard >= shards:
		d.closeForViolation(c, 4010, "there is no shard %d of %d", shard, shards)
	case shards < int64(d.config.Shards):
		d.closeForViolation(c, 4011, "%d shards are needed, not %d", d.config.Shards, shards)
	case tooSoon:
		c.control(opInvalidSession, false)
	case !d.hub.disturbNext(InsteadOfReady, c):
		// Sessions that were not resumed in time would expire; these stand in.
		maps.DeleteFunc(d.hub.sessions, func(_ string, s *session) bool { return s.conn == nil && s.shard == shard })
		id := "session-" + strconv.Itoa(d.traffic.stats.Identifies)
		c.session = &session{id: id, intents: *data.Intents, shard: shard, shards: shards, conn: c}
		d.hub.sessions[id] = c.session
		d.sendReady(c.session, "ws://"+c.host+resumePath)
		d.hub.disturbNext(AfterReady, c)
	}
}

func (d *Discord) resume(c *conn, data handshake) {
	d.traffic.stats.Resumes++
	if !strings.HasPrefix(c.path, resumePath) {
		d.traffic.stats.StrayResumes++
	}
	s := d.hub.sessions[data.SessionID]
	if s == nil || s.sequence-data.Sequence > len(s.sent) {
		c.control(opInvalidSession, false)
		return
	}
	if s.conn != nil {
		s.conn.detach()
	}
	c.session = s
	if data.Sequence > s.sequence {
		d.hub.endSession(c)
		d.closeForViolation(c, 4007, "resumed from event %d of %d", data.Sequence, s.sequence)
		return
	}
	if d.hub.disturbNext(InsteadOfReady, c) {
		return
	}
	s.conn = c
	for _, missed := range s.sent[len(s.sent)-(s.sequence-data.Sequence):] {
		c.write(missed)
	}
	s.send(event{name: "RESUMED", data: object{}})
	d.hub.disturbNext(AfterReady, c)
}
