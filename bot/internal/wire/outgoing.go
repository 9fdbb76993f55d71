package wire

// CallbackType is how an interaction is acknowledged.
type CallbackType int

// The types of a Callback.
const (
	NewMessage    CallbackType = 4
	DeferMessage  CallbackType = 5
	DeferUpdate   CallbackType = 6
	UpdateMessage CallbackType = 7
	OfferChoices  CallbackType = 8
	OpenModal     CallbackType = 9
)

// Callback is the first response to an interaction.
type Callback struct {
	Type CallbackType `json:"type"`
	Data any          `json:"data,omitempty"` // an Outgoing, Deferral, Choices or Modal
}

// Flags are a message's flags.
type Flags int

// Ephemeral shows a message only to the user who caused it.
const Ephemeral Flags = 1 << 6

// Outgoing is a message to send or to put in another's place. Its text and
// lists are always sent, since an edit keeps whatever it leaves out.
type Outgoing struct {
	Content     string      `json:"content"`
	Components  []Component `json:"components"`
	Attachments []Upload    `json:"attachments"`
	Mentions    Mentions    `json:"allowed_mentions"`
	Flags       Flags       `json:"flags,omitempty"`

	ReplyTo      *Reference `json:"message_reference,omitempty"`
	Nonce        string     `json:"nonce,omitempty"`
	EnforceNonce bool       `json:"enforce_nonce,omitempty"`
}

// Upload is a file that goes with an Outgoing.
type Upload struct {
	Index       ID     `json:"id"` // the n of its files[n] part
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	Data        []byte `json:"-"`
}

// Mentions lists whom a message may notify.
type Mentions struct {
	Parse [0]string `json:"parse"` // no kind of mention is allowed wholesale
	Roles []ID      `json:"roles,omitempty"`
}

// Reference makes a message a reply.
type Reference struct {
	MessageID     ID   `json:"message_id"`
	FailIfDeleted bool `json:"fail_if_not_exists"`
}

// Deferral promises a message.
type Deferral struct {
	Flags Flags `json:"flags"`
}

// Choices answers autocomplete.
type Choices struct {
	Choices []Choice `json:"choices"`
}

// Modal is a form.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// ComponentType is what a Component is.
type ComponentType int

// The types of a Component.
const (
	ActionRow    ComponentType = 1
	Button       ComponentType = 2
	StringSelect ComponentType = 3
	TextInput    ComponentType = 4
	Label        ComponentType = 18
)

// Style is the look of a button or a text input.
type Style int

// The styles of a Component.
const (
	PrimaryButton   Style = 1
	SecondaryButton Style = 2
	SuccessButton   Style = 3
	DangerButton    Style = 4

	ShortInput     Style = 1
	ParagraphInput Style = 2
)

// Component is the union of the components that the bot sends.
type Component struct {
	Type        ComponentType  `json:"type"`
	CustomID    string         `json:"custom_id,omitempty"`
	Label       string         `json:"label,omitempty"`
	Style       Style          `json:"style,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	Value       string         `json:"value,omitempty"`
	Required    *bool          `json:"required,omitempty"` // Discord's default is true
	Children    []Component    `json:"components,omitempty"`
	Child       *Component     `json:"component,omitempty"`
}

// SelectOption is an entry of a StringSelect.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}
