package discordtest

import (
	"net/http"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

// The REST calls that answer an interaction.

func (d *Discord) callback(r *request) (any, *refusal) {
	in := d.interactions.values[r.PathValue("token")]
	switch {
	case in == nil || in.id != r.PathValue("interaction"):
		return nil, brokenRule(http.StatusNotFound, 10062, "unknown interaction").excusedIf(d.config.MayMiss)
	case in.callback != 0:
		return nil, brokenRule(http.StatusBadRequest, 40060, "the interaction was already acknowledged").excusedIf(in.mayAckAgain)
	case r.arrived.Sub(in.sent) > ackWithin:
		return nil, brokenRule(http.StatusNotFound, 10062, "the acknowledgement came after 3 s").excusedIf(d.config.MayMiss)
	}
	callback, err := rules.ParseCallback(r.payload, in.kind, in.source != nil)
	if err != nil {
		return nil, invalid("%v", err)
	}
	shown, refused := d.acknowledge(in, callback, r.uploads)
	if refused != nil {
		return nil, refused
	}
	in.callback, in.ack, in.mayAckAgain = callback.Type, r.arrived.Sub(in.sent), r.answerLost
	close(in.acked)
	if shown != nil {
		in.show(shown)
	}
	if r.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	outcome := object{"id": in.id, "type": in.kind}
	if in.original != nil {
		outcome["response_message_id"] = decimal(in.original.id)
	}
	return object{"interaction": outcome}, nil
}

// acknowledge carries out a callback. It gives what the user sees, unless that
// is still to come.
func (d *Discord) acknowledge(in *interaction, callback rules.Callback, uploads map[string]File) (*Message, *refusal) {
	switch callback.Type {
	case rules.NewMessage:
		created := d.newAnswer(in, callback.Message)
		if refused := d.create(created, callback.Message, uploads); refused != nil {
			return nil, refused
		}
		in.original = created
		return created.snapshot(), nil
	case rules.UpdateMessage:
		in.original = in.source
		refused := d.compose(in.source, callback.Message, uploads)
		return in.source.snapshot(), refused
	case rules.DeferMessage:
		in.original, in.loading = d.newAnswer(in, callback.Message), true
		d.publish(in.original)
	case rules.DeferUpdate:
		in.original = in.source
	case rules.OpenModal:
		return &Message{Form: d.openForm(in.user, callback.Modal), record: in.source}, nil
	case rules.Suggest:
		shown := &Message{}
		for _, choice := range callback.Choices {
			shown.Suggestions = append(shown.Suggestions, Choice{Label: choice.Name, Value: choice.Value})
		}
		return shown, nil
	}
	return nil, nil
}

func (d *Discord) newAnswer(in *interaction, message rules.Message) *record {
	answer := d.newRecord(in.channel, nil)
	answer.byInteraction = true
	answer.private = message.Flags&rules.Ephemeral != 0 || in.channel.foreign() && !in.channel.allows(UseExternalApps)
	return answer
}

// inWebhook makes a REST call that continues an interaction with a message.
func (d *Discord) inWebhook(via rules.Via, handle func(*interaction, rules.Message, *request) (any, *refusal)) handler {
	return func(r *request) (any, *refusal) {
		in := d.interactions.values[r.PathValue("token")]
		message, err := rules.ParseMessage(r.payload, via)
		switch {
		case in == nil || in.original == nil || r.PathValue("application") != decimal(applicationID):
			return nil, brokenRule(http.StatusNotFound, 10015, "unknown webhook").excusedIf(d.config.MayMiss)
		case d.config.Now().After(in.expires):
			return nil, brokenRule(http.StatusUnauthorized, 50027, "the interaction's 15 minutes are over")
		case err != nil:
			return nil, invalid("%v", err)
		}
		return handle(in, message, r)
	}
}

func (d *Discord) editOriginal(in *interaction, message rules.Message, r *request) (any, *refusal) {
	if refused := d.compose(in.original, message, r.uploads); refused != nil {
		return nil, refused
	}
	in.loading = false
	// An edit that only resets a menu is not the answer that the user waits for.
	if message.Content != nil || in.original != in.source {
		in.show(in.original.snapshot())
	}
	return d.messagePayload(in.original, true), nil
}

func (d *Discord) followUp(in *interaction, message rules.Message, r *request) (any, *refusal) {
	switch {
	case in.loading:
		if message.Flags&rules.Ephemeral != 0 && !in.original.private {
			d.violate("a private follow-up straight after a public deferral is shown to everyone")
		}
		return d.editOriginal(in, message, r)
	case in.channel.foreign() && in.followUps >= 5:
		return nil, brokenRule(http.StatusBadRequest, 40094, "more than 5 follow-ups in a server without the bot")
	}
	created := d.newAnswer(in, message)
	if refused := d.create(created, message, r.uploads); refused != nil {
		return nil, refused
	}
	in.followUps++
	in.show(created.snapshot())
	return d.messagePayload(created, true), nil
}
