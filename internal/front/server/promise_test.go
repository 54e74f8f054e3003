package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire/promise"
)

func TestTheRoutesForProgramsKeepTheirPromises(t *testing.T) {
	document, _ := served()
	p := promises{document: document, described: map[string]bool{}}
	for _, rt := range New(Options{Service: new(service.Service)}).routes() {
		if !rt.Promised {
			continue
		}
		p.operation(rt.Method+" "+rt.Path, dig(document, "paths", rt.Path, strings.ToLower(rt.Method)))
	}
	p.message("ClientMessage")
	p.message("ServerMessage")
	promise.Keep(t, "../../../api/http.txt", p.lines)
}

// promises lists what an OpenAPI document offers, one feature a line.
type promises struct {
	document  object
	described map[string]bool // by the name of a message
	lines     []string
}

func (p *promises) add(words ...any) {
	p.lines = append(p.lines, strings.TrimSpace(fmt.Sprintln(words...)))
}

// members returns those of an object of the document; none if it is absent.
func members(value any, keys ...string) object {
	found, _ := dig(value, keys...).(object)
	return found
}

func (p *promises) operation(route string, operation any) {
	for _, parameter := range dig(operation, "parameters").([]any) {
		if dig(parameter, "in") == "query" {
			p.add(route, "query", dig(parameter, "name"))
		}
	}
	for media, body := range members(operation, "requestBody", "content") {
		p.add(route, "takes", media, p.typeOf(dig(body, "schema")))
	}
	for status, response := range members(operation, "responses") {
		if members(response, "content") == nil {
			p.add(route, "answers", status)
		}
		for media, body := range members(response, "content") {
			p.add(route, "answers", status, media, p.typeOf(dig(body, "schema")))
		}
	}
}

// typeOf names the type of a schema, and lists the messages that it refers to.
func (p *promises) typeOf(schema any) string {
	if reference, ok := dig(schema, "$ref").(string); ok {
		name := strings.TrimPrefix(reference, "#/components/schemas/")
		p.message(name)
		return name
	}
	if choices, ok := dig(schema, "oneOf").([]any); ok {
		names := make([]string, len(choices))
		for i, choice := range choices {
			names[i] = p.typeOf(choice)
		}
		return strings.Join(names, "|")
	}
	if items := dig(schema, "items"); items != nil {
		return "[]" + p.typeOf(items)
	}
	name, _ := dig(schema, "type").(string)
	return name
}

func (p *promises) message(name string) {
	if p.described[name] {
		return
	}
	p.described[name] = true
	schema := dig(p.document, "components", "schemas", name)
	values, _ := dig(schema, "enum").([]any)
	for _, value := range values {
		p.add("value", name, value)
	}
	variants, _ := dig(schema, "oneOf").([]any)
	for _, variant := range variants {
		p.fields(fmt.Sprint(name, dig(variant, "properties", "type", "enum")), variant)
	}
	p.fields(name, schema)
}

// fields marks with "?" those that may be left out, since a change either way breaks a reader or a writer.
func (p *promises) fields(message string, schema any) {
	required, _ := dig(schema, "required").([]any)
	for name, field := range members(schema, "properties") {
		if !slices.Contains(required, any(name)) {
			name += "?"
		}
		p.add("field", message+"."+name, p.typeOf(field))
	}
}
