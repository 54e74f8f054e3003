package client

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/autrait/autrait/internal/wire"
)

const (
	firstRetry   = 100 * time.Millisecond
	slowestRetry = 3 * time.Second
	// After pingAfter of silence the client pings; after deadAfter it reconnects.
	pingAfter = 4 * time.Second
	deadAfter = 10 * time.Second
)

var errProtocol = errors.New("the server broke the protocol")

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
	defer socket.CloseNow()
	defer context.AfterFunc(c.life, func() { _ = socket.CloseNow() })()
	ping := time.AfterFunc(pingAfter, func() { c.write(socket, wire.ClientMessage{Type: wire.TypePing}) })
	defer ping.Stop()
	dead := time.AfterFunc(deadAfter, func() { _ = socket.CloseNow() })
	defer dead.Stop()

	hello := wire.ClientMessage{Type: wire.TypeHello, Token: c.token}
	if view := c.View(); view.ID != "" {
		hello.Seq = &view.Seq
	}
	c.write(socket, hello)
	for {
		var message wire.ServerMessage
		if err := wsjson.Read(context.Background(), socket, &message); err != nil {
			if websocket.CloseStatus(err) == websocket.StatusMessageTooBig {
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

func (c *Conn) dial() (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(c.life, deadAfter)
	defer cancel()
	socket, response, err := websocket.Dial(ctx, c.client.url(gamePath(c.id, "/ws")), &websocket.DialOptions{HTTPClient: c.client.http})
	if err != nil {
		if response != nil && response.StatusCode >= 400 && response.StatusCode < 500 && response.StatusCode != http.StatusTooManyRequests {
			return nil, failureOf(response)
		}
		return nil, err
	}
	socket.SetReadLimit(maxAnswer)
	return socket, nil
}

// write leaves a failure to the reader, which sees it too. The session's timer ends a write that stalls.
func (c *Conn) write(socket *websocket.Conn, message wire.ClientMessage) {
	data, err := json.Marshal(message)
	if err != nil || socket.Write(context.Background(), websocket.MessageText, data) != nil {
		_ = socket.CloseNow()
	}
}

func (c *Conn) receive(socket *websocket.Conn, m wire.ServerMessage) error {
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
func (c *Conn) welcomed(socket *websocket.Conn, seats []wire.Side) {
	var unanswered []*pending
	c.change(func() { c.socket, c.view.Seats, unanswered = socket, seats, slices.Clone(c.pending) })
	for _, p := range unanswered {
		c.write(socket, wire.ClientMessage{Type: wire.TypeCommand, Command: &p.command})
	}
}
