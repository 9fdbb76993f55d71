package gateway

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// Probe connects to a gateway as a shard would, and hangs up after its hello. It
// spends no identify.
func Probe(ctx context.Context, transport *http.Transport, address string) error {
	l := newLink(30 * time.Second)
	defer l.end(nil)
	defer context.AfterFunc(ctx, func() { l.end(ctx.Err()) })()
	address += "/?v=10&encoding=json"
	socket, _, err := l.dialer(transport, nil).Dial(address, nil) //nolint:bodyclose // an upgrade has no body
	if err != nil {
		return err
	}
	var first frame
	if err := socket.ReadJSON(&first); err != nil {
		return err
	}
	if first.Op != opHello {
		return fmt.Errorf("it began with op %d, not a hello", first.Op)
	}
	return nil
}
