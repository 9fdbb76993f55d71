package bot

import (
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
)

var buttonStyles = map[commands.Style]wire.Style{
	commands.Plain:   wire.SecondaryButton,
	commands.Primary: wire.PrimaryButton,
	commands.Success: wire.SuccessButton,
	commands.Danger:  wire.DangerButton,
}

// each converts a slice. The result is never nil, because to Discord an empty
// list and null are different things.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func encodeMessage(message commands.Message) wire.Outgoing {
	encoded := wire.Outgoing{
		Content:     message.Text,
		Components:  each(message.Rows, encodeRow),
		Attachments: make([]wire.Upload, len(message.Attachments)),
	}
	for i, file := range message.Attachments {
		encoded.Attachments[i] = wire.Upload{Index: wire.ID(i), Filename: file.Name, Description: file.Description, Data: file.Data}
	}
	if message.Ping != 0 {
		encoded.Mentions.Roles = []wire.ID{wire.ID(message.Ping)}
	}
	return encoded
}

// encodeNew is for a new message, the only kind whose visibility can be chosen.
func encodeNew(reply commands.Reply) wire.Outgoing {
	encoded := encodeMessage(reply.Message)
	encoded.Flags = visibility(reply)
	return encoded
}

func visibility(reply commands.Reply) wire.Flags {
	if reply.Private {
		return wire.Ephemeral
	}
	return 0
}

func encodeRow(row commands.Row) wire.Component {
	children := each(row.Buttons, encodeButton)
	if menu := row.Menu; menu != nil {
		children = append(children, wire.Component{
			Type:        wire.StringSelect,
			CustomID:    menu.Route,
			Placeholder: menu.Placeholder,
			Options:     each(menu.Choices, encodeMenuChoice),
		})
	}
	return wire.Component{Type: wire.ActionRow, Children: children}
}

func encodeButton(button commands.Button) wire.Component {
	return wire.Component{
		Type:     wire.Button,
		CustomID: button.Route,
		Label:    button.Label,
		Style:    buttonStyles[button.Style],
		Disabled: button.Disabled,
	}
}

func encodeMenuChoice(choice commands.Choice) wire.SelectOption {
	return wire.SelectOption{Label: choice.Label, Value: choice.Value, Description: choice.Description, Default: choice.Selected}
}

func encodeChoice(choice commands.Choice) wire.Choice {
	return wire.Choice{Name: choice.Label, Value: choice.Value}
}

func encodeForm(form *commands.Form) wire.Modal {
	return wire.Modal{CustomID: form.Route, Title: form.Title, Components: each(form.Fields, encodeField)}
}

func encodeField(field commands.Field) wire.Component {
	input := wire.Component{
		Type:        wire.TextInput,
		CustomID:    field.Name,
		Style:       wire.ShortInput,
		Placeholder: field.Placeholder,
		Value:       field.Value,
		Required:    &field.Required,
	}
	if field.Multiline {
		input.Style = wire.ParagraphInput
	}
	return wire.Component{Type: wire.Label, Label: field.Label, Child: &input}
}
