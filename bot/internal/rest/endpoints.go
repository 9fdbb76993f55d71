package rest

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"example.com/goldpath/bot/internal/wire"
)

// PageSize is the most messages that MessagesAfter gives at once.
const PageSize = 100

// Gateway asks where to connect, with how many shards.
func (c *Client) Gateway(ctx context.Context) (gateway discordgo.GatewayBotResponse, err error) {
	err = c.do(ctx, call{route: "gateway", method: http.MethodGet, path: "/gateway/bot", lane: Foreground, into: &gateway})
	return gateway, err
}

// SetCommands replaces the application's global commands.
func (c *Client) SetCommands(ctx context.Context, application wire.ID, commands []wire.Command) error {
	return c.do(ctx, call{
		route: "commands", method: http.MethodPut, path: "/applications/" + application.String() + "/commands",
		lane: Foreground, body: commands,
	})
}

// Acknowledge sends an interaction's first response. If asked to, it gives the ID
// of the message that this made, unless Discord's answer was lost.
func (c *Client) Acknowledge(ctx context.Context, to *wire.Interaction, with wire.Callback, ask bool) (wire.ID, error) {
	message, _ := with.Data.(wire.Outgoing)
	callback := call{
		route: "callback", method: http.MethodPost, path: "/interactions/" + to.ID.String() + "/" + to.Token + "/callback",
		reply: true, body: with, files: message.Attachments,
	}
	var response struct {
		Interaction struct {
			Message wire.ID `json:"response_message_id"`
		} `json:"interaction"`
	}
	if ask {
		callback.query, callback.into = url.Values{"with_response": {"true"}}, &response
	}
	err := c.do(ctx, callback)
	return response.Interaction.Message, err
}

// Edit replaces the message that an interaction deferred.
func (c *Client) Edit(ctx context.Context, to *wire.Interaction, message wire.Outgoing) (wire.ID, error) {
	edit := call{route: "edit", method: http.MethodPatch, path: webhook(to) + "/messages/@original", reply: true}
	return c.send(ctx, edit, message)
}

// ResetMenus clears what was picked on the message that an interaction deferred
// an update of. Any edit does that, so this one changes nothing.
func (c *Client) ResetMenus(ctx context.Context, to *wire.Interaction) error {
	return c.do(ctx, call{route: "edit", method: http.MethodPatch, path: webhook(to) + "/messages/@original", body: to.Message.Unchanged})
}

// FollowUp adds a message to an acknowledged interaction. It cannot carry a
// nonce, so it is never repeated if it may have arrived.
func (c *Client) FollowUp(ctx context.Context, to *wire.Interaction, message wire.Outgoing) (wire.ID, error) {
	followUp := call{route: "follow_up", method: http.MethodPost, path: webhook(to), once: true, reply: true}
	return c.send(ctx, followUp, message)
}

// Post sends a message to a channel. Discord drops a second one with the same
// nonce for a few minutes, which makes retries safe.
func (c *Client) Post(ctx context.Context, lane Lane, channel wire.ID, nonce string, message wire.Outgoing) (wire.ID, error) {
	message.Nonce, message.EnforceNonce = nonce, true
	post := call{route: "post", method: http.MethodPost, path: messages(channel), lane: lane, reply: lane == Foreground}
	return c.send(ctx, post, message)
}

// EditPost replaces a public message of the bot's, however it was sent and however old it is.
func (c *Client) EditPost(ctx context.Context, channel, id wire.ID, message wire.Outgoing) error {
	return c.do(ctx, call{
		route: "edit_post", method: http.MethodPatch, path: messages(channel) + "/" + id.String(), lane: Background,
		body: message, files: message.Attachments,
	})
}

// StartThread opens a public thread on a message, which leaves the channel list after
// a quiet day. A message takes only one, which makes retries safe.
func (c *Client) StartThread(ctx context.Context, channel, message wire.ID, name string) error {
	return c.do(ctx, call{
		route: "thread", method: http.MethodPost, path: messages(channel) + "/" + message.String() + "/threads",
		lane: Background, body: map[string]any{"name": name, "auto_archive_duration": 24 * 60},
	})
}

// MessagesAfter gives the page of a channel's history that follows an ID, newest
// first. It is empty if the bot may not read the history.
func (c *Client) MessagesAfter(ctx context.Context, channel, after wire.ID) (page []wire.PastMessage, err error) {
	err = c.do(ctx, call{
		route: "history", method: http.MethodGet, path: messages(channel), lane: Background, into: &page,
		query: url.Values{"after": {after.String()}, "limit": {strconv.Itoa(PageSize)}},
	})
	return page, err
}

// send makes a call that carries a message, and gives the message's ID.
func (c *Client) send(ctx context.Context, call call, message wire.Outgoing) (wire.ID, error) {
	var sent wire.Ref
	call.body, call.files, call.into = message, message.Attachments, &sent
	err := c.do(ctx, call)
	return sent.ID, err
}

func webhook(of *wire.Interaction) string {
	return "/webhooks/" + of.ApplicationID.String() + "/" + of.Token
}

func messages(channel wire.ID) string {
	return "/channels/" + channel.String() + "/messages"
}
