package solver

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func TestLoadReadsWhatSpreadsheetsSave(t *testing.T) {
	const sheet = "Tafel ä\t\t\r\n3\t8\t1\r\n−1\t4\t6\r\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sheet)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(sheet)
	for name, saved := range map[string]string{
		"UTF-8": sheet, "UTF-8 with a mark": "\ufeff" + sheet, "UTF-16LE": little, "UTF-16BE": big,
		"a title in Windows-1252": "Tafel \xe4\r\n3;8;1\r\n-1;4;6\r\n\x1a",
	} {
		text, err := Load("board.txt", iotest.OneByteReader(strings.NewReader(saved)), 0)
		if got, want := describeReading(Options{}, text), "blocks: 3 8 1; -1 4 6\n(1 line skipped)"; err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestLoadRefusesWhatIsNotText(t *testing.T) {
	for name, saved := range map[string]string{
		"a.png":  "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"a.jpg":  "\xff\xd8\xff\xe0\x00\x10JFIF",
		"a.pdf":  "%PDF-1.7\n1 0 obj\n",
		"a.xlsx": "PK\x03\x04\x14\x00\x06\x00",
	} {
		_, err := Load(name, strings.NewReader(saved), 0)
		if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Source != name || !strings.Contains(refusal.Fix, "save it as CSV") {
			t.Errorf("%s: got %v, want advice to save as CSV", name, err)
		}
	}
}

func TestLoadDoesNotBlameTheUserForABrokenReader(t *testing.T) {
	_, err := Load("a.txt", io.MultiReader(strings.NewReader("3 8 1\n"), iotest.ErrReader(io.ErrUnexpectedEOF)), 0)
	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v, want the reader's own error", err)
	}
}

func TestAByteThatIsNotUTF8IsNoSpace(t *testing.T) {
	got := describeReading(Options{}, Text{Body: []byte("3 8\n1\xa0200 6")})
	if !strings.Contains(got, "Line 2, column 1") || !strings.Contains(got, "Save the file as UTF-8.") {
		t.Errorf("got %q", got)
	}
}

func TestHoldsPuzzleTellsPuzzlesFromChatter(t *testing.T) {
	for _, puzzle := range []string{
		"3 8; 1 4", "3 8 1\n4 x 6", "3 8 1\n4 6", "3 8 1 -1 4 6", "[[7]]", "is 14 right for [[3,8],[1,4]]?", "[[3,8],[1,", "[3 8; 1 4]",
		"<@1234> why?\n```\n3 8\n1 4\n```", "what about `3 8; 1 4` then", "please solve this one for me: 3 8; 1 4", "5\n8 6\n1 2 9",
		"Row 0: 3 8\nRow 1: 1 4", "3 2 0 1 1 .>v #.T", ">>v\n#.T", ">>v\n#xT", "A.#\n#.B", "1,000 2,000",
	} {
		if !(Text{Body: []byte(puzzle)}).HoldsPuzzle() {
			t.Errorf("%q was taken for chatter", puzzle)
		}
	}
	for _, chatter := range []string{
		"", "<@1234>", "thanks!", "^^", "...", "hmm... ok...", ">.<", "T.T", "^.^ >.>", "14", "I got 14, not 11", "see you at 10:30 on 12/03/2026",
		"12/03/2026 10:30", "> that was day 3\nyes", "I went from (0,1) to (1,2)", "A or B?", "try max(f(1), 2)", "## Day 3 of 30",
		"I scored 12, 14 and 9 on days 1, 2 and 3 of this week", "```py\nprint(best[0] + 1)\n```", "```\nx = 1\n```\n```\ny = 2\n```",
	} {
		if (Text{Body: []byte(chatter)}).HoldsPuzzle() {
			t.Errorf("%q was taken for a puzzle", chatter)
		}
	}
}
