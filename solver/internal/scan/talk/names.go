package talk

import (
	"bytes"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/lex"
)

var (
	address     = lex.Pattern(`(?:https?://|\b[a-z]+\.(?:com|org|net|fi|jp|cn)/)[^\s"'<>()\]]+`)
	numbered    = lex.Pattern(`^\d\d+\. [A-Z]`)
	markdownRef = lex.Pattern(`\]\([^)]*\)`)
)

// Names lists the parts of a text that could name its problem: its first line
// of talk, its headings, a few more of its first lines, its addresses, and its last lines.
func Names(text []byte) []string {
	const fewLines, mostOfEach, longest = 8, 16, 200
	var lines, headings, addresses []string
	own, _, _ := bytes.Cut(text, []byte("Similar Questions")) // under which LeetCode lists others
	for line := range bytes.Lines(own) {
		if bytes.Contains(line, []byte("/")) && len(addresses) < mostOfEach {
			addresses = append(addresses, address().FindAllString(string(lex.Head(line, 8*longest)), mostOfEach)...)
		}
		// A question may stand on either side of a grid on one line.
		for _, part := range [][]byte{line[:min(len(line), longest)], line[min(len(line), max(longest, len(line)-longest)):]} {
			if !hasWord(part) {
				continue
			}
			said := strings.ToValidUTF8(string(part), "")
			if strings.Contains(said, "](") {
				said = strings.Replace(markdownRef().ReplaceAllString(said, ""), "[", "", 1)
			}
			isRuled := strings.Contains(said, "--- ") && strings.Contains(said, " ---") // as Advent of Code heads a day
			if said = strings.Trim(said, "#/*>\"'`-= \\\t\r\n"); isRuled {
				said = "--- " + said + " ---"
			}
			isMarked := part[0] == '#' && bytes.HasPrefix(bytes.TrimLeft(part, "#"), []byte(" "))
			isNumbered := len(lines) < fewLines && numbered().MatchString(said)
			if lines = append(lines, said); (isRuled || isMarked || isNumbered) && len(headings) < mostOfEach {
				headings = append(headings, said)
			}
		}
	}
	first, last := min(len(lines), fewLines), max(0, len(lines)-fewLines/2)
	return slices.Concat(lines[:min(first, 1)], headings, lines[:first], addresses, lines[last:])
}

func hasWord(text []byte) bool {
	for field := range bytes.FieldsSeq(text) {
		if block.IsWord(field) && len(bytes.Trim(field, "vVT.#^<>")) > 0 {
			return !bytes.HasPrefix(text, []byte("```"))
		}
	}
	return false
}
