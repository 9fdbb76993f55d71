package solver_test

import (
	"errors"
	"testing"

	"example.com/goldpath/solver"
)

// These are in Go and not in testdata, as some are not valid UTF-8.
func TestAMiscodedFirstRowIsNoTitle(t *testing.T) {
	for top, isRow := range map[string]bool{
		"2\xa05\xa06":       true, // no-break spaces in Windows-1252
		"\x961,\x961,\x961": true, // its dashes
		"2、5、6":             true,
		"caf\xe9 2":         false,
		"2026-03-12":        false,
		"2026年3月12日":        false,
	} {
		_, err := solver.Read(solver.Options{}, solver.Text{Body: []byte(top + "\n1,3,2\n4,1,5")})
		if refusal, refused := errors.AsType[*solver.Refusal](err); refused != isRow || refused && refusal.Line != 1 {
			t.Errorf("under %q: got %v", top, err)
		}
	}
}
