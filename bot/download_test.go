package bot_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
)

// measure is an App that says what reading the first file gave.
func measure(ctx context.Context, request commands.Request) commands.Reply {
	body, err := request.Files[0].Open(ctx)
	if err != nil {
		return private(say(describe(err)))
	}
	defer body.Close()
	n, err := io.Copy(io.Discard, body)
	return private(say(fmt.Sprint(n, " bytes, ", describe(err))))
}

// describe gives one name to a timeout, whose text depends on which of net/http's
// timers fires first.
func describe(err error) string {
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return "timed out"
	}
	return fmt.Sprint(err)
}

func (w *world) upload(size int) string {
	w.t.Helper()
	return w.ann.Slash("solve", discordtest.Options{"file": discordtest.File{Name: "grid.txt", Data: make([]byte, size)}}).Text
}

func TestDownloadIsCapped(t *testing.T) {
	w := serving(t, measure)
	equal(t, "a small file", w.upload(100), "100 bytes, <nil>")
	equal(t, "a large one", w.upload(commands.MaxFileSize+100), fmt.Sprint(commands.MaxFileSize+1, " bytes, http: request body too large"))
}

func TestFailedDownloadsAreErrors(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("a redirect to another origin was followed")
	}))
	t.Cleanup(elsewhere.Close)

	for want, fault := range map[string]discordtest.Fault{
		"download: HTTP 404":                                  {Status: http.StatusNotFound},
		"50 bytes, download: cut off":                         {Hangup: true},
		"download: the file is not on one of Discord's hosts": {RedirectTo: elsewhere.URL + "/grid.txt?hm=1"},
	} {
		t.Run(want, func(t *testing.T) {
			w := serving(t, measure)
			fault.Route = discordtest.RouteDownload
			w.Inject(fault)
			equal(t, "result", w.upload(100), want)
		})
	}
}

func TestStalledDownloadTimesOut(t *testing.T) {
	w := serving(t, measure, tuned(func(t *bot.Tuning) { t.Download = 200 * time.Millisecond }))
	w.Inject(discordtest.Fault{Route: discordtest.RouteDownload, Hold: make(chan struct{})})
	contains(t, w.upload(100), "timed out")
}
