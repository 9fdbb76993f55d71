package commands

import (
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/store"
)

// Discord checks a delegated permission only when the command itself is used,
// so /setup and /moderate change things through options, and never by a button.
func (a *App) setupCommand() command {
	return command{
		Definition: Definition{
			Name: "setup", Description: "See or change when the day turns and where the daily post goes", Reach: Managers,
			Options: []Option{
				{Name: "channel", Description: "Post here as each day turns", Type: ChannelOption},
				{Name: "time", Description: "When the day turns, such as 09:00 or 6pm"},
				{Name: "zone", Description: "The time zone: start typing a city", Suggests: true},
				{Name: "role", Description: "A role for the post to ping", Type: RoleOption},
				{Name: "off", Description: "Turn something off", Choices: []Choice{{Label: "The daily post", Value: "post"}, {Label: "The ping", Value: "ping"}}},
			},
		},
		run:     a.setup,
		suggest: a.suggestZones,
	}
}

func (a *App) suggestZones(_ context.Context, _ *Request, typed string) (choices []Choice, _ error) {
	names := calendar.SearchZones(typed, a.now())
	for _, name := range names[:min(len(names), maxChoices)] {
		choices = append(choices, Choice{Label: name + a.now().In(calendar.Zone(name)).Format(" (now 15:04)"), Value: name})
	}
	return choices, nil
}

func (a *App) setup(ctx context.Context, request *Request) (Reply, error) {
	if request.Server == 0 {
		return Reply{}, errNoServer
	}
	// The days so far go on record under the old settings. A server that has had
	// none gets its first under the new ones.
	today, err := a.store.LatestChallenge(ctx, request.Server)
	if err == nil && !today.Closes.IsZero() {
		today, err = a.store.OpenChallenge(ctx, request.Server, a.now(), calendar.Next)
	}
	if err != nil {
		return Reply{}, err
	}

	var saved string
	if len(request.Options) > 0 {
		var refusal error
		err := a.store.UpdateServer(ctx, request.Server, func(server *store.Server) {
			var settings store.Settings
			if settings, refusal = a.chosenSettings(request, server.Settings); refusal == nil {
				a.reschedule(server, settings, today, request.Options["channel"] != "")
			}
		})
		if refusal != nil {
			return Reply{}, userError(refusal.Error() + " Nothing has changed.")
		} else if err != nil {
			return Reply{}, err
		}
		saved = " · Saved"
	}

	server, err := a.store.Server(ctx, request.Server)
	if err != nil {
		return Reply{}, err
	}
	if today.Closes.IsZero() {
		today = calendar.Next(server, today, a.now())
	}
	next := calendar.Next(server, today, a.now())
	preview, err := a.announcement(ctx, server, next)
	return privately(lines(
		"**Daily challenge settings"+saved+"**",
		fmt.Sprintf("The day turns at **%02d:%02d**, **%s** time.", server.TurnMinute/60, server.TurnMinute%60, escape(server.Zone)),
		fmt.Sprintf("Today's challenge closes %s, and the next %s.", timestamp(today.Closes, 'f'), timestamp(next.Closes, 'f')),
		postingStatus(request, server),
		"\n**Preview of the next post**", "> "+strings.ReplaceAll(preview.Text, "\n", "\n> "),
		smallPrint("Change these with the options of `/setup`. A challenge that has opened keeps its closing time."),
	)), err
}

// reschedule applies new settings, and plans the next post to suit them.
func (a *App) reschedule(server *store.Server, settings store.Settings, today store.Challenge, channelChosen bool) {
	server.Settings = settings
	post := &server.Post
	switch failed := post.State == store.PostChannelGone || post.State == store.PostNotAllowed; {
	case settings.Channel == 0:
		post.State, post.Due = "", time.Time{}
	case today.Closes.IsZero():
		post.Due = calendar.Next(*server, today, a.now()).Closes
	case failed && channelChosen: // today's post goes out after all
		post.State, post.Due = store.PostSending, a.now()
	case !failed && post.Due.IsZero():
		post.Due = today.Closes
	}
}

func postingStatus(request *Request, server store.Server) string {
	if server.Channel == 0 {
		return "The daily post is **off**. `/setup channel:` turns it on; `/daily` works either way."
	}
	status := fmt.Sprintf("The daily post goes to <#%d> and pings nobody.", server.Channel)
	if server.Role != 0 {
		status = fmt.Sprintf("The daily post goes to <#%d> and pings <@&%d>.", server.Channel, server.Role)
	}
	access, known := request.Access[server.Channel]
	_, roleChecked := request.Mentionable[server.Role]
	var warning string
	switch date := shortDate(server.Post.Day); {
	case server.Post.State == store.PostChannelGone:
		warning = fmt.Sprintf("The post of %s failed: that channel is gone. Posts have stopped until you choose another.", date)
	case server.Post.State == store.PostNotAllowed:
		warning = fmt.Sprintf("The post of %s failed: I was not allowed to post there. Check my permissions and AutoMod, "+
			"then choose the channel again to send it. Otherwise I will next try when the day turns.", date)
	case !known && request.Options["channel"] != "":
		warning = "Discord did not tell me my permissions there. Use `/setup` in that channel and I will check them."
	case !known:
	case !access.View || !access.Send:
		warning = "I need **View Channel** and **Send Messages** there."
	case !access.ReadHistory:
		warning = "Without **Read Message History** there, I may repeat a post after an outage."
	case server.Role != 0 && !roleChecked && !access.PingAnyRole && request.Options["channel"] != "":
		warning = "The ping works there only while that role lets anyone mention it."
	}
	if warning != "" {
		status += "\n⚠️ " + warning
	}
	return status
}
