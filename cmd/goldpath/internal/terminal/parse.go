package terminal

import (
	"context"
	"hash/fnv"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

// parseCommand reads a command as it is typed in Discord: "solve input:1 2; 3 4".
func (c *chat) parseCommand(line string, request *commands.Request) (err error) {
	var names []string
	for _, d := range c.app.Definitions() {
		rest, found := strings.CutPrefix(line, d.Name)
		if names = append(names, "/"+d.Name); !found || rest != "" && !strings.ContainsAny(rest[:1], " \t\n") {
			continue
		}
		request.Trigger, request.Name = commands.SlashCommand, d.Name
		if d.OnMessage {
			request.Trigger = commands.MessageMenu
			request.Content, err = parseContent(rest)
			return err
		}
		return c.parseOptions(d, rest, request)
	}
	return typof("There is no such command. These are: %s", strings.Join(names, " "))
}

var optionName = regexp.MustCompile(`\s([a-z-]+):`)

func (c *chat) parseOptions(d commands.Definition, text string, request *commands.Request) error {
	// What stands before any option's name belongs to the first, as in Discord.
	current, from := 0, 0
	typed := make([]string, max(1, len(d.Options)))
	var usage []string
	for _, option := range d.Options {
		usage = append(usage, option.Name+":")
	}
	for _, at := range optionName.FindAllStringIndex(text, -1) {
		if next := slices.Index(usage, text[at[0]+1:at[1]]); next >= 0 {
			typed[current] += text[from:at[0]]
			if strings.TrimSpace(typed[next]) != "" {
				return typof("%s is given twice.", usage[next])
			}
			current, from = next, at[1]
		}
	}
	typed[current] += text[from:]
	if len(d.Options) == 0 && strings.TrimSpace(typed[0]) != "" {
		return typof("/%s has no options.", d.Name)
	}

	for i, option := range d.Options {
		value := strings.TrimSpace(typed[i])
		if value == "" && option.Required {
			return typof("/%s needs %s: (%s)", d.Name, option.Name, option.Description)
		}
		if value == "" {
			continue
		}
		if err := c.setOption(option, value, request); err != nil {
			return err
		}
	}
	return nil
}

func (c *chat) setOption(option commands.Option, value string, request *commands.Request) error {
	choices := option.Choices
	switch option.Type {
	case commands.FileOption:
		file, err := attach(value)
		request.Files = append(request.Files, file)
		return err
	case commands.BoolOption:
		choices = []commands.Choice{{Label: "yes", Value: "true"}, {Label: "no", Value: "false"}}
	case commands.UserOption, commands.ChannelOption, commands.RoleOption:
		name := strings.TrimLeft(value, "@#")
		id := c.screen.names.id(name)
		request.Names[store.UserID(id)], request.Access[store.ChannelID(id)], request.Mentionable[store.RoleID(id)] = name, fullAccess, true
		value = strconv.FormatInt(id, 10)
	case commands.TextOption:
		// A question mark asks for what Discord would suggest while you type.
		if begun, asks := strings.CutSuffix(value, "?"); asks && option.Suggests {
			request.Trigger, request.Focused, value = commands.Autocomplete, option.Name, begun
		}
	}

	var allowed []string
	for _, choice := range choices {
		if strings.EqualFold(value, choice.Value) || strings.EqualFold(value, choice.Label) {
			value, allowed = choice.Value, nil
			break
		}
		allowed = append(allowed, choice.Value)
	}
	if allowed != nil {
		return typof("%s: must be one of %s.", option.Name, strings.Join(allowed, ", "))
	}
	request.Options[option.Name] = value
	return nil
}

var attachmentStart = regexp.MustCompile(`(?:^|\s)file:`)

// parseContent reads a message: some text, then file:PATH for each attachment.
func parseContent(line string) (commands.Content, error) {
	parts := attachmentStart.Split(line, -1)
	content := commands.Content{Text: strings.TrimSpace(parts[0])}
	for _, path := range parts[1:] {
		file, err := attach(strings.TrimSpace(path))
		if err != nil {
			return content, err
		}
		content.Files = append(content.Files, file)
	}
	return content, nil
}

// attach takes a path as a terminal gives it when a file is dropped on it.
func attach(path string) (commands.File, error) {
	path = strings.ReplaceAll(strings.Trim(path, `"'`), `\ `, " ")
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir() // without one, the path is not found below
		path = filepath.Join(home, rest)
	}
	info, err := os.Stat(path)
	if err != nil {
		return commands.File{}, typof("I can't attach that: %v.", err)
	}
	if info.IsDir() {
		return commands.File{}, typof("I can't attach %s: it is a folder.", path)
	}
	return commands.File{Name: info.Name(), Size: info.Size(), Open: func(context.Context) (io.ReadCloser, error) { return os.Open(path) }}, nil
}

// directory gives players, channels and roles IDs that are the same in every run.
type directory map[int64]string

func (d directory) id(name string) int64 {
	hash := fnv.New32a()
	hash.Write([]byte(strings.ToLower(name)))
	id := int64(hash.Sum32()) + int64(channel) + 1
	d[id] = name
	return id
}
