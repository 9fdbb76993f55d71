package puzzle

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
)

// Parameter is a value that a puzzle needs besides its grid.
type Parameter struct {
	Name string // in lower case
	// Example has the type of the value, and is shown where one is missing.
	Example Argument
}

func (p Parameter) String() string { return p.Name }

// Admits reports whether an argument has the parameter's type.
func (p Parameter) Admits(a Argument) bool { return reflect.TypeOf(a) == reflect.TypeOf(p.Example) }

// Numbers is how many make up the parameter's value: 2 for a place, and none for words.
func (p Parameter) Numbers() int {
	switch p.Example.(type) {
	case Number:
		return 1
	case Place:
		return 2
	}
	return 0
}

// Arguments are the values that came with a grid, by their names in lower case.
type Arguments map[string]Argument

// Argument is a Number, a Place, a Word or Words. Its String is JSON, as a judge writes it.
type Argument interface {
	fmt.Stringer
	// typeName is what its type is called, such as "a number".
	typeName() string
}

// The types of argument.
type (
	// Number is one such as k = 1.
	Number int64
	// Place is one such as start = [0,4].
	Place grid.Cell
	// Word is one such as word = "oath".
	Word string
	// Words is one such as words = ["oath","pea"].
	Words []string
)

func (Number) typeName() string { return "a number" }
func (Place) typeName() string  { return "a row and a column" }
func (Word) typeName() string   { return "a word" }
func (Words) typeName() string  { return "a list of words" }

func (n Number) String() string { return strconv.FormatInt(int64(n), 10) }
func (p Place) String() string  { return fmt.Sprintf("[%d,%d]", p.Row, p.Col) }
func (w Word) String() string   { return strconv.Quote(string(w)) }

func (w Words) String() string {
	text, _ := json.Marshal(append([]string{}, w...)) // strings cannot fail
	return string(text)
}

// Missing asks for the first of some parameters that has no argument of its type, or is nil.
func (a Arguments) Missing(parameters []Parameter) *Fault {
	for _, p := range parameters {
		if !p.Admits(a[p.Name]) {
			return &Fault{
				Problem: "The input does not say what " + p.Name + " is, which must be " + p.Example.typeName() + ".",
				Fix:     fmt.Sprintf("Put it after the grid, as in %s = %s.", p.Name, p.Example),
			}
		}
	}
	return nil
}
