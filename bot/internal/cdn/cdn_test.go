package cdn

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"example.com/goldpath/bot/internal/wire"
)

func parse(t *testing.T, link string) *url.URL {
	t.Helper()
	u, err := url.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func TestAllowedHosts(t *testing.T) {
	g := guard{api: parse(t, "http://127.0.0.1:8080/api/v10")}
	for link, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.txt?hm=3": true,
		"https://media.discordapp.net/attachments/1/2/a.txt":    true,
		"http://127.0.0.1:8080/attachments/a.txt":               true,
		"http://cdn.discordapp.com/a.txt":                       false,
		"https://cdn.discordapp.com:8443/a.txt":                 false,
		"https://cdn.discordapp.com.invalid/a.txt":              false,
		"https://cdn.discordapp.com@other.invalid/a.txt":        false,
		"http://127.0.0.1:8081/a.txt":                           false,
		"file:///a.txt":                                         false,
	} {
		if got := g.allows(parse(t, link)); got != want {
			t.Errorf("%s: allowed is %v", link, got)
		}
	}
}

func TestBodyWithoutALengthMustReachTheAnnouncedSize(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Transfer-Encoding", "identity") // the body ends when the connection does
		_, _ = io.WriteString(w, "12345")
	}))
	defer server.Close()
	client := New(parse(t, server.URL), server.Client().Transport, time.Minute, 100)

	for announced, cutOff := range map[int64]bool{5: false, 6: true} {
		body, err := client.Open(t.Context(), wire.Attachment{URL: server.URL, Size: announced})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.ReadAll(body); (err != nil) != cutOff {
			t.Errorf("5 bytes of %d: got %v", announced, err)
		}
		body.Close()
	}
}

func TestErrorsHideTheSignature(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer server.Close()
	client := New(parse(t, server.URL), server.Client().Transport, time.Minute, 100)

	for _, path := range []string{"/a.txt", "/%zz"} {
		_, err := client.Open(t.Context(), wire.Attachment{URL: server.URL + path + "?hm=secret"})
		if err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
