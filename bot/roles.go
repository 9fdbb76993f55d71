package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

// roles implements commands.Roles. It asks Discord every time, since a role can
// gain a power after it was chosen.
type roles struct {
	bot  *Bot
	lane rest.Lane
}

func (r roles) CheckRole(ctx context.Context, server store.ServerID, id store.RoleID) error {
	guild := wire.ID(server)
	all, err := r.bot.rest.Roles(ctx, r.lane, guild)
	if err != nil {
		return roleFault(err)
	}
	byID := map[wire.ID]wire.Role{}
	for _, role := range all {
		byID[role.ID] = role
	}
	everyone := byID[guild] // Discord gives that role the server's ID
	role, exists := byID[wire.ID(id)]
	switch {
	case !exists:
		return commands.ErrRoleGone
	case role.Managed || role.ID == guild:
		return commands.ErrRoleManaged
	case role.Permissions&^everyone.Permissions != 0:
		return commands.ErrRolePowerful
	}

	held, err := r.bot.rest.RolesOf(ctx, r.lane, guild, r.bot.directory.user)
	if err != nil {
		return roleFault(err)
	}
	granted, outranks := everyone.Permissions, false
	for _, own := range held {
		granted |= byID[own].Permissions
		outranks = outranks || byID[own].Above(role)
	}
	switch {
	case !granted.Allow(discordgo.PermissionManageRoles):
		return commands.ErrNoRoleRight
	case !outranks:
		return commands.ErrRoleTooHigh
	}

	return r.checkChannels(ctx, role, everyone)
}

func (r roles) checkChannels(ctx context.Context, role, everyone wire.Role) error {
	visible, err := r.bot.rest.Channels(ctx, r.lane, everyone.ID)
	if err != nil {
		return roleFault(err)
	}
	hidden := r.bot.directory.server(everyone.ID).channels
	known := hidden != nil
	for _, channel := range visible {
		if favours(channel, role, everyone) {
			return commands.ErrRolePowerful
		}
		hidden = without(hidden, channel.ID)
	}
	if len(hidden) > 0 || !known {
		asChannel := func(id wire.ID) store.ChannelID { return store.ChannelID(id) }
		return commands.HiddenChannelsError{Channels: each(hidden, asChannel)}
	}
	return nil
}

// favours reports whether a channel allows a role something that it does not allow everyone.
func favours(channel wire.ChannelRights, role, everyone wire.Role) bool {
	var special wire.Permissions
	common := everyone.Permissions
	for _, overwrite := range channel.Overwrites {
		switch overwrite.ID {
		case role.ID:
			special = overwrite.Allow
		case everyone.ID:
			common = common&^overwrite.Deny | overwrite.Allow
		}
	}
	return special&^common != 0
}

func (r roles) SetRole(ctx context.Context, member store.Player, role store.RoleID, held bool) error {
	return roleFault(r.bot.rest.SetRole(ctx, r.lane, wire.ID(member.Server), wire.ID(member.User), wire.ID(role), held))
}

func (r roles) NewRole(ctx context.Context, in store.ServerID, name string, mentionable bool) (store.RoleID, error) {
	id, err := r.bot.rest.NewRole(ctx, r.lane, wire.ID(in), name, mentionable)
	return store.RoleID(id), roleFault(err)
}

// roleFault puts a refusal by Discord in the App's terms.
func roleFault(err error) error {
	switch {
	case rest.HasCode(err, discordgo.ErrCodeUnknownRole):
		return commands.ErrRoleGone
	case rest.HasCode(err, discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser):
		return commands.ErrNotAMember
	case rest.HasCode(err, discordgo.ErrCodeMaximumGuildRolesReached):
		return commands.ErrTooManyRoles
	case rest.HasCode(err, rest.ErrCodeTwoFactorRequired):
		return commands.ErrNoTwoFactor
	case rest.Refused(err):
		return commands.ErrNoRoleRight
	}
	return err
}
