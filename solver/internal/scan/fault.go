package scan

import "fmt"

// Nowhere is the offset of a fault in the input as a whole.
const Nowhere = -1

// Fault is why a text was refused.
type Fault struct {
	Offset  int
	Problem string
	Fix     string
	// Readings are the ways to settle a text that can be read in several.
	Readings []Reading
	// Fits is set when the text has the shape of another layout.
	Fits Layout
	// NeedsStart is set when a start is missing or cannot be used.
	NeedsStart bool

	pastLimit bool
}

func faultAt(offset int, fix, problem string, args ...any) *Fault {
	return &Fault{Offset: offset, Problem: fmt.Sprintf(problem, args...), Fix: fix}
}

func (f *Fault) or(readings ...Reading) *Fault {
	f.Readings = readings
	return f
}

// TooManyCells is the fault of an input past MaxCells.
func TooManyCells(offset int) *Fault {
	return faultAt(offset, "Send a smaller puzzle.", "That is more than the limit of 16,777,216 cells.")
}

// TooManyCases is the fault of an input past MaxCases.
func TooManyCases(offset int) *Fault {
	return faultAt(offset, "Send them in smaller batches.", "That is more than the limit of 1,000 cases or maps.")
}

// TooManyBytes is the fault of an input past MaxBytes.
func TooManyBytes() *Fault {
	return faultAt(Nowhere, "Send a smaller puzzle.", "That is more than the limit of 32 MiB.")
}

func tooMuchTalk(offset int) *Fault {
	return faultAt(offset, "Send just the puzzle.", "The text around the puzzle is past the limit of 1 MiB.")
}

func noPuzzle() *Fault {
	return faultAt(Nowhere, "Send rows of numbers, such as 2 5 6; -1 3 2; 4 -1 5, or maps of arrows.", "I found no puzzle in that.")
}

// Count writes a number with its noun: "1 row", "2 rows".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
