package admin

import (
	"strings"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// chosenSettings lays the options of /setup over a server's settings. Any error
// is a userError.
func (h Controls) chosenSettings(request *chat.Request, settings store.Settings) (store.Settings, error) {
	var ok bool
	if typed := request.Options["time"]; typed != "" {
		if settings.TurnMinute, ok = calendar.ParseTime(typed); !ok {
			return settings, chat.UserErrorf("I can't read **%s** as a time of day. Write it like 09:00, 21:30 or 6pm.", chat.Escape(chat.Clip(typed, 40)))
		}
	}
	if typed := request.Options["zone"]; typed != "" {
		if settings.Zone, ok = calendar.FindZone(typed); !ok {
			return settings, h.unknownZone(typed)
		}
	}

	channel, role := chat.IDOption[store.ChannelID](request, "channel"), chat.IDOption[store.RoleID](request, "role")
	switch off := request.Options["off"]; {
	case off == "post" && channel != 0, off == "ping" && role != 0:
		return settings, chat.UserErrorf("You asked me both to set the %s and to turn it off.", off)
	case off == "post":
		settings.Channel = 0
	case off == "ping":
		settings.Role = 0
	}
	if channel != 0 {
		if access, known := request.Access[channel]; known && (!access.View || !access.Send) {
			return settings, chat.UserErrorf("I can't post in <#%d>. Give me **View Channel** and **Send Messages** there, or choose another channel.", channel)
		}
		settings.Channel = channel
	}
	if role != 0 {
		settings.Role = role
		if err := checkPing(request, settings); err != nil {
			return settings, err
		}
	}
	if thread := request.Options["thread"]; thread != "" {
		settings.Thread = thread == "true"
	}
	if err := checkThread(request, settings); err != nil {
		return settings, err
	}
	return chosenRoles(request, settings)
}

func (h Controls) unknownZone(typed string) error {
	advice := "Start typing a large city near you, and pick from the list."
	if near := calendar.SearchZones(typed, h.Now()); len(near) > 0 {
		advice = "Did you mean " + chat.Escape(strings.Join(near[:min(len(near), 3)], " or ")) + "?"
	}
	return chat.UserErrorf("I know no time zone called **%s**. %s", chat.Escape(chat.Clip(typed, 40)), advice)
}

func checkPing(request *chat.Request, settings store.Settings) error {
	access, known := request.Access[settings.Channel]
	switch {
	case int64(settings.Role) == int64(request.Server): // Discord gives that role the server's ID
		return chat.UserError("I don't ping the whole server every day. Make a role that players can join, and choose that.")
	case settings.Channel == 0:
		return chat.UserError("The daily post is off, so give a `channel` along with the role.")
	case request.Mentionable[settings.Role] || access.PingAnyRole:
		return nil
	case !known:
		return chat.UserErrorf("<@&%d> does not let anyone mention it. Allow that in its settings, or give `channel` too so that I can check my permissions there.", settings.Role)
	}
	return chat.UserErrorf("I can't ping <@&%d>. Let anyone mention it, or give me the permission to mention all roles in <#%d>.", settings.Role, settings.Channel)
}

// checkThread refuses to turn on a thread that could not be opened.
func checkThread(request *chat.Request, settings store.Settings) error {
	switch access, known := request.Access[settings.Channel]; {
	case request.Options["thread"] != "true":
	case settings.Channel == 0:
		return chat.UserError("The thread opens on the daily post, which is off, so give a `channel` too.")
	case known && !access.StartThreads:
		return chat.UserErrorf("I can't open a thread in <#%d>. Give me **Create Public Threads** there.",
			settings.Channel)
	}
	return nil
}
