package solution

import (
	"context"
	"embed"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

// language is one that solutions are written in.
type language struct {
	// ignored matches comments and strings.
	ignored *regexp.Regexp
	// main matches the start of a whole program, and reading matches any way to read an input.
	main, reading *regexp.Regexp
	outline       func(code string) []function
	// build makes a whole program if the entry is nil.
	build    func(context.Context, *source, *entry) (process.Command, error)
	suspects func(code string) []string
	excuses  []excuse
}

// excuse is a way in which a right solution can fail here, and not on its judge.
type excuse struct {
	// message matches what the compiler or the crash says, and code matches the source. Either may be nil.
	message, code *regexp.Regexp
	reason        string // follows the file's name
}

var languages = map[string]*language{
	".py": &python, ".cpp": &cpp, ".cc": &cpp, ".cxx": &cpp, ".java": &java, ".js": &javaScript, ".go": &golang,
}

// Suffixes lists the usual suffix of each language, for a message.
const Suffixes = ".py, .cpp, .java, .js or .go"

// IsSource reports whether a file's name is that of a language that Build knows.
func IsSource(path string) bool { return languageOf(path) != nil }

func languageOf(path string) *language { return languages[strings.ToLower(filepath.Ext(path))] }

// A harness reads the arguments of each call as lines of JSON, converts them to
// the function's types, and prints what the call returns as a line of compact JSON.
// For a function that works in place, that is its first argument. The solution
// finds standard input empty, and what it prints goes to standard error.
//
//go:embed harness
var harnesses embed.FS

// harness is the path of one in a build's folder, which has a copy of them all.
func (s *source) harness(name string) string { return filepath.Join(s.dir, "harness", name) }
