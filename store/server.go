package store

import (
	"context"
	"errors"
	"time"
)

// Settings is what a server's managers choose.
type Settings struct {
	Zone       string // an IANA name
	TurnMinute int    // when the day turns, after local midnight
	Channel    ChannelID
	Role       RoleID // for the post to ping
	PingButton bool   // members may take Role themselves
	Champion   RoleID // for the week's leaders
	Thread     bool   // each post opens a thread
}

// PostState is how a daily post stands.
type PostState string

// The states of a post.
const (
	PostSending     PostState = "sending" // it may or may not have reached Discord
	PostDelivered   PostState = "delivered"
	PostChannelGone PostState = "channel-gone"
	PostNotAllowed  PostState = "not-allowed"
)

// Posting is a server's latest daily post, and when the next try is due.
type Posting struct {
	Day        Day
	State      PostState // empty before the first post
	FirstTried time.Time
	Due        time.Time // zero if none is planned
}

// Server is a server's settings and its daily post.
type Server struct {
	ID ServerID
	Settings
	Post Posting
	// ChampionsDue is when to see who should hold the champion role, or zero for never.
	ChampionsDue time.Time
}

const selectServers = `SELECT server_id, zone, turn_minute, channel_id, role_id, post_day, post_state, tried_at, post_due_at,
	ping_button, champion_role_id, champions_due_at, post_thread FROM servers `

func (s *Server) fields() []any {
	return []any{
		&s.ID, &s.Zone, &s.TurnMinute, &s.Channel, &s.Role,
		&s.Post.Day, &s.Post.State, instant{&s.Post.FirstTried}, instant{&s.Post.Due},
		&s.PingButton, &s.Champion, instant{&s.ChampionsDue}, &s.Thread,
	}
}

// Server finds a server. One that was never set up has the default settings.
func (s *Store) Server(ctx context.Context, id ServerID) (Server, error) {
	server, err := one(ctx, s.readers, (*Server).fields, selectServers+`WHERE server_id = ?`, id)
	if errors.Is(err, ErrNotFound) {
		return Server{ID: id, Settings: Settings{Zone: "UTC"}}, nil
	}
	return server, err
}

// UpdateServer lets change alter a server, with nothing else in between.
func (s *Store) UpdateServer(ctx context.Context, id ServerID, change func(*Server)) error {
	return s.write(ctx, "update server", func(tx *batch) {
		if server := ensureServer(tx, id); tx.err == nil {
			change(&server)
			saveServer(tx, server)
		}
	})
}

func saveServer(tx *batch, s Server) {
	tx.exec(`
		UPDATE servers SET zone = ?, turn_minute = ?, channel_id = ?, role_id = ?,
			post_day = ?, post_state = ?, tried_at = ?, post_due_at = ?,
			ping_button = ?, champion_role_id = ?, champions_due_at = ?, post_thread = ?
		WHERE server_id = ?`,
		s.Zone, s.TurnMinute, s.Channel, s.Role,
		s.Post.Day, s.Post.State, orNull(s.Post.FirstTried), orNull(s.Post.Due),
		s.PingButton, s.Champion, orNull(s.ChampionsDue), s.Thread, s.ID)
}

func addServer(tx *batch, id ServerID) {
	tx.exec(`INSERT OR IGNORE INTO servers (server_id) VALUES (?)`, id)
}

// ensureServer reads a server, having added it if it is new.
func ensureServer(tx *batch, id ServerID) Server {
	addServer(tx, id)
	return oneIn(tx, (*Server).fields, selectServers+`WHERE server_id = ?`, id)
}

// UpdateDueServers is UpdateServer for up to limit servers whose posts are due,
// the longest overdue first. change is also given the challenge that is open.
func (s *Store) UpdateDueServers(ctx context.Context, now time.Time, limit int, next NextChallenge, change func(*Server, Challenge)) error {
	const due = selectServers + `WHERE post_due_at <= ? AND removed_at IS NULL ORDER BY post_due_at LIMIT ?`
	// Mostly there are none, and then the writer is left alone.
	if servers, err := all(ctx, s.readers, (*Server).fields, due, now.UnixMilli(), limit); len(servers) == 0 {
		return err
	}
	return s.write(ctx, "claim posts", func(tx *batch) {
		for _, server := range allIn(tx, (*Server).fields, due, now.UnixMilli(), limit) {
			if open := catchUp(tx, server, now, next); tx.err == nil {
				change(&server, open)
				saveServer(tx, server)
			}
		}
	})
}
