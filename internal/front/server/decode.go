package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/autrait/autrait/internal/i18n"
)

// decodeStrictly reads one JSON object into message. It refuses what
// encoding/json would let pass unread or misread: an unknown field, a field
// given twice, text that is not UTF-8, and anything after the object.
func decodeStrictly(data []byte, message any) error {
	if !utf8.Valid(data) {
		return badRequest("server.json-not-utf8")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(message); err != nil {
		return explainJSON(err, len(data))
	}
	if end := decoder.InputOffset(); len(bytes.TrimSpace(data[end:])) > 0 {
		return badRequest("server.json-syntax", "Offset", end+1)
	}
	if bytes.TrimSpace(data)[0] != '{' {
		return badRequest("server.json-not-object")
	}
	if name, found := repeatedField(data); found {
		return badRequest("server.json-repeated", "Field", i18n.Excerpt(name))
	}
	return nil
}

func explainJSON(err error, size int) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return badRequest("server.json-syntax", "Offset", syntax.Offset)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return badRequest("server.json-syntax", "Offset", size)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return badRequest("server.json-not-object")
		}
		return badRequest(wantedKey(mismatch.Type), "Field", i18n.Excerpt(mismatch.Field))
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		name, _ := strconv.Unquote(quoted)
		return badRequest("server.json-unknown", "Field", i18n.Excerpt(name))
	}
	return badRequest("server.json-value")
}

func wantedKey(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "server.json-want-text"
	case reflect.Bool:
		return "server.json-want-boolean"
	case reflect.Slice, reflect.Array:
		return "server.json-want-list"
	case reflect.Struct, reflect.Map:
		return "server.json-want-object"
	}
	return "server.json-want-number"
}

// repeatedField finds a name that one object of valid JSON holds twice, in any
// letter case, since that is how encoding/json matches names.
func repeatedField(data []byte) (string, bool) {
	names := make([][]byte, 0, 16) // those of the objects that are open
	starts := make([]int, 0, 4)    // where each of those objects begins in names
	var lastString []byte
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '{':
			starts = append(starts, len(names))
		case '}':
			names, starts = names[:starts[len(starts)-1]], starts[:len(starts)-1]
		case '"':
			start := i
			for i++; data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			lastString = data[start : i+1]
		case ':':
			name := unquoteJSON(lastString)
			if slices.ContainsFunc(names[starts[len(starts)-1]:], func(earlier []byte) bool { return bytes.EqualFold(earlier, name) }) {
				return string(name), true
			}
			names = append(names, name)
		}
	}
	return "", false
}

func unquoteJSON(quoted []byte) []byte {
	if !bytes.Contains(quoted, []byte(`\`)) {
		return quoted[1 : len(quoted)-1]
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // The decoder has already accepted it.
	return []byte(text)
}
