package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/service/view"
)

const (
	bodyTimeout    = time.Minute
	discardTimeout = 500 * time.Millisecond
)

// A request is an HTTP request, with who sent it and how to word its answer.
type request struct {
	*http.Request
	w        *response
	route    *route
	peer     netip.Addr
	lang     i18n.Lang
	notation chess.Notation
	words    narrate.Narrator
	view     view.View
}

// newRequest returns a request that can be answered, even along with an error.
func (s *Server) newRequest(w http.ResponseWriter, raw *http.Request, rt *route) (*request, error) {
	query := raw.URL.Query()
	r := &request{
		Request:  raw,
		w:        &response{ResponseWriter: w},
		route:    rt,
		peer:     s.peerOf(raw),
		lang:     i18n.Match(query.Get("lang"), raw.Header.Get("Accept-Language"), s.options.Lang.String()),
		notation: s.options.Notation,
	}
	if raw.ContentLength != 0 {
		r.readUntil(time.Now().Add(bodyTimeout))
	}
	if rt.outMedia != "" {
		w.Header().Set("Content-Type", rt.outMedia)
	}
	var err error
	if name := query.Get("notation"); name != "" {
		if r.notation, err = chess.ParseNotation(name); err != nil {
			err = badChoice("notation", name, chess.Notations()...)
		}
	}
	r.words, r.view = narrate.New(r.lang).WithNotation(r.notation), view.New(r.lang, r.notation)
	return r, err
}

// detached returns what a socket keeps of its request once the handler has returned.
func (r *request) detached() *request {
	kept := *r
	kept.Request, kept.w = &http.Request{Pattern: r.Pattern}, &response{status: http.StatusSwitchingProtocols}
	return &kept
}

// token returns the bearer token, or "".
func (r *request) token() string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// readBody reads the whole body, within the route's limit.
func (r *request) readBody() ([]byte, error) {
	if r.ContentLength > r.route.maxBody {
		return nil, r.tooLarge()
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, r.route.maxBody+1))
	if err != nil {
		return nil, badRequest("server.body-cut")
	}
	if int64(len(body)) > r.route.maxBody {
		return nil, r.tooLarge()
	}
	r.readUntil(time.Time{})
	return body, nil
}

// tooLarge briefly lets the upload go on, because many clients read no answer
// before they have sent everything, and would only see a broken connection.
func (r *request) tooLarge() error {
	r.w.Header().Set("Connection", "close")
	if r.Header.Get("Expect") == "" {
		r.readUntil(time.Now().Add(discardTimeout))
		_, _ = io.Copy(io.Discard, r.Body)
	}
	return refuse(http.StatusRequestEntityTooLarge, "too-large", "server.too-large", "Limit", r.route.maxBody)
}

func (r *request) readUntil(deadline time.Time) {
	_ = http.NewResponseController(r.w).SetReadDeadline(deadline)
}

// decode reads the body into message. No body at all counts as {}.
func (r *request) decode(message any) error {
	body, err := r.readBody()
	if err != nil || len(bytes.TrimSpace(body)) == 0 {
		return err
	}
	return decodeStrictly(body, message)
}

// reply answers with a JSON message.
func (r *request) reply(status int, message any) error {
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	r.w.Header().Set("Content-Type", "application/json")
	body = append(body, '\n')
	if len(body) >= worthCompressing && acceptsGzip(r.Request) {
		r.w.Header().Set("Content-Encoding", "gzip")
		body = gzipQuickly(body)
	}
	r.w.WriteHeader(status)
	_, _ = r.w.Write(body) // A client that has left needs no error.
	return nil
}
