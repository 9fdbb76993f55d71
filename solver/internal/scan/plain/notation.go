package plain

import (
	"bytes"
	"fmt"

	"example.com/goldpath/solver/internal/scan/lex"
)

var (
	// latexRow is cells between ampersands, perhaps in commands such as \color{red}{5}.
	latexRow     = lex.Pattern(`^[^&]*[\d}] *&(?: *[-\\{\d][^&]*&?)+$`)
	latexCommand = lex.Pattern(`\\begin\{array\}\{[^}]*\}|\\begin\{tabular\}\{[^}]*\}|` +
		`\\(?:begin|end|color|textcolor)\{[\w*]+\}|\\(?:left|right)[\\]?[^\w\s]|` +
		`\\(?:hline|math[a-z]{2}|text[a-z]{0,2}|boldsymbol|bf|rm|boxed|underline)\b|\\\\|[${}&]`)
)

// withoutLaTeX turns a matrix into rows split by commas. Offsets stay as they were.
func withoutLaTeX(text []byte) []byte {
	if !bytes.Contains(text, []byte(`\\`)) || !bytes.Contains(text, []byte("&")) {
		return text
	}
	text = bytes.Clone(text)
	budget := 64 << 10 // of lines that the regular expressions see
	for line := range bytes.Lines(text) {
		bounds := bytes.Contains(line, []byte(`\begin{`)) || bytes.Contains(line, []byte(`\end{`)) || bytes.Contains(line, []byte(`\hline`))
		if !bounds && bytes.IndexByte(line, '&') < 0 {
			continue
		}
		if budget -= len(line); budget < 0 {
			break
		}
		if !bounds && !latexRow().Match(line) {
			continue
		}
		for _, at := range latexCommand().FindAllIndex(line, -1) {
			command := line[at[0]:at[1]]
			mark := byte(' ')
			switch {
			case command[0] == '&':
				mark = ','
			case string(command) == `\\`, bytes.HasPrefix(command, []byte(`\begin`)), bytes.HasPrefix(command, []byte(`\end`)):
				mark = '\n'
			}
			lex.Blanks(command)
			command[0] = mark
		}
	}
	return text
}

// call is what Python prints around each of numpy's values, or a method that is called on a string.
var call = lex.Pattern(`np\.(?:int|float)\d+\(([^()]{1,32})\)|(")\.\w+\(\)`)

// withoutCalls leaves just the number of np.int64(5), and the string of "..#".toCharArray().
func withoutCalls(text []byte) []byte {
	if !bytes.Contains(text, []byte("np.")) && !bytes.Contains(text, []byte(`".`)) {
		return text
	}
	return call().ReplaceAllFunc(text, func(written []byte) []byte {
		match := call().FindSubmatchIndex(written)
		start, end := max(match[2], match[4]), max(match[3], match[5])
		return fmt.Appendf(nil, "%*s%*s", end, written[start:end], len(written)-end, "")
	})
}
