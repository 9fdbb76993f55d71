package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/goldpath/solver"
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join("..", "..", path))
	must(t, err)
	return string(page)
}

func TestTheReadmeShowsARealReply(t *testing.T) {
	t.Parallel()
	shown := regexp.MustCompile("(?s)```console\n(> (.*?)\n.*?)```").FindStringSubmatch(readPage(t, "README.md"))
	try := exec.CommandContext(t.Context(), "goldpath", "try", "--db", "try.db", "--files", ".")
	try.Dir, try.Stdin = t.TempDir(), strings.NewReader(shown[2])
	if output, err := try.Output(); err != nil || !strings.Contains(string(output), shown[1]) {
		t.Errorf("got %v and:\n%s\nwant:\n%s", err, output, shown[1])
	}
}

func TestTheManualListsEveryPuzzleByNamesThatFindIt(t *testing.T) {
	rows := regexp.MustCompile("(?m)^\\| `(.*?)` \\| (.*?) \\|").FindAllStringSubmatch(readPage(t, "docs/puzzles.md"), -1)
	if len(rows) != len(solver.Puzzles()) {
		t.Errorf("the table has %d rows for %d puzzles", len(rows), len(solver.Puzzles()))
	}
	for _, row := range rows {
		for name := range strings.SplitSeq(row[2], ", ") {
			if p, err := solver.Find(name); err != nil || p.Name != row[1] {
				t.Errorf("%q does not find %s: %v", name, row[1], err)
			}
		}
	}
}
