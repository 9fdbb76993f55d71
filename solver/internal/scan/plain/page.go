package plain

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/goldpath/solver/internal/scan/lex"
)

var pageMark = lex.Pattern(`(?i)^<(!doctype html|html|br ?/?>|/(p|pre|div|td|title|h\d|code|li|span|strong|b)>)`)

// IsPage looks for HTML among the first tags of a text.
func IsPage(text []byte) bool {
	text = text[:min(len(text), 64<<10)]
	for range 200 {
		at := bytes.IndexByte(text, '<')
		if at < 0 {
			break
		}
		if pageMark().Match(text[at:min(len(text), at+16)]) {
			return true
		}
		text = text[at+1:]
	}
	return false
}

// piece is a stretch of a page's text, and the stretch of HTML that it came from.
type piece struct{ at, origin, size int }

// page is the text of a web page, or of Markdown with HTML in it.
type page struct {
	text   []byte
	pieces []piece
	names  []string

	origin  int       // of the token at hand
	hidden  atom.Atom // the element whose content is not shown
	inRow   bool      // of a table, which must stay one line
	inPre   bool
	heading int // where the latest began
}

func readPage(source []byte) *page {
	p := &page{text: make([]byte, 0, len(source))}
	tokens := html.NewTokenizer(bytes.NewReader(source))
	for {
		kind := tokens.Next()
		size := len(tokens.Raw())
		switch kind {
		case html.ErrorToken:
			p.write(source[p.origin:], len(source)-p.origin) // what began like a tag, and never ended
			return p
		case html.TextToken:
			p.write(tokens.Text(), size)
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			name, _ := tokens.TagName()
			if element := atom.Lookup(name); element != 0 {
				p.tag(element, kind, tokens)
			} else if !bytes.ContainsAny(name, "-:") { // not a custom element, but vector<int> or a row of arrows
				p.write(source[p.origin:p.origin+size], size)
			}
		default:
		}
		p.origin += size
	}
}

func (p *page) write(text []byte, size int) {
	if p.hidden != 0 || len(text) == 0 {
		return
	}
	cut := 0
	if p.inRow && !p.inPre {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte(" "))
	} else if !p.inPre && bytes.HasSuffix(p.text, []byte("\n")) {
		trimmed := bytes.TrimPrefix(bytes.TrimPrefix(text, []byte("\r")), []byte("\n")) // the one after a <br>
		text, cut = trimmed, len(text)-len(trimmed)
	}
	p.pieces = append(p.pieces, piece{len(p.text), p.origin + cut, size - cut})
	p.text = append(p.text, text...)
}

func (p *page) tag(element atom.Atom, kind html.TokenType, tokens *html.Tokenizer) {
	opens, mark := kind != html.EndTagToken, ""
	if p.hidden != 0 {
		if !opens && element == p.hidden {
			p.hidden = 0
		}
		return
	}
	switch element {
	case atom.Script, atom.Style, atom.Svg, atom.Noscript, atom.Template, atom.Button, atom.Select, atom.Math:
		if kind == html.StartTagToken {
			p.hidden = element
		}
	case atom.Link, atom.Meta:
		p.address(tokens)
	case atom.Title, atom.H1, atom.H2, atom.H3:
		if name := strings.TrimSpace(string(p.text[p.heading:])); !opens && name != "" {
			p.names = append(p.names, name)
		}
		p.heading, mark = len(p.text), "\n"
	case atom.Pre:
		p.inPre, p.inRow, mark = opens, false, "\n```\n"
	case atom.Tr, atom.Table, atom.Br:
		p.inRow, mark = opens && element == atom.Tr, "\n"
	case atom.Td, atom.Th:
		if opens {
			mark = "| "
		}
	case atom.Sup, atom.Sub:
		if opens {
			mark = "^" // or 10<sup>4</sup> would be 104
		}
	case atom.P, atom.Div, atom.Li, atom.Ul, atom.Ol, atom.H4, atom.H5, atom.H6, atom.Section, atom.Blockquote, atom.Dt, atom.Dd, atom.Hr:
		if !p.inRow && !bytes.HasSuffix(p.text, []byte("\n")) {
			mark = "\n"
		}
	default:
	}
	p.text = append(p.text, mark...)
}

// address keeps the address or title that a page gives itself in its head.
func (p *page) address(tokens *html.Tokenizer) {
	var value string
	names := false
	for more := true; more; {
		var key, written []byte
		if key, written, more = tokens.TagAttr(); string(key) == "href" || string(key) == "content" {
			value = string(written)
		}
		names = names || slices.Contains([]string{"canonical", "og:url", "og:title"}, string(written))
	}
	if names && value != "" {
		p.names = append(p.names, value)
	}
}
