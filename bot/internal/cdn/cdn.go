// Package cdn downloads attachments, from Discord only.
package cdn

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
)

var errForeignHost = errors.New("the file is not on one of Discord's hosts")

// Client is safe for concurrent use.
type Client struct {
	http  *http.Client
	limit int64
}

// New makes a Client that trusts Discord's CDN and the origin of api. A download
// fails once it has taken longer than timeout or goes beyond limit bytes.
func New(api *url.URL, transport http.RoundTripper, timeout time.Duration, limit int64) *Client {
	return &Client{http: &http.Client{Transport: guard{api, transport}, Timeout: timeout}, limit: limit}
}

// Open starts a download. Its errors never hold the signed URL.
func (c *Client) Open(ctx context.Context, file wire.Attachment) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, file.URL, nil)
	if err != nil {
		return nil, fmt.Errorf("download: %w", rest.WithoutURL(err))
	}
	request.Header.Set("User-Agent", rest.UserAgent)
	response, err := c.http.Do(request)
	if err != nil {
		return nil, fmt.Errorf("download: %w", rest.WithoutURL(err))
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, fmt.Errorf("download: HTTP %d", response.StatusCode)
	}
	body := &download{ReadCloser: http.MaxBytesReader(nil, response.Body, c.limit), missing: response.ContentLength}
	if response.ContentLength < 0 {
		// Without a length, a lost connection can pass for the end of the file.
		body.missing = file.Size
	}
	return body, nil
}

// download is a body that cannot end early without an error.
type download struct {
	io.ReadCloser
	missing int64
}

func (d *download) Read(p []byte) (int, error) {
	n, err := d.ReadCloser.Read(p)
	d.missing -= int64(n)
	// Neither kind of EOF is passed on, as callers of io.ReadFull take both to
	// mean a short file.
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) && d.missing > 0 {
		return n, errors.New("download: cut off")
	}
	return n, err
}

// guard refuses other hosts. As a transport, it sees each redirect too.
type guard struct {
	api  *url.URL
	next http.RoundTripper
}

func (g guard) RoundTrip(request *http.Request) (*http.Response, error) {
	if !g.allows(request.URL) {
		return nil, errForeignHost
	}
	return g.next.RoundTrip(request)
}

func (g guard) allows(u *url.URL) bool {
	switch u.Scheme + "://" + u.Host {
	case "https://cdn.discordapp.com", "https://media.discordapp.net", g.api.Scheme + "://" + g.api.Host:
		return true
	}
	return false
}
