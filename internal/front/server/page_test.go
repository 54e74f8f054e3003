package server

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"rsc.io/qr"

	"github.com/autrait/autrait/internal/wire"
)

func TestThePagesRoutesFallBackToItsIndex(t *testing.T) {
	s := newSite(t, Options{})
	for _, path := range []string{"/", "/game/abc", "/learn/castling", "/assets"} {
		if a := s.call("GET "+path, nil); !bytes.Equal(a.body, testPage["index.html"].Data) {
			t.Errorf("%s gives %d %s", path, a.status, a.body)
		}
	}
	for _, target := range []string{"GET /assets/gone.js", "GET /api/nothing", "GET /%2e%2e/go.mod", "POST /"} {
		s.call(target, nil).refused(http.StatusNotFound, "not-found")
	}
	wrong := s.call("DELETE /api/games", nil)
	wrong.refused(http.StatusMethodNotAllowed, "bad-method")
	expect(t, "Allow", wrong.header.Get("Allow"), `"GET, POST"`)
}

func TestFilesAreCompressedAndValidated(t *testing.T) {
	s, want := newSite(t, Options{}), testPage["assets/app.js"].Data
	zipped := s.call("GET /assets/app.js", nil, "Accept-Encoding", "br, gzip;q=0.8")
	reader, err := gzip.NewReader(bytes.NewReader(zipped.body))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := io.ReadAll(reader); !bytes.Equal(got, want) || !strings.HasPrefix(zipped.header.Get("Content-Type"), "text/javascript") {
		t.Errorf("got %v %q", zipped.header, got)
	}
	plain := s.call("GET /assets/app.js", nil, "Accept-Encoding", "gzip;q=0", "If-None-Match", zipped.header.Get("ETag"))
	if !bytes.Equal(plain.body, want) {
		t.Errorf("without gzip: %d %q", plain.status, plain.body)
	}
	expect(t, "a file that the browser has", s.call("GET /assets/app.js", nil, "Accept-Encoding", "gzip", "If-None-Match", zipped.header.Get("ETag")).status, "304")
}

func TestThePageGetsItsOwnSentencesOnly(t *testing.T) {
	s := newSite(t, Options{})
	french, english := decoded[object](s.call("GET /api/messages/fr", nil)), decoded[object](s.call("GET /api/messages/en", nil))
	expect(t, "a sentence", []any{french["page.cancel"], english["page.cancel"], english["server.no-game"]}, `["Annuler","Cancel",null]`)
}

func TestEveryChoiceOfTheFormIsDescribed(t *testing.T) {
	s, seen := newSite(t, Options{}), map[string]bool{}
	for _, lang := range []string{"en", "fr"} {
		info := decoded[wire.Info](s.call("GET /api/server?lang="+lang, nil))
		for _, level := range info.Levels {
			seen[level.Text] = true
		}
		for _, rules := range info.RuleSets {
			seen[rules.Text] = true
		}
		for _, clock := range info.Clocks {
			expect(t, "the clock", s.newMatch(wire.NewGame{Clock: clock}).state().Settings.Clock, `"`+clock+`"`)
		}
	}
	expect(t, "the number of different descriptions", len(seen), "22")
}

func TestAQRCodeDrawsExactlyItsDarkModules(t *testing.T) {
	const link = "http://192.168.1.20:8064/game/abc#invite=secret"
	s := newSite(t, Options{})
	got, dark := decoded[wire.QRCode](s.call("POST /api/qr", wire.QRRequest{Text: link})), map[[2]int]bool{}
	for stroke := range strings.SplitSeq(strings.TrimSuffix(got.Path, "z"), "z") {
		var x, y, run, back int
		if _, err := fmt.Sscanf(stroke, "M%d %dh%dv1h-%d", &x, &y, &run, &back); err != nil || run != back {
			t.Fatalf("stroke %q: %v", stroke, err)
		}
		for i := range run {
			dark[[2]int{x + i, y}] = true
		}
	}
	want, _ := qr.Encode(link, qr.M)
	for i := range got.Size * got.Size {
		if x, y := i%got.Size, i/got.Size; dark[[2]int{x, y}] != want.Black(x-4, y-4) {
			t.Fatalf("module %d,%d is wrong", x, y)
		}
	}
	expect(t, "the margins", got.Size-want.Size, "8")
	s.call("POST /api/qr", wire.QRRequest{Text: strings.Repeat("x", 512+1)}).refused(http.StatusRequestEntityTooLarge, "too-large")
}

func TestMetricsCountCommandsAndRoutes(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	m.play("e4 e5")
	m.send(wire.White, wire.Command{Type: wire.Move, Move: "e5"})
	for _, want := range []string{
		`autrait_commands_total{accepted="true"} 2`,
		`autrait_commands_total{accepted="false"} 1`,
		`autrait_http_requests_total{route="POST /api/games",status="201"} 1`,
		`autrait_stored_total 4`,
	} {
		eventually(t, want, func() bool { return bytes.Contains(m.call("GET /metrics", nil).body, []byte(want)) })
	}
}
