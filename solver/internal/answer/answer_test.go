package answer

import (
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

var (
	yes       = &puzzle.Result{Kind: puzzle.YesOrNo, Answer: "true"}
	routes    = &puzzle.Result{Kind: puzzle.List, Answer: `["DDRR","DRDR"]`}
	found     = &puzzle.Result{Kind: puzzle.Unordered, Answer: `["oath","eat"]`}
	nothing   = &puzzle.Result{Kind: puzzle.Unordered, Answer: `[]`}
	pair      = &puzzle.Result{Kind: puzzle.List, Answer: `[7,1]`}
	cells     = &puzzle.Result{Kind: puzzle.Unordered, Answer: `[[0,4],[1,3]]`}
	oneCell   = &puzzle.Result{Kind: puzzle.Unordered, Answer: `[[0,4]]`}
	distances = &puzzle.Result{Kind: puzzle.Table, Answer: `[[0,1,2],[1,2,3]]`}
	gaps      = &puzzle.Result{Kind: puzzle.Table, Answer: `[[null,1]]`}
	board     = &puzzle.Result{Kind: puzzle.Table, Answer: `[["X","O"],["X","X"]]`}
	peak      = &puzzle.Result{Kind: puzzle.Table, Answer: `[[0,1]]`, Accepts: func(a string) bool { return a == "[[1,0]]" }}
)

func TestAnswersMatchHoweverTheyAreWritten(t *testing.T) {
	for _, test := range []struct {
		result       *puzzle.Result
		right, wrong []string
	}{
		{yes, []string{"true", "True", " YES ", "1"}, []string{"false", "None", "2", ""}},
		{routes, []string{`['DDRR', 'DRDR']`, "DDRR DRDR", "DDRR\nDRDR\n", "[“DDRR”, “DRDR”]"},
			[]string{`["DRDR","DDRR"]`, `["DDRR"]`, `["DDRR","DRDR"`, `[["DDRR","DRDR"]]`, ""}},
		{found, []string{`["eat","oath"]`, `{'eat', 'oath'}`, "eat, oath"},
			[]string{`["eat","eat"]`, `["eat","oath","eat"]`, `["Eat","oath"]`}},
		{nothing, []string{"[]", "[ ]", "set()", ""}, []string{`[""]`, "None", "[[]]"}},
		{pair, []string{"[7, 1]", "(7, 1)", "7 1"}, []string{"[1,7]", "7", "[7.5,1]"}},
		{cells, []string{"[(1, 3), (0, 4)]", "(0,4) (1,3)", "0 4\n1 3", "0 4 1 3", "{{0,4},{1,3}}"},
			[]string{"[[4,0],[1,3]]", "[0,4,1,3]", "[[[0,4],[1,3]]]"}},
		{oneCell, []string{"(0,4)", "[(0,4)]", "0 4"}, []string{"[0,4]"}},
		{distances, []string{"[[0, 1, 2],\n [1, 2, 3]]", "0 1 2\n1 2 3", "012\n123", "0 1 2 1 2 3", "[0,1,2] [1,2,3]"},
			[]string{"0 1\n2 1\n2 3", "[[1,2,3],[0,1,2]]", "[[0,1,2]]", "]"}},
		{gaps, []string{"[[None, 1]]", "-1 1"}, []string{"[[0,1]]"}},
		{board, []string{`[['X', 'O'], ['X', 'X']]`, `["XO","XX"]`, "XO\nXX", "X O\nX X", "XO XX"}, []string{"X0\nXX"}},
		{peak, []string{"[[0,1]]", "1 0"}, []string{"[[1,1]]"}},
	} {
		for _, text := range test.right {
			if !Matches(test.result, text) {
				t.Errorf("%q should match %s", text, test.result.Answer)
			}
		}
		for _, text := range test.wrong {
			if Matches(test.result, text) {
				t.Errorf("%q should not match %s", text, test.result.Answer)
			}
		}
	}
}

func TestADifferenceSaysWhereButNotWhat(t *testing.T) {
	for _, test := range []struct {
		result       *puzzle.Result
		answer, want string
	}{
		{distances, "[[0,1,2],[1,9,3]]", "Only (1,1) is wrong."},
		{distances, "[[0,0,0],[1,2,3]]", "2 cells are wrong, and the first is (0,1)."},
		{distances, "[[0,1,2]]", "It has 1 row, and should have 2."},
		{distances, "[[0,1,2],[1]]", "Row 1 has 1 cell, and should have 3."},
		{peak, "[[1,1]]", ""},
		{found, `["eat"]`, "It lacks 1 item."},
		{found, `["eat","pea"]`, `"pea" does not belong in it.`},
		{found, `["eat","eat","oath"]`, `"eat" is in it too often.`},
		{routes, `["DRDR","DDRR"]`, "It has the right items in the wrong order."},
		{pair, "[7,7]", "Its number 2 of 2 is wrong."},
		{pair, "[7]", "It has 1 number, and should have 2."},
		{yes, "false", ""},
	} {
		if got := Difference(test.result, test.answer); got != test.want {
			t.Errorf("%s against %s: got %q, want %q", test.answer, test.result.Answer, got, test.want)
		}
	}
}

func TestAnswersAreWrittenAsJudgesWriteThem(t *testing.T) {
	mixed := grid.Grid{Rows: 2, Cols: 1, Symbols: true, Cells: []int32{grid.Symbol('"'), 1}}
	got := []string{
		puzzle.Words(nil).String(), Numbers(&grid.Grid{}),
		Numbers(&grid.Grid{Rows: 2, Cols: 2, Cells: []int32{0, 4, 1, 3}}),
		Numbers(&grid.Grid{Rows: 1, Cols: 2, Cells: []int32{-1, 20}}), Letters(&mixed),
	}
	if want := `[] [] [[0,4],[1,3]] [[-1,20]] [["\""],["1"]]`; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAHugeGridIsNotCopiedAsItGrows(t *testing.T) {
	g := grid.New(500, 500)
	if allocations := testing.AllocsPerRun(1, func() { Numbers(&g) }); allocations > 3 {
		t.Errorf("took %v allocations", allocations)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`[['X', 'O'], (1, “a”)]`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, right := range []*puzzle.Result{yes, routes, nothing, pair, cells, distances, gaps, board} {
			answer, ok := Read(right, text)
			if ok && IsList(answer) && !IsRight(right, answer) && Difference(right, answer) == "" {
				t.Errorf("%q is wrong for %s in no way that is named", text, right.Answer)
			}
		}
	})
}
