package lex

import (
	"bytes"
	"math"
	"strconv"
)

// Flaw is what keeps a field from being a plain whole number.
type Flaw uint8

// The flaws. Pointed and ThousandLike are whole numbers written as decimals:
// 2.0, and 2.000, which is two thousand in much of Europe.
const (
	Sound Flaw = iota
	Pointed
	ThousandLike
	Fractional
	TooLarge
	NoNumber
)

var frameEnds = [256]byte{'[': ']', '{': '}', '<': '>', '*': '*', '!': '!'}

// Bare takes the quotes and Markdown's ** off a field, and the marks of a path, as in [8] or *8*.
func Bare(field []byte) []byte {
	for len(field) > 0 {
		switch last := len(field) - 1; {
		case kinds[field[0]] == Quote:
			field = field[1:]
		case kinds[field[last]] == Quote:
			field = field[:last]
		case last > 1 && field[0] == '*' && field[1] == '*':
			field = field[2:]
		case last > 1 && field[last] == '*' && field[last-1] == '*':
			field = field[:last-1]
		case last > 1 && frameEnds[field[0]] == field[last] && field[last] != 0:
			return field[1:last]
		default:
			return field
		}
	}
	return field
}

// Number reads a bare field as a decimal number in any common spelling.
func Number(field []byte) (int32, Flaw) {
	const alwaysFits = 9 // digits
	digits, sign := field, int32(1)
	if len(field) > 0 && (field[0] == '+' || field[0] == '-') {
		if digits = field[1:]; field[0] == '-' {
			sign = -1
		}
	}
	size, value := 0, int32(0)
	for ; size < min(len(digits), alwaysFits) && IsDigit(digits[size]); size++ {
		value = value*10 + int32(digits[size]-'0')
	}
	switch rest := digits[size:]; {
	case size == 0 && (len(rest) < 2 || rest[0] != '.' || !IsDigit(rest[1])):
		return 0, NoNumber
	case len(rest) == 0:
		return sign * value, Sound
	case string(rest) == ".000" && value > 0 && value < 1000:
		return sign * value, ThousandLike
	case rest[0] == '.' && len(bytes.TrimRight(rest, "0")) == 1:
		return sign * value, Pointed
	}
	return longNumber(field)
}

// longNumber handles many digits, fractions and exponents.
func longNumber(field []byte) (int32, Flaw) {
	head := Head(field, 48)
	if len(bytes.Trim(head, "0123456789+-.eE")) > 0 {
		return 0, NoNumber
	}
	_, decimals, pointed := bytes.Cut(head, []byte("."))
	exponent := bytes.ContainsAny(head, "eE")
	// A float64 holds every 32-bit value exactly. One out of its range is Inf.
	value, err := strconv.ParseFloat(string(head), 64)
	switch {
	case err != nil && !math.IsInf(value, 0):
		return 0, NoNumber
	case len(field) > len(head), value < math.MinInt32, value > math.MaxInt32:
		return 0, TooLarge
	case value != math.Trunc(value), !exponent && len(bytes.Trim(decimals, "0")) > 0:
		return 0, Fractional
	case pointed:
		return int32(value), Pointed
	case exponent && bytes.IndexByte(head, '+') < 0:
		return 0, NoNumber // no program prints 1e2; it is likelier a slip
	}
	return int32(value), Sound
}

// Int reads digits that a pattern has matched. Too many give the largest number, which is past every limit.
func Int(digits []byte) int {
	n, _ := strconv.Atoi(string(digits))
	return n
}

// IsInfinity reports whether a bare field is a name for the largest number.
func IsInfinity(field []byte) bool {
	return IsOneOf(field, "inf", "∞", "int_max", "integer.max_value", "math.inf")
}

// IsNumber reports whether a field is a number, even one that cannot be a cell.
func IsNumber(field []byte) bool {
	_, flaw := Number(Bare(field))
	return flaw != NoNumber || IsInfinity(field)
}
