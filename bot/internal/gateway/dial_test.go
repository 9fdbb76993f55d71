package gateway

import (
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

func TestTheGatewayIsReachedThroughAProxy(t *testing.T) {
	server := httptest.NewTLSServer(scriptedGateway(t, []int{2}, 1024))
	defer server.Close()
	roots := x509.NewCertPool()
	roots.AddCert(server.Certificate())

	for _, start := range []func(http.Handler) *httptest.Server{httptest.NewServer, httptest.NewTLSServer} {
		var tunnels atomic.Int32
		proxy := start(tunnelTo(t, server.Listener.Addr().String(), &tunnels))
		defer proxy.Close()
		for password, want := range map[string]string{"right": "4000", "wrong": "Proxy Authentication Required"} {
			via := &url.URL{Scheme: strings.Split(proxy.URL, ":")[0], Host: proxy.Listener.Addr().String(), User: url.UserPassword("ann", password)}
			transport := trusting(roots)
			transport.Proxy = http.ProxyURL(via)
			err := serveOnce(t, server, Config{Transport: transport, Handle: func(Event) {}})
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s with the %s password: got %v", via.Scheme, password, err)
			}
		}
		if tunnels.Load() != 1 {
			t.Errorf("%d tunnels, want 1", tunnels.Load())
		}
	}
}

func TestARefusedUpgradeGivesItsStatus(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	err := Probe(t.Context(), &http.Transport{}, "ws"+strings.TrimPrefix(server.URL, "http"))
	if err == nil || !strings.Contains(err.Error(), "HTTP 404") {
		t.Errorf("got %v", err)
	}
}

// tunnelTo is a proxy that connects ann to one address.
func tunnelTo(t *testing.T, address string, tunnels *atomic.Int32) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Host != address || r.Header.Get("Proxy-Authorization") != "Basic YW5uOnJpZ2h0" {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		far, err := new(net.Dialer).DialContext(r.Context(), "tcp", address)
		if err != nil {
			t.Error(err)
			return
		}
		defer far.Close()
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			t.Error(err)
			return
		}
		defer near.Close()
		tunnels.Add(1)
		// The client reports any failure.
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
	}
}
