// Package server serves the page, and the operations of package service, over HTTP and WebSocket.
// It holds no use case: it works out who is asking, limits how much they ask, and hands the request on.
package server
