// Package server serves the page and the games of a [live.Hub] over HTTP and
// WebSocket. It knows no rules and no store: it checks who is asking and how
// much, hands the request on, and words the answer in the requester's language.
//
// To add a route, declare its messages in package wire, write its handler in a
// file of its own, and add one line to a table in routes.go. Decoding, limits,
// errors, logs, metrics and the OpenAPI entry all follow from that line.
package server
