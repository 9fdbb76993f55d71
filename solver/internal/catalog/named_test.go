package catalog_test

import (
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/catalog"
)

func TestNamedKnowsThePartOfADay(t *testing.T) {
	for talk, want := range map[string]string{
		"--- Day 17: Clumsy Crucible ---":                       "aoc2023-17",
		"--- Day 17: Clumsy Crucible ---\n--- Part Two ---":     "aoc2023-17-2",
		"Day 17 - Advent of Code 2023\n--- Part Two ---":        "aoc2023-17-2",
		"2023 day 17 part 1\n--- Part Two ---":                  "aoc2023-17",
		"Day 17 of Advent of Code 2023, part 2":                 "aoc2023-17-2",
		"Day 17: Clumsy Crucible (part two)":                    "aoc2023-17-2",
		"Day 10 - Advent of Code 2024\n--- Day 10: Hoof It ---": "aoc2024-10-1",
		"64. Minimum Path Sum\nPart 2":                          "two-ways",
		"H - Grid 1  Editorial":                                 "dp-h",
	} {
		if e, fault := catalog.Named(strings.Split(talk, "\n")...); e == nil || e.Name != want {
			t.Errorf("%q gives %v, %v; want %s", talk, e, fault, want)
		}
	}
}

func TestEachPartIsTheOtherOfItsOther(t *testing.T) {
	parted := catalog.Where(func(e *catalog.Entry) bool { return e.OtherPart != nil })
	if len(parted) < 2 {
		t.Fatal("no day has two parts")
	}
	for _, e := range parted {
		if e.OtherPart.OtherPart != e {
			t.Errorf("%s leads to %s and not back", e.Name, e.OtherPart.Name)
		}
	}
}
