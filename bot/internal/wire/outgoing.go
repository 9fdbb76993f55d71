package wire

import "github.com/bwmarrin/discordgo"

// Callback is the first response to an interaction. discordgo has one struct for
// the data of every type, which cannot carry alt text or an empty list of
// choices, and which adds a message's fields to a deferral or a modal.
type Callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"` // an Outgoing, Deferral, Choices or Modal
}

// Outgoing is a message to send or to put in another's place. Its text and
// lists are always sent, since an edit keeps whatever it leaves out.
// discordgo's MessageSend has no list of attachments and no nonce.
type Outgoing struct {
	Content     string                           `json:"content"`
	Components  []Row                            `json:"components"`
	Attachments []Upload                         `json:"attachments"`
	Mentions    discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags           `json:"flags,omitempty"`

	ReplyTo      *discordgo.MessageReference `json:"message_reference,omitempty"`
	Nonce        string                      `json:"nonce,omitempty"`
	EnforceNonce bool                        `json:"enforce_nonce,omitempty"`
}

// Row is a line of buttons, or a menu. discordgo's rows and buttons marshal themselves,
// so that each level of them is parsed again by the one above.
type Row struct {
	Type     discordgo.ComponentType `json:"type"`
	Children []any                   `json:"components"`
}

// Button is part of a Row.
type Button struct {
	Type     discordgo.ComponentType `json:"type"`
	CustomID string                  `json:"custom_id"`
	Label    string                  `json:"label"`
	Style    discordgo.ButtonStyle   `json:"style"`
	Disabled bool                    `json:"disabled,omitempty"`
}

// Upload is a file that goes with an Outgoing. discordgo's MessageAttachment has
// no alt text.
type Upload struct {
	Index       ID     `json:"id"` // its place in the list
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	Data        []byte `json:"-"`
}

// Deferral promises a message.
type Deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// Choices answers autocomplete.
type Choices struct {
	Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

// Modal is a form.
type Modal struct {
	CustomID   string  `json:"custom_id"`
	Title      string  `json:"title"`
	Components []Label `json:"components"`
}

// LabelComponent is the type of a Label, which is newer than discordgo.
const LabelComponent discordgo.ComponentType = 18

// Label names one input of a Modal.
type Label struct {
	Type        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Input       Input                   `json:"component"`
}

// Input is a text box or a menu inside a Label. discordgo's box always sends a label
// of its own, and Discord's spec refuses an empty one. Its menu cannot be optional,
// and always says whether it is disabled, which is an error in a modal.
type Input struct {
	Type        discordgo.ComponentType `json:"type"`
	CustomID    string                  `json:"custom_id"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Required    bool                    `json:"required"`

	Style   discordgo.TextInputStyle     `json:"style,omitzero"`   // of a box
	Value   string                       `json:"value,omitzero"`   // likewise
	Options []discordgo.SelectMenuOption `json:"options,omitzero"` // of a menu
}
