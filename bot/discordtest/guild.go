package discordtest

import (
	"encoding/json"
	"net/http"
)

// The REST calls on a server's roles, members and channels.

// inServer makes a REST call on the server that the path names.
func (d *Discord) inServer(handle func(*Server, *request) (any, *refusal)) handler {
	return func(r *request) (any, *refusal) {
		switch server := d.servers[r.PathValue("guild")]; {
		case server == nil || !server.hasBot:
			return nil, denied(http.StatusNotFound, 10004, "Unknown Guild")
		case server.kicked[r.PathValue("user")]:
			return nil, denied(http.StatusNotFound, 10007, "Unknown Member")
		default:
			return handle(server, r)
		}
	}
}

func (s *Server) listRoles(*request) (any, *refusal) { return s.rolesPayload(), nil }

func (s *Server) getMember(r *request) (any, *refusal) {
	return object{"user": object{"id": r.PathValue("user")}, "roles": s.rolesOf(r.PathValue("user"))}, nil
}

func (s *Server) listChannels(*request) (any, *refusal) {
	channels := []object{}
	for _, channel := range s.channels {
		if !channel.visible() {
			continue
		}
		var reserved Permission
		var overwrites []object
		for _, role := range s.roles {
			if granted := channel.reserved[role]; granted != 0 {
				reserved |= granted
				overwrites = append(overwrites, object{"id": decimal(role.ID), "type": 0, "allow": decimal(granted), "deny": "0"})
			}
		}
		payload := channel.payload()
		payload["permission_overwrites"] = append(overwrites, object{"id": decimal(s.ID), "type": 0, "allow": "0", "deny": decimal(reserved)})
		channels = append(channels, payload)
	}
	return channels, nil
}

func (s *Server) mayManageRoles() *refusal {
	switch {
	case s.BotRole.granted&ManageRoles == 0:
		return denied(http.StatusForbidden, 50013, "Missing Permissions")
	case s.twoFactor:
		return denied(http.StatusForbidden, 60003, "Two factor is required for this operation")
	}
	return nil
}

func (s *Server) createRole(r *request) (any, *refusal) {
	const mostRoles = 250
	wanted := struct {
		Permissions Permission `json:"permissions,string"`
		Mentionable bool       `json:"mentionable"`
	}{Permissions: usualPermissions}
	if err := json.Unmarshal(r.payload, &wanted); err != nil {
		return nil, invalid("%v", err)
	}
	if refused := s.mayManageRoles(); refused != nil {
		return nil, refused
	}
	if len(s.rolesPayload()) >= mostRoles {
		return nil, denied(http.StatusBadRequest, 30005, "Maximum number of guild roles reached (250)")
	}
	role := s.newRole(wanted.Mentionable)
	role.granted = wanted.Permissions
	return role.payload(), nil
}

func (s *Server) setRole(r *request) (any, *refusal) {
	switch role := s.role("<@&" + r.PathValue("role") + ">"); {
	case role == nil:
		return nil, denied(http.StatusNotFound, 10011, "Unknown Role")
	case s.mayManageRoles() != nil:
		return nil, s.mayManageRoles()
	case role.position >= botPosition:
		return nil, denied(http.StatusForbidden, 50013, "Missing Permissions")
	default:
		user := r.PathValue("user")
		s.held[user] = without(s.held[user], role)
		if r.Method == http.MethodPut {
			s.held[user] = append(s.held[user], role)
		}
		return nil, nil
	}
}
