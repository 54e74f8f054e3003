package service

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autrait/autrait/internal/i18n"
)

var strictly = json.JoinOptions(json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true))

// Decode reads one JSON object into a message of package wire. It refuses an unknown field,
// a field given twice, text that is not UTF-8, and anything after the object.
func Decode(data []byte, message any) error {
	err := json.Unmarshal(data, message, strictly)
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		switch {
		case errors.Is(err, jsontext.ErrDuplicateName):
			return Malformed("service.json-repeated", "Field", fieldAt(syntax.JSONPointer))
		case !utf8.Valid(data):
			return Malformed("service.json-not-utf8")
		}
		return Malformed("service.json-syntax", "Offset", min(int(syntax.ByteOffset)+1, len(data)))
	}
	mismatch, _ := errors.AsType[*json.SemanticError](err)
	switch {
	case !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		return Malformed("service.json-not-object")
	case mismatch == nil:
		return err
	case errors.Is(err, json.ErrUnknownName):
		return Malformed("service.json-unknown", "Field", fieldAt(mismatch.JSONPointer))
	}
	return Malformed(wantedKey(mismatch.GoType), "Field", fieldAt(mismatch.JSONPointer))
}

func fieldAt(pointer jsontext.Pointer) string {
	return i18n.Excerpt(strings.ReplaceAll(strings.TrimPrefix(string(pointer), "/"), "/", "."))
}

func wantedKey(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "service.json-want-text"
	case reflect.Bool:
		return "service.json-want-boolean"
	case reflect.Slice:
		return "service.json-want-list"
	case reflect.Struct:
		return "service.json-want-object"
	}
	return "service.json-want-number"
}
