package scan

import (
	"bytes"
	"math"
	"strconv"
	"unicode/utf8"
)

// flaw is what keeps a number from being a cell.
type flaw uint8

const (
	sound flaw = iota
	// pointed and thousandLike are whole numbers written as decimals: 2.0, and
	// 2.000, which is two thousand in much of Europe.
	pointed
	thousandLike

	fractional
	tooLarge
	splitInvisibly
)

func (f flaw) fatal() bool { return f >= fractional }

// parseNumber reads a word as a decimal number in any common spelling.
func parseNumber(text []byte) (value int32, f flaw, ok bool) {
	const alwaysFits = 9
	if len(text) == 0 {
		return 0, sound, false
	}
	digits, size := text, 0
	sign, signSize := rune(text[0]), 1
	if sign >= utf8.RuneSelf {
		sign, signSize = utf8.DecodeRune(text)
	}
	if sign == '+' || isMinus(sign) {
		digits = text[signSize:]
	}
	for ; size < min(len(digits), alwaysFits) && isDigit(digits[size]); size++ {
		value = value*10 + int32(digits[size]-'0')
	}
	switch rest := string(digits[size:min(len(digits), size+3)]); rest {
	case "":
	case ".", ".0":
		f = pointed
	default:
		if size == 0 && rest[0] < utf8.RuneSelf && rest[0] != '.' {
			return 0, sound, false
		}
		return parseSpelling(text)
	}
	if isMinus(sign) {
		value = -value
	}
	return value, f, size > 0
}

func isMinus(r rune) bool { return r == '-' || r == '−' || r >= '‐' && r <= '–' }

// parseSpelling handles long numbers, invisible characters, points and exponents.
func parseSpelling(text []byte) (int32, flaw, bool) {
	var buffer [48]byte
	plain, f := buffer[:0], sound
	afterInvisible, hasDigit := false, false
	for rest := text; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		rest = rest[size:]
		if r >= '＋' && r <= '９' {
			r += '0' - '０' // the full-width forms of East Asian keyboards
		}
		switch {
		case isInvisible(r):
			afterInvisible = true
			continue
		case isMinus(r):
			r = '-'
		case r >= '0' && r <= '9':
			if afterInvisible && len(plain) > 0 && isDigit(plain[len(plain)-1]) {
				f = splitInvisibly
			}
			hasDigit = true
		case r != '+' && r != '-' && r != '.' && r != 'e' && r != 'E':
			return 0, sound, false
		}
		if len(plain) == len(buffer) {
			return 0, tooLarge, hasDigit
		}
		plain, afterInvisible = append(plain, byte(r)), false
	}
	if !hasDigit {
		return 0, sound, false
	}
	_, decimals, _ := bytes.Cut(plain, []byte("."))
	// A float64 holds every 32-bit value exactly. One out of its range is Inf.
	value, err := strconv.ParseFloat(string(plain), 64)
	switch {
	case err != nil && !math.IsInf(value, 0):
		return 0, sound, false
	case f != sound:
		return 0, f, true
	case value != math.Trunc(value) || !bytes.ContainsAny(plain, "eE") && len(bytes.Trim(decimals, "0")) > 0:
		return 0, fractional, true
	case value < math.MinInt32 || value > math.MaxInt32:
		return 0, tooLarge, true
	case value != 0 && math.Abs(value) < 1000 && bytes.HasSuffix(plain, []byte(".000")):
		f = thousandLike
	case bytes.IndexByte(plain, '.') >= 0:
		f = pointed
	case bytes.ContainsAny(plain, "eE") && bytes.IndexByte(plain, '+') < 0:
		return 0, sound, false // no program prints 1e2; it is likelier a slip
	}
	return int32(value), f, true
}

// cellFault explains why a word or a flawed number is not a cell.
func cellFault(text []byte, tok token) *Fault {
	written := text[tok.start:tok.end]
	quoted := Quoted(bytes.Trim(written, `"`))
	switch {
	case len(written) > 0 && written[0] == '"':
		return faultAt(tok.start, "Use whole numbers, with no mark between thousands.", "%s has a mark between its digits.", quoted)
	case tok.flaw == fractional:
		return faultAt(tok.start, "Use whole numbers, with no mark between thousands.", "%s is not a whole number.", quoted)
	case tok.flaw == tooLarge:
		return faultAt(tok.start, "Keep values between -2147483648 and 2147483647.", "%s is past the limit of 32 bits.", quoted)
	case tok.flaw == splitInvisibly:
		return faultAt(tok.start, "Type it again, as one number or two.", "%s has an invisible character between its digits.", quoted)
	case isOneOf(written, "...", "…", "..", "⋮"):
		return faultAt(tok.start, "Print all of it, for example with print(grid.tolist()).", "%s shows that the grid was cut short when it was printed.", quoted)
	case !utf8.Valid(written):
		return faultAt(tok.start, "Save the file as UTF-8.", "%s holds a byte that is not UTF-8.", quoted)
	}
	return faultAt(tok.start, "Write a whole number here; if this is talk, put the grid in a code block.", "%s is not a number.", quoted)
}
