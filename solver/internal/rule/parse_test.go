package rule_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// spellings has each rule as somebody types it, and its canonical spelling.
var spellings = map[string]string{
	"moves right down; walls -1; max sum":                           "moves down right; walls -1; max sum",
	"MAX SUM\nWalls −1\r\nMoves Down And Right.":                    "moves down right; walls -1; max sum",
	"largest sum, right or down":                                    "moves down right; max sum",
	"`moves right/down, smallest total`":                            "moves down right; min sum",
	"from top left to bottom right moves 4 directions fewest steps": "moves four; min moves",
	`moves up down left right\nshortest path`:                       "moves four; min moves",
	"from value S; to value e; moves four; walls #; break 2; min moves": "from value S; to value e; " +
		"moves four; walls #; break 2; min moves",
	"start at S, end at E, walls ‘#’ and *, 8 ways, minimum cells": "from value S; to value E; " +
		"moves eight; walls # *; min cells",
	"walls ';' ',' \"'\" 3 3 '1'; " +
		"moves knight; min moves": "moves knight; walls ''' ',' ';' 1 3; min moves",
	"from (1, 2); to [0,0]; moves king; max floor": "from (1,2); to (0,0); " +
		"moves eight; max floor",
	"from the first row; to last row or stuck; moves next row down; max coins": "from top; to bottom or stuck; " +
		"moves down next-row; max sum",
	"from top-left and top-right and to bottom; moves down; max sum": "from top-left and top-right; " +
		"to bottom; moves down; max sum",
	"moves four; from top-left and shortest path": "moves four; min moves",
	"from top and down; to bottom; longest path": "from top; to bottom; " +
		"moves down; max cells",
	"from top and right; moves down; to bottom; max sum": "from top and right; " +
		"to bottom; moves down; max sum",
	"turn C; min sum; to Exit; from (Sr, 3); four; rise ..k":          "from (sr,3); to exit; moves four; rise ..k; turn c; min sum",
	`exists; spell "word"; four; once`:                                `moves four; once; spell "word"; exists`,
	"spell R2d2; four; count; mod 7":                                  "moves four; spell R2d2; count; mod 7",
	"four; collect all keys; keys; slide; shortest; count best paths": "moves four; slide; keys; collect keys; min moves; count best",
	"collect * 2; to other edge; right down; list 5":                  "to other edge; moves down right; collect * 2; list 5",
	"from anywhere to any cell; four; rise 1…; count paths; modulo 1e9+7": "from any; to any; " +
		"moves four; rise 1..; count; mod 1000000007",
	"rise ..1; straight 4 to 10; moves four; skip first cell; min cost": "moves four; rise ..1; " +
		"straight 4..10; skip first; min sum",
	"rise -2..-1; straight ..3; moves four; min health": "moves four; rise -2..-1; " +
		"straight 1..3; min health",
	"rise 1; straight 0..; moves diagonally; max moves": "moves up-left up-right " +
		"down-left down-right; rise 1..1; straight 1..; max moves",
	"facing east; turn 1000; moves four; min moves; min moves": "moves four; turn 1000; " +
		"facing right; min moves",
	"moves four; distinct; cover; once; walls 1; break K; count": "moves four; walls 1; " +
		"break k; once; cover; distinct; count",
	"moves four; walls 1; break 0; turn 0; facing up; min sum": "moves four; walls 1; min sum",
}

func TestEverySpellingGivesTheCanonicalOne(t *testing.T) {
	for typed, want := range spellings {
		if r, err := rule.Parse(typed); err != nil || r.String() != want {
			t.Errorf("%q gives %v, %v; want %q", typed, r, err, want)
		}
	}
}

// faults has a ‸ where the caret goes, if anywhere, and words that the refusal must have.
var faults = map[string]string{
	"":                                                "how a path moves",
	"moves right down":                                "no goal",
	"moves right ‸dwon; max sum":                      `Did you mean "down"?`,
	"‸mvoes right; max sum":                           `Did you mean "moves"?`,
	"moves right; max ‸summ":                          `Did you mean "sum"?`,
	"moves right; max ‸peak":                          "one of: sum, moves, cells, floor",
	"moves right; from ‸mid-way; min sum":             "A place is top-left,",
	"moves right; to ‸botom; min sum":                 `Did you mean "bottom"?`,
	"moves‸; min sum":                                 "stops where a move should be",
	`moves right; min sum; walls ‸"`:                  "in single quotes",
	`walls ‸“; moves right; min sum`:                  "in single quotes",
	"moves right; min sum; to value ‸,":               "in single quotes",
	"moves right; min sum; walls ‸;":                  "';' in quotes",
	"moves right; min sum; walls ‸wood":               "one ASCII symbol",
	"moves right; min sum; walls ‸█":                  "one ASCII symbol",
	"moves right; min sum; walls ‸99999999999":        "out of range",
	"moves right; min sum; turn ‸1.5":                 "not a whole number",
	"moves right; min sum; turn ‸-1":                  "out of range",
	"moves right; count; mod ‸0":                      "out of range",
	"moves right; min sum; rise ‸3..1":                "smaller end first",
	"moves right; min sum; straight ‸0":               "No step or run fits",
	"moves right; min sum; ‸max sum":                  "contradicts",
	"moves right; ‸moves down; max sum":               "contradicts",
	"moves down or ‸diagonally; max sum":              "Which diagonals",
	"moves right; min sum; ‸break 1":                  "no walls",
	"moves right; min moves; ‸skip first":             "Only a sum",
	"moves right; min sum; ‸mod 7":                    "Only a count",
	"moves right; max sum; ‸turn 1":                   "Turns cannot add",
	"moves right; min sum; ‸facing up":                `"turn 1"`,
	"moves right; min sum; turn 1; facing ‸four":      "not a direction",
	"‸from top and top; moves down; count":            "only share a sum",
	"‸from top and top; moves four; min sum":          "keep in step",
	"from top and top ‸and top; moves down":           "at most two",
	"moves four; walls 1; ‸slide; break 1; min moves": "stops at a wall that may be broken",
	"moves eight; once; ‸list":                        "D, L, R and U",
	"moves right; count; ‸best cells":                 "no path is better",
	"moves right; exists; spell‸":                     "where a word should be",
	"moves four; ‸max sum":                            `Add "once"`,
	"moves up down right; ‸count":                     `Add "once"`,
	"moves four; rise 0..; ‸max cells":                `Add "once"`,
	"moves knight; ‸min health":                       `Add "once"`,
	"moves next-row up-left; ‸max moves":              `Add "once"`,
	strings.Repeat("once; ", rule.MaxLength/6+1):      "at most 8000",
	"moves right; min sum; ‸without crossing water":   "A clause starts with",
}

func TestAFaultHasItsPlaceAndAWayToMendIt(t *testing.T) {
	for marked, want := range faults {
		_, err := rule.Parse(strings.Replace(marked, "‸", "", 1))
		fault, ok := errors.AsType[*rule.Error](err)
		if !ok || fault.Offset != strings.Index(marked, "‸") || !strings.Contains(fault.Error(), want) ||
			fault.Fix == "" {
			t.Errorf("%.60q gives %#v, want %q", marked, err, want)
		}
	}
}

func TestDescribeSaysEveryClause(t *testing.T) {
	for text, want := range map[string]string{
		"moves right down; max sum": "Go from the top left cell to the bottom right cell, moving down or right. " +
			"Find the largest sum.",
		"from value S; to value 9 or stuck; moves knight next-row; walls # 0; break 2; " +
			"rise -1..2; straight 2..; distinct; skip first; turn 5; facing up; min sum": "" +
			"Go from S to a cell that holds 9 or until stuck, " +
			"moving as a knight does or to any other column of the next row. " +
			"You may stand on a wall (# or 0) up to 2 times, where it counts as 0. " +
			"Each step climbs by at most 2 or falls by at most 1. " +
			"Make 2 or more equal moves before each turn and the end, and never turn right round. " +
			"Visit no value twice. " +
			"Find the smallest sum, leaving out the first cell. " +
			"Each turn adds 5, and turning right round 10; you start facing up.",
		"from top and (0,3); to edge; " +
			"moves down; once; max sum": "Two walkers go from row 0 and (0,3) to the edge, moving down. " +
			"Visit no cell twice. Find the largest sum; a cell that both visit counts once.",
		"moves eight; walls 1; cover; rise ..-1; count; mod 7": "Go from the top left cell to the bottom right cell, " +
			"moving in any of eight directions. " +
			"Never stand on a wall (1). Each step goes to a smaller value. " +
			"Visit every open cell exactly once. Count the paths, modulo 7.",
	} {
		if got := rule.MustParse(text).Describe(); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestCompleteGoesOnWithTheClauseBeingTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"":                          "moves right down",
		"mov":                       "moves right down",
		"moves up d":                "moves up down-left",
		"moves four; MAX f":         "moves four; max floor",
		"moves four;":               "moves four; min sum",
		"min sum; to bottom or":     "min sum; to bottom or stuck",
		"from top and b":            "from top and bottom-left",
		"moves four; min moves":     "moves four; min moves",
		"moves four; min moves; wa": "moves four; min moves; walls -1",
	} {
		if got := rule.Complete(typed); len(got) == 0 || got[0] != want {
			t.Errorf("%q gives %q, want %q first", typed, got, want)
		}
	}
	if got := rule.Complete("moves four; m"); slices.ContainsFunc(got, func(text string) bool {
		return strings.Count(text, "; moves") > 0
	}) {
		t.Errorf("a clause is offered twice: %q", got)
	}
}

func TestAFormKeepsARefusedRuleInItsParts(t *testing.T) {
	for text, want := range map[string]rule.Parts{
		"four; walls #; biggest sum": {From: "from top-left", To: "to bottom-right", Moves: "moves four",
			Goal: "max sum", Rest: "walls #"},
		"to edge; once":     {From: "from top-left", To: "to edge", Rest: "once"},
		"moves fuor; count": {Rest: "moves fuor; count"},
	} {
		if got := rule.Split(text); got != want {
			t.Errorf("%q gives %+v", text, got)
		}
	}
	if got := (rule.Parts{From: "from top", Moves: "moves down", Goal: "count",
		Rest: "from value S"}).Text(); got != "moves down; count; from value S" {
		t.Errorf("a typed start did not replace the menu's: %q", got)
	}
}

func TestEveryKindHasExamplesThatAreOfferedAndReadAsIt(t *testing.T) {
	for _, kind := range rule.Kinds() {
		if len(kind.Examples) == 0 {
			t.Errorf("%s has no example", kind)
		}
		for _, example := range kind.Examples {
			if !slices.Contains(rule.Complete(example[:len(example)-1]), example) {
				t.Errorf("%q is not offered", example)
			}
			// Whatever can start a clause ends a list of starts.
			if got, want := rule.Split("from edge and "+example),
				rule.Split("from edge; "+example); kind.String() != "from" && got != want {
				t.Errorf("after a start, %q gives %+v, want %+v", example, got, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	for text := range faults {
		f.Add(strings.Replace(text, "‸", "", 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule.Complete(text[:min(len(text), 100)])
		r, err := rule.Parse(text)
		if err != nil {
			if fault, ok := errors.AsType[*rule.Error](err); !ok || fault.Offset < rule.Nowhere ||
				fault.Offset > len(text) || fault.Problem == "" || fault.Fix == "" {
				t.Fatalf("%q gives %#v", text, err)
			}
			return
		}
		again, err := rule.Parse(r.String())
		if err != nil || !reflect.DeepEqual(again, r) || again.Describe() != r.Describe() {
			t.Fatalf("%q is spelled %q, which gives %v, %v", text, r, again, err)
		}
		if joined, err := rule.Parse(rule.Split(text).Text()); err != nil || !reflect.DeepEqual(joined, r) {
			t.Fatalf("%q is split and joined to %v, %v", text, joined, err)
		}
	})
}

func TestANameTakesItsValueFromTheInput(t *testing.T) {
	arguments := puzzle.Arguments{
		"start": puzzle.Place{Row: 0, Col: 4}, "end": puzzle.Place{Row: 2, Col: 1}, "sr": puzzle.Number(1),
		"sc": puzzle.Number(2), "k": puzzle.Number(0), "target": puzzle.Number(-7), "max_run": puzzle.Number(3),
	}
	for text, want := range map[string]string{
		"from start to end; four; shortest":                         "from (0,4); to (2,1); moves four; min moves",
		"from (sr,sc); to value target; moves four; min moves":      "from (1,2); to value -7; moves four; min moves",
		"moves four; walls 1; break k; turn sc; min sum":            "moves four; walls 1; turn 2; min sum",
		"moves four; rise sr..; straight 1..max_run; count; mod sc": "moves four; rise 1..; straight 1..3; count; mod 2",
		"moves four; rise k..; count":                               "no finite answer",
		"moves four; walls 1; break target; min sum":                "target = -7 is out of range",
		"from entrance; moves four; min moves":                      "what entrance is, which must be a row and a column",
		"from k; moves four; min moves":                             "what k is, which must be a row and a column",
	} {
		bound, fault := rule.MustParse(text).Bind(arguments)
		if fault == nil && bound.String() != want || fault != nil && !strings.Contains(fault.Problem, want) {
			t.Errorf("%s gives %v, %v; want %s", text, bound, fault, want)
		}
	}
}

func TestABoardHasNoCoordinatesAndOneKindOfWall(t *testing.T) {
	for text, want := range map[string]string{
		"from (0,1); to (2,2); moves down; walls 1 9; min sum": "Go from the start to the marked end, moving down. " +
			"Never stand on wood. Find the smallest sum.",
		"from top; to left; moves down; min sum": "Go from the top row to the left column, moving down. " +
			"Find the smallest sum.",
	} {
		if got := rule.MustParse(text).DescribeOnBoard("wood"); got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}
