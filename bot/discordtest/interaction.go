package discordtest

import (
	"crypto/rand"
	"strings"
	"time"

	"example.com/goldpath/bot/discordtest/internal/rules"
	"example.com/goldpath/store"
)

const (
	ackWithin = 3 * time.Second
	tokenLife = 15 * time.Minute
	// slack is extra time for a busy machine. It lengthens waits, and loosens no rule.
	slack = 2 * time.Second
)

// interaction is one use of the bot, and what has come of it.
type interaction struct {
	id      string
	kind    int
	user    store.UserID
	channel *Channel
	source  *record // the message that was pressed, if any
	sent    time.Time
	expires time.Time // on the configured clock

	callback  int // zero until acknowledged
	ack       time.Duration
	original  *record
	loading   bool // original is a placeholder
	followUps int
	// mayAckAgain excuses a second acknowledgement, where the bot cannot know
	// of the first.
	mayAckAgain bool

	acked chan struct{}
	shown chan *Message
}

// show passes something that the user now sees to whoever waits for it.
func (in *interaction) show(message *Message) {
	message.InPlace = message.ID != 0 && message.record == in.source
	message.Deferred = in.callback == rules.DeferMessage || in.callback == rules.DeferUpdate
	message.Ack = in.ack
	select {
	case in.shown <- message:
	default:
	}
}

// interact sends an interaction and waits for what the user ends up seeing.
func (u *User) interact(kind int, source *record, data object) *Message {
	d := u.discord
	d.t.Helper()
	in := u.dispatch(kind, source, data)

	select {
	case <-in.acked:
	case <-time.After(ackWithin + slack):
		return d.missed("an interaction was not acknowledged within 3 s")
	}
	var message *Message
	select {
	case message = <-in.shown:
	case <-d.giveUp():
		return d.missed("a deferred interaction was never answered")
	}

	// Nothing says that a follow-up is coming. One is likely when a public
	// placeholder has been filled with a bare line.
	bare := len(message.Files)+len(message.Buttons)+len(message.Menus) == 0 && !strings.Contains(message.Text, "\n")
	if message.Deferred && !message.Private && !message.InPlace && bare {
		select {
		case message = <-in.shown:
		case <-time.After(slack):
		}
	}
	return message
}

// giveUp says when to stop waiting for a deferred answer.
func (d *Discord) giveUp() <-chan time.Time {
	if d.config.MayMiss {
		return time.After(maxWait / 4)
	}
	return time.After(maxWait)
}

func (d *Discord) missed(rule string) *Message {
	d.t.Helper()
	if !d.config.MayMiss {
		d.violate("%s", rule)
		d.t.FailNow()
	}
	return &Message{Missed: true}
}

func (u *User) dispatch(kind int, source *record, data object) *interaction {
	d, guild := u.discord, u.Channel.guild()
	d.t.Helper()
	d.awaitListener(guild)
	d.mu.Lock()
	defer d.mu.Unlock()

	token := "interaction." + rand.Text()
	in := &interaction{
		id: decimal(d.newID()), kind: kind, user: u.ID, channel: u.Channel, source: source,
		sent: time.Now(), expires: d.config.Now().Add(tokenLife),
		acked: make(chan struct{}), shown: make(chan *Message, 2),
	}
	d.interactions.add(token, in)
	created := event{name: "INTERACTION_CREATE", guild: guild, data: u.interactionPayload(in, token, data)}
	d.hub.dispatch(created)

	identifies := d.traffic.stats.Identifies
	d.lastGuild, d.repeatLast = guild, func() {
		in.mayAckAgain = in.mayAckAgain || d.traffic.stats.Identifies > identifies // the bot may have restarted
		d.hub.dispatch(created)
	}
	return in
}

func (u *User) interactionPayload(in *interaction, token string, data object) object {
	channel := in.channel
	payload := object{
		"id": in.id, "application_id": decimal(applicationID), "type": in.kind, "token": token, "version": 1, "data": data,
		"channel_id": decimal(channel.ID), "channel": channel.payload(), "context": channel.context(),
		"app_permissions": channel.appPermissions(), "attachment_size_limit": maxFile,
		"locale": "en-GB", "entitlements": []object{},
		"authorizing_integration_owners": object{"0": decimal(channel.guild())},
	}
	if channel.foreign() {
		payload["authorizing_integration_owners"] = object{"1": decimal(u.ID)}
	}
	if channel.server == nil {
		payload["user"] = u.payload()
	} else {
		member := u.memberPayload()
		member["user"], member["roles"] = u.payload(), channel.server.rolesOf(decimal(u.ID))
		payload["guild_id"], payload["member"] = decimal(channel.guild()), member
	}
	if in.source != nil {
		payload["message"] = u.discord.messagePayload(in.source, true)
	}
	return payload
}
