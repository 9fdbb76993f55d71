package discordtest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

// Options are a slash command's options by name. A value is a string, a bool, a
// File, a *User, a *Channel or a *Role, as the option's type demands.
type Options map[string]any

// Slash runs a slash command and returns the answer once it has settled. The
// test ends if Discord's client would not have let the user send it.
func (u *User) Slash(name string, options Options) *Message {
	u.discord.t.Helper()
	return u.runCommand(rules.CommandUse, name, options, "")
}

// Autocomplete types in an option of a slash command, and returns the suggestions.
func (u *User) Autocomplete(name, option, typed string) []Choice {
	u.discord.t.Helper()
	return u.runCommand(rules.Autocomplete, name, Options{option: typed}, option).Suggestions
}

// UseMenu picks a command from the Apps menu of a message.
func (u *User) UseMenu(name string, target *Message) *Message {
	d := u.discord
	d.t.Helper()
	u.findCommand(rules.MessageMenu, name)
	id := decimal(target.ID)
	message := locked(d, func() object { return d.messagePayload(target.record, true) })
	return u.interact(rules.CommandUse, nil, object{
		"id": "1", "name": name, "type": rules.MessageMenu, "target_id": id,
		"resolved": object{"messages": object{id: message}},
	})
}

// Commands names the commands that Discord offers this user in this channel.
func (u *User) Commands() (names []string) {
	u.discord.t.Helper()
	for _, command := range u.offered() {
		names = append(names, command.Name)
	}
	return names
}

func (u *User) offered() []rules.Command {
	d := u.discord
	d.t.Helper()
	d.awaitState("the bot to register its commands", func() bool { return d.commands != nil })
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(d.commands), func(command rules.Command) bool {
		needed, _ := strconv.ParseInt(rules.Given(command.Permissions), 10, 64) // none if it is absent
		blocked := command.Permissions != nil && (needed == 0 || Permission(needed)&^u.permissions != 0)
		return command.Contexts != nil && !slices.Contains(command.Contexts, u.Channel.context()) ||
			u.Channel.foreign() && !slices.Contains(command.Installs, 1) ||
			u.Channel.server != nil && blocked
	})
}

func (u *User) findCommand(kind int, name string) rules.Command {
	u.discord.t.Helper()
	offered := u.offered()
	i := slices.IndexFunc(offered, func(c rules.Command) bool { return c.Type == kind && c.Name == name })
	if i < 0 {
		u.discord.t.Fatalf("%s is offered no command %q here", u.username, name)
	}
	return offered[i]
}

func (u *User) runCommand(kind int, name string, options Options, focused string) *Message {
	u.discord.t.Helper()
	data, err := u.commandData(u.findCommand(rules.Slash, name), options, focused)
	if err != nil {
		u.discord.t.Fatalf("/%s: %v", name, err)
	}
	return u.interact(kind, nil, data)
}

func (u *User) commandData(command rules.Command, options Options, focused string) (object, error) {
	u.discord.mu.Lock()
	defer u.discord.mu.Unlock()
	filled, resolved := []object{}, resolutions{}
	for _, option := range command.Options {
		given, ok := options[option.Name]
		if !ok {
			if option.Required && focused == "" {
				return nil, fmt.Errorf("option %s is required", option.Name)
			}
			continue
		}
		kind, value := u.resolve(given, resolved)
		if err := checkOption(option, kind, value, option.Name == focused); err != nil {
			return nil, fmt.Errorf("option %s %w", option.Name, err)
		}
		filled = append(filled, object{"name": option.Name, "type": kind, "value": value, "focused": option.Name == focused})
	}
	if len(filled) < len(options) {
		return nil, errors.New("an option is not registered")
	}
	return object{"id": "1", "name": command.Name, "type": rules.Slash, "options": filled, "resolved": resolved}, nil
}

func checkOption(option rules.Option, kind int, value any, focused bool) error {
	text, _ := value.(string)
	switch {
	case kind != option.Type:
		return errors.New("is of another type")
	case focused && !option.Autocomplete:
		return errors.New("has no autocomplete")
	case utf8.RuneCountInString(text) > 6000:
		return errors.New("is over 6000 characters")
	case len(option.Choices) > 0 && !slices.ContainsFunc(option.Choices, func(c rules.Choice) bool { return c.Value == text }):
		return fmt.Errorf("has no choice %q", text)
	}
	return nil
}

// resolutions holds what options refer to, by kind and then by ID.
type resolutions map[string]object

func (r resolutions) add(kind string, payload object, id string) string {
	if r[kind] == nil {
		r[kind] = object{}
	}
	r[kind][id] = payload
	return id
}

// resolve gives the option type and the wire value of what a test passed.
func (u *User) resolve(given any, resolved resolutions) (kind int, value any) {
	switch v := given.(type) {
	case string:
		return rules.StringOption, v
	case bool:
		return rules.BooleanOption, v
	case File:
		v.id = u.discord.newID()
		return rules.AttachmentOption, resolved.add("attachments", u.discord.filePayload(v), decimal(v.id))
	case *User:
		if u.Channel.server != nil {
			resolved.add("members", v.memberPayload(), decimal(v.ID))
		}
		return rules.UserOption, resolved.add("users", v.payload(), decimal(v.ID))
	case *Channel:
		payload := v.payload()
		payload["app_permissions"] = v.appPermissions()
		return rules.ChannelOption, resolved.add("channels", payload, decimal(v.ID))
	case *Role:
		return rules.RoleOption, resolved.add("roles", v.payload(), decimal(v.ID))
	}
	return 0, nil
}

// context is 0 in a server and 1 in a DM with the bot.
func (c *Channel) context() int {
	if c.server == nil {
		return 1
	}
	return 0
}
