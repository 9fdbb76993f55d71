package block

import (
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/scan/fault"
)

func TestSplit(t *testing.T) {
	kinds, roles := []string{"rows", "literal", "lists"}, []string{"", "input ", "output ", "remark "}
	for text, want := range map[string]string{
		"title\n1 2\n3 4\nthanks":                   "rows 1 2 3 4",
		"x x 1\n1 2 3\n4 y z":                       "rows x x 1 1 2 3 4 y z",
		"3 [8] 1\n[4] [5] 6":                        "rows 3 [8] 1 [4] [5] 6",
		"Output: 5\n1 2\n3 4":                       "output rows 5|rows 1 2 3 4",
		"grid = 1 2\n3 4":                           "rows 1 2 3 4",
		"is 1 2; 3 4 right?":                        "rows 1 2; 3 4",
		"f() { g({1,2}); h = {{3},{4}}; }":          "lists {1,2}|literal {{3},{4}}",
		"# [[1,2],\n#  [3,4]]":                      "literal [[1,2], [3,4]]",
		"a b c\n1 2 3":                              "rows 1 2 3",
		"1 2\n```\n3 4\n```":                        "rows 1 2|rows 3 4",
		"f(a[1], [[1,2],\n[3,4]], 5)":               "literal [[1,2], [3,4]]",
		"r0: [1,2]\nr1: [3,4]\nat (0, 1)":           "lists r0: [1,2] r1: [3,4]",
		"try `1 2; 3 4` now":                        "rows 1 2; 3 4",
		"> 1 2\n> 3 4":                              "rows > 1 2 > 3 4",
		"> > v\n> . T":                              "map > > v > . T",
		"W = 2\nMaps:\n>T\nok":                      "map W = 2 Maps: >T",
		`m = ["A#", "#B"]`:                          `map ["A#", "#B"]`,
		"Input: 1 2 Output: 3\nExplanation:\n[4,5]": "input rows 1 2|output rows 3|remark lists [4,5]",
	} {
		d, f := Split([]byte(text), Options{})
		if f != nil {
			t.Fatalf("%q gives %+v", text, f)
		}
		var got []string
		for _, b := range d.Blocks {
			kind := kinds[b.Kind]
			if b.Map {
				kind = "map"
			}
			got = append(got, roles[b.Role]+kind+" "+strings.Join(strings.Fields(string(b.In(d.Text))), " "))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestALargeBlockIsTakenWholeAndTheTalkUnderItIsNot(t *testing.T) {
	for _, row := range []string{"10 20 30\n", "[10, 20]\n"} {
		rows := strings.Repeat(row, (fault.MaxTalk+2*reach)/len(row))
		d, _ := Split([]byte("title\n"+rows+"thanks a lot, all\n"), Options{})
		if len(d.Blocks) != 1 || strings.TrimSpace(string(d.Blocks[0].In(d.Text))) != strings.TrimSpace(rows) || d.Skipped(d.Blocks) != 2 {
			t.Errorf("%d bytes of %q give %+v", len(rows), row, d.Blocks)
		}
	}
}
