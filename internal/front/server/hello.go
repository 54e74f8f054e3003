package server

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// helloWait is how long the game is held back for a hello, which may say that
// the client has most of it already.
const helloWait = time.Second

// protocolVersion is that of WebSocket, from RFC 6455.
const protocolVersion = "13"

// handshakeOf reads what a hello would say from the request that opens a socket.
// A browser cannot set a header there, but other programs find it the easier way.
func handshakeOf(r *request) (wire.ClientMessage, error) {
	if !asksToUpgrade(r.Header) {
		r.w.Header().Set("Upgrade", "websocket")
		r.w.Header().Set("Sec-WebSocket-Version", protocolVersion)
		return wire.ClientMessage{}, refuse(http.StatusUpgradeRequired, "bad-request", "server.want-websocket")
	}
	handshake := wire.ClientMessage{Token: r.caller.Token}
	if text := r.URL.Query().Get("seq"); text != "" {
		seq, err := strconv.Atoi(text)
		if err != nil {
			return handshake, service.Malformed("service.json-want-number", "Field", "seq")
		}
		handshake.Seq = &seq
	}
	return handshake, nil
}

// asksToUpgrade finds the usual faults of a proxy or a client first, since the library refuses them in plain English text.
func asksToUpgrade(h http.Header) bool {
	return strings.EqualFold(h.Get("Upgrade"), "websocket") &&
		strings.Contains(strings.ToLower(strings.Join(h.Values("Connection"), ",")), "upgrade") &&
		h.Get("Sec-WebSocket-Version") == protocolVersion && h.Get("Sec-WebSocket-Key") != ""
}

// firstMessage reads it. Unless it is a prompt hello, the socket meanwhile
// starts to follow the game as the handshake says.
func (k *socket) firstMessage() (message wire.ClientMessage, err error) {
	wait := helloWait
	if k.handshake != (wire.ClientMessage{}) {
		wait = 0
	}
	arrived := make(chan wire.ClientMessage, 1)
	readErr := errGone // set before arrived is ready
	go k.guarded(func() {
		defer close(arrived)
		var first wire.ClientMessage
		body, err := k.awaitMessage()
		if err == nil {
			first, err = readMessage(body)
		}
		readErr = err
		arrived <- first
	})
	select {
	case message = <-arrived:
		if readErr != nil || message.Type == wire.TypeHello {
			return message, readErr
		}
		return message, k.follower.Greet(context.Background(), k.handshake)
	case <-time.After(wait):
	}
	if err := k.follower.Greet(context.Background(), k.handshake); err != nil {
		return message, err
	}
	message = <-arrived
	return message, readErr
}
