package discordtest

import (
	"example.com/goldpath/store"
)

// Permission is a set of rights in a channel.
type Permission int64

// The permissions that have an effect. A new channel grants the bot all but
// MentionEveryone and CreatePublicThreads.
const (
	ViewChannel     Permission = 1 << 10
	SendMessages    Permission = 1 << 11
	AttachFiles     Permission = 1 << 15
	ReadHistory     Permission = 1 << 16
	MentionEveryone Permission = 1 << 17
	// ManageRoles has its effect on a server's BotRole, which at first lacks it.
	ManageRoles Permission = 1 << 28
	// CreatePublicThreads is not among those that the bot is invited with.
	CreatePublicThreads Permission = 1 << 35
	// UseExternalApps is the users' right. Without it, answers are private in a
	// server that does not have the bot.
	UseExternalApps Permission = 1 << 50

	manageServer Permission = 1 << 5
	embedLinks   Permission = 1 << 14

	usualPermissions = ViewChannel | SendMessages | AttachFiles | ReadHistory | UseExternalApps
)

// Server is a Discord server.
type Server struct {
	ID      store.ServerID
	General *Channel
	// BotRole is the role that Discord makes for the bot, under its name.
	BotRole *Role

	*guild
}

// guild is the rest of a Server, which with these fields could not be compared.
type guild struct {
	discord        *Discord
	hasBot, outage bool
	twoFactor      bool // required for moderation
	channels       []*Channel
	roles          []*Role            // oldest first
	held           map[string][]*Role // by user
	kicked         map[string]bool
}

// NewServer makes a server and adds the bot to it. Servers go to each shard in turn.
func (d *Discord) NewServer() *Server {
	server := d.NewServerWithoutBot()
	server.AddBot()
	return server
}

// NewServerWithoutBot makes a server in which only those commands work that
// users can install on their own accounts.
func (d *Discord) NewServerWithoutBot() *Server {
	d.mu.Lock()
	defer d.mu.Unlock()
	server := &Server{
		ID:    store.ServerID(1<<36+len(d.servers)+1) << 22,
		guild: &guild{discord: d, held: map[string][]*Role{}, kicked: map[string]bool{}},
	}
	d.servers[decimal(server.ID)] = server
	server.General = d.newChannel(server)
	server.BotRole = server.newRole(true)
	server.BotRole.position = botPosition
	server.held[decimal(botID)] = []*Role{server.BotRole}
	return server
}

// AddBot adds the bot, or ends an outage.
func (s *Server) AddBot() {
	s.discord.mu.Lock()
	defer s.discord.mu.Unlock()
	s.hasBot, s.outage = true, false
	s.discord.hub.dispatch(s.event("GUILD_CREATE", s.payload()))
}

func (s *Server) event(name string, data object) event {
	return event{name: name, guild: int64(s.ID), intent: guildsIntent, data: data}
}

// RequireTwoFactor asks moderators for two-factor authentication, which the bot's owner lacks.
func (s *Server) RequireTwoFactor(required bool) {
	s.discord.mu.Lock()
	defer s.discord.mu.Unlock()
	s.twoFactor = required
}

// RemoveBot kicks the bot, whether or not it is there to hear.
func (s *Server) RemoveBot() {
	s.discord.mu.Lock()
	defer s.discord.mu.Unlock()
	s.hasBot = false
	s.discord.hub.dispatch(s.event("GUILD_DELETE", object{"id": decimal(s.ID)}))
}

// Outage reports the server as unavailable until AddBot.
func (s *Server) Outage() {
	s.discord.mu.Lock()
	defer s.discord.mu.Unlock()
	s.outage = true
	s.discord.hub.dispatch(s.event("GUILD_DELETE", object{"id": decimal(s.ID), "unavailable": true}))
}

// Channel is a text channel or a DM.
type Channel struct {
	ID store.ChannelID

	discord  *Discord
	server   *Server // nil for a DM
	granted  Permission
	reserved map[*Role]Permission // what only that role may do here
	archived bool
	history  []*record // oldest first
}

// NewChannel makes a text channel.
func (s *Server) NewChannel() *Channel {
	return locked(s.discord, func() *Channel { return s.discord.newChannel(s) })
}

func (d *Discord) newChannel(server *Server) *Channel {
	channel := &Channel{ID: store.ChannelID(d.newID()), discord: d, server: server, granted: usualPermissions, reserved: map[*Role]Permission{}}
	d.channels[decimal(channel.ID)] = channel
	if server != nil {
		server.channels = append(server.channels, channel)
	}
	channel.announce("CHANNEL_CREATE")
	return channel
}

func (c *Channel) announce(name string) {
	if s := c.server; s != nil && s.hasBot && !s.outage {
		c.discord.hub.dispatch(s.event(name, c.gatewayPayload()))
	}
}

// Allow grants permissions.
func (c *Channel) Allow(permissions Permission) {
	c.discord.mu.Lock()
	defer c.discord.mu.Unlock()
	c.granted |= permissions
	c.announce("CHANNEL_UPDATE")
}

// Deny takes permissions away. Without ViewChannel, the channel is hidden from the bot.
func (c *Channel) Deny(permissions Permission) {
	c.discord.mu.Lock()
	defer c.discord.mu.Unlock()
	c.granted &^= permissions
	c.announce("CHANNEL_UPDATE")
}

// Archive makes the channel act as a thread that has gone quiet. Its messages cannot
// be edited until a new one wakes it.
func (c *Channel) Archive() {
	c.discord.mu.Lock()
	defer c.discord.mu.Unlock()
	c.archived = true
}

// Delete deletes the channel.
func (c *Channel) Delete() {
	c.discord.mu.Lock()
	defer c.discord.mu.Unlock()
	delete(c.discord.channels, decimal(c.ID))
	if s := c.server; s != nil {
		s.channels = without(s.channels, c)
	}
	c.announce("CHANNEL_DELETE")
}

// BotMessages gives what everyone can now see of the bot's, oldest first.
func (c *Channel) BotMessages() (messages []*Message) {
	c.discord.mu.Lock()
	defer c.discord.mu.Unlock()
	for _, r := range c.history {
		if r.author == nil {
			messages = append(messages, r.snapshot())
		}
	}
	return messages
}

func (c *Channel) guild() int64 {
	if c.server == nil {
		return 0
	}
	return int64(c.server.ID)
}

// foreign reports whether the channel is in a server without the bot.
func (c *Channel) foreign() bool {
	return c.server != nil && !c.server.hasBot
}

func (c *Channel) allows(permission Permission) bool {
	return c.granted&permission == permission
}

func (c *Channel) visible() bool {
	return !c.foreign() && c.allows(ViewChannel)
}
