package server

import (
	"encoding/json"
	"net/http"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/wire"
)

type object = map[string]any

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

func (s *Server) openAPI(r *request) error {
	paths := map[string]object{}
	for _, rt := range s.routes() {
		if paths[rt.path] == nil {
			paths[rt.path] = object{}
		}
		paths[rt.path][strings.ToLower(rt.method)] = rt.operation()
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
				"notation": parameter("query", "notation", "The piece letters of moves, read and written: "+joined(chess.Notations())+". The default is en, unless the server was started with another."),
			},
		},
	})
}

func (rt route) operation() object {
	parameters := []object{{"$ref": "#/components/parameters/lang"}, {"$ref": "#/components/parameters/notation"}}
	for _, match := range pathParameter.FindAllStringSubmatch(rt.path, -1) {
		parameters = append(parameters, parameter("path", match[1], ""))
	}
	for _, name := range rt.params {
		parameters = append(parameters, parameter("query", name, ""))
	}
	operation := object{
		"summary":    rt.summary,
		"parameters": parameters,
		"responses": object{
			strconv.Itoa(rt.status): payload(http.StatusText(rt.status), rt.outMedia, rt.out),
			"default":               payload("A refusal, which changed nothing", "application/json", reflect.TypeFor[wire.Failure]()),
		},
	}
	size := "At most " + strconv.FormatInt(rt.maxBody, 10) + " bytes"
	if rt.in != nil {
		operation["requestBody"] = payload(size+", with no unknown field", "application/json", rt.in)
	} else if rt.inMedia != "" {
		operation["requestBody"] = payload(size, rt.inMedia, nil)
	}
	if rt.isForPage {
		operation["x-internal"] = true
		operation["description"] = "This route serves only the page, and may change in any release."
	}
	if rt.needsSeat {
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
