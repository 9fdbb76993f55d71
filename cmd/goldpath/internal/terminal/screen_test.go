package terminal

import "testing"

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four":   "one two\nthree four",
		"0  2 [5]\n1  # [3]":   "0  2 [5]\n1  # [3]",
		"unbreakable-word end": "unbreakable-word\nend",
		"ééééé éééé é":         "ééééé éééé\né",
	} {
		if got := wrap(text, 10); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
