package explain

import (
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/solver"
)

func codeButton(s job.Solved, backward bool) chat.Button {
	return chat.Button{Label: "Show code", Route: s.Route("code", backward)}
}

// code comes as a file too, since a phone wraps a code block's lines.
func code(s job.Solved, request *chat.Request) (chat.Card, error) {
	const titleRoom = 100
	program := s.Code(solver.LessonOptions{Backward: chat.BoolArg(request, 2)})
	python, note := program.Source, program.Note
	if python == "" {
		return chat.Card{}, chat.UserError(note)
	}
	c := chat.Card{
		Title: s.Case.Puzzle.Title + " in Python", Intro: chat.Lines(note, "```python\n"+python+"```"),
		Files: []chat.Attachment{{Name: "solution.py", Data: []byte(python)}},
	}
	if len(c.Intro) > chat.TextRoom-titleRoom {
		c.Intro = note + " It is too long for a message, so open solution.py."
	}
	return c, nil
}
