package rows

import (
	"fmt"
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/scan/block"
)

// unwrap gives the lines that are left of a text's first block, or the fault.
func unwrap(text string) string {
	d, _ := block.Split([]byte(text), block.Options{})
	r, f := Unwrap(d, &d.Blocks[0])
	if f == nil && !d.Blocks[0].Map {
		f = r.Numbers()
	}
	if f != nil {
		return fmt.Sprint(d.Blocks[0].Start+f.Offset, " ", f.Problem)
	}
	var lines []string
	for line := range strings.Lines(string(r.Text)) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	if r.Doubt != nil {
		return r.Doubt.Problem
	}
	return strings.Trim(strings.Join(lines, "|"), "|")
}

func TestAnyBlockBecomesARowOnEachLine(t *testing.T) {
	for text, want := range map[string]string{
		"{new int[]{1,2}, /* 9 */ {3,\n4}}": "1,2|3, 4",
		"[1 2; 3 4]":                        "1 2|3 4",
		"a0 = (1,2)\na1 = (3,4)":            "1,2|3,4",
		`[[">v", "#T"], ["v.", ">T"]]`:      `">v"|"#T"||"v."|">T"`,
		"[['A',' '],['#','B']]":             "'A','.'|'#','B'",
		"1,2 / 3,4":                         "1,2|3,4",
		"1;2|3;4":                           "1;2|3;4",
		"Row 0: 1 2 Row 1: 3 4":             "1 2|3 4",
		"||> 1 2 (top)\n> 3 4||":            "1 2|3 4",
		",0,1\n0,5,6\n1,7,8":                ",5,6|,7,8",
		"1. 5 6\n2. 7 8":                    "5 6|7 8",

		"[[1,2],3]":               `7 "3" stands outside any row.`,
		"[[1,2]}[3,4]]":           "6 This bracket was never opened.",
		"[1,2],[3,4]]":            "11 This bracket was never opened.",
		"r1: 1 2\nr3: 3 4":        "This row is numbered 3, and the one above it 1.",
		"id,a,b\n1,5,6\n2,7,8":    "7 The first column could hold cells, or the labels of the rows.",
		`{"a": [1,2], "b":[3,4]}`: "14 Lists with names could be rows, or columns as in a data frame.",
	} {
		if got := unwrap(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestTheDocumentIsNotWrittenTo(t *testing.T) {
	const text = "r0: [1,2]\nr1: [3,4]"
	d, _ := block.Split([]byte(text), block.Options{})
	if r, f := Unwrap(d, &d.Blocks[0]); f != nil || r.Numbers() != nil || string(d.Text) != text {
		t.Errorf("the text became %q, with the fault %v", d.Text, f)
	}
}
