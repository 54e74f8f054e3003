package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

// No body makes the server fail, or answer otherwise than its document says.
func FuzzRequestBody(f *testing.F) {
	s := newSite(f, Options{})
	m := s.newMatch(wire.NewGame{Rules: wire.Tournament, Side: wire.ChooseBoth})
	paths := []string{"/api/games", "/api/explain", "/api/qr", "/api/people", "/api/people/code", m.path + "/join", m.path + "/commands"}
	for path, body := range []string{
		`{"rules": "online", "side": "random", "clock": "40/90+30,30d5", "fen": "4k3/8/8/8/8/8/8/RK6 w A - 0 1", "chess960": true, "computer": 2, "name": "x"}`,
		`{"fen": "4k3/8/8/8/8/8/4P3/4K3 w - -", "moves": ["e4", "Kd8"], "move": "e5"}`,
		`{"text": "http://localhost"}`,
		`{"name": "Léa", "picture": "cat", "retry_key": "0123456789abcdef"}`,
		`{"code": "k7m2 9qxa"}`,
		`{"invite": "x", "name": "y", "retry_key": "0123456789abcdef"}`,
		`{"id": "1", "type": "claim-draw", "move": "Nf3", "side": "white", "ply": 0, "think_ms": 9}`,
	} {
		f.Add(uint8(path), body)
	}
	f.Fuzz(func(t *testing.T, path uint8, body string) {
		request, recorder := httptest.NewRequest("POST", s.url+paths[int(path)%len(paths)], strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+m.tokens[wire.White])
		s.ServeHTTP(recorder, request)
		if recorder.Code >= http.StatusInternalServerError {
			t.Fatalf("%d %s", recorder.Code, recorder.Body)
		}
		here := site{Server: s.Server, t: t}
		here.checkAgainstDocument(request, answer{t, recorder.Code, recorder.Header(), recorder.Body.Bytes()})
	})
}
