package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/wire"
)

type object = map[string]any

func (s *Server) openAPI(r *request) error {
	paths := map[string]object{}
	for _, rt := range s.routes() {
		if paths[rt.Path] == nil {
			paths[rt.Path] = object{}
		}
		paths[rt.Path][strings.ToLower(rt.Method)] = rt.operation()
	}
	return r.reply(http.StatusOK, object{
		"openapi": "3.1.0",
		"info":    object{"title": "autrait", "version": s.options.Version, "license": object{"name": "MIT", "identifier": "MIT"}},
		"paths":   paths,
		"components": object{
			"schemas":         json.RawMessage(wire.Schemas),
			"securitySchemes": object{"seat": object{"type": "http", "scheme": "bearer"}},
			"parameters": object{
				"lang":     parameter("query", "lang", "The language of sentences, en or fr. The default comes from Accept-Language, or else is the server's."),
				"notation": parameter("query", "notation", "The piece letters of moves, read and written: "+strings.Trim(fmt.Sprint(chess.Notations()), "[]")+". The default is en, unless the server was started with another."),
			},
		},
	})
}

func (rt route) operation() object {
	parameters := []object{{"$ref": "#/components/parameters/lang"}, {"$ref": "#/components/parameters/notation"}}
	for _, name := range rt.Params {
		in := "query"
		if strings.Contains(rt.Path, "{"+name+"}") {
			in = "path"
		}
		parameters = append(parameters, parameter(in, name, ""))
	}
	const failure = "Below 500, a refusal, which changed nothing. Otherwise a command may have been stored: send it again with the same id"
	operation := object{
		"summary":    rt.Summary,
		"parameters": parameters,
		"responses": object{
			strconv.Itoa(int(rt.Status)): payload(http.StatusText(int(rt.Status)), rt.Media, rt.Answer),
			"default":                    payload(failure, "application/json", reflect.TypeFor[wire.Failure]()),
		},
	}
	if rt.Name != "" {
		operation["operationId"] = rt.Name
	}
	size := "At most " + strconv.FormatInt(rt.MaxBody, 10) + " bytes"
	if rt.Body == reflect.TypeFor[[]byte]() {
		operation["requestBody"] = payload(size, "application/octet-stream", nil)
	} else if rt.Body != nil {
		operation["requestBody"] = payload(size+", with no unknown field", "application/json", rt.Body)
	}
	if !rt.Promised {
		operation["x-internal"] = true
		operation["description"] = "This route serves only the page, and may change in any release."
	}
	if rt.NeedsToken {
		operation["security"] = []object{{"seat": []string{}}}
	}
	return operation
}

func parameter(in, name, description string) object {
	p := object{"in": in, "name": name, "required": in == "path", "schema": object{"type": "string"}}
	if description != "" {
		p["description"] = description
	}
	return p
}

// payload describes a body. The media type may be empty, and the message nil.
func payload(description, media string, message reflect.Type) object {
	p, content := object{"description": description}, object{}
	if message != nil {
		content["schema"] = schemaOf(message)
	}
	if media != "" {
		p["content"] = object{media: content}
	}
	return p
}

func schemaOf(message reflect.Type) object {
	switch message.Kind() {
	case reflect.Pointer:
		return schemaOf(message.Elem())
	case reflect.Slice:
		return object{"type": "array", "items": schemaOf(message.Elem())}
	}
	return object{"$ref": "#/components/schemas/" + message.Name()}
}
