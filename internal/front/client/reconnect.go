package client

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/wire"
)

const (
	firstRetry   = 100 * time.Millisecond
	slowestRetry = 3 * time.Second
	// After pingAfter of silence the client pings; after deadAfter it reconnects.
	pingAfter = 4 * time.Second
	deadAfter = 10 * time.Second
)

var (
	errProtocol = errors.New("the server broke the protocol")
	errTooBig   = errors.New("a message was too big")
)

// run connects again and again. The delay grows, and is random so that the
// clients of a restarted server do not all come back at once.
func (c *Conn) run() {
	defer close(c.stopped)
	for delay := firstRetry; ; delay = min(2*delay, slowestRetry) {
		began := time.Now()
		if refusal, final := errors.AsType[*Refusal](c.session()); final {
			c.end(refusal)
		}
		c.change(func() { c.socket = nil })
		if c.View().Online {
			c.show(func(v *View) { v.Online = false })
		}
		if time.Since(began) > slowestRetry {
			delay = firstRetry
		}
		select {
		case <-c.life.Done():
			return
		case <-time.After(delay/2 + rand.N(delay/2)):
		}
	}
}

// session runs one socket to its end. It returns a *Refusal only if trying again cannot help.
func (c *Conn) session() error {
	socket, err := c.dial()
	if err != nil {
		return err
	}
	defer socket.close()
	defer context.AfterFunc(c.life, socket.close)()
	ping := time.AfterFunc(pingAfter, func() { socket.write(wire.ClientMessage{Type: wire.TypePing}) })
	defer ping.Stop()
	dead := time.AfterFunc(deadAfter, socket.close)
	defer dead.Stop()

	hello := wire.ClientMessage{Type: wire.TypeHello, Token: c.token}
	if view := c.View(); view.ID != "" {
		hello.Seq = &view.Seq
	}
	socket.write(hello)
	for {
		message, err := socket.read()
		if err != nil {
			if errors.Is(err, errTooBig) {
				c.giveUpOldest(err)
			}
			return err
		}
		ping.Reset(pingAfter)
		dead.Reset(deadAfter)
		if err := c.receive(socket, message); err != nil {
			return err
		}
	}
}

func (c *Conn) dial() (socket, error) {
	ctx, cancel := context.WithTimeout(c.life, deadAfter)
	defer cancel()
	return c.client.transport.dial(ctx, c.id)
}

func (c *Conn) receive(socket socket, m wire.ServerMessage) error {
	switch {
	case m.Type == wire.TypeWelcome:
		c.welcomed(socket, m.Seats)
	case m.State != nil:
		c.show(func(v *View) { v.State, v.Received, v.Online = *m.State, time.Now(), true })
	case m.Update != nil:
		if view := c.View(); view.ID == "" || m.Update.Keep < 0 || m.Update.Keep > len(view.Plies) {
			return errProtocol
		}
		c.show(func(v *View) {
			v.Apply(m.Update)
			v.Received, v.Online = time.Now(), true
		})
	case m.Presence != nil:
		c.change(func() { c.view.Presence = *m.Presence })
		if c.View().ID != "" {
			c.show(func(*View) {})
		}
	case m.Type == wire.TypeAck:
		c.answer(m.ID, nil)
	case m.Error != nil && m.Type == wire.TypeFatal:
		return &Refusal{*m.Error}
	case m.Error != nil:
		c.answer(m.ID, &Refusal{*m.Error})
	}
	return nil
}

// welcomed sends again what is still unanswered. The server counts each command once.
func (c *Conn) welcomed(socket socket, seats []wire.Side) {
	var unanswered []*pending
	c.change(func() { c.socket, c.view.Seats, unanswered = socket, seats, slices.Clone(c.pending) })
	for _, p := range unanswered {
		socket.write(wire.ClientMessage{Type: wire.TypeCommand, Command: &p.command})
	}
}
