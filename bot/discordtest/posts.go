package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

// The REST calls on a channel's messages.

// nonceWindow is the low end of Discord's "few minutes".
const nonceWindow = 2 * time.Minute

// inChannel makes a REST call on the channel that the path names.
func (d *Discord) inChannel(handle func(*Channel, *request) (any, *refusal)) handler {
	return func(r *request) (any, *refusal) {
		switch channel := d.channels[r.PathValue("channel")]; {
		case channel == nil:
			return nil, denied(http.StatusNotFound, 10003, "Unknown Channel")
		case !channel.visible():
			return nil, denied(http.StatusForbidden, 50001, "Missing Access")
		default:
			return handle(channel, r)
		}
	}
}

func (d *Discord) createMessage(channel *Channel, r *request) (any, *refusal) {
	message, err := rules.ParseMessage(r.payload, rules.ChannelPost)
	switch {
	case err != nil:
		return nil, invalid("%v", err)
	case !channel.allows(SendMessages), len(r.uploads) > 0 && !channel.allows(AttachFiles):
		return nil, denied(http.StatusForbidden, 50013, "Missing Permissions")
	case message.Reference != nil && !channel.allows(ReadHistory):
		return nil, denied(http.StatusBadRequest, 160002, "Cannot reply without permission to read message history")
	}

	post := d.newRecord(channel, nil)
	post.nonce = message.Nonce
	if earlier := find(channel.history, func(old *record) bool {
		return message.EnforceNonce && old.nonce == post.nonce && post.created.Sub(old.created) < nonceWindow
	}); earlier != nil {
		return d.messagePayload(earlier, true), nil
	}
	if reference := message.Reference; reference != nil {
		post.replyTo = channel.message(decimal(reference.MessageID))
		if post.replyTo == nil && *cmp.Or(reference.FailIfNotExists, new(true)) {
			return nil, denied(http.StatusBadRequest, 50035, "Unknown message to reply to")
		}
	}
	if refused := d.create(post, message, r.uploads); refused != nil {
		return nil, refused
	}
	return d.messagePayload(post, true), nil
}

// editMessage finds only public messages, as no channel holds a private one.
func (d *Discord) editMessage(channel *Channel, r *request) (any, *refusal) {
	post := channel.message(r.PathValue("message"))
	message, err := rules.ParseMessage(r.payload, rules.Edit)
	switch {
	case err != nil:
		return nil, invalid("%v", err)
	case post == nil:
		return nil, denied(http.StatusNotFound, 10008, "Unknown Message")
	case post.author != nil:
		return nil, brokenRule(http.StatusForbidden, 50005, "the message to edit is somebody else's")
	case channel.archived:
		return nil, denied(http.StatusBadRequest, 50083, "Thread is archived")
	case len(r.uploads) > 0 && !channel.allows(AttachFiles):
		return nil, denied(http.StatusForbidden, 50013, "Missing Permissions")
	case message.Mentions == nil:
		return nil, invalid("an edit without allowed_mentions marks every mention in the text")
	}
	if refused := d.compose(post, message, r.uploads); refused != nil {
		return nil, refused
	}
	return d.messagePayload(post, true), nil
}

func (d *Discord) deleteMessage(channel *Channel, r *request) (any, *refusal) {
	post := channel.message(r.PathValue("message"))
	switch {
	case post == nil:
		return nil, denied(http.StatusNotFound, 10008, "Unknown Message")
	case post.author != nil:
		return nil, brokenRule(http.StatusForbidden, 50013, "the message to delete is somebody else's")
	}
	channel.history = without(channel.history, post)
	return nil, nil
}

func (c *Channel) message(id string) *record {
	return find(c.history, func(old *record) bool { return decimal(old.id) == id })
}

func (d *Discord) listMessages(channel *Channel, r *request) (any, *refusal) {
	query := r.URL.Query()
	limit, limitErr := strconv.Atoi(cmp.Or(query.Get("limit"), "50"))
	bound, boundErr := strconv.ParseInt(cmp.Or(query.Get("after"), query.Get("before"), "0"), 10, 64)
	if limitErr != nil || boundErr != nil || limit < 1 || limit > 100 || query.Has("after") && query.Has("before") {
		return nil, invalid("cannot list messages with %q", r.URL.RawQuery)
	}

	found := slices.DeleteFunc(slices.Clone(channel.history), func(old *record) bool {
		return !channel.allows(ReadHistory) || query.Has("after") && old.id <= bound || query.Has("before") && old.id >= bound
	})
	if query.Has("after") {
		found = found[:min(limit, len(found))]
	}
	page := []object{}
	for _, old := range slices.Backward(found[max(len(found)-limit, 0):]) {
		page = append(page, d.messagePayload(old, d.readable(old)))
	}
	return page, nil
}
