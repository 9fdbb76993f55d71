package solution

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

var cpp = language{
	ignored: bracedIgnored, outline: cppFunctions, build: buildCPP,
	main: regexp.MustCompile(`\bmain\s*\(`),
	reading: regexp.MustCompile(
		`\b(?:cin|stdin|scanf|getchar\w*|gets|read|ifstream|fopen)\b\s*[^.\s]|\bcin\.(?:get|read)`),
	excuses: []excuse{{
		message: lacksCPP23,
		reason:  "uses a part of C++23 that this g++ lacks. Install a newer one, or write that part the older way.",
	}},
}

// lacksCPP23 matches what an older GCC or Clang says of the parts that solutions use.
var lacksCPP23 = regexp.MustCompile(strings.Join([]string{
	`before \W*this\b|explicit object`,
	`\b(?:print|format|mdspan|generator|flat_\w+): No such`,
	`\b(?:println|mdspan|flat_map|flat_set)\W+ was not declared`,
	`\b(?:zip\w*|enumerate|pairwise|adjacent|cartesian_product|chunk\w*|slide|stride|repeat|to|fold_\w+|contains|` +
		`iota|println|format|mdspan|flat_\w+)\W+ (?:is not a member of|in namespace) \W*std\b`,
}, "|"))

// directive matches a line for the preprocessor, whose brackets open nothing.
var directive = regexp.MustCompile(`(?m)^[ \t]*#(?:.*\\\r?\n)*.*`)

func cppFunctions(code string) []function {
	return functionsIn(directive.ReplaceAllStringFunc(code, blank), "", bracedOpening)
}

// CPPCompiler is the command that compiles C++, by the newest standard that it has.
func CPPCompiler(ctx context.Context) process.Command {
	// An overflow or a bad index then does the same thing on every run.
	command := process.Command{"g++", "-O2", "-fwrapv", "-D_GLIBCXX_ASSERTIONS", "-w", "-pthread"}
	for _, standard := range []string{"-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a"} {
		probe := process.Command{"g++", standard, "-fsyntax-only", "-x", "c++", "-"}
		result, err := probe.Run(ctx, process.Job{TimeLimit: time.Minute})
		if err == nil && result.Ending == process.Finished {
			return append(command, standard)
		}
	}
	return append(command, "-std=gnu++17")
}

func buildCPP(ctx context.Context, s *source, e *entry) (process.Command, error) {
	file, program := s.path, filepath.Join(s.dir, "solution.exe")
	if e != nil {
		var err error
		if file, err = s.write("wrapped.cpp", wrapCPP(s, e)); err != nil {
			return nil, err
		}
	}
	command := append(CPPCompiler(ctx), "-iquote", filepath.Dir(s.path), "-o", program, "-x", "c++", file)
	_, err := s.compile(ctx, command...)
	return process.Command{program}, err
}

func wrapCPP(s *source, e *entry) string {
	arguments := make([]string, len(e.parameters))
	for i := range arguments {
		arguments[i] = fmt.Sprintf("goldpath_arguments[%d]", i)
	}
	owner := "::"
	if e.class != "" {
		owner = "std::make_unique<::" + strings.ReplaceAll(e.class, ".", "::") + ">()->"
	}
	call := owner + e.name + "(" + strings.Join(arguments, ", ") + ")"
	statement := "goldpath_answer(" + call + ")"
	if e.inPlace {
		statement = call + "; goldpath_answer(goldpath_arguments[0])"
	}
	harness, _ := harnesses.ReadFile("harness/harness.cpp") // which is embedded
	return strings.NewReplacer(
		"GOLDPATH_SOURCE", fmt.Sprintf("#line 1 %q\n%s", s.path, s.text),
		"GOLDPATH_CALL", statement, "GOLDPATH_COUNT", fmt.Sprint(len(e.parameters)),
	).Replace(string(harness))
}
