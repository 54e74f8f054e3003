package cli

import (
	"net"
	"sync"

	"github.com/autrait/autrait/internal/front/lan"
	"github.com/autrait/autrait/internal/front/server"
)

// A host is the serving program, as its own browser controls it. It implements service.Host.
type host struct {
	listener *lan.Listener
	quit     func()

	mu     sync.Mutex
	reach  reach
	shared bool // by --lan or by the switch, rather than by --addr alone
}

func newHost(listener *lan.Listener, shared bool, quit func()) *host {
	h := &host{listener: listener, quit: quit, shared: shared}
	h.Network()
	return h
}

// Network looks for the addresses again, since a laptop moves between networks.
func (h *host) Network() (open bool, addresses []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.reach = reachOf(h.listener.Addr().(*net.TCPAddr))
	return h.listener.IsOpen(), h.reach.network
}

func (h *host) SetOpen(open bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.listener.SetOpen(open); err != nil {
		return err
	}
	h.shared, h.reach = open, reachOf(h.listener.Addr().(*net.TCPAddr))
	return nil
}

func (h *host) Quit() { h.quit() }

func (h *host) forServer() server.Network {
	h.mu.Lock()
	defer h.mu.Unlock()
	network := server.Network{Names: h.reach.names, Shared: h.shared}
	if len(h.reach.network) > 0 {
		network.Origin = h.reach.network[0]
	}
	return network
}
