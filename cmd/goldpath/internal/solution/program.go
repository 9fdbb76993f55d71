package solution

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

// Runner is a process.Command, or whatever stands in for one.
type Runner interface {
	Run(context.Context, process.Job) (process.Result, error)
}

// Program is a solution that is ready to run.
type Program struct {
	Command Runner
	// Call is the function and its parameters. It is empty for a whole program.
	Call string
	// Suspects says which lines of the source are nearly always a mistake.
	Suspects []string
	// Caveat says what of the file is left untested, if its author may not expect that.
	Caveat string

	source *source // nil for a command
	entry  *entry  // nil for a whole program
}

// Run gives the program one input.
func (p *Program) Run(ctx context.Context, job process.Job) (process.Result, error) {
	if p.entry != nil && p.entry.sized {
		job.Input = withSizes(job.Input, len(p.entry.parameters)-2)
	}
	return p.Command.Run(ctx, job)
}

// withSizes puts the rows and columns before each call's grid.
func withSizes(calls string, linesEach int) string {
	var text strings.Builder
	for n, line := range strings.SplitAfter(calls, "\n") {
		var rows []any
		if n%linesEach == 0 && json.Unmarshal([]byte(line), &rows) == nil {
			cells, _ := rows[0].([]any)
			symbols, _ := rows[0].(string)
			fmt.Fprintf(&text, "%d\n%d\n", len(rows), len(cells)+len(symbols))
		}
		text.WriteString(line)
	}
	return text.String()
}

var missingFile = regexp.MustCompile(`FileNotFound|NoSuchFile|ENOENT|open \S+: no such file`)

// Excuse gives an error if a failed run may well be no fault of the solution.
func (p *Program) Excuse(failed process.Result) error {
	if failed.Ending == process.Crashed && p.Call == "" && missingFile.MatchString(failed.Stderr) {
		return errors.New("your program opens a file that is not there. " +
			"Have it read standard input, where my inputs go")
	}
	if p.source == nil {
		return nil
	}
	if excuse := p.source.excuseFor(failed.Stderr); excuse != "" {
		return errors.New(excuse)
	}
	return nil
}
