package gateway

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/http/httputil"
	"net/url"
	"strings"

	"github.com/gorilla/websocket"
)

// dialer connects through l, and to elsewhere if that is not nil. The TLS and any
// proxy are left to the transport, so that l sees plain frames.
func (l *link) dialer(transport *http.Transport, elsewhere *url.URL) *websocket.Dialer {
	// discordgo keeps its first URL for good, and only this hook sees the request
	// before it is dialled.
	connect := func(request *http.Request) (*url.URL, error) {
		if elsewhere != nil {
			request.Host, request.URL.Host = elsewhere.Host, elsewhere.Host
			request.URL.Path = strings.TrimSuffix(elsewhere.Path, "/") + "/"
		}
		return nil, l.upgrade(transport, request)
	}
	connected := func(context.Context, string, string) (net.Conn, error) { return l, nil }
	return &websocket.Dialer{Proxy: connect, NetDialContext: connected, NetDialTLSContext: connected}
}

// upgrade sends the request that opens a WebSocket. The link takes the connection
// over, and begins by passing the response on, for the dialer to check.
func (l *link) upgrade(transport *http.Transport, request *http.Request) error {
	trace := &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { l.Conn = got.Conn }}
	response, err := transport.RoundTrip(request.WithContext(httptrace.WithClientTrace(l.alive, trace)))
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusSwitchingProtocols {
		response.Body.Close()
		return fmt.Errorf("%w: HTTP %d", websocket.ErrBadHandshake, response.StatusCode)
	}
	context.AfterFunc(l.alive, func() { l.Close() })
	head, err := httputil.DumpResponse(response, false)
	l.in, l.approved = bufio.NewReaderSize(io.MultiReader(bytes.NewReader(head), response.Body), 32<<10), len(head)
	return err
}
