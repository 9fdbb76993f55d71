package words

import (
	"slices"
	"strings"
	"testing"
)

func TestEachLeavesOutEmptyTexts(t *testing.T) {
	if got := Each([]string{" a", " ", "b "}, strings.TrimSpace); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("got %q", got)
	}
}
