package server

import (
	"net/http"
	"time"
)

// writeTimeout is how long a reader may stall before it is dropped.
const writeTimeout = 30 * time.Second

// A response remembers its status, and does not wait for ever on a slow reader.
type response struct {
	http.ResponseWriter
	status int // 0 until the header is written
}

func (w *response) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

func (w *response) Write(p []byte) (int, error) {
	if w.status == 0 {
		w.status = http.StatusOK
	}
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(writeTimeout))
	return w.ResponseWriter.Write(p)
}

// Flush sends what a stream has written so far.
func (w *response) Flush() { _ = http.NewResponseController(w.ResponseWriter).Flush() }

// Unwrap lets http.ResponseController and the WebSocket handshake reach the connection.
func (w *response) Unwrap() http.ResponseWriter { return w.ResponseWriter }
