package gateway

import (
	"bufio"
	"encoding/json"
	"regexp"
	"slices"
)

// Event is a dispatch, not yet decoded. It lasts only until Handle returns.
type Event struct {
	Shard Shard
	Name  string

	message []byte // with the data under "d"
}

// Decode reads the event's data.
func (e Event) Decode(into any) error {
	return json.Unmarshal(e.message, &struct {
		Data any `json:"d"`
	}{into})
}

// quickEvent is a dispatch that goes round discordgo, which would decode all of it
// for nobody, at five times what our own decoding costs.
type quickEvent struct {
	name     string
	sequence []byte
	message  []byte
}

// Discord begins a dispatch this way, but does not promise to. Any other goes
// through discordgo, and so do READY and RESUMED, which it needs.
var quickStart = regexp.MustCompile(`^\{"t":"([A-Z]+_[A-Z_]+)","s":(\d{1,18}),"op":0,"d":`)

func quickEventOf(message []byte) *quickEvent {
	found := quickStart.FindSubmatch(message)
	if found == nil {
		return nil
	}
	return &quickEvent{string(found[1]), found[2], message}
}

// leaveSequence cuts the event's frame down to its sequence number, which discordgo
// must have for heartbeats and resumes, and gives the size of what is left.
func (e *quickEvent) leaveSequence(in *bufio.Reader, size int) (int, error) {
	text := slices.Concat([]byte(`{"op":0,"s":`), e.sequence, []byte(`}`))
	short := append([]byte{wholeText, byte(len(text))}, text...)
	if _, err := in.Discard(size - len(short)); err != nil {
		return 0, err
	}
	rest, err := in.Peek(len(short))
	return copy(rest, short), err
}
