package bot

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"regexp"

	"github.com/bwmarrin/discordgo"

	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
)

const maxCustomID = 100

// Phones show whatever they first saw under a form's custom ID, so the ID is the
// form's route and then as much of a checksum of its contents as fits.
var formChecksum = regexp.MustCompile(`~[0-9a-f]{0,8}$`)

func formID(form *commands.Form) string {
	contents, _ := json.Marshal(form) // text and booleans cannot fail
	checksum := fmt.Sprintf("~%08x", crc32.ChecksumIEEE(contents))
	room := max(maxCustomID-len(form.Route), 0)
	return form.Route + checksum[:min(len(checksum), room)]
}

// formRoute also takes the ID of a form that an earlier release opened, which has no checksum.
func formRoute(id string) string { return formChecksum.ReplaceAllString(id, "") }

func encodeForm(form *commands.Form) wire.Modal {
	return wire.Modal{CustomID: formID(form), Title: form.Title, Components: each(form.Fields, encodeField)}
}

func encodeField(field commands.Field) wire.Label {
	input := wire.Input{CustomID: field.Name, Required: field.Required}
	if menu := field.Menu; menu != nil {
		input.Type, input.Placeholder = discordgo.SelectMenuComponent, menu.Placeholder
		input.Options = each(menu.Choices, encodeMenuChoice)
	} else {
		input.Type, input.Placeholder = discordgo.TextInputComponent, field.Placeholder
		input.Value, input.Style = field.Value, discordgo.TextInputShort
		if field.Multiline {
			input.Style = discordgo.TextInputParagraph
		}
	}
	return wire.Label{Type: wire.LabelComponent, Label: field.Label, Description: field.Description, Input: input}
}
