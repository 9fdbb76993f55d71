package chat

import (
	"context"
	"slices"

	"example.com/goldpath/store"
)

// Reply is the answer to a request: a message, a form, suggestions, or work to
// finish. The zero Reply to a chat message means that the bot stays silent.
type Reply struct {
	Message
	// Private asks that only the caller see the message. A reply to a chat
	// message cannot be private.
	Private bool
	// InPlace replaces the message whose button or menu led here.
	InPlace bool

	// Form opens a form to fill in.
	Form *Form
	// Suggestions answers Autocomplete.
	Suggestions []Choice

	// Finish, when set, does the slow part and gives the real reply, which is
	// always a message. A front end that cannot wait defers as Private and
	// InPlace say. The finished reply may still be a private refusal.
	Finish func(context.Context) Reply
	// Settle, when set, is to be called once, to say whether the message was sent.
	Settle func(ctx context.Context, sent bool) error
	// Posted, when set, is given the ID of the new public message that the reply
	// became, if the front end learns it.
	Posted func(context.Context, store.MessageID) error
	// rest is a handler's slow part, of which the router makes Finish.
	rest func(context.Context) (Reply, error)
}

// Later leaves slow work to be done after the front end has had a chance to defer.
func Later(r Reply, rest func(context.Context) (Reply, error)) Reply {
	r.rest = rest
	return r
}

// Rest is the work that Later left in a reply, or nil.
func Rest(r Reply) func(context.Context) (Reply, error) { return r.rest }

// Privately is a reply of text, and any buttons, that only the caller sees.
func Privately(text string, buttons ...Button) Reply {
	return Reply{Private: true, Message: Message{Text: text, Rows: ButtonRows(buttons...)}}
}

// Message is what the bot says. It is within Discord's size limits.
type Message struct {
	Text string // Discord's Markdown
	// TextAlone, if set, takes the place of Text where pictures cannot be shown.
	TextAlone   string
	Attachments []Attachment
	Rows        []Row
	// Ping and PingUser are the one role and the one user that Text may notify.
	// Nobody else is ever pinged.
	Ping     store.RoleID
	PingUser store.UserID
}

// Attachment is a picture or a file that goes with a message.
type Attachment struct {
	Name        string
	Description string // alt text
	Data        []byte
}

// Row is a line of up to five buttons, or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// ButtonRows sets buttons in as few rows as hold them.
func ButtonRows(buttons ...Button) (rows []Row) {
	for row := range slices.Chunk(buttons, buttonsPerRow) {
		rows = append(rows, Row{Buttons: row})
	}
	return rows
}

// Style is a button's colour.
type Style int

// The styles of a button.
const (
	Plain Style = iota
	Primary
	Success
	Danger
)

// Button sends a Press with its route as the request's name.
type Button struct {
	Label    string
	Route    string
	Style    Style
	Disabled bool
}

// Menu sends a Press with its route as the request's name.
type Menu struct {
	Placeholder string
	Route       string
	Choices     []Choice
}

// Choice is one entry of a menu, of an option's fixed list, or of suggestions.
type Choice struct {
	Label       string
	Value       string
	Description string // shown in menus only
	Selected    bool   // shown in menus only
}

// Form sends a FormSubmit with its route as the request's name.
type Form struct {
	Title  string
	Route  string
	Fields []Field
}

// Field is a text box or a menu in a form, which holds up to five.
type Field struct {
	Name        string
	Label       string
	Description string // a line that goes with the label
	Placeholder string
	Value       string // what the box holds when it opens
	Multiline   bool
	Required    bool
	// Menu, if set, takes the place of the box. It needs no route: the value
	// that is picked comes with the form.
	Menu *Menu
}
