package server

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/autrait/autrait/internal/service"
)

const (
	bodyTimeout    = time.Minute
	discardTimeout = 500 * time.Millisecond
	// maxHeldBodies bounds the bytes of all the large bodies that are being read, awaited or answered,
	// and of their answers, which a slow reader keeps in memory.
	maxHeldBodies = 160 << 20
	// roomWait is how long a large body waits for its share of that.
	roomWait = 20 * time.Second
)

// roomFor adds its answer to a body. A game's moves, described, take up to 40 times their text.
func roomFor(size int64) int64 { return size + min(40*size, 16<<20) }

// readBody reads the whole body, within the operation's limit. Its memory counts until release is called.
func (s *Server) readBody(r *request) (body []byte, release func(), err error) {
	size := r.ContentLength
	if err := r.route.Admit(r.caller, size); err != nil {
		return nil, nil, r.discardBody(err)
	}
	if size < 0 {
		size = r.route.MaxBody
	}
	release = func() {}
	if size > service.DefaultBody {
		waiting, cancel := context.WithTimeout(r.Context(), roomWait)
		defer cancel()
		if s.heldBodies.Acquire(waiting, roomFor(size)) != nil {
			return nil, nil, r.discardBody(service.RateLimited("service.too-much-work", time.Second))
		}
		release = func() { s.heldBodies.Release(roomFor(size)) }
	}
	read := bytes.NewBuffer(make([]byte, 0, max(r.ContentLength, 0)+bytes.MinRead))
	if _, err = read.ReadFrom(io.LimitReader(r.Body, r.route.MaxBody+1)); err != nil {
		err = service.Malformed("server.body-cut")
	} else if err = r.route.Admit(r.caller, int64(read.Len())); err != nil {
		err = r.discardBody(err)
	}
	if err != nil {
		release()
		return nil, nil, err
	}
	r.readUntil(time.Time{})
	return read.Bytes(), release, nil
}

// discardBody briefly lets an upload go on before it is refused, because many clients read
// no answer until they have sent everything, and would only see a broken connection.
func (r *request) discardBody(refusal error) error {
	if r.ContentLength < 0 || r.ContentLength > service.DefaultBody {
		r.w.Header().Set("Connection", "close")
	}
	if r.Header.Get("Expect") == "" {
		r.readUntil(time.Now().Add(discardTimeout))
		_, _ = io.Copy(io.Discard, r.Body)
	}
	return refusal
}

func (r *request) readUntil(deadline time.Time) {
	_ = http.NewResponseController(r.w).SetReadDeadline(deadline)
}
