package admin

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// chosenRoles lays over settings the options for the roles that the bot hands out.
func chosenRoles(request *chat.Request, settings store.Settings) (store.Settings, error) {
	switch champion := chat.IDOption[store.RoleID](request, "champion"); {
	case request.Options["off"] == "champion" && champion != 0:
		return settings, chat.UserError("You asked me both to set the champion role and to turn it off.")
	case request.Options["off"] == "champion":
		settings.Champion = 0
	case champion != 0:
		settings.Champion = champion
	}
	switch button := request.Options["ping-button"]; {
	case button == "true" && settings.Role == 0:
		return settings, chat.UserError("The **Ping me** button gives the role that the post pings, " +
			"so give a `role` too.")
	case button != "" || settings.Role == 0:
		settings.PingButton = button == "true"
	}
	if settings.Champion != 0 && settings.Champion == settings.Role {
		return settings, chat.UserError("The champion role and the ping role must be different ones.")
	}
	return settings, nil
}

// checkRoles asks Discord about each role that settings have the bot hand out. An
// unfit one is refused if this request chooses it, and otherwise gets a warning.
func checkRoles(ctx context.Context, request *chat.Request, settings store.Settings) (warnings string, _ error) {
	for _, use := range []struct {
		name       string // as the option new-role has it
		role       store.RoleID
		on, chosen bool
	}{
		{"ping", settings.Role, settings.PingButton, request.Options["role"]+request.Options["ping-button"] != ""},
		{"champion", settings.Champion, settings.Champion != 0, request.Options["champion"] != ""},
	} {
		if !use.on || use.role == unmadeRole {
			continue
		}
		var err error = chat.ErrNoRoleRight
		if request.Roles != nil {
			err = request.Roles.CheckRole(ctx, request.Server, use.role)
		}
		if err == nil {
			continue
		}
		problem := fmt.Sprintf("Discord did not answer when I asked about <@&%d>. Try again in a minute.", use.role)
		if fault, ok := errors.AsType[chat.RoleError](err); ok {
			problem = fmt.Sprintf("I can't give <@&%d> to members. %s", use.role, fault)
		}
		refused := use.chosen
		if hidden, ok := errors.AsType[chat.HiddenChannelsError](err); ok {
			problem = fmt.Sprintf("I can't see %s, so I can't tell whether <@&%d> lets its holders in.",
				channelList(hidden.Channels), use.role)
			// Whoever may not give the role themselves could otherwise take it through the bot.
			refused = use.chosen && (request.Options["confirm"] != "true" || !request.ManagesRoles)
			if refused {
				problem += fmt.Sprintf("\n- `/setup new-role:%s` has me make a role that opens nothing.\n"+
					"- Or somebody with **Manage Roles** checks this one, "+
					"and repeats the command with `confirm:True`.\n",
					use.name)
			} else {
				problem += " Keep it out of the permissions there."
			}
		}
		if refused {
			return "", chat.UserError(problem)
		}
		warnings = chat.Lines(warnings, "⚠️ "+problem)
	}
	return warnings, nil
}

func channelList(channels []store.ChannelID) string {
	const most = 5
	if len(channels) == 0 {
		return "this server's private channels"
	}
	link := func(channel store.ChannelID) string { return fmt.Sprintf("<#%d>", channel) }
	list := strings.Join(chat.Each(channels[:min(len(channels), most)], link), ", ")
	if len(channels) > most {
		list += fmt.Sprintf(" and %d more", len(channels)-most)
	}
	return list
}

func rolesStatus(settings store.Settings) (status string) {
	if settings.PingButton {
		status = "Its **Ping me** button lets members take that role or drop it."
	}
	if settings.Champion != 0 {
		status = chat.Lines(status, fmt.Sprintf("The week's leaders hold <@&%d>.", settings.Champion))
	}
	return status
}
