package gateway

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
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
	buffered, err := in.Peek(min(next.size, in.Size()))
	if err != nil {
		return frame{}, err
	}
	switch payload := buffered[headerSize:]; {
	case kind == websocket.CloseMessage:
		return frame{}, &websocket.CloseError{Code: bigEndian(payload[:min(2, length)])}
	case kind != websocket.TextMessage || hideName(payload):
	case length <= maxControlSize:
		_ = json.Unmarshal(payload, &next) // the first fragment of a long message stays opNone
	}
	return next, nil
}

// hideName puts a frequent event's name in lower case, and reports whether there was one.
// discordgo decodes each event that it knows, for nobody, at four times what our own
// decoding costs. Users' text cannot match, as its quotes are escaped.
func hideName(payload []byte) bool {
	const key = `"t":"`
	for _, name := range []string{"INTERACTION_CREATE", "MESSAGE_CREATE", "MESSAGE_UPDATE"} {
		if at := bytes.Index(payload, []byte(key+name+`"`)); at >= 0 {
			copy(payload[at+len(key):], strings.ToLower(name))
			return true
		}
	}
	return false
}

// bigEndian reads a number of up to eight bytes.
func bigEndian(b []byte) int {
	var padded [8]byte
	copy(padded[8-len(b):], b)
	return int(binary.BigEndian.Uint64(padded[:]))
}

// peekUpgrade gives the size of the HTTP response that precedes the frames.
func peekUpgrade(in *bufio.Reader) (int, error) {
	for size := 1; ; size++ {
		head, err := in.Peek(size)
		if err != nil || bytes.HasSuffix(head, []byte("\r\n\r\n")) {
			return size, err
		}
	}
}
