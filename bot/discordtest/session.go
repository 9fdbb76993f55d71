package discordtest

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// Intents.
const (
	guildsIntent         = 1 << 0
	guildMessagesIntent  = 1 << 9
	directMessagesIntent = 1 << 12
	privilegedIntents    = 1<<1 | 1<<8 | 1<<15
)

// backlog is how many events a session can replay, and a connection can queue.
const backlog = 1 << 13

// event is something for the bot to hear.
type event struct {
	name   string
	guild  int64 // zero outside a server; such events go to the first shard
	intent int   // zero if none is needed
	data   any
}

// session is a stream of events, which a new connection can resume.
type session struct {
	id            string
	intents       int
	shard, shards int64
	conn          *conn // nil between connections

	sequence int
	sent     [][]byte // the latest events, of which the last has that sequence
}

func (s *session) covers(guild int64) bool {
	return guild>>22%s.shards == s.shard
}

func (s *session) wants(e event) bool {
	return s.covers(e.guild) && s.intents&e.intent == e.intent
}

func (s *session) send(e event) {
	s.sequence++
	payload := marshal(object{"op": opDispatch, "s": s.sequence, "t": e.name, "d": e.data})
	s.sent = append(s.sent[max(len(s.sent)-backlog/2, 0):], payload)
	if s.conn != nil {
		s.conn.write(payload)
	}
}

// sendReady sends READY and then the session's servers.
func (d *Discord) sendReady(s *session, url string) {
	servers := slices.SortedFunc(maps.Values(d.servers), func(a, b *Server) int { return cmp.Compare(a.ID, b.ID) })
	servers = slices.DeleteFunc(servers, func(one *Server) bool { return !one.hasBot || !s.covers(int64(one.ID)) })
	listed := make([]object, len(servers))
	for i, server := range servers {
		listed[i] = object{"id": decimal(server.ID), "unavailable": true}
	}
	s.send(event{name: "READY", data: object{
		"v": 10, "user": botUser, "application": object{"id": decimal(applicationID), "flags": 0}, "guilds": listed,
		"session_id": s.id, "resume_gateway_url": url, "shard": []int64{s.shard, s.shards},
	}})
	for _, server := range servers {
		if created := server.event("GUILD_CREATE", server.payload()); !server.outage && s.wants(created) {
			s.send(created)
		}
	}
}

func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // a test dispatched something that is not JSON
	}
	return data
}
