package judge

import (
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

func TestAProgramMayPrintListsAndGridsPlainly(t *testing.T) {
	const grids, lists = "[[0,1],[1,2]] [[5]]", `["a","b"] [] ["c"]`
	for _, c := range []struct {
		kind                  puzzle.AnswerKind
		answers, output, want string // lines end in /, and each case is + if right
	}{
		{puzzle.YesOrNo, "true false true", "True/0/false", "++-"},
		{puzzle.YesOrNo, "true false", "true", "--"},
		{puzzle.Table, grids, "[[0, 1], [1, 2]]/[[5]]", "++"},
		{puzzle.Table, grids, "0 1/1 2/5", "++"},
		{puzzle.Table, grids, "0 1/1 3/5", "-+"},
		{puzzle.Table, grids, "0 1/1 2/5/5", "+-"},
		{puzzle.Unordered, lists, "['b', 'a']/[]/['c']", "+++"},
		{puzzle.Unordered, lists, "b a/c", "+++"},
		{puzzle.Unordered, lists, "b/a/c", "+++"},
		{puzzle.Unordered, lists, "b a/d/c", "++-"},
		{puzzle.Unordered, "[]", "None", "-"},
	} {
		var solved []*puzzle.Result
		for answer := range strings.FieldsSeq(c.answers) {
			solved = append(solved, &puzzle.Result{Kind: c.kind, Answer: answer})
		}
		got := ""
		for _, reading := range ReadBatch(Numbers.layout(), solved, strings.Split(c.output, "/")) {
			got += map[bool]string{true: "+", false: "-"}[reading.Right]
		}
		if got != c.want {
			t.Errorf("%q for %s: got %s, want %s", c.output, c.answers, got, c.want)
		}
	}
}

func TestAFunctionMayGetAGridAsLetters(t *testing.T) {
	in := puzzle.InputOf(grid.Grid{Rows: 1, Cols: 2, Cells: []int32{1, 0}})
	if got := Letters.arguments(in)[0] + Letters.Write([]puzzle.Input{in}); got != `[["1","0"]]1`+"\n1 2\n10\n" {
		t.Errorf("got %q", got)
	}
}
