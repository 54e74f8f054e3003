package server

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"sync"
)

// A cork gathers the frames that answer one command into one write, which saves a tenth
// of a move's processor time: see docs/performance.md. It borrows its buffer
// for that moment only, so that thousands of waiting sockets hold none.
type cork struct {
	conn io.Writer

	mu      sync.Mutex
	holders int
	held    *bytes.Buffer
}

// maxPooled keeps the buffer of a long game from staying in memory.
const maxPooled = 8 << 10

var corkBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (c *cork) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.holders == 0 {
		return c.conn.Write(p)
	}
	if c.held == nil {
		c.held = corkBuffers.Get().(*bytes.Buffer)
	}
	return c.held.Write(p)
}

func (c *cork) hold() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.holders++
}

// release sends what was held, if it ends the last hold.
// It leaves a failure to the socket's reader, which meets it too.
func (c *cork) release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.holders--; c.holders > 0 || c.held == nil {
		return
	}
	_, _ = c.conn.Write(c.held.Bytes())
	if c.held.Reset(); c.held.Cap() <= maxPooled {
		corkBuffers.Put(c.held)
	}
	c.held = nil
}

// A socket's own buffers have room for a usual command, and for a control frame.
// Those of net/http, at 8 kB a socket, would add a third to a busy server's memory.
const readBuffer, writeBuffer = 256, 128

// corking is a response whose connection, once taken over, writes through a cork.
type corking struct {
	*response
	cork *cork
}

func (w corking) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.response).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.cork.conn = conn
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, readBuffer)
	}
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(w.cork, writeBuffer)), nil
}
