package lex

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestNumbers(t *testing.T) {
	flaws := []string{"", " pointed", " in thousands", " fractional", " too large", " no number"}
	for field, want := range map[string]string{
		"+5": "5", "-08": "-8", `**"7"**`: "7", "[8]": "8", "*8*": "8", "-2147483648": "-2147483648", "1e+2": "100",
		"2.": "2 pointed", "1.5e+1": "15 pointed", "2.000": "2 in thousands", "2.5": "0 fractional", ".5": "0 fractional",
		"2147483648": "0 too large", "1e2": "0 no number", "1'000": "0 no number", "(1)": "0 no number", "-": "0 no number", `""`: "0 no number",
	} {
		if value, flaw := Number(Bare([]byte(field))); fmt.Sprint(value, flaws[flaw]) != want {
			t.Errorf("%s gives %d%s, want %s", field, value, flaws[flaw], want)
		}
	}
}

func TestLabelsAndNotes(t *testing.T) {
	for line, want := range map[string]string{
		"Row 2: 1 2": "Row 2:", "| R0 | 1 |": "R0", "grid[0] = 1 2": "grid[0] =", "0) 1 2": "0)", "1 2 (level 0);": "(level 0)",
		"R 5 6": "", "at 10:30 today": "", "x 1 2: 3": "", "g := 1": "g :=", "3 (1)": "",
	} {
		text := []byte(line)
		if got := string(Label(text).In(text)) + string(Note(text).In(text)); got != want {
			t.Errorf("%s gives %q, want %q", line, got, want)
		}
	}
}

func TestTokens(t *testing.T) {
	for code, want := range map[string]string{
		`g[r - 1][0]=[]int{1}`:   `g[r - 1][0]=|[]int|{|1|}`,
		`vec![5]/*[*/"a]b"# c]`:  `vec!|[|5|]|/*[*/|"a]b"|# c]`,
		`[#,2]x[3 4]it's`:        `[|#|,|2|]|x|[|3| |4|]|it|'|s`,
		"[5]x [6]// to\nthe end": "[|5|]|x| |[|6|]|// to\n|the| |end",
	} {
		var got []string
		for at := 0; at < len(code); {
			_, end := Token([]byte(code), at)
			got, at = append(got, code[at:end]), end
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s gives %q, want %s", code, got, want)
		}
	}
}

func TestBetweenTwoLists(t *testing.T) {
	for gap, want := range map[string]bool{
		", ": true, "  # top\n\n": true, "\nrow 1: ": true, ");\ng.add(": true, "\n  - ": true,
		" and ": false, "\nthen\n": false, "\n# ": false, " = 1\n": false,
	} {
		if _, joins := Between([]byte(gap)); joins != want {
			t.Errorf("%q gives %v", gap, joins)
		}
	}
}

func TestSkipEmpty(t *testing.T) {
	for text, want := range map[string]string{",,\n|--|:-:|\n / \\\n1": "1", "- - -\n1": "- - -\n1", "\" +\n1": "1", " \r\n==": ""} {
		if got := text[SkipEmpty([]byte(text), 0):]; got != want {
			t.Errorf("%q leaves %q, want %q", text, got, want)
		}
	}
}

func TestTooManyDigitsGiveTheLargestNumber(t *testing.T) {
	if small, large := Int([]byte("-07")), Int([]byte("99999999999999999999")); small != -7 || large != math.MaxInt {
		t.Errorf("got %d and %d", small, large)
	}
}
