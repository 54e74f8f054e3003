package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Listing says who may list and export every game. Knowing a game's id is
// enough to watch it, so a list opens every game to its reader.
type Listing string

// The choices of Listing.
const (
	ListNobody   Listing = "nobody"
	ListHost     Listing = "host" // whoever browses on the server's own machine
	ListEveryone Listing = "everyone"
)

func (s *Server) mayList(r *request) bool {
	if s.options.Listing == "" && s.options.Network().Shared {
		return true
	}
	return s.options.Listing == ListEveryone || s.options.Listing != ListNobody && s.isHost(r)
}

// isHost reports whether the request comes from the server's own machine. A
// proxy there connects from loopback too, so any sign of one counts against it.
func (s *Server) isHost(r *request) bool {
	for _, header := range []string{"X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip", "Forwarded", "Via"} {
		if r.Header.Get(header) != "" {
			return false
		}
	}
	return r.peer.IsLoopback() && isLoopback(r.Host) && !s.trusts(r.peer) && s.options.PublicURL == nil
}

// peerOf returns the address that limits apply to. It reads X-Forwarded-For
// from the right, and only as far as trusted proxies wrote it.
func (s *Server) peerOf(r *http.Request) netip.Addr {
	peer := parsePeer(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		next := parsePeer(strings.TrimSpace(hop))
		if !s.trusts(peer) || !next.IsValid() {
			break
		}
		peer = next
	}
	return peer
}

func (s *Server) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// parsePeer reads an address with or without its port; the zero Addr if it is neither.
func parsePeer(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

// originForOthers is the address that the requester used, unless that is
// loopback, which would lead a guest to the guest's own machine.
func (s *Server) originForOthers(r *request) string {
	switch {
	case s.options.PublicURL != nil:
		return s.options.PublicURL.String()
	case isLoopback(r.Host) || r.Host == "":
		return s.options.Network().Origin
	case s.trusts(parsePeer(r.RemoteAddr)) && r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
