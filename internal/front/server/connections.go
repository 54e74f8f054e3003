package server

import (
	"context"
	"net"
	"net/http"
	"sync"
	"time"
)

// excessGrace is how long a connection over the limit stays open to be told so.
const excessGrace = time.Second

// connections counts each address's HTTP connections, idle ones included, which
// no limit on requests would see. One that becomes a WebSocket is counted as that.
type connections struct {
	server   *Server
	releases sync.Map // func(), by net.Conn
}

// excessKey holds, in a connection's context, the error that answers its requests.
type excessKey struct{}

func (c *connections) opened(ctx context.Context, conn net.Conn) context.Context {
	peer := parsePeer(conn.RemoteAddr().String())
	if c.server.trusts(peer) {
		return ctx // A proxy's connections are everyone's.
	}
	release, err := c.server.quotas.openConnection(peer)
	if err != nil {
		time.AfterFunc(excessGrace, func() { _ = conn.Close() })
		return context.WithValue(ctx, excessKey{}, err)
	}
	c.releases.Store(conn, release)
	return ctx
}

func (c *connections) changed(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	if release, counted := c.releases.LoadAndDelete(conn); counted {
		release.(func())()
	}
}

func checkConnection(r *request) error {
	err, excess := r.Context().Value(excessKey{}).(error)
	if excess {
		r.w.Header().Set("Connection", "close")
	}
	return err
}
