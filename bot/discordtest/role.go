package discordtest

import (
	"slices"

	"example.com/goldpath/store"
)

// botPosition is where the bot's own role stands. A new role is below it.
const botPosition = 2

// Role is a role in a server.
type Role struct {
	ID store.RoleID

	server      *Server
	mentionable bool
	position    int
	granted     Permission
}

// NewRole makes a role that anyone, or only those with MentionEveryone, can ping.
// It carries no permission.
func (s *Server) NewRole(mentionable bool) *Role {
	return locked(s.discord, func() *Role { return s.newRole(mentionable) })
}

// Roles lists the server's roles but @everyone, oldest first.
func (s *Server) Roles() []*Role {
	return locked(s.discord, func() []*Role { return slices.Clone(s.roles) })
}

func (s *Server) newRole(mentionable bool) *Role {
	role := &Role{ID: store.RoleID(s.discord.newID()), server: s, mentionable: mentionable, position: botPosition - 1}
	s.roles = append(s.roles, role)
	return role
}

// Mention is how the role is written in a message.
func (r *Role) Mention() string {
	return "<@&" + decimal(r.ID) + ">"
}

func (r *Role) change(apply func()) {
	r.server.discord.mu.Lock()
	defer r.server.discord.mu.Unlock()
	apply()
}

// Allow grants the role permissions throughout its server.
func (r *Role) Allow(permissions Permission) { r.change(func() { r.granted |= permissions }) }

// Deny undoes Allow.
func (r *Role) Deny(permissions Permission) { r.change(func() { r.granted &^= permissions }) }

// AllowIn grants the role permissions in one channel, and denies them to everyone else there.
func (r *Role) AllowIn(channel *Channel, permissions Permission) {
	r.change(func() { channel.reserved[r] |= permissions })
}

// Raise moves the role above the bot's.
func (r *Role) Raise() { r.change(func() { r.position = botPosition + 1 }) }

// Delete deletes the role.
func (r *Role) Delete() { r.change(func() { r.server.roles = without(r.server.roles, r) }) }

// HeldBy reports whether a user has the role.
func (r *Role) HeldBy(u *User) bool {
	return locked(r.server.discord, func() bool { return r.heldBy(decimal(u.ID)) })
}

func (r *Role) heldBy(user string) bool {
	return slices.Contains(r.server.held[user], r)
}

// Kick takes a user out of the server.
func (s *Server) Kick(u *User) {
	s.discord.mu.Lock()
	defer s.discord.mu.Unlock()
	s.kicked[decimal(u.ID)] = true
	delete(s.held, decimal(u.ID))
}

func (r *Role) payload() object {
	payload := object{
		"id": decimal(r.ID), "name": "role", "permissions": decimal(r.granted), "position": r.position,
		"mentionable": r.mentionable, "managed": r == r.server.BotRole,
	}
	if r == r.server.BotRole {
		payload["tags"] = object{"bot_id": decimal(botID)}
	}
	return payload
}

// role finds one of the server's by its mention. A DM, whose server is nil, has none.
func (s *Server) role(mention string) *Role {
	if s == nil {
		return nil
	}
	return find(s.roles, func(role *Role) bool { return role.Mention() == mention })
}

func (s *Server) rolesPayload() []object {
	payload := []object{{"id": decimal(s.ID), "name": "@everyone", "permissions": decimal(usualPermissions), "position": 0}}
	for _, role := range s.roles {
		payload = append(payload, role.payload())
	}
	return payload
}

// rolesOf lists a member's roles, of which @everyone is never one.
func (s *Server) rolesOf(user string) []string {
	ids := []string{}
	for _, role := range s.roles {
		if role.heldBy(user) {
			ids = append(ids, decimal(role.ID))
		}
	}
	return ids
}
