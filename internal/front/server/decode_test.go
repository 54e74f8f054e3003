package server

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

var faultyJSON = map[string]string{
	`{"side": "white"`:                   "byte 16",
	`{"side": white}`:                    "byte 10",
	`{} {}`:                              "byte 3",
	`[]`:                                 "object",
	`null`:                               "object",
	`{"colour": "white"}`:                "“colour”",
	`{"side": "white", "SIDE": "black"}`: "“SIDE” is given twice",
	`{"name": "}\"{:", "n\u0061me": "second"}`: "“name” is given twice",
	`{"clock": 5}`:           "“clock” must be text",
	`{"computer": true}`:     "“computer” must be a whole number",
	`{"computer": 1.5}`:      "“computer” must be a whole number",
	`{"chess960": "yes"}`:    "“chess960” must be true or false",
	"{\"name\": \"Zo\xe9\"}": "UTF-8",
}

func TestFaultyJSONIsRefusedWithItsPlace(t *testing.T) {
	for text, want := range faultyJSON {
		if err := decodeStrictly([]byte(text), new(wire.NewGame)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestTwoObjectsMayShareAFieldName(t *testing.T) {
	var message wire.ClientMessage
	if err := decodeStrictly([]byte(`{"command": {"id": "type:", "type": "resign"}, "type": "command"}`), &message); err != nil {
		t.Fatal(err)
	}
	expect(t, "the message", message, `{"type":"command","command":{"id":"type:","type":"resign"}}`)
}

// Whatever is accepted means the same once it has been written out again.
func FuzzDecodeClientMessage(f *testing.F) {
	f.Add([]byte(`{"type": "hello", "token": "t", "seq": 3}`))
	f.Add([]byte(`{"type": "command", "command": {"id": "1", "type": "move", "move": "e4", "ply": 0, "think_ms": 5}}`))
	for text := range faultyJSON {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second wire.ClientMessage
		if err := decodeStrictly(data, &first); err != nil {
			if refusal, ok := errors.AsType[*failure](err); !ok || refusal.status != http.StatusBadRequest {
				t.Fatalf("refused with %v", err)
			}
			return
		}
		encoded, _ := json.Marshal(first)
		if err := decodeStrictly(encoded, &second); err != nil || !json.Valid(data) || !reflect.DeepEqual(first, second) {
			t.Fatalf("%q was read as %s: %v", data, encoded, err)
		}
	})
}

// No body makes the server fail, or answer otherwise than its document says.
func FuzzRequestBody(f *testing.F) {
	s := newSite(f, Options{})
	m := s.newMatch(wire.NewGame{Rules: wire.Tournament, Side: wire.ChooseBoth})
	paths := []string{"/api/games", "/api/explain", "/api/qr", m.path + "/join", m.path + "/commands"}
	for path, body := range []string{
		`{"rules": "online", "side": "random", "clock": "40/90+30,30d5", "fen": "4k3/8/8/8/8/8/8/RK6 w A - 0 1", "chess960": true, "computer": 2, "name": "x"}`,
		`{"fen": "4k3/8/8/8/8/8/4P3/4K3 w - -", "moves": ["e4", "Kd8"], "move": "e5"}`,
		`{"text": "http://localhost"}`,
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
