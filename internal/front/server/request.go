package server

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service"
)

// A request is an HTTP request, with who sent it.
type request struct {
	*http.Request
	w      *response
	route  *route
	peer   netip.Addr
	caller service.Caller
}

// newRequest returns a request that can be answered, even along with an error.
func (s *Server) newRequest(w http.ResponseWriter, raw *http.Request, rt *route) (r *request, err error) {
	query, peer := raw.URL.Query(), s.peerOf(raw)
	r = &request{Request: raw, w: &response{ResponseWriter: w}, route: rt, peer: peer}
	r.caller = service.Caller{
		Lang:     i18n.Match(query.Get("lang"), raw.Header.Get("Accept-Language"), s.options.Lang.String()),
		Notation: s.options.Notation,
		Token:    bearerOf(raw),
		AtHost:   s.isHost(r) && !isFromAnotherSite(raw),
		MayList:  s.mayList(r),
		Origin:   s.originForOthers(r),
		Spend:    func(what service.Resource) error { return s.quotas.spend(peer, what) },
		Refund:   func(what service.Resource) { s.quotas.refund(peer, what) },
	}
	if raw.ContentLength != 0 {
		r.readUntil(time.Now().Add(bodyTimeout))
	}
	if rt.Media != "" {
		w.Header().Set("Content-Type", rt.Media)
	}
	if code := query.Get("notation"); code != "" {
		r.caller.Notation, err = service.ParseNotation("notation", code)
	}
	return r, err
}

// bearerOf returns a request's token, or "". It is a copy, since a socket keeps it and not the header.
func bearerOf(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.Clone(strings.TrimSpace(token))
}

// params returns those of the operation's that the path or the query holds.
func (r *request) params() map[string]string {
	params, query := map[string]string{}, r.URL.Query()
	for _, name := range r.route.Params {
		if value := r.PathValue(name); value != "" {
			params[name] = value
		} else if query.Has(name) {
			params[name] = query.Get(name)
		}
	}
	return params
}

// reply answers with a message of package wire.
func (r *request) reply(status int, message any) error {
	body, err := json.Marshal(message)
	if err == nil {
		r.replyJSON(status, body)
	}
	return err
}

func (r *request) replyJSON(status int, body []byte) {
	r.w.Header().Set("Content-Type", "application/json")
	body = append(body, '\n')
	if len(body) >= worthCompressing && acceptsGzip(r.Request) {
		r.w.Header().Set("Content-Encoding", "gzip")
		body = gzipQuickly(body)
	}
	r.w.WriteHeader(status)
	_, _ = r.w.Write(body) // A client that has left needs no error.
}
