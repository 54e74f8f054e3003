package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/autrait/autrait/internal/i18n"
)

// contentSecurityPolicy allows the page's own files and nothing else.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; " +
	"img-src 'self' data: blob:; media-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

func setSecurityHeaders(h http.Header) {
	h.Set("Content-Security-Policy", contentSecurityPolicy)
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

// checkHost stops DNS rebinding, where another site points its own name at this
// server to read it as if from the same origin. An IP address cannot be rebound.
func (s *Server) checkHost(r *request) error {
	name := hostname(r.Host)
	if _, err := netip.ParseAddr(name); err == nil || name == "" || isLoopback(r.Host) {
		return nil
	}
	if s.options.PublicURL != nil && name == hostname(s.options.PublicURL.Host) {
		return nil
	}
	if slices.ContainsFunc(slices.Concat(s.options.Hosts, s.options.Network().Names), func(allowed string) bool { return name == hostname(allowed) }) {
		return nil
	}
	return refuse(http.StatusForbidden, "bad-host", "server.bad-host", "Host", i18n.Excerpt(name))
}

// checkOrigin refuses what a browser sends on behalf of another site, except
// for following a link. Other programs send neither header.
func (s *Server) checkOrigin(r *request) error {
	foreign := false
	if origin := r.Header.Get("Origin"); origin != "" {
		foreign = !s.isOwnOrigin(origin, r.Host)
	} else if isFromAnotherSite(r.Request) {
		foreign = r.Method != http.MethodGet || r.Header.Get("Sec-Fetch-Dest") != "document"
	}
	if foreign {
		return refuse(http.StatusForbidden, "bad-origin", "server.bad-origin")
	}
	return nil
}

// isFromAnotherSite counts another port of the same machine as another site.
func isFromAnotherSite(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return site == "cross-site" || site == "same-site"
}

// isOwnOrigin leaves the scheme out when comparing with Host, since a proxy may have ended the TLS.
func (s *Server) isOwnOrigin(origin, host string) bool {
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Host == "" {
		return false
	}
	public := s.options.PublicURL
	return strings.EqualFold(parsed.Host, host) || public != nil && strings.EqualFold(origin, public.String())
}

// hostname drops the port, the brackets and the final dot.
func hostname(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

func isLoopback(host string) bool {
	name := hostname(host)
	addr, _ := netip.ParseAddr(name)
	return addr.IsLoopback() || name == "localhost" || strings.HasSuffix(name, ".localhost")
}
