package bot

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"example.com/goldpath/bot/internal/backoff"
	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
)

// neededPermissions are what replies to mentions and daily posts need.
const neededPermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
	discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory

const neededPermissionNames = "View Channels, Send Messages, Send Messages in Threads, Attach Files and Read Message History"

var optionTypes = map[commands.OptionType]discordgo.ApplicationCommandOptionType{
	commands.TextOption:    discordgo.ApplicationCommandOptionString,
	commands.BoolOption:    discordgo.ApplicationCommandOptionBoolean,
	commands.FileOption:    discordgo.ApplicationCommandOptionAttachment,
	commands.UserOption:    discordgo.ApplicationCommandOptionUser,
	commands.ChannelOption: discordgo.ApplicationCommandOptionChannel,
	commands.RoleOption:    discordgo.ApplicationCommandOptionRole,
}

// register tells Discord of the App's commands, once the gateway has said which
// application this is.
func (b *Bot) register(ctx context.Context) error {
	select {
	case <-b.directory.known:
	case <-ctx.Done():
		return ctx.Err()
	}
	list := each(b.config.App.Definitions(), encodeCommand)
	for failures := 1; ; failures++ {
		err := b.rest.SetCommands(ctx, b.directory.application, list)
		switch {
		case err == nil:
			b.config.Log.Info().Int("commands", len(list)).Str("invite", inviteLink(b.directory.application)).
				Msg("commands registered")
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case rest.HasCode(err, discordgo.ErrCodeInvalidFormBody):
			return refusedCommands(err, list)
		}
		b.config.Log.Warn().Err(err).Msg("commands not registered yet")
		if err := backoff.Sleep(ctx, backoff.Delay(b.config.tuning.Backoff, failures)); err != nil {
			return err
		}
	}
}

const installAdvice = "tick both Guild Install and User Install on the Installation page of the developer portal"

// refusedCommands says who can mend an invalid list, going by its first bad field.
func refusedCommands(err error, list []wire.Command) error {
	advice := "upgrade Goldpath, or report this line"
	if refusal, ok := errors.AsType[*rest.Error](err); ok && len(refusal.Fields()) > 0 {
		index, field, _ := strings.Cut(refusal.Fields()[0], ".")
		if strings.HasPrefix(field, "integration_types") || strings.HasPrefix(field, "contexts") {
			advice = installAdvice
		}
		if i, err := strconv.Atoi(index); err == nil && i >= 0 && i < len(list) {
			advice += fmt.Sprintf(" (command %d is %q)", i, list[i].Name)
		}
	}
	return fmt.Errorf("%s; Discord refused the %w", advice, err)
}

func inviteLink(application wire.ID) string {
	return "https://discord.com/oauth2/authorize?" + url.Values{
		"client_id":   {application.String()},
		"scope":       {"bot applications.commands"},
		"permissions": {strconv.FormatInt(neededPermissions, 10)},
	}.Encode()
}

func encodeCommand(definition commands.Definition) wire.Command {
	command := wire.Command{
		Type:        discordgo.ChatApplicationCommand,
		Name:        definition.Name,
		Description: definition.Description,
		Options:     each(definition.Options, encodeOption),
		Contexts:    []wire.Context{wire.InServers},
		Installs:    []wire.Install{wire.OnServer},
	}
	if definition.OnMessage {
		command.Type, command.Description = discordgo.MessageApplicationCommand, ""
	}
	switch definition.Reach {
	case commands.WithBot:
		command.Contexts = append(command.Contexts, wire.InBotDMs)
	case commands.Anywhere:
		command.Contexts = append(command.Contexts, wire.InBotDMs, wire.InOtherDMs)
		command.Installs = append(command.Installs, wire.OnAccount)
	case commands.Managers:
		command.Needs = new(int64(discordgo.PermissionManageServer))
	}
	return command
}

func encodeOption(option commands.Option) wire.Option {
	encoded := wire.Option{
		Type:         optionTypes[option.Type],
		Name:         option.Name,
		Description:  option.Description,
		Required:     option.Required,
		Autocomplete: option.Suggests,
		Choices:      each(option.Choices, encodeChoice),
	}
	if option.Type == commands.ChannelOption {
		encoded.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	}
	return encoded
}
