package plain

import (
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/scan/lex"
)

func TestCleanGivesOneSpelling(t *testing.T) {
	for original, want := range map[string]string{
		"3\u00a0−1\r４，５":                       "3 -1\n4,5",
		`\[1\]\n→↓…`:                           "[1]\n>v...",
		"<@123> 7\u200b 1\u2060\u200e2":        "  7 1" + lex.ZeroWidth + "2",
		"@abc\n@bot 1":                         "@abc\n  1",
		"<p>1 &lt; 2</p><script>x</script>":    "\n1 < 2\n",
		"<b>vector<int></b> 10<sup>4</sup>":    "vector<int> 10^4",
		"1 & \\mathbf{2} \\\\\n3 & 4":          "1 ,         2  \n \n3 , 4",
		"   0  1\n0 {1}>2\n   v\n1 [3] 4\nyes": "\n\n\n\n\n\n\n\n | 1  2       \n | 3  4\nyes",
	} {
		text, f := Clean([]byte(original))
		if f != nil || strings.Join(strings.Fields(string(text.Bytes)), " ") != strings.Join(strings.Fields(want), " ") ||
			strings.Count(strings.TrimSpace(string(text.Bytes)), "\n") != strings.Count(strings.TrimSpace(want), "\n") {
			t.Errorf("%q gives %q, %v; want %q", original, text.Bytes, f, want)
		}
	}
}

func TestColoursGoWhereverTheyStandAmongNumbers(t *testing.T) {
	for size := range 130 {
		before, after := strings.Repeat("1", size), strings.Repeat(" 2", 20)
		text, _ := Clean([]byte(before + "\x1b[1;32m" + after + "\x1b[0m\x1b"))
		if got, want := string(text.Bytes), before+after+"\x1b"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOriginTracesAnOffsetBack(t *testing.T) {
	for _, original := range []string{
		"x", "−1\u00a0\u200b２\\r\\nx", "<@1> “x”", "<p>a&amp;b</p>\n<pre>−1 <b>x</b></pre>", "─┼─\n│ x", "1 & \\bf 2 \\\\ x",
	} {
		text, _ := Clean([]byte(original))
		if got, want := text.Origin(strings.IndexByte(string(text.Bytes), 'x')), strings.IndexByte(original, 'x'); got != want {
			t.Errorf("%q: x is traced to %d, want %d", original, got, want)
		}
	}
}

func TestPlainNumbersAreNotCopied(t *testing.T) {
	original := []byte(strings.Repeat("1, 22, -333\r\n", 20))
	if text, _ := Clean(original); &text.Bytes[0] != &original[0] {
		t.Error("the text was copied")
	}
}
