package play

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/goldpath/commands/internal/chat"
)

func (r Round) route(action string, number int) string {
	return chat.Route(r.Address, r.State.Revision, action, number)
}

// show draws a round that has not ended. What changes from move to move is last in the text.
func (r Round) show(notice string) chat.Reply { return r.Reply(r.card(notice, 0)) }

func (r Round) showHint(n int) chat.Reply {
	hint := r.Hint(n)
	c := r.card("💡 "+hint.Text, n+1)
	c.Figures = hint.Figures
	return r.Reply(c)
}

// showRules puts them above the board until the next move.
func (r Round) showRules() chat.Reply {
	c := r.card("", 0)
	c.Intro = chat.Lines(r.Briefing(), r.target())
	return r.Reply(c)
}

func (r Round) target() string {
	if !r.ShowsTarget || r.Target() == "" {
		return ""
	}
	return "Target: " + r.Target() + "."
}

// card has just a title and a line above the board until the first move.
func (r Round) card(notice string, nextHint int) chat.Card {
	intro := strings.TrimSpace(r.Reminder() + " " + r.target())
	c := chat.Card{Title: r.Title, Intro: intro, Figures: r.Figures(), Footer: r.Footer}
	if len(r.Picks) > 0 {
		c.Notes = strings.Split(r.Status(), "\n")
		c.Notes[len(c.Notes)-1] = "**" + c.Notes[len(c.Notes)-1] + "**"
	}
	c.Notes = append(c.Notes, notice)

	var choices []chat.Button
	for _, choice := range r.Choices() {
		choices = append(choices, chat.Button{Label: choice.Label, Route: r.route(movePick, choice.Pick),
			Style: chat.Primary, Disabled: choice.Closed})
	}
	c.Rows = evenRows(choices)
	if _, undoable := r.Undo(); undoable {
		buttons := []chat.Button{{Label: "Undo", Route: r.route(moveUndo, 0)}}
		if r.IsDraft() {
			buttons = append(buttons, chat.Button{
				Label: "Submit", Route: r.route(moveSubmit, 0), Style: chat.Success, Disabled: !r.Complete(),
			})
		}
		c.Rows = append(c.Rows, chat.Row{Buttons: buttons})
	}
	c.Rows = append(c.Rows, r.tools(nextHint))
	return c
}

func (r Round) tools(nextHint int) (row chat.Row) {
	add := func(label, action string, number int) {
		row.Buttons = append(row.Buttons, chat.Button{Label: label, Route: r.route(action, number)})
	}
	add("How to play", moveRules, 0)
	if r.takesTyping() {
		add("Type path", moveType, 0)
	}
	if r.HasHints {
		add("Hint", moveHint, nextHint)
	}
	if r.inText {
		add("Picture", moveInText, 0)
	} else {
		add("Text", moveInText, 1)
	}
	add("Give up", moveQuit, 0)
	return row
}

// evenRows sets buttons in rows of like length that a phone does not wrap.
func evenRows(buttons []chat.Button) (rows []chat.Row) {
	const shortLabel = 3
	mostAcross := 5
	if slices.ContainsFunc(buttons, func(b chat.Button) bool { return utf8.RuneCountInString(b.Label) > shortLabel }) {
		mostAcross = 4
	}
	needed := (len(buttons) + mostAcross - 1) / mostAcross
	for row := range slices.Chunk(buttons, (len(buttons)+needed-1)/needed) {
		rows = append(rows, chat.Row{Buttons: row})
	}
	return rows
}

func (r Round) confirmGivingUp() chat.Reply {
	return chat.Privately(chat.Lines("**"+r.Title+"**", "Give up this round? It ends with 0 points."),
		chat.Button{Label: "Keep playing", Route: r.route(moveRedraw, 0), Style: chat.Primary},
		chat.Button{Label: "Yes, give up", Route: r.route(moveGiveUp, 0), Style: chat.Danger},
	)
}

func (r Round) takesTyping() bool { return r.Prompt().Label != "" }

func (r Round) pathBox() *chat.Form {
	prompt := r.Prompt()
	return &chat.Form{Title: "Type your path", Route: r.route(moveTyped, 0), Fields: []chat.Field{
		{Name: "path", Label: prompt.Label, Placeholder: prompt.Example, Value: prompt.Draft, Required: true},
	}}
}
