package client

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/wire"
)

// ErrClosed is returned by a Conn after Close.
var ErrClosed = errors.New("the connection is closed")

// View is what a Conn knows of its game. Later views leave it as it is.
type View struct {
	wire.State
	// Received is when the state arrived, and so the moment that its clocks show.
	Received time.Time
	// Seats are the sides that the token holds.
	Seats    []wire.Side
	Presence wire.Presence
	// Online is false while the Conn is reconnecting.
	Online bool
}

// Conn follows one game. It is safe for concurrent use.
type Conn struct {
	client    *Client
	id, token string
	life      context.Context // its cause says why the Conn ended
	end       context.CancelCauseFunc
	stopped   chan struct{}
	changed   chan struct{}

	mu      sync.Mutex
	view    View
	socket  socket     // nil until the server's welcome
	pending []*pending // in the order sent
}

// pending is a command that the server has not answered.
type pending struct {
	command wire.Command
	answer  chan error
}

// Connect follows a game until Close is called or ctx ends. With an empty token
// it watches. It returns at once, and keeps trying for as long as trying can help.
func (c *Client) Connect(ctx context.Context, id, token string) *Conn {
	conn := &Conn{client: c, id: id, token: token, stopped: make(chan struct{}), changed: make(chan struct{}, 1)}
	conn.life, conn.end = context.WithCancelCause(ctx)
	go conn.run()
	return conn
}

// Close ends the Conn.
func (c *Conn) Close() {
	c.end(ErrClosed)
	<-c.stopped
}

// Next waits until something has changed since its last call, and returns the
// latest view. Its error is a *Refusal if the game or the token is unknown.
func (c *Conn) Next(ctx context.Context) (View, error) {
	select {
	case <-c.changed:
		return c.View(), nil
	case <-c.life.Done():
		return c.View(), context.Cause(c.life)
	case <-ctx.Done():
		return c.View(), ctx.Err()
	}
}

// View returns the latest view. Its ID is empty until the first state has come.
func (c *Conn) View() View {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.view
}

// Send returns nil once the command is stored and View shows it, or a *Refusal.
// It waits through reconnections and store outages. After any other error the
// command may or may not have counted. A command with no ID is given one.
func (c *Conn) Send(ctx context.Context, command wire.Command) error {
	p := &pending{identified(command), make(chan error, 1)}
	c.mu.Lock()
	c.pending = append(c.pending, p)
	socket := c.socket
	c.mu.Unlock()
	defer c.change(func() {
		c.pending = slices.DeleteFunc(c.pending, func(other *pending) bool { return other == p })
	})
	if socket != nil {
		socket.write(wire.ClientMessage{Type: wire.TypeCommand, Command: &p.command})
	}
	select {
	case err := <-p.answer:
		return err
	case <-c.life.Done():
		return context.Cause(c.life)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *Conn) change(edit func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	edit()
}

// show edits the view and wakes Next.
func (c *Conn) show(edit func(*View)) {
	c.change(func() { edit(&c.view) })
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

func (c *Conn) answer(id string, err error) {
	c.change(func() {
		c.pending = slices.DeleteFunc(c.pending, func(p *pending) bool {
			if p.command.ID == id {
				p.answer <- err
			}
			return p.command.ID == id
		})
	})
}

// giveUpOldest fails the command that made the server close the socket, which
// sending it again would only do for ever.
func (c *Conn) giveUpOldest(err error) {
	c.change(func() {
		if len(c.pending) > 0 {
			c.pending[0].answer <- err
			c.pending = c.pending[1:]
		}
	})
}
