// Package wire declares the JSON that the server and its clients exchange.
//
// These types are the only description of the protocol. The page's TypeScript
// types and the schemas of the OpenAPI document are generated from every
// exported type here, comments included. After a change, run:
//
//	go generate ./internal/wire
//
// A pointer without omitempty may be null. A slice without omitempty is never
// null, so whoever fills one leaves it empty rather than nil. A struct whose
// fields carry a "when" tag is a union: its Type field says which others apply,
// and a "?" after the type's name marks a field that may then be left out.
package wire

//go:generate go test -run TestGeneratedFilesAreFresh -update
