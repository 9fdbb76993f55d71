package scan

import (
	"bufio"
	"bytes"
	"cmp"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// Decode reads UTF-8, or UTF-16 with its byte-order mark, as UTF-8. size is the
// expected number of bytes, or 0 if unknown. The error is the reader's own.
func Decode(r io.Reader, size int64) ([]byte, *fault.Fault, error) {
	if size > fault.MaxBytes {
		return nil, fault.TooManyBytes(), nil
	}
	limited := &io.LimitedReader{R: r, N: fault.MaxBytes + 1}
	// The transformer asks for 4 KiB at a time, too little for a system call.
	buffered := bufio.NewReaderSize(limited, int(min(cmp.Or(size, fault.MaxBytes), 64<<10)))
	decoded := bytes.NewBuffer(lex.Reserve[byte](int(max(size, 0)) + bytes.MinRead))
	if _, err := decoded.ReadFrom(transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))); err != nil {
		return nil, nil, err
	}
	if limited.N == 0 {
		return nil, fault.TooManyBytes(), nil
	}
	// Pictures and workbooks have a zero byte in their header.
	text := decoded.Bytes()
	if head := text[:min(len(text), 1024)]; bytes.IndexByte(head, 0) >= 0 || bytes.HasPrefix(head, []byte("%PDF-")) {
		return nil, fault.At(fault.Nowhere, "Paste the puzzle as text, or save it as CSV (UTF-8).",
			"That is not plain text: it looks like a picture, a PDF or a workbook."), nil
	}
	return text, nil, nil
}
