package discordtest

import (
	"cmp"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

var mentionPattern = regexp.MustCompile(`<@[!&]?\d+>|@everyone|@here`)

func (d *Discord) newRecord(channel *Channel, author *User) *record {
	return &record{id: d.newID(), channel: channel, author: author, created: d.config.Now()}
}

// compose applies a message of the bot's to a record, new or old. What the
// message leaves out stays as it was.
func (d *Discord) compose(r *record, message rules.Message, uploads map[string]File) *refusal {
	next := r.body
	next.text = *cmp.Or(message.Content, &next.text)
	next.rows = *cmp.Or(message.Components, &next.rows)
	if message.Embeds != nil {
		next.embeds = len(*message.Embeds)
	}
	var refused *refusal
	if next.files, refused = d.attach(r.files, message.Attachments, uploads); refused != nil {
		return refused
	}
	if next.empty() {
		return brokenRule(http.StatusBadRequest, 50006, "the message is empty")
	}
	r.body, r.picks = next, nil
	if message.Content != nil {
		r.mentioned = d.mentions(r, message.Mentions)
	}
	return nil
}

// attach gives the files that a message has after a request.
func (d *Discord) attach(old []File, list *[]rules.Attachment, uploads map[string]File) (files []File, _ *refusal) {
	if list == nil && len(old) > 0 {
		return nil, invalid("an edit has no attachments list, so old files may or may not stay")
	}
	available := map[string]File{}
	for _, file := range old {
		available[decimal(file.id)] = file
	}
	for index, file := range uploads {
		file.id = d.newID()
		available[index] = file
	}
	if list == nil {
		for _, index := range slices.Sorted(maps.Keys(available)) {
			files = append(files, available[index])
		}
		return files, nil
	}

	for _, entry := range *list {
		file, ok := available[entry.ID.String()]
		if !ok {
			return nil, invalid("attachment %s is neither uploaded nor on the message", entry.ID)
		}
		delete(uploads, entry.ID.String())
		file.Name = cmp.Or(rules.Given(entry.Filename), file.Name)
		file.Description = cmp.Or(entry.Description, file.Description)
		files = append(files, file)
	}
	if len(uploads) > 0 {
		return nil, invalid("an uploaded file is missing from the attachments list")
	}
	return files, nil
}

// create fills in a new message of the bot's and shows it. Unlike an edit, it pings
// those whom it mentions.
func (d *Discord) create(r *record, message rules.Message, uploads map[string]File) *refusal {
	if refused := d.compose(r, message, uploads); refused != nil {
		return refused
	}
	r.pinged = slices.Clone(r.mentioned)
	author := rules.Given(r.replyTo).author
	if author != nil && (message.Mentions == nil || message.Mentions.RepliedUser) {
		r.pinged = append(r.pinged, author.Mention())
	}
	d.publish(r)
	return nil
}

// mentions works out which mentions in a message count. Each edit does so afresh.
func (d *Discord) mentions(r *record, allowed *rules.Mentions) (found []string) {
	if allowed == nil {
		allowed = &rules.Mentions{Parse: []string{"users", "roles", "everyone"}}
		if r.byInteraction {
			allowed.Parse = allowed.Parse[:1]
		}
	}
	privileged := r.channel.allows(MentionEveryone)
	for _, mention := range mentionPattern.FindAllString(r.text, -1) {
		id := strings.Trim(mention, "<@!&>")
		var pings bool
		switch {
		case mention[0] == '@':
			pings = privileged && slices.Contains(allowed.Parse, "everyone")
		case mention[2] == '&':
			pings = (privileged || rules.Given(r.channel.server.role(mention)).mentionable) &&
				(slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, id))
		default:
			pings = slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id)
		}
		if pings && !r.private {
			found = append(found, mention)
		}
	}
	return found
}

// publish puts a new message in its channel and tells the bot, even of its own.
func (d *Discord) publish(r *record) {
	if r.private {
		return
	}
	c := r.channel
	if len(c.history) >= d.config.Keep {
		c.history = slices.Delete(c.history, 0, 1)
	}
	c.history, c.archived = append(c.history, r), false
	d.announce(r)
}

func (d *Discord) announce(r *record) {
	if !r.channel.visible() {
		return
	}
	intent := guildMessagesIntent
	if r.channel.server == nil {
		intent = directMessagesIntent
	}
	d.hub.dispatch(event{name: "MESSAGE_CREATE", guild: r.channel.guild(), intent: intent, data: d.eventPayload(r)})
}
