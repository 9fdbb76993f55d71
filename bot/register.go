package bot

import (
	"context"
	"fmt"
	"net/url"

	"example.com/goldpath/bot/internal/backoff"
	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
)

// neededPermissions are what replies to mentions and daily posts need.
const neededPermissions = wire.ViewChannel | wire.SendMessages | wire.SendInThreads | wire.AttachFiles | wire.ReadHistory

var optionTypes = map[commands.OptionType]wire.OptionType{
	commands.TextOption:    wire.StringOption,
	commands.BoolOption:    wire.BooleanOption,
	commands.FileOption:    wire.AttachmentOption,
	commands.UserOption:    wire.UserOption,
	commands.ChannelOption: wire.ChannelOption,
	commands.RoleOption:    wire.RoleOption,
}

// register tells Discord of the App's commands, once the gateway has said which
// application this is.
func (b *Bot) register(ctx context.Context) error {
	select {
	case <-b.self.known:
	case <-ctx.Done():
		return ctx.Err()
	}
	list := each(b.config.App.Definitions(), encodeCommand)
	for failures := 1; ; failures++ {
		err := b.rest.SetCommands(ctx, b.self.application, list)
		switch {
		case err == nil:
			b.config.Log.Info().Int("commands", len(list)).Str("invite", inviteLink(b.self.application)).Msg("commands registered")
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case rest.HasCode(err, rest.InvalidBody):
			return fmt.Errorf("check that Guild Install and User Install are both on, on the Installation page of the developer portal; Discord refused the %w", err)
		}
		b.config.Log.Warn().Err(err).Msg("commands not registered yet")
		if err := backoff.Sleep(ctx, backoff.Delay(b.config.tuning.Backoff, failures)); err != nil {
			return err
		}
	}
}

func inviteLink(application wire.ID) string {
	return "https://discord.com/oauth2/authorize?" + url.Values{
		"client_id":   {application.String()},
		"scope":       {"bot applications.commands"},
		"permissions": {neededPermissions.String()},
	}.Encode()
}

func encodeCommand(definition commands.Definition) wire.Command {
	command := wire.Command{
		Type:        wire.SlashCommand,
		Name:        definition.Name,
		Description: definition.Description,
		Options:     each(definition.Options, encodeOption),
		Contexts:    []wire.Context{wire.InServers},
		Installs:    []wire.Install{wire.OnServer},
	}
	if definition.OnMessage {
		command.Type, command.Description = wire.MessageCommand, ""
	}
	switch definition.Reach {
	case commands.WithBot:
		command.Contexts = append(command.Contexts, wire.InBotDMs)
	case commands.Anywhere:
		command.Contexts = append(command.Contexts, wire.InBotDMs, wire.InOtherDMs)
		command.Installs = append(command.Installs, wire.OnAccount)
	case commands.Managers:
		command.Permissions = new(wire.ManageServer)
	}
	return command
}

func encodeOption(option commands.Option) wire.Option {
	encoded := wire.Option{
		Type:         optionTypes[option.Type],
		Name:         option.Name,
		Description:  option.Description,
		Required:     option.Required,
		Choices:      each(option.Choices, encodeChoice),
		Autocomplete: option.Suggests,
	}
	if option.Type == commands.ChannelOption {
		encoded.ChannelTypes = []int{wire.TextChannel, wire.AnnouncementChannel}
	}
	return encoded
}
