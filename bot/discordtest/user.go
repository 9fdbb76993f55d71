package discordtest

import (
	"slices"

	"example.com/goldpath/store"
)

// User is somebody in one channel. The methods that return a User give a copy
// and leave the original as it is.
type User struct {
	ID store.UserID
	// Channel is where the user acts. At first it is their DM with the bot.
	Channel *Channel

	discord                    *Discord
	username, globalName, nick string
	permissions                Permission
	app                        bool
}

// NewUser makes an account.
func (d *Discord) NewUser(username string) *User {
	d.mu.Lock()
	defer d.mu.Unlock()
	return &User{
		ID: store.UserID(d.newID()), Channel: d.newChannel(nil),
		discord: d, username: username, permissions: usualPermissions,
	}
}

// In is the same user in another channel.
func (u *User) In(channel *Channel) *User {
	moved := *u
	moved.Channel = channel
	return &moved
}

// Named is the same user with a global name and a nickname. Either may be empty.
func (u *User) Named(globalName, nick string) *User {
	renamed := *u
	renamed.globalName, renamed.nick = globalName, nick
	return &renamed
}

// AsManager is the same user with the Manage Server permission.
func (u *User) AsManager() *User { return u.With(manageServer) }

// With is the same user with more permissions.
func (u *User) With(permissions Permission) *User {
	promoted := *u
	promoted.permissions |= permissions
	return &promoted
}

// AsApp is the same user as a bot's account.
func (u *User) AsApp() *User {
	app := *u
	app.app = true
	return &app
}

// Mention is how the user is written in a message.
func (u *User) Mention() string {
	return "<@" + decimal(u.ID) + ">"
}

// Say sends a message and returns it, without waiting for an answer.
func (u *User) Say(text string, files ...File) *Message {
	u.discord.t.Helper()
	return u.send(text, files, func(*record) {})
}

// Reply is Say as a reply, which pings the author of the first message.
func (u *User) Reply(to *Message, text string, files ...File) *Message {
	u.discord.t.Helper()
	return u.send(text, files, func(r *record) { r.replyTo = to.record })
}

// Forward forwards a message to the user's channel.
func (u *User) Forward(message *Message) *Message {
	u.discord.t.Helper()
	return u.send("", nil, func(r *record) { r.forwarded = message.record })
}

func (u *User) send(text string, files []File, link func(*record)) *Message {
	d := u.discord
	d.t.Helper()
	d.awaitListener(u.Channel.guild())
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.newRecord(u.Channel, u)
	r.text, r.files = text, slices.Clone(files)
	for i := range r.files {
		r.files[i].id = d.newID()
	}
	link(r)
	d.publish(r)
	d.lastGuild, d.repeatLast = u.Channel.guild(), func() { d.announce(r) }
	return r.snapshot()
}

// Answer waits for the bot's reply to a user's message. Where the bot may not
// read the history, and so cannot reply, its next message there counts.
func (m *Message) Answer() (answer *Message) {
	channel := m.record.channel
	d := channel.discord
	d.t.Helper()
	d.Await("an answer to "+m.String(), func() bool {
		canReply := locked(d, func() bool { return channel.allows(ReadHistory) })
		for _, answer = range channel.BotMessages() {
			if answer.ReplyTo == m.ID || !canReply && answer.ID > m.ID {
				return true
			}
		}
		return false
	})
	return answer
}
