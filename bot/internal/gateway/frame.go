package gateway

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opIdentify       = 2
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11
	opNone           = -1 // of a frame that is no short, whole gateway message
)

// maxControlSize is more than any message but a dispatch needs.
const maxControlSize = 1024

// frame is what can be told of a WebSocket frame without consuming it.
type frame struct {
	size int             // header included
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
}

// peekFrame looks at the next frame from the server (RFC 6455, section 5.2).
// A close frame gives a *websocket.CloseError.
func peekFrame(in *bufio.Reader) (frame, error) {
	start, err := in.Peek(2)
	if err != nil {
		return frame{}, err
	}
	kind, length, headerSize := int(start[0]&0x0f), int(start[1]&0x7f), 2
	if extra := map[int]int{126: 2, 127: 8}[length]; extra > 0 {
		headerSize += extra
		header, err := in.Peek(headerSize)
		if err != nil {
			return frame{}, err
		}
		if length = bigEndian(header[2:]); length < 0 {
			return frame{}, errors.New("frame of impossible length")
		}
	}
	next := frame{size: headerSize + length, Op: opNone}
	if length > maxControlSize {
		return next, nil
	}

	whole, err := in.Peek(next.size)
	if err != nil {
		return frame{}, err
	}
	switch payload := whole[headerSize:]; kind {
	case websocket.CloseMessage:
		return frame{}, &websocket.CloseError{Code: bigEndian(payload[:min(2, length)])}
	case websocket.TextMessage:
		_ = json.Unmarshal(payload, &next) // the first fragment of a long message stays opNone
	}
	return next, nil
}

// bigEndian reads a number of up to eight bytes.
func bigEndian(b []byte) int {
	var padded [8]byte
	copy(padded[8-len(b):], b)
	return int(binary.BigEndian.Uint64(padded[:]))
}
