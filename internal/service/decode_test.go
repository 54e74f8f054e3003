package service

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

var faultyJSON = map[string]string{
	`{"side": "white"`:                   "byte 16",
	`{"side": white}`:                    "byte 10",
	`{} {}`:                              "byte 4",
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
		if err := Decode([]byte(text), new(wire.NewGame)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestTwoObjectsMayShareAFieldName(t *testing.T) {
	var message wire.ClientMessage
	if err := Decode([]byte(`{"command": {"id": "type:", "type": "resign"}, "type": "command"}`), &message); err != nil {
		t.Fatal(err)
	}
	if message.Type != wire.TypeCommand || *message.Command != (wire.Command{ID: "type:", Type: wire.Resign}) {
		t.Errorf("read %+v", message)
	}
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
		if err := Decode(data, &first); err != nil {
			if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Status != Invalid {
				t.Fatalf("refused with %v", err)
			}
			return
		}
		encoded, _ := json.Marshal(first)
		if err := Decode(encoded, &second); err != nil || !json.Valid(data) || !reflect.DeepEqual(first, second) {
			t.Fatalf("%q was read as %s: %v", data, encoded, err)
		}
	})
}

func FuzzParseCursor(f *testing.F) {
	f.Add("1800000000000.abcdefgh2345")
	f.Add("1.\x00")
	f.Fuzz(func(t *testing.T, text string) {
		if cursor, err := parseCursor(text); err == nil && text != "" && !store.IsID(cursor.Key) {
			t.Errorf("%q gave %v", text, cursor)
		}
	})
}

func FuzzReadUpload(f *testing.F) {
	f.Add([]byte(`[{"name": "a.pgn", "size": 4}, {"name": "b.pgn", "size": 0}]` + "\ne4 *"))
	f.Add([]byte(`[{"name": "a.pgn", "size": -1}, {"name": "b.pgn", "size": 5}]` + "\ne4 *"))
	f.Fuzz(func(t *testing.T, body []byte) {
		files, contents, err := readUpload(body)
		for _, file := range files {
			contents = contents[file.Size:]
		}
		if err == nil && len(contents) > 0 {
			t.Errorf("%d bytes belong to none of %v", len(contents), files)
		}
	})
}
