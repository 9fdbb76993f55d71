// Package plain is the first stage of reading. It takes off HTML, LaTeX and the
// marks of Goldpath's own diagrams, and gives each character one spelling, so
// that later stages need know only ASCII. Lines end in \n; a \r may precede it.
package plain

import (
	"sort"

	"example.com/goldpath/solver/internal/scan/fault"
)

// typed is the largest text that is searched for LaTeX and diagrams.
const typed = 2 << 20

// Text is a document without its markup.
type Text struct {
	Bytes []byte // may be shared with the original
	// Names are a web page's title, address and headings.
	Names []string

	spelt  []byte  // before its characters were respelt
	pieces []piece // of a web page
}

// Clean makes plain text of a document.
func Clean(original []byte) (*Text, *fault.Fault) {
	t := &Text{spelt: original}
	if IsPage(original) {
		if len(original) > fault.MaxPage {
			return nil, fault.Limit(fault.Nowhere, "Send just the puzzle.", "8 MiB for a web page")
		}
		p := readPage(original)
		t.spelt, t.pieces, t.Names = p.text, p.pieces, p.names
	}
	if len(t.spelt) > typed {
		t.Bytes = respell(t.spelt)
		return t, nil
	}
	t.spelt = withoutCalls(withoutLaTeX(t.spelt))
	var f *fault.Fault
	if t.Bytes, f = withoutDiagrams(respell(t.spelt)); f != nil {
		f.Offset = t.Origin(f.Offset)
		return nil, f
	}
	return t, nil
}

// Origin is where in the original document an offset in Bytes came from, and Nowhere
// stays so. Only faults need it, so it goes through the text again and nothing is kept for it.
func (t *Text) Origin(offset int) int {
	if len(t.Bytes) < len(t.spelt) { // or else no edit moved anything
		for e := range edits(t.spelt) {
			if offset < e.at+len(e.with) {
				offset = min(offset, e.at)
				break
			}
			offset += e.size - len(e.with)
		}
	}
	if n := sort.Search(len(t.pieces), func(n int) bool { return t.pieces[n].at > offset }); n > 0 {
		p := t.pieces[n-1]
		return p.origin + min(offset-p.at, p.size)
	}
	return offset
}
