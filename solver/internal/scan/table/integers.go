package table

import (
	"encoding/binary"
	"math/bits"
)

// endsPlainCell holds the bytes that surely end a number.
var endsPlainCell = [256]bool{' ': true, '\t': true, '\r': true, '\n': true, ',': true, ';': true}

// integers reads numbers of up to seven characters, with sep and perhaps spaces
// between them. It gives their count, and an offset between the last and whatever follows.
//
// The digits of a number are read as one word. A loop over them would mispredict
// a branch at almost every number, which costs more than all this arithmetic. The
// loop does nothing else, so that all it needs stays in registers.
func integers(text []byte, cells []int32, sep byte) (count, at int) {
	const ones = 0x0101010101010101
	for ; at+8 <= len(text); at++ {
		chunk := binary.LittleEndian.Uint64(text[at : at+8 : len(text)])
		if byte(chunk) == ' ' {
			continue
		}

		// Turn a minus into a zero. The last byte must end the number.
		var negative uint64
		if byte(chunk) == '-' {
			negative = 1
		}
		digits := chunk ^ ones*'0'
		size := bits.TrailingZeros64(((digits+ones*(0x80-10))|digits)&(ones*0x80&^0xff)|1<<63) / 8
		digits ^= negative * ('-' ^ '0')
		next := text[at+size]
		if byte(digits) > 9 || uint64(size) == negative || next != sep && !endsPlainCell[next] {
			break
		}

		// Drop what follows the number, and fold its digits into pairs, fours and eights.
		digits <<= uint(-size*8) % 64
		digits = digits * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
		digits = digits * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
		digits = digits * (10000<<32 + 1) >> 32

		cells[count] = int32((digits ^ -negative) + negative)
		count++
		if at += size; next != sep {
			break
		}
	}
	return count, at
}
