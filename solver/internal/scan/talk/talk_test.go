package talk

import (
	"fmt"
	"slices"
	"testing"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/lex"
)

func TestAbout(t *testing.T) {
	for text, want := range map[string]string{
		"[[1]]\nOutput: **-7**":                 "-7 map[]",
		"[[1]]\nOutput\n```\nYES\n1\nR\n```":    "YES\n1\nR map[]",
		"[[1]]\nYour Output: 3\nExpected: 4":    "4 map[]",
		"[[1]]\nOutput: true":                   "true map[]",
		"[[1]]\nOutput: [[0, 1],\n [1, 2]]":     "[[0,1],[1,2]] map[]",
		"[[1]]\nOutput: [\"eat\"]":              "[\"eat\"] map[]",
		"[[1]]\nOutput: 2.5":                    "2.5 map[]",
		"[[1]]\nmy answer is 3":                 " map[]",
		"[[1]] should give 3, I think":          "3 map[]",
		"expect(f([[1]])).toBe(3);":             "3 map[]",
		"N = 1, K = 2\ng = [[1]], mod = 7":      " map[k:2 mod:7 n:1]",
		"[[1]], 4":                              " map[k:4]",
		"k = 3\nprint(a)\ng = [[1]]":            " map[k:3]",
		"k = 3\nk = 4\nprint(a)\ng = [[1]]":     " map[]",
		"for (i = 0; i < 2; i++) {\ng = [[1]];": " map[]",
	} {
		k := puzzle.Parameter{Name: "k", Example: puzzle.Number(1)}
		d, _ := block.Split([]byte(text), block.Options{Parameters: []puzzle.Parameter{k}})
		literal := slices.IndexFunc(d.Blocks, func(b block.Block) bool { return b.Kind == block.Literal })
		facts, values := About(d, &d.Blocks[literal], lex.Span{End: len(text)}), map[string]int{}
		for name, value := range facts.Values {
			values[name] = value.Number
		}
		if got := fmt.Sprint(facts.Output, " ", values); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]string{
		"n = 7, m = 3": "3x7 ", "cols: 7 and rows: 3": "3x7 ", "3 by 7": "3x7 ", "3\n7\n4 2": "3x7 4x2 ",
		"A 9 x 9 board.\nInput: 3 7\nExplanation: 2 x 2": "3x7 ",
	} {
		d, _ := block.Split([]byte(text), block.Options{})
		got := ""
		for _, size := range Sizes(d) {
			got += fmt.Sprintf("%dx%d ", size.Rows, size.Width)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestNamesPutsTheFirstLineAndHeadingsFirst(t *testing.T) {
	got := Names([]byte("1 2\n// lc64 please\nvv>T\nsee cses.fi/task/1638\n## [64. Walks](a)\n"))
	if want := []string{"lc64 please", "64. Walks"}; len(got) < 3 || !slices.Equal(got[:2], want) ||
		!slices.Contains(got, "cses.fi/task/1638") {
		t.Errorf("got %q, want %q first", got, want)
	}
}
