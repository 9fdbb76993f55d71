package discordtest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/goldpath/bot/discordtest/internal/rules"
	"example.com/goldpath/store"
)

// Message is what a user saw at one moment. It does not change when the message
// is edited, so pressing a button on an old Message is a stale press.
type Message struct {
	ID      int64 // zero for a form or suggestions
	Text    string
	Private bool
	Files   []File
	Buttons []Button
	Menus   []Menu
	// Pinged holds the mentions that notified somebody, as they are written.
	Pinged []string
	// Mentioned holds those that mark the message for somebody, which an edit can change.
	Mentioned []string
	// ReplyTo is the ID of the message that this one answers, if any.
	ReplyTo int64

	// The rest describes the answer to an interaction.
	Form        *Form
	Suggestions []Choice
	InPlace     bool          // it replaced the message that was pressed
	Deferred    bool          // it came after a deferral
	Ack         time.Duration // how long the acknowledgement took
	Missed      bool          // there was none: see Config.MayMiss

	record *record
}

// File is an attachment.
type File struct {
	Name        string
	Description string // alt text
	Data        []byte

	id int64
}

// Button is a button on a message.
type Button struct {
	Label    string
	CustomID string
	Style    int
	Disabled bool
}

// Menu is a select menu on a message.
type Menu struct {
	Placeholder string
	CustomID    string
	Choices     []Choice
}

// Choice is an entry of a menu, or a suggestion.
type Choice struct {
	Label       string
	Value       string
	Description string
	Default     bool
}

// String shows the message for a transcript or a test's failure.
func (m *Message) String() string {
	var lines []string
	add := func(when bool, format string, args ...any) {
		if when {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	add(m.Missed, "(no answer)")
	add(m.Private, "(private)")
	add(m.Text != "", "%s", m.Text)
	for _, file := range m.Files {
		add(true, "(file %s)", file.Name)
	}
	for _, button := range m.Buttons {
		add(button.Disabled, "[%s] (disabled)", button.Label)
		add(!button.Disabled, "[%s]", button.Label)
	}
	for _, menu := range m.Menus {
		add(true, "(menu %s)", menu.Placeholder)
	}
	add(m.Form != nil, "(form %s)", rules.Given(m.Form).Title)
	return strings.Join(lines, "\n")
}

// Now is the message as it stands after any edits.
func (m *Message) Now() *Message {
	return locked(m.record.channel.discord, m.record.snapshot)
}

// Delete takes the message out of its channel.
func (m *Message) Delete() {
	channel := m.record.channel
	channel.discord.mu.Lock()
	defer channel.discord.mu.Unlock()
	channel.history = without(channel.history, m.record)
}

// record is a message as it is now.
type record struct {
	id                int64
	channel           *Channel
	author            *User // nil for the bot
	created           time.Time
	private           bool
	nonce             string
	pinged, mentioned []string

	replyTo   *record
	forwarded *record
	// thread is the name of the one that was started on it.
	thread string
	// byInteraction marks a message of the bot's that is not a channel post.
	byInteraction bool
	// picks holds the entries that menus have stayed on since the last edit.
	picks map[usersMenu]string

	body
}

// usersMenu is a menu as one user sees it.
type usersMenu struct {
	user     store.UserID
	customID string
}

// body is the part of a message that an edit can change.
type body struct {
	text   string
	embeds int
	rows   []rules.Component
	files  []File
}

func (b body) empty() bool {
	return strings.TrimSpace(b.text) == "" && b.embeds+len(b.rows)+len(b.files) == 0
}

func (r *record) snapshot() *Message {
	m := &Message{
		ID: r.id, Text: r.text, Private: r.private, Files: slices.Clone(r.files), Pinged: slices.Clone(r.pinged),
		Mentioned: slices.Clone(r.mentioned), ReplyTo: rules.Given(r.replyTo).id, record: r,
	}
	for _, row := range r.rows {
		for _, c := range row.Components {
			if c.Type == rules.Button {
				m.Buttons = append(m.Buttons, Button{Label: c.Label, CustomID: c.CustomID, Style: c.Style, Disabled: rules.Given(c.Disabled)})
				continue
			}
			m.Menus = append(m.Menus, newMenu(c))
		}
	}
	return m
}

func newMenu(c rules.Component) Menu {
	menu := Menu{Placeholder: c.Placeholder, CustomID: c.CustomID}
	for _, option := range c.Options {
		menu.Choices = append(menu.Choices, Choice(option))
	}
	return menu
}

func (m *Menu) find(label string) (Choice, bool) {
	i := slices.IndexFunc(m.Choices, func(c Choice) bool { return c.Label == label })
	if i < 0 {
		return Choice{}, false
	}
	return m.Choices[i], true
}
