//go:build linux || darwin

package faults

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/autrait/autrait/internal/front/client"
)

// A proxy is the network between players and servers: one address that leads to whichever node is set,
// as a load balancer's does, and that can lose traffic or drop its connections.
type proxy struct {
	*client.Client
	target atomic.Pointer[node]
	muted  atomic.Bool // nothing gets through to the players

	mu    sync.Mutex
	links []net.Conn
}

func newProxy(t *testing.T, target *node) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	p := &proxy{Client: client.New("http://"+listener.Addr().String(), client.Options{})}
	p.target.Store(target)
	t.Cleanup(func() {
		listener.Close()
		p.drop()
	})
	go func() {
		for {
			player, err := listener.Accept()
			if err != nil {
				return
			}
			go p.relay(player)
		}
	}()
	return p
}

func (p *proxy) relay(player net.Conn) {
	defer player.Close()
	server, err := net.Dial("tcp", p.target.Load().address)
	if err != nil {
		return
	}
	p.mu.Lock()
	p.links = append(p.links, server)
	p.mu.Unlock()
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, player)
	}()
	for buffer := make([]byte, 4096); ; {
		n, err := server.Read(buffer)
		if !p.muted.Load() {
			_, _ = player.Write(buffer[:n])
		}
		if err != nil {
			return
		}
	}
}

// drop cuts every connection. New ones work.
func (p *proxy) drop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, link := range p.links {
		link.Close()
	}
	p.links = nil
	p.muted.Store(false)
}
