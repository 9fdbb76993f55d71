package solution

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

var golang = language{
	ignored: regexp.MustCompile(`(?s)` + comments + `|` + quoted + `|` + character + "|`[^`]*`"),
	main:    regexp.MustCompile(`\bfunc\s+main\s*\(`),
	reading: regexp.MustCompile(`\bos\.(?:Stdin|Open|ReadFile)\b|\bScan(?:f|ln)?\(`),
	outline: func(code string) []function { return functionsIn(code, "", goOpening) },
	build:   buildGo,
}

var (
	goOpening = regexp.MustCompile(`\bfunc\s+(?P<name>\w+)` + parameterList + `[^{\n]*\{|\{`)
	goPackage = regexp.MustCompile(`^\s*package\s+\w+`)
	goMain    = regexp.MustCompile(`(?m)^func\s+main\s*\(`)
)

// goSupplied are the packages that a solution may use on LeetCode without importing them.
var goSupplied = []string{
	"bytes", "cmp", "container/heap", "container/list", "fmt", "maps", "math", "math/big", "math/bits", "math/rand",
	"slices", "sort", "strconv", "strings", "unicode",
}

const goCaller = `package main

import goldpathHarness "solution/harness/golang"

func main() { goldpathHarness.CallOnEachInput(%s, %t) }
`

func buildGo(ctx context.Context, s *source, e *entry) (process.Command, error) {
	own, err := filepath.Abs(s.path)
	if err != nil {
		return nil, err
	}
	heading := goPackage.FindString(s.code)
	text := "package main; " + goImports(s) + "\n//line " + own + ":1:1\n" + blank(heading) + s.text[len(heading):]
	if e != nil {
		text = goMain.ReplaceAllString(text, "func _(")
		if _, err := s.write("caller.go", fmt.Sprintf(goCaller, e.name, e.inPlace)); err != nil {
			return nil, err
		}
	}
	if _, err := s.write("solution.go", text); err != nil {
		return nil, err
	}
	if _, err := s.compile(ctx, "go", "-C", s.dir, "mod", "init", "solution"); err != nil {
		return nil, err
	}
	program := filepath.Join(s.dir, "solution.exe")
	_, err = s.compile(ctx, "go", "-C", s.dir, "build", "-buildvcs=false", "-o", program)
	return process.Command{program}, err
}

// goImports imports each supplied package that a file uses, and neither imports nor has a name like.
func goImports(s *source) (imports string) {
	for _, supplied := range goSupplied {
		name := path.Base(supplied)
		used := regexp.MustCompile(`(?:^|[^.\w])` + name + `\.[A-Z]`)
		declared := regexp.MustCompile(`\b(?:type|var|func) ` + name + `\b|\b` + name + `(?:, \w+)* :=`)
		if used.MatchString(s.code) && !declared.MatchString(s.code) && !strings.Contains(s.text, `"`+supplied+`"`) {
			imports += `import "` + supplied + `"; `
		}
	}
	return imports
}
