package lan

import (
	"errors"
	"net"
	"net/netip"
	"sync"
)

// A Listener can be opened to the network and closed to it again while it serves, and keeps its port.
// While it is closed it listens on loopback alone, so that no firewall asks about it.
type Listener struct {
	home netip.Addr // the loopback address to go back to

	mu      sync.Mutex
	current *net.TCPListener
	ended   bool
	guests  map[*guest]struct{}
}

// NewListener takes a listener over.
func NewListener(first *net.TCPListener) *Listener {
	l := &Listener{home: addrOf(first.Addr()), current: first, guests: map[*guest]struct{}{}}
	if !l.home.IsLoopback() {
		l.home = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return l
}

func addrOf(addr net.Addr) netip.Addr { return addr.(*net.TCPAddr).AddrPort().Addr().Unmap() }

// IsOpen reports whether other devices can connect.
func (l *Listener) IsOpen() bool { return !addrOf(l.Addr()).IsLoopback() }

// SetOpen lets other devices connect, or stops that and drops those that have.
// After a failure, the listener is back at its earlier address.
func (l *Listener) SetOpen(open bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	before := l.current.Addr().(*net.TCPAddr)
	if l.ended {
		return net.ErrClosed
	} else if open != before.IP.IsLoopback() {
		return nil
	}
	wanted := &net.TCPAddr{Port: before.Port}
	if !open {
		wanted.IP = l.home.AsSlice()
	}
	_ = l.current.Close() // The two addresses overlap, so they cannot be held together.
	next, err := net.ListenTCP("tcp", wanted)
	if err != nil {
		restored, lost := net.ListenTCP("tcp", before)
		if lost == nil {
			l.current = restored
		}
		return errors.Join(err, lost)
	}
	l.current = next
	for g := range l.guests {
		_ = g.TCPConn.Close()
	}
	clear(l.guests)
	return nil
}

// Accept implements [net.Listener].
func (l *Listener) Accept() (net.Conn, error) {
	for {
		from := l.listening()
		conn, err := from.AcceptTCP()
		switch {
		case err != nil && from == l.listening():
			return nil, err
		case err != nil:
		case addrOf(conn.LocalAddr()) == l.home || addrOf(conn.LocalAddr()) == netip.IPv6Loopback():
			return conn, nil
		default:
			if g := l.admit(conn, from); g != nil {
				return g, nil
			}
		}
	}
}

func (l *Listener) listening() *net.TCPListener {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.current
}

// admit returns nil for a guest who came just as the listener was closed to guests.
func (l *Listener) admit(conn *net.TCPConn, from *net.TCPListener) *guest {
	l.mu.Lock()
	defer l.mu.Unlock()
	if from != l.current {
		_ = conn.Close()
		return nil
	}
	g := &guest{conn, l}
	l.guests[g] = struct{}{}
	return g
}

// Addr implements [net.Listener].
func (l *Listener) Addr() net.Addr { return l.listening().Addr() }

// Close implements [net.Listener].
func (l *Listener) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ended = true
	return l.current.Close()
}

// A guest is a connection to an address on which a closed listener does not answer.
type guest struct {
	*net.TCPConn
	listener *Listener
}

func (g *guest) Close() error {
	g.listener.mu.Lock()
	delete(g.listener.guests, g)
	g.listener.mu.Unlock()
	return g.TCPConn.Close()
}
