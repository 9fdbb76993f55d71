package wire

// Command is a command to register.
type Command struct {
	Type        CommandType  `json:"type"`
	Name        string       `json:"name"`
	Description string       `json:"description,omitempty"`
	Options     []Option     `json:"options,omitempty"`
	Contexts    []Context    `json:"contexts"`
	Installs    []Install    `json:"integration_types"`
	Permissions *Permissions `json:"default_member_permissions"` // nil for everyone
}

// CommandType is where a command appears.
type CommandType int

// The types of a Command.
const (
	SlashCommand   CommandType = 1
	MessageCommand CommandType = 3
)

// Context is a kind of place in which a command works.
type Context int

// The contexts of a Command.
const (
	InServers Context = iota
	InBotDMs
	InOtherDMs
)

// Install is a way in which the app can be installed.
type Install int

// The installs of a Command.
const (
	OnServer Install = iota
	OnAccount
)

// Option is an argument of a slash command.
type Option struct {
	Type         OptionType `json:"type"`
	Name         string     `json:"name"`
	Description  string     `json:"description"`
	Required     bool       `json:"required,omitempty"`
	Choices      []Choice   `json:"choices,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	ChannelTypes []int      `json:"channel_types,omitempty"`
}

// OptionType is what an option holds.
type OptionType int

// The types of an Option.
const (
	StringOption     OptionType = 3
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	RoleOption       OptionType = 8
	AttachmentOption OptionType = 11
)

// The channel types in which the bot can post.
const (
	TextChannel         = 0
	AnnouncementChannel = 5
)

// Choice is a value that an option offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
