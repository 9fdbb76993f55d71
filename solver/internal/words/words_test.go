package words

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEachLeavesOutEmptyTexts(t *testing.T) {
	if got := Each([]string{" a", " ", "b "}, strings.TrimSpace); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheArticleFollowsTheSpokenNumber(t *testing.T) {
	for rows, article := range map[int]string{
		1: "a", 8: "an", 11: "an", 18: "an", 28: "a", 80: "an", 110: "a", 1800: "a", 8000: "an", 11000: "an",
	} {
		if got, want := AGrid(rows, 2), fmt.Sprint(article, " ", rows, " x 2 grid"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
