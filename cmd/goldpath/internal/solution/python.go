package solution

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

var pythonReading = regexp.MustCompile(`\b(?:input|raw_input|open)\s*\(|\bstdin\b|\bfileinput\b`)

var python = language{
	ignored: regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*`),
	// A script has no main to go by.
	main: pythonReading, reading: pythonReading,
	outline: pythonFunctions, build: buildPython, suspects: sharedRows,
	excuses: []excuse{{
		message: regexp.MustCompile(`name '(?:xrange|raw_input|long|unichr|cmp|izip|imap)' is not defined|` +
			`no attribute '(?:maxint|iteritems|itervalues|iterkeys|has_key)'|` +
			`No module named 'Queue'|Missing parentheses in call to 'print'`),
		reason: "is in Python 2, and I run only Python 3. " +
			"Write range for xrange, print(x) for print x, and // to divide.",
	}, {
		// LeetCode's template for Python 2.
		code: regexp.MustCompile(`(?s)class Solution\(object\).*[^/]/[^/]`),
		reason: "looks like Python 2, where / rounds down, and I run only Python 3. " +
			"Write // for it, or take (object) out of the class's heading if this is Python 3.",
	}, {
		message: regexp.MustCompile(`name 'Sorted(?:List|Dict|Set)' is not defined|No module named 'sortedcontainers'`),
		reason:  "needs sortedcontainers, which LeetCode has. Install it with pip, and import it.",
	}},
}

func buildPython(ctx context.Context, s *source, e *entry) (process.Command, error) {
	interpreter, script := "python3", s.harness("harness.py")
	if _, err := exec.LookPath(interpreter); err != nil {
		if path, err := exec.LookPath("python"); err == nil {
			interpreter = path
		}
	}
	// The check names the real interpreter, which starts sooner than a version manager's stand-in.
	interpreter, err := s.compile(ctx, interpreter, script, s.path)
	if err != nil {
		return nil, err
	}
	if e == nil {
		return process.Command{interpreter, s.path}, nil
	}
	command := process.Command{interpreter, "-S", script, s.path, strconv.FormatBool(s.readsInput())}
	command = append(command, e.arguments()...)
	_, err = s.compile(ctx, command...) // with no input, this only loads the file
	return command, err
}

var (
	pythonOpening = regexp.MustCompile(`(?m)^([ \t]*)(?:def\s+(\w+)\s*\(|class\s+(\w+))`)
	pythonSelf    = regexp.MustCompile(`^\s*(?:self|cls)\b[^,]*`)
)

func pythonFunctions(code string) (functions []function) {
	var class string
	next := 0 // where the last function ends
	for _, at := range pythonOpening.FindAllStringSubmatchIndex(code, -1) {
		indent := at[3] - at[2]
		if indent == 0 {
			class = ""
		}
		switch {
		case at[0] < next:
		case at[6] >= 0 && indent == 0:
			class = code[at[6]:at[7]]
		case at[6] >= 0:
			next = endOfBlock(code, at[1], indent)
		default:
			end := closing(code, at[1]-1)
			next = endOfBlock(code, end, indent)
			f, parameters := function{name: code[at[4]:at[5]], class: class, body: code[end:next]}, code[at[1]:end]
			if class != "" {
				parameters = pythonSelf.ReplaceAllString(parameters, "")
			}
			if !strings.HasPrefix(f.name, "__") {
				functions = append(functions, f.withParameters(parameters))
			}
		}
	}
	return functions
}

// endOfBlock finds the next line that is indented no further than a block's heading.
func endOfBlock(code string, from, indent int) int {
	outdented := regexp.MustCompile(fmt.Sprintf(`\n[ \t]{0,%d}[^\s)\]]`, min(indent, 100)))
	if at := outdented.FindStringIndex(code[from:]); at != nil {
		return from + at[0]
	}
	return len(code)
}

// repeatedList matches [[0] * cols] * rows, and [[0 for c in range(cols)]] * rows.
var repeatedList = regexp.MustCompile(`\[\s*\[[^\[\]]*\](?:\s*\*\s*(?:\w+|\w*\([^()]*\)))?\s*\]\s*\*`)

func sharedRows(code string) (suspects []string) {
	for n, line := range strings.Split(code, "\n") {
		if repeatedList.MatchString(line) {
			suspects = append(suspects,
				fmt.Sprintf("Line %d makes every row the same list. Write [[0] * cols for _ in range(rows)].", n+1))
		}
	}
	return suspects
}
