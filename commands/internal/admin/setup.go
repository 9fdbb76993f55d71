// Package admin is /setup, /moderate and /privacy: control over settings and data.
//
// Discord checks a delegated permission only when the command itself is used,
// so /setup and /moderate change things through options, and never by a button.
package admin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/post"
	"example.com/goldpath/store"
)

// Controls makes the three commands.
type Controls struct {
	Store *store.Store
	Now   func() time.Time
	Days  challenge.Days
	Posts *post.Schedule
}

// Setup is /setup.
func (h Controls) Setup() chat.Command {
	return chat.Command{
		Definition: chat.Definition{
			Name: "setup", Description: "See or change when the day turns and where the daily post goes",
			Reach: chat.Managers,
			Options: []chat.Option{
				{Name: "channel", Description: "Post here today, and as each day turns", Type: chat.ChannelOption},
				{Name: "time", Description: "When the day turns, such as 09:00 or 6pm"},
				{Name: "zone", Description: "The time zone: start typing a city", Suggests: true},
				{Name: "thread", Description: "Open a thread on each post, for the day's talk", Type: chat.BoolOption},
				{Name: "role", Description: "A role for the post to ping", Type: chat.RoleOption},
				{Name: "ping-button", Description: "Let members take that role themselves, with Ping me on the post",
					Type: chat.BoolOption},
				{Name: "champion", Description: "A role for the week's leaders", Type: chat.RoleOption},
				{Name: "new-role", Description: "Have me make a role that carries no permission",
					Choices: []chat.Choice{
						{Label: "ping", Value: "ping"}, {Label: "champion", Value: "champion"},
					}},
				{Name: "confirm", Description: "Give a role that I can't check in full", Type: chat.BoolOption},
				{Name: "off", Description: "Turn something off", Choices: []chat.Choice{
					{Label: "The daily post", Value: "post"}, {Label: "The ping", Value: "ping"},
					{Label: "The champion role", Value: "champion"},
				}},
			},
		},
		Run:     h.setup,
		Suggest: h.suggestZones,
	}
}

func (h Controls) suggestZones(_ context.Context, _ *chat.Request, typed string) (choices []chat.Choice, _ error) {
	names := calendar.SearchZones(typed, h.Now())
	for _, name := range names[:min(len(names), chat.MaxChoices)] {
		choices = append(choices, chat.Choice{Label: name + h.Now().In(calendar.Zone(name)).Format(" (now 15:04)"),
			Value: name})
	}
	return choices, nil
}

func (h Controls) setup(_ context.Context, request *chat.Request) (chat.Reply, error) {
	if request.Server == 0 {
		return chat.Reply{}, challenge.ErrNoServer
	}
	return chat.Later(chat.Reply{Private: true}, func(ctx context.Context) (chat.Reply, error) {
		return h.apply(ctx, request)
	}), nil
}

func (h Controls) apply(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	// The days so far go on record under the old settings. A server that has had
	// none gets its first under the new ones.
	today, err := h.Store.LatestChallenge(ctx, request.Server)
	if err == nil && !today.Closes.IsZero() {
		today, err = h.Store.OpenChallenge(ctx, request.Server, h.Now(), calendar.Next)
	}
	if err != nil {
		return chat.Reply{}, err
	}

	warnings, err := h.save(ctx, request, today)
	if refusal, ok := errors.AsType[chat.UserError](err); ok {
		return chat.Reply{}, refusal + " Nothing has changed."
	} else if err != nil {
		return chat.Reply{}, err
	}

	server, err := h.Store.Server(ctx, request.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	switch {
	case !today.Closes.IsZero():
	case server.Channel != 0: // its post is about to go out, and the preview's number counts it
		if today, err = h.Store.OpenChallenge(ctx, request.Server, h.Now(), calendar.Next); err != nil {
			return chat.Reply{}, err
		}
	default:
		today = calendar.Next(server, today, h.Now())
	}
	next := calendar.Next(server, today, h.Now())
	preview, _, err := h.Posts.Write(ctx, server, next)
	heading := "**Daily challenge settings**"
	if len(request.Options) > 0 {
		heading = "**Daily challenge settings · Saved**"
	}
	text := chat.Lines(heading,
		fmt.Sprintf("The day turns at **%02d:%02d**, **%s** time.", server.TurnMinute/60,
			server.TurnMinute%60, chat.Escape(server.Zone)),
		nextDayStatus(next), postingStatus(request, server), threadStatus(request, server.Settings),
		rolesStatus(server.Settings), warnings, "\n**Preview of the next post**")
	footer := chat.SmallPrint("Change these with the options of `/setup`. " +
		"A challenge that has opened keeps its closing time.")
	quoted := strings.Split("> "+strings.ReplaceAll(preview.Text, "\n", "\n> "), "\n")
	return chat.Privately(chat.Lines(text, chat.Lines(chat.FirstLines(quoted, chat.TextRoom-len(text)-len(footer))...),
		footer)), err
}

// save stores the options, if there are any, and gives warnings about the roles.
func (h Controls) save(ctx context.Context, request *chat.Request, today store.Challenge) (warnings string, _ error) {
	// Discord is asked first, as no transaction may wait for the network.
	server, err := h.Store.Server(ctx, request.Server)
	if err != nil {
		return "", err
	}
	chosen, err := withNewRole(request, unmadeRole)
	if err != nil {
		return "", err
	}
	settings, err := h.chosenSettings(chosen, server.Settings)
	if err != nil {
		return "", err
	}
	if warnings, err = checkRoles(ctx, chosen, settings); err != nil || len(request.Options) == 0 {
		return warnings, err
	}
	made, news, err := makeRole(ctx, request)
	if err != nil {
		return "", err
	}
	if chosen, err = withNewRole(request, made); err != nil {
		return "", err
	}
	var refusal error
	err = h.Store.UpdateServer(ctx, request.Server, func(server *store.Server) {
		if settings, refusal = h.chosenSettings(chosen, server.Settings); refusal == nil {
			h.reschedule(server, settings, today, request.Options["channel"] != "")
		}
	})
	return chat.Lines(news, warnings), errors.Join(refusal, err)
}

// reschedule applies new settings, and plans the next post and the champions to suit them.
func (h Controls) reschedule(server *store.Server, settings store.Settings, today store.Challenge, channelChosen bool) {
	hasChampions := settings.Champion != 0 || server.Champion != 0
	moved := settings.Channel != server.Channel
	server.Settings = settings
	switch {
	case hasChampions && today.Closes.IsZero():
		server.ChampionsDue = calendar.Next(*server, today, h.Now()).Closes
	case hasChampions:
		server.ChampionsDue = h.Now()
	}
	next := &server.Post
	switch failed := next.State == store.PostChannelGone || next.State == store.PostNotAllowed; {
	case settings.Channel == 0:
		next.State, next.Due = "", time.Time{}
	case moved || channelChosen && next.Day != today.Day:
		// Today's post goes out there, unless the channel's history shows that it has.
		*next = store.Posting{Due: h.Now()}
	case failed && channelChosen: // today's post goes out after all
		next.State, next.Due = store.PostSending, h.Now()
	}
}
