package commands

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver"
)

func (m match) route(action string, number int) string {
	return route(m.address, m.round.Revision, action, number)
}

// show draws a match that has not ended. What changes from move to move is
// below the diagram, next to the buttons.
func (m match) show(notice string) Reply { return m.draw(m.Figures(), notice, 0) }

func (m match) showHint(n int) Reply {
	hint := m.Hint(n)
	return m.draw(hint.Figures, "💡 "+hint.Text, n+1)
}

func (m match) draw(figures []solver.Figure, notice string, nextHint int) Reply {
	c := card{title: m.title, intro: m.Briefing(), figures: figures, footer: m.footer}
	if target := m.Target(); m.target && target != "" {
		c.notes = append(c.notes, "Target: "+target+".")
	}
	c.notes = append(c.notes, "**"+m.Status()+"**", notice)

	var choices, tools []Button
	for _, choice := range m.Choices() {
		choices = append(choices, Button{Label: choice.Label, Route: m.route(movePick, choice.Pick), Style: Primary, Disabled: choice.Closed})
	}
	c.rows = evenRows(choices)
	if m.IsDraft() && len(m.Picks) > 0 {
		c.rows = append(c.rows, buttonRows(
			Button{Label: "Undo", Route: m.route(moveUndo, 0)},
			Button{Label: "Submit", Route: m.route(moveSubmit, 0), Style: Success, Disabled: !m.Complete()},
		)...)
	}
	if m.IsDraft() {
		tools = append(tools, Button{Label: "Type path", Route: m.route(moveType, 0)})
	}
	if m.hints {
		tools = append(tools, Button{Label: "Hint", Route: m.route(moveHint, nextHint)})
	}
	c.rows = append(c.rows, Row{Buttons: append(tools, Button{Label: "Give up", Route: m.route(moveQuit, 0)})})
	return Reply{Private: true, Message: c.message()}
}

// evenRows sets buttons in rows of like length that a phone does not wrap.
func evenRows(buttons []Button) (rows []Row) {
	const mostAcross = 4
	needed := (len(buttons) + mostAcross - 1) / mostAcross
	for row := range slices.Chunk(buttons, (len(buttons)+needed-1)/needed) {
		rows = append(rows, Row{Buttons: row})
	}
	return rows
}

func (m match) confirmGivingUp() Reply {
	reply := privately(lines("**"+m.title+"**", "Give up this round? It ends with 0 points."))
	reply.Rows = buttonRows(
		Button{Label: "Keep playing", Route: m.route(moveRedraw, 0), Style: Primary},
		Button{Label: "Yes, give up", Route: m.route(moveGiveUp, 0), Style: Danger},
	)
	return reply
}

func (m match) pathBox() *Form {
	return &Form{Title: "Type your path", Route: m.route(moveTyped, 0), Fields: []Field{{
		Name: "path", Label: "The column in each row, from the top", Placeholder: "2 1 1 2 3, or a start and moves: 2 L D R R",
		Value: strings.Trim(fmt.Sprint(m.Picks), "[]"), Required: true,
	}}}
}

// medal shows how well an ended match went, and nothing of how.
func (m match) medal() string {
	switch m.round.Points {
	case solver.FullMarks:
		return "🟩"
	case 0:
		return "⬛"
	}
	return "🟨"
}

// score is the line for an ended match that anyone may see.
func (m match) score() string {
	return fmt.Sprintf("%s %s: **%d**", m.medal(), m.Solution.Case.Puzzle.Title, m.round.Points)
}

// debrief is an ended match's score and how it came about, for the player alone.
func (m match) debrief() string {
	if m.gaveUp() {
		return lines(m.score(), "You gave up.")
	}
	return lines(m.score(), m.Outcome())
}

// souvenir shows an ended match, if the player drew anything on it.
func (m match) souvenir() []solver.Figure {
	figures := m.Figures()
	if m.gaveUp() || len(figures[0].Path) == 0 {
		return nil
	}
	return figures
}
