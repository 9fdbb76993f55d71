package commands

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver"
	"example.com/goldpath/solver/draw"
)

// Discord's limits.
const (
	maxText       = 2000
	maxFormText   = 4000
	maxChoices    = 25
	maxLabel      = 80
	maxRoute      = 100
	buttonsPerRow = 5
	maxFileBytes  = 8 << 20 // of the 10 MiB for a message, leaving room for a picture
)

// textRoom leaves space for a front end to say that it had to drop the files.
const textRoom = maxText - 120

// card is a message about some figures: a heading, the diagram, and then notes.
// The picture goes with it, and so does a file with whatever did not fit.
type card struct {
	title   string // plain text, shown in bold
	intro   string // Markdown
	figures []solver.Figure
	notes   []string // Markdown, a line each
	footer  string   // small print
	rows    []Row
}

func (c card) message() Message {
	const (
		notesRoom   = 900
		closingRoom = 150
	)
	head := lines("**"+c.title+"**", c.intro)
	notes := firstLines(c.notes, notesRoom)
	tail := lines(notes...)
	diagram, whole := draw.Inline(textRoom-closingRoom-len(head)-len(tail)-len(c.footer), c.figures...)

	m := Message{Rows: c.rows}
	if len(c.figures) > 0 {
		m.Attachments = []Attachment{{Name: "path.png", Description: clip(c.title, maxLabel) + ". " + draw.Describe(c.figures...), Data: draw.Picture(c.figures...)}}
	}
	var pointer string
	if !whole || len(notes) < len(c.notes) {
		var files []Attachment
		files, pointer = c.overflow(len(notes) < len(c.notes))
		m.Attachments = append(m.Attachments, files...)
	}
	if len(notes) < len(c.notes) {
		tail += fmt.Sprintf("\n… and %d more", len(c.notes)-len(notes))
	}
	m.Text = lines(head, fence(diagram), tail, smallPrint(pointer, c.footer))
	return m
}

// overflow is the file for what a message has no room for, and a sentence on it.
func (c card) overflow(notesCut bool) (files []Attachment, pointer string) {
	const tooLarge = "The whole diagram would be too large"
	text, drawn := draw.Text(c.figures...)
	switch {
	case drawn:
		pointer = "That is only a part. All of it is in path.txt."
	case len(text) > maxFileBytes:
		text, pointer = "", tooLarge+", and so would the moves. `goldpath solve` prints them."
	case text != "":
		pointer = tooLarge + ", so path.txt has the path's moves."
	default:
		pointer = tooLarge + "."
	}
	if text == "" && !notesCut {
		return nil, pointer
	}
	return []Attachment{{Name: "path.txt", Data: []byte(c.title + "\n\n" + text + "\n" + lines(c.notes...) + "\n")}}, pointer
}

// firstLines is as many whole lines as fit in so many bytes.
func firstLines(all []string, room int) []string {
	for n, line := range all {
		if room -= len(line) + 1; room < 0 {
			return all[:n]
		}
	}
	return all
}

func smallPrint(sentences ...string) string {
	if text := strings.TrimSpace(strings.Join(sentences, " ")); text != "" {
		return "-# " + text
	}
	return ""
}

// buttonRows sets buttons in as few rows as hold them.
func buttonRows(buttons ...Button) (rows []Row) {
	for row := range slices.Chunk(buttons, buttonsPerRow) {
		rows = append(rows, Row{Buttons: row})
	}
	return rows
}
