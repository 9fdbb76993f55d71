package discordtest

import (
	"net/url"
	"strings"
	"time"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

var botUser = object{"id": decimal(botID), "username": "Goldpath", "discriminator": "4242", "global_name": nil, "bot": true}

// novelty is a container that holds a text display and something not yet invented.
var novelty = object{"type": 17, "id": 90, "components": []object{
	{"type": 10, "id": 91, "content": "new"},
	{"type": 99, "id": 92, "custom_id": "novelty", "value": []int{1}},
}}

func orNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}

func (u *User) payload() object {
	if u == nil {
		return botUser
	}
	return object{"id": decimal(u.ID), "username": u.username, "discriminator": "0", "global_name": orNull(u.globalName), "bot": u.app}
}

// memberPayload leaves out the user, as Discord does wherever that is given nearby.
func (u *User) memberPayload() object {
	return object{
		"nick": orNull(u.nick), "roles": []string{}, "joined_at": "2024-01-01T00:00:00+00:00",
		"permissions": decimal(u.permissions),
	}
}

func (c *Channel) payload() object {
	if c.server == nil {
		return object{"id": decimal(c.ID), "type": 1}
	}
	return object{"id": decimal(c.ID), "type": 0, "name": "channel", "guild_id": decimal(c.guild())}
}

// gatewayPayload obfuscates a channel that the bot may not view.
func (c *Channel) gatewayPayload() object {
	const obfuscated = 1 << 17
	payload := c.payload()
	if !c.allows(ViewChannel) {
		payload["name"], payload["flags"] = "___hidden___", obfuscated
		payload["permission_overwrites"] = []object{
			{"id": decimal(c.guild()), "type": 0, "allow": "0", "deny": decimal(ViewChannel)},
		}
	}
	return payload
}

func (s *Server) payload() object {
	channels := []object{}
	for _, channel := range s.channels {
		channels = append(channels, channel.gatewayPayload())
	}
	return object{
		"id": decimal(s.ID), "name": "server", "unavailable": false, "channels": channels, "roles": s.rolesPayload(),
	}
}

func (c *Channel) appPermissions() string {
	if c.server == nil {
		return decimal(AttachFiles | embedLinks | MentionEveryone)
	}
	return decimal(c.granted)
}

// filePayload puts a file on the CDN and describes it.
func (d *Discord) filePayload(file File) object {
	id := decimal(file.id)
	d.uploads.add(id, file.Data)
	link := d.server.URL + "/attachments/" + id + "/" + url.PathEscape(file.Name) + "?ex=7fffffff&is=65000000&hm=" + signature(id)
	return object{"id": id, "filename": file.Name, "size": len(file.Data), "url": link, "proxy_url": link}
}

func signature(id string) string {
	return "signature" + id
}

func (d *Discord) mentionsBot(r *record) bool {
	return strings.Contains(strings.ReplaceAll(r.text, "<@!", "<@"), d.Mention())
}

// readable reports whether a bot without the message content intent sees what
// a message holds.
func (d *Discord) readable(r *record) bool {
	repliesToPost := r.replyTo != nil && r.replyTo.author == nil && !r.replyTo.byInteraction
	return r.author == nil || r.channel.server == nil || d.mentionsBot(r) || repliesToPost
}

// bodyPayload gives the fields that are blank where a message is not readable.
func (d *Discord) bodyPayload(r *record, readable bool) object {
	text, files, components := "", []object{}, []any{}
	if readable {
		text = r.text
		for _, file := range r.files {
			files = append(files, d.filePayload(file))
		}
		for _, row := range r.rows {
			components = append(components, row)
		}
		if d.config.Novelties && r.author != nil { // the bot's own hold only what it sent
			components = append(components, novelty)
		}
	}
	return object{
		"type": 0, "content": text, "attachments": files, "components": components, "embeds": []object{},
		"timestamp": r.created.UTC().Format(time.RFC3339Nano),
	}
}

func (d *Discord) messagePayload(r *record, readable bool) object {
	payload := d.bodyPayload(r, readable)
	payload["id"], payload["channel_id"], payload["author"] = decimal(r.id), decimal(r.channel.ID), r.author.payload()

	users, roles := []object{}, []string{}
	if d.mentionsBot(r) || r.replyTo != nil && r.replyTo.author == nil {
		users = append(users, botUser)
	}
	for _, mention := range mentionPattern.FindAllString(r.text, -1) {
		if role := r.channel.server.role(mention); role != nil {
			roles = append(roles, decimal(role.ID))
		}
	}
	payload["mentions"], payload["mention_roles"] = users, roles

	switch {
	case r.private:
		payload["flags"] = rules.Ephemeral
	case r.replyTo != nil:
		payload["type"], payload["message_reference"] = 19, object{"type": 0, "message_id": decimal(r.replyTo.id)}
	case r.forwarded != nil:
		payload["message_reference"] = object{"type": 1, "message_id": decimal(r.forwarded.id)}
		payload["message_snapshots"] = []object{{"message": d.bodyPayload(r.forwarded, readable)}}
	}
	return payload
}

// eventPayload is a message as MESSAGE_CREATE has it.
func (d *Discord) eventPayload(r *record) object {
	payload := d.messagePayload(r, d.readable(r))
	if r.replyTo != nil {
		payload["referenced_message"] = d.messagePayload(r.replyTo, d.readable(r.replyTo))
	}
	if r.channel.server != nil {
		payload["guild_id"] = decimal(r.channel.guild())
		member := new(rules.Given(r.author)).memberPayload()
		if d.config.Novelties {
			member["roles"], member["permissions"] = []object{{"id": decimal(r.channel.guild())}}, 0
		}
		payload["member"] = member
	}
	return payload
}
