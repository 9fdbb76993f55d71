package discordtest

import (
	"net/http"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

// startThread opens a public thread on a message. The thread takes the message's ID,
// so a message has at most one.
func (d *Discord) startThread(channel *Channel, r *request) (any, *refusal) {
	post := channel.message(r.PathValue("message"))
	thread, err := rules.ParseThread(r.payload)
	switch {
	case err != nil:
		return nil, invalid("%v", err)
	case channel.server == nil:
		return nil, brokenRule(http.StatusBadRequest, 50024, "a DM has no threads")
	case !channel.allows(CreatePublicThreads):
		return nil, denied(http.StatusForbidden, 50001, "Missing Access")
	case post == nil:
		return nil, denied(http.StatusNotFound, 10008, "Unknown Message")
	case post.thread != "":
		return nil, denied(http.StatusBadRequest, 160004, "A thread has already been created for this message")
	}
	post.thread = thread.Name
	return object{
		"id": decimal(post.id), "type": 11, "name": thread.Name,
		"guild_id": decimal(channel.guild()), "parent_id": decimal(channel.ID),
	}, nil
}

// Thread is the name of the thread that is now on a message, or "" if there is none.
func (m *Message) Thread() string {
	return locked(m.record.channel.discord, func() string { return m.record.thread })
}
