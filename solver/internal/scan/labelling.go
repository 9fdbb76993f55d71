package scan

import (
	"bytes"
	"regexp"
)

// labelling checks that the rows are labelled alike. One that is not is likely
// to be something else, such as "Total: 9 7 4".
type labelling struct {
	previous  label
	onlyFirst bool // the first row has a label, and the second, on a later line, has none
}

// gridName is a label that names the whole grid, not the row that it stands on.
var gridName = regexp.MustCompile(`(?i)\b(input|grid|mat(rix)?|board|data|puzzle|blocks|triangle|solve|example|this)\b`)

// keepLabelled is keep for a row that may have a label.
func (t *table) keepLabelled(r *row, name label) {
	previous := t.labels.previous
	t.labels.previous = name
	t.keep(r)
	if t.rows == 1 || t.doubt != nil || name.size() == 0 && previous.size() == 0 {
		return
	}
	namesGrid := t.rows == 2 && gridName.Match(t.text[previous.start:previous.end])
	switch {
	case name.size() == 0 && t.rows == 2:
		t.labels.onlyFirst = !namesGrid && bytes.ContainsAny(t.text[previous.start:r.extent.start], "\r\n\\")
	case name.numbered && previous.numbered:
		if !name.follows(previous) {
			t.doubt = faultAt(name.start, "Add the missing row, or mend the label.", "This row is numbered %d, and the one above it %d.", name.index, previous.index)
		}
	case name.size() == 0:
		t.doubt = faultAt(r.extent.start, unlikeLabelsFix, "This row has no label, and the one above it has.")
	case previous.size() == 0 || name.numbered != previous.numbered || namesGrid:
		t.doubt = faultAt(name.start, unlikeLabelsFix, "This row is not labelled like the one above it.")
	}
}

const unlikeLabelsFix = "Label every row alike or none, and delete any line that is not a row."
