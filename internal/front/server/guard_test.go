package server

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

func TestOnlyKnownHostNamesAreAnswered(t *testing.T) {
	s := newSite(t, Options{Hosts: []string{"Club.local"}, PublicURL: &url.URL{Scheme: "https", Host: "chess.example.org"}})
	for _, host := range []string{"localhost:8064", "app.localhost", "[::1]:8064", "192.168.1.20", "club.LOCAL.:8064", "chess.example.org"} {
		decoded[wire.Info](s.call("GET /api/server", nil, "Host", host))
	}
	for _, host := range []string{"other.example", "localhost.other.example", "127.0.0.1.other.example:8064"} {
		s.call("GET /api/server", nil, "Host", host, "X-Forwarded-Host", "localhost").refused(http.StatusForbidden, "bad-host")
		s.call("GET /", nil, "Host", host).refused(http.StatusForbidden, "bad-host")
	}
}

func TestOtherSitesAreKeptAway(t *testing.T) {
	s := newSite(t, Options{})
	m := s.newMatch(wire.NewGame{})
	for _, origin := range []string{"https://other.example", "null", "http://127.0.0.1:1"} {
		s.call("POST /api/games", "{}", "Origin", origin).refused(http.StatusForbidden, "bad-origin")
		_, response, err := websocket.Dial(t.Context(), s.url+m.path+"/ws", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if err == nil || response.StatusCode != http.StatusForbidden {
			t.Errorf("a socket from %s: %v", origin, err)
		}
	}
	s.call("GET /api/export", nil, "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image").refused(http.StatusForbidden, "bad-origin")
	decoded[wire.Created](s.call("POST /api/games", "{}", "Origin", s.url))
	if link := s.call("GET /game/"+m.id, nil, "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"); link.status != http.StatusOK {
		t.Errorf("following an invitation from another site: %d", link.status)
	}
}

func TestEveryAnswerHasTheSecurityHeaders(t *testing.T) {
	s := newSite(t, Options{})
	for _, path := range []string{"/", "/assets/app.js", "/api/server", "/api/nothing"} {
		header := s.call("GET "+path, nil).header
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") ||
			header.Get("Referrer-Policy") != "no-referrer" || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has %v", path, header)
		}
	}
}

func TestForwardedAddressesAreBelievedOnlyFromTrustedProxies(t *testing.T) {
	s := New(Options{Service: new(service.Service), TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}})
	for _, c := range []struct{ from, forwarded, want string }{
		{"192.0.2.1:9", "198.51.100.1", "192.0.2.1"},
		{"10.0.0.1:9", "198.51.100.1", "198.51.100.1"},
		{"[::ffff:10.0.0.1]:9", "198.51.100.1:443", "198.51.100.1"},
		{"10.0.0.1:9", "203.0.113.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"},
		{"10.0.0.1:9", "203.0.113.5, unknown", "10.0.0.1"},
		{"10.0.0.1:9", "", "10.0.0.1"},
	} {
		got := s.peerOf(&http.Request{RemoteAddr: c.from, Header: http.Header{"X-Forwarded-For": {c.forwarded}}})
		if got.String() != c.want {
			t.Errorf("%q from %s is %s, want %s", c.forwarded, c.from, got, c.want)
		}
	}
}

func TestOnlyTheMachinesOwnBrowserIsAtTheHost(t *testing.T) {
	const here = "127.0.0.1:9"
	for _, c := range []struct {
		options          Options
		from, host, name string // and a header with that name
		value            string
		want             bool
	}{
		{from: here, host: "localhost:8064", name: "Sec-Fetch-Site", value: "same-origin", want: true},
		{from: "[::1]:9", host: "[::1]:8064", want: true},
		{from: "192.0.2.1:9", host: "localhost:8064"},
		{from: here, host: "192.0.2.1:8064"},
		{from: here, host: "localhost", name: "Sec-Fetch-Site", value: "cross-site"},
		{from: here, host: "localhost", name: "Sec-Fetch-Site", value: "same-site"},
		{from: here, host: "localhost", name: "X-Forwarded-For", value: "127.0.0.1"},
		{from: here, host: "localhost", name: "Forwarded", value: "for=192.0.2.1"},
		{from: here, host: "localhost", options: Options{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}},
		{from: here, host: "localhost", options: Options{PublicURL: &url.URL{Scheme: "https", Host: "chess.example.org"}}},
	} {
		c.options.Service = new(service.Service)
		raw := httptest.NewRequest(http.MethodGet, "/", nil)
		raw.RemoteAddr, raw.Host = c.from, c.host
		raw.Header.Set(c.name, c.value)
		if r, _ := New(c.options).newRequest(httptest.NewRecorder(), raw, &route{Operation: &service.Operation{}}); r.caller.AtHost != c.want {
			t.Errorf("%+v: got %v", c, r.caller.AtHost)
		}
	}
}

func TestInvitationsUseAnAddressThatAGuestCanOpen(t *testing.T) {
	const lan = "http://192.168.1.20:8064"
	network := func() Network { return Network{Origin: lan} }
	secure := []string{"Host", "192.0.2.1", "X-Forwarded-Proto", "https"}
	for _, c := range []struct {
		options Options
		headers []string
		want    string
	}{
		{Options{}, nil, `null`},
		{Options{Network: network}, nil, `"` + lan + `"`},
		{Options{Network: network}, secure, `"http://192.0.2.1"`},
		{Options{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}, secure, `"https://192.0.2.1"`},
		{Options{Network: network, PublicURL: &url.URL{Scheme: "https", Host: "chess.example.org"}}, nil, `"https://chess.example.org"`},
	} {
		expect(t, "the origin", decoded[wire.Info](newSite(t, c.options).call("GET /api/server", nil, c.headers...)).Origin, c.want)
	}
}

type withOrigin struct {
	http.RoundTripper
	origin string
}

func (o withOrigin) RoundTrip(r *http.Request) (*http.Response, error) {
	r.Header.Set("Origin", o.origin)
	return o.RoundTripper.RoundTrip(r)
}

func TestAGameIsPlayedThroughATLSProxyThatRewritesTheHost(t *testing.T) {
	var backend *url.URL
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(backend)
		r.SetXForwarded()
	}})
	public := &url.URL{Scheme: "https", Host: proxy.Listener.Addr().String()}
	backend, _ = url.Parse(newSite(t, Options{PublicURL: public}).url)
	proxy.StartTLS()
	defer proxy.Close()

	browser := client.New(proxy.URL, client.Options{HTTP: &http.Client{Transport: withOrigin{proxy.Client().Transport, proxy.URL}}})
	created, err := browser.Create(t.Context(), wire.NewGame{Side: wire.ChooseBoth})
	if err != nil {
		t.Fatal(err)
	}
	conn := browser.Connect(t.Context(), created.ID, created.Token)
	defer conn.Close()
	if err := conn.Send(t.Context(), wire.Command{Type: wire.Move, Move: "e4"}); err != nil {
		t.Fatal(err)
	}
	expect(t, "the moves", conn.View().Moves, `["e2e4"]`)
}

func TestNoSecretIsInALogOrAState(t *testing.T) {
	var seen bytes.Buffer
	s := newSite(t, Options{Logger: slog.New(slog.NewJSONHandler(&seen, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	created := decoded[wire.Created](s.call("POST /api/games", nil))
	game := "/api/games/" + created.ID
	joined := decoded[wire.Joined](s.call("POST "+game+"/join", wire.Join{Invite: created.Invite}))
	tab := (&match{site: s, path: game}).open(joined.Token, nil)
	tab.await(wire.TypeState)
	tab.close()
	var public [][]byte
	for _, target := range []string{game + "?token=" + created.Token, game + "/pgn", "/api/games", "/api/export", "/" + created.Invite, "/metrics"} {
		public = append(public, s.call("GET "+target, nil, "Authorization", "Bearer "+created.Token).body)
	}
	s.stop()
	if !strings.Contains(seen.String(), `"route":"POST /api/games/{id}/join"`) {
		t.Fatalf("requests are not logged: %s", &seen)
	}
	seen.Write(bytes.Join(public, nil))
	for _, secret := range []string{created.Token, created.Invite, joined.Token} {
		if strings.Contains(seen.String(), secret) {
			t.Errorf("%s is in\n%s", secret, &seen)
		}
	}
}
