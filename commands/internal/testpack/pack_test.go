package testpack_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"example.com/goldpath/commands"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// app needs no store, as a pack is the same every time.
var app = commands.New(commands.Config{})

// callers gives each request its own, as one user may have only a few under way.
var callers atomic.Int64

func askForTests(t *testing.T, request commands.Request) commands.Reply {
	t.Helper()
	request.Caller = store.UserID(callers.Add(1))
	reply := app.Handle(t.Context(), request)
	if length := utf8.RuneCountInString(reply.Text); length > 2000 || !reply.Private {
		t.Errorf("%d characters, private %t:\n%s", length, reply.Private, reply.Text)
	}
	return reply
}

// testPack gives the reply to /tests, and the files in its zip.
func testPack(t *testing.T, puzzle string) (commands.Reply, fs.FS) {
	t.Helper()
	reply := askForTests(t, commands.Request{Trigger: commands.SlashCommand, Name: "tests", Options: map[string]string{"puzzle": puzzle}})
	if len(reply.Attachments) != 1 {
		t.Fatalf("%d attachments with:\n%s", len(reply.Attachments), reply.Text)
	}
	data := reply.Attachments[0].Data
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	files, err := fs.Sub(archive, puzzle+"-tests")
	if err != nil {
		t.Fatal(err)
	}
	return reply, files
}

func packedFile(t *testing.T, files fs.FS, pattern string) string {
	t.Helper()
	names, _ := fs.Glob(files, pattern)
	if len(names) != 1 {
		t.Fatalf("%s matches %v", pattern, names)
	}
	text, err := fs.ReadFile(files, names[0])
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryPackAgreesWithItsZipAndWithSolve(t *testing.T) {
	for n, puzzle := range solver.Puzzles() {
		if n%5 != 0 && os.Getenv("CI") == "" {
			continue
		}
		t.Run(puzzle.Name, func(t *testing.T) {
			t.Parallel()
			overview, files := testPack(t, puzzle.Name)
			menu := overview.Rows[0].Menu
			for _, test := range menu.Choices {
				input, output := packedFile(t, files, "??-"+test.Value+".in"), packedFile(t, files, "??-"+test.Value+".out")
				if typed, _ := fs.Glob(files, "??-"+test.Value+".txt"); typed != nil {
					input = packedFile(t, files, typed[0])
				}
				reply := askForTests(t, commands.Request{Trigger: commands.Press, Name: menu.Route, Choice: test.Value})
				shown := reply.Text
				if len(reply.Attachments) == 2 { // the output is too long for a message too
					shown += "```\n" + string(reply.Attachments[1].Data) + "```"
				}
				if !strings.Contains(shown, "```\n"+input+"```") && !strings.Contains(shown, "see the file") || !strings.Contains(shown, "```\n"+output+"```") {
					t.Errorf("the zip has\n%s\n%s\nand the message\n%s", input, output, shown)
				}
				if solved := judgeOutputOf(t, puzzle.Name, input); solved != output {
					t.Errorf("%s: got %q, and solving it gives %q", test.Value, output, solved)
				}
			}
			for i, pattern := range []string{"*.cpp", "*.java", "*.py"} {
				if len(overview.Rows) == 1 { // the layout has no drivers
					break
				}
				shown := askForTests(t, commands.Request{Trigger: commands.Press, Name: overview.Rows[1].Buttons[i].Route}).Text
				if !strings.Contains(shown, packedFile(t, files, pattern)) {
					t.Errorf("not the zip's %s:\n%s", pattern, shown)
				}
			}
		})
	}
}

func judgeOutputOf(t *testing.T, puzzle, text string) string {
	t.Helper()
	input, err := solver.Read(solver.Options{Puzzle: puzzle}, solver.Text{Body: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	for _, c := range input.Cases {
		output.WriteString(c.Solve().JudgeOutput() + "\n")
	}
	return output.String()
}

// Each method here solves nothing. Its result shows what the driver handed it.
func TestDriversReadTheJudgesLayout(t *testing.T) {
	layouts := []struct {
		puzzle         string
		cpp, java, py  string
		inputToPrinted map[string]string
	}{
		{
			"blocks",
			"long long yourMethod(vector<vector<int>> &g) { return 10LL * g[0].back() + g.size(); }",
			"long yourMethod(int[][] g) { return 10L * g[0][g[0].length - 1] + g.length; }",
			"def yourMethod(self, g: List[List[int]]): return 10 * g[0][-1] + len(g)",
			map[string]string{"2\n2 3\n1 2 2000000000\n4 5 6\n1 1\n-1\n": "20000000002\n-9\n"},
		},
		{
			"dungeon",
			"int yourMethod(vector<vector<string>> &m, int r, int c) { return m[1][r][c] == 'T' ? m[1].size() : -1; }",
			"int yourMethod(String[][] m, int r, int c) { return m[1][r].charAt(c) == 'T' ? m[1].length : -1; }",
			"def yourMethod(self, m, r, c): return len(m[1]) if m[1][r][c] == 'T' else -1",
			map[string]string{"3 2\n1 2\n2\n...\n...\n#>v\n..T\n": "2\n", "1 1\n0 0\n2\nT\n#\n": "TRAP\n"},
		},
		{
			"maze",
			`string yourMethod(vector<string> &m) { return m.size() > 1 ? m.back() : ""; }`,
			`String yourMethod(String[] m) { return m.length > 1 ? m[m.length - 1] : ""; }`,
			`def yourMethod(self, m): return m[-1] if len(m) > 1 else ""`,
			map[string]string{"2 3\nA..\n#.B\n": "YES\n3\n#.B\n", "1 3\nA#B\n": "NO\n"},
		},
	}
	for _, layout := range layouts {
		for _, language := range []struct{ tool, file, class string }{
			{"g++", "driver.cpp", "struct Solution { " + layout.cpp + " };"},
			{"javac", "Driver.java", "class Solution { " + layout.java + " }"},
			{"python3", "driver.py", "class Solution:\n    " + layout.py},
		} {
			t.Run(layout.puzzle+"/"+language.file, func(t *testing.T) {
				if _, err := exec.LookPath(language.tool); err != nil {
					t.Skip(err)
				}
				t.Parallel()
				_, files := testPack(t, layout.puzzle)
				run := buildDriver(t, files, language.file, language.class)
				for input, want := range layout.inputToPrinted {
					if got := run(input); got != want {
						t.Errorf("on %q: got %q, want %q", input, got, want)
					}
				}
			})
		}
	}
}

// buildDriver pastes a class into a driver, and follows the commands in the README.
func buildDriver(t *testing.T, files fs.FS, file, class string) (run func(input string) string) {
	dir, source := t.TempDir(), packedFile(t, files, file)
	const marker = "Paste your class Solution here.\n"
	if err := os.WriteFile(filepath.Join(dir, file), []byte(strings.Replace(source, marker, marker+class+"\n", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	execute := func(command, input string) string {
		words := strings.Fields(command)
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		// In so short a run, optimising costs Java more than it saves.
		cmd.Env = append(cmd.Environ(), "JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1")
		var problems strings.Builder
		cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(input), &problems
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", command, err, &problems)
		}
		return strings.ReplaceAll(string(output), "\r", "")
	}
	_, steps, _ := strings.Cut(packedFile(t, files, "README.txt"), "in "+file+":\n")
	steps, _, _ = strings.Cut(steps, " <")
	build, program, _ := strings.Cut(steps, "\n")
	if program == "" {
		program = build
	} else {
		execute(strings.Replace(build, "-O2", "-O0", 1), "") // compiles sooner
	}
	return func(input string) string { return execute(program, input) }
}
