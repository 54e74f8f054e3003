package server

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"sync"
)

// A cork gathers the frames that answer one command into one write, since a
// system call costs about as much as judging the move.
type cork struct {
	conn io.Writer

	mu      sync.Mutex
	holding bool
	held    []byte
}

func (c *cork) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.holding {
		return c.conn.Write(p)
	}
	c.held = append(c.held, p...)
	return len(p), nil
}

func (c *cork) hold() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.holding = true
}

// release leaves a failure to the socket's reader, which meets it too.
func (c *cork) release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.held) > 0 {
		_, _ = c.conn.Write(c.held)
	}
	if c.holding, c.held = false, c.held[:0]; cap(c.held) > maxShared {
		c.held = nil
	}
}

// corking is a response whose connection, once taken over, writes through a cork.
type corking struct {
	*response
	cork *cork
}

func (w corking) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.response).Hijack()
	if err == nil {
		w.cork.conn = conn
		buffers.Writer.Reset(w.cork)
	}
	return conn, buffers, err
}
