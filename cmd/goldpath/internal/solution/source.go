package solution

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

// source is one file on its way to a program.
type source struct {
	*language
	path string
	dir  string // where it is built, which for each program is a folder inside the caller's
	text string
	code string // the text with its comments and strings blanked
}

func readSource(path, dir string) (*source, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	s := &source{language: languageOf(path), path: path, dir: dir, text: strings.TrimPrefix(string(text), "\ufeff")}
	s.code = s.ignored.ReplaceAllStringFunc(s.text, blank)
	return s, nil
}

// blank keeps just the line breaks of some text, and its length.
func blank(text string) string {
	blanked := []byte(text)
	for i, char := range blanked {
		if char != '\n' {
			blanked[i] = ' '
		}
	}
	return string(blanked)
}

func (s *source) functions() []function { return s.outline(s.code) }
func (s *source) hasMain() bool         { return s.main.MatchString(s.code) }
func (s *source) readsInput() bool      { return s.reading.MatchString(s.code) }

// program builds the file to call an entry, or as a whole program if that is nil.
func (s *source) program(ctx context.Context, e *entry) (*Program, error) {
	own := *s
	var err error
	if own.dir, err = os.MkdirTemp(s.dir, ""); err != nil {
		return nil, err
	}
	if err := os.CopyFS(own.dir, harnesses); err != nil {
		return nil, err
	}
	p := &Program{source: s, entry: e}
	if p.Command, err = s.build(ctx, &own, e); err != nil {
		return nil, err
	}
	if e != nil {
		p.Call = e.name + "(" + strings.Join(e.parameters, ", ") + ")"
	}
	if s.suspects != nil {
		p.Suspects = s.suspects(s.code)
	}
	return p, nil
}

// write puts a file in the build's folder, and gives its path.
func (s *source) write(name, text string) (string, error) {
	path := filepath.Join(s.dir, name)
	return path, os.WriteFile(path, []byte(text), 0o600)
}

// excuseFor says why a message from the compiler or a crash may be no fault of the file, or nothing.
func (s *source) excuseFor(message string) string {
	for _, e := range s.excuses {
		if (e.message == nil || e.message.MatchString(message)) && (e.code == nil || e.code.MatchString(s.code)) {
			return s.path + " " + e.reason
		}
	}
	return ""
}

// compileError is what a compiler has to say about a file.
type compileError struct{ path, output, excuse string }

// lacksMain matches a linker's complaint about a file that is no whole program.
var lacksMain = regexp.MustCompile("[`\"'‘]_?main\\b|function main is undeclared|WinMain")

func (e compileError) Error() string {
	const mostLines = 30
	lines := strings.Split(strings.TrimSpace(e.output), "\n")
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], "...")
	}
	return strings.TrimSpace(e.path + " does not compile or load:\n" + strings.Join(lines, "\n") + "\n\n" + e.excuse)
}

// compile runs a tool, and gives what it prints.
func (s *source) compile(ctx context.Context, command ...string) (string, error) {
	const timeLimit, maxOutput = 2 * time.Minute, 1 << 20
	// A compiler that is killed leaves its temporary files, so they go where they are removed.
	temp := filepath.Dir(s.dir)
	env := []string{"TMPDIR=" + temp, "TMP=" + temp, "GOTMPDIR=" + temp}
	result, err := process.Command(command).Run(ctx, process.Job{Env: env, TimeLimit: timeLimit, MaxOutput: maxOutput})
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("%s needs %s, which is not on your PATH. "+
			"Install it, or build the program yourself and give its command after --", s.path, command[0])
	case err != nil:
		return "", err
	case result.Ending == process.TimedOut:
		return "", fmt.Errorf("%s was still compiling or loading after %s", s.path, timeLimit)
	case result.Ending != process.Finished:
		return "", compileError{s.path, result.Stderr, s.excuseFor(result.Stderr)}
	}
	return result.Stdout, nil
}
