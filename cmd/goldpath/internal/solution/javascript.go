package solution

import (
	"context"
	"regexp"
	"strconv"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

// The name of a module is a string, so these go by what is done with it.
var javaScriptReading = regexp.MustCompile(`\bprocess\s*\.\s*stdin\b|\b(?:readFile(?:Sync)?|readSync|readline)\s*\(`)

var javaScript = language{
	ignored: regexp.MustCompile(`(?s)` + comments + `|` + quoted + `|'(?:\\.|[^'\\\n])*'|` + "`[^`]*`"),
	main:    javaScriptReading, reading: javaScriptReading,
	outline: javaScriptFunctions, build: buildJavaScript,
	excuses: []excuse{{
		message: regexp.MustCompile(`ReferenceError: (?:_|Deque|Stack|\w*Heap|\w*Tree|LinkedList) is not defined`),
		reason:  "uses a library that LeetCode has and I do not. Of those I have only Queue and the priority queues.",
	}, {
		code: regexp.MustCompile(`(?s)new (?:Min|Max)PriorityQueue.*(?:\.element\b|\bpriority\b)`),
		reason: "uses the priority queue that LeetCode once had, with element and priority. " +
			"I have today's: new MinPriorityQueue(item => item[0]).",
	}},
}

var (
	javaScriptOpening = regexp.MustCompile(classOpening +
		`|\b(?P<name>\w+)\s*(?:=\s*function\b[\w\s]*|=\s*)?` + parameterList + `\s*(?:\{|=>\s*\S)` +
		`|\b(?P<name>\w+)\s*=\s*(?P<parameters>\w+)\s*=>\s*\S|\{`)
	// javaScriptBlock matches what looks like a method's heading, and is none.
	javaScriptBlock = regexp.MustCompile(`\b(?:if|for|while|switch|catch)\s*\(|[(,]\s*function\s*\(`)
)

func javaScriptFunctions(code string) []function {
	return functionsIn(javaScriptBlock.ReplaceAllString(code, ";("), "", javaScriptOpening)
}

func buildJavaScript(ctx context.Context, s *source, e *entry) (process.Command, error) {
	if e == nil {
		_, err := s.compile(ctx, "node", "--check", s.path)
		return process.Command{"node", "--require", s.harness("readline.cjs"), s.path}, err
	}
	command := process.Command{"node", s.harness("harness.cjs"), s.path, strconv.FormatBool(s.readsInput())}
	command = append(command, e.arguments()...)
	_, err := s.compile(ctx, command...) // with no input, this only loads the file
	return command, err
}
