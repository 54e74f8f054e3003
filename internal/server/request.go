package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/narrate"
	"github.com/autrait/autrait/internal/view"
)

// bodyTimeout bounds the upload of a body.
const bodyTimeout = time.Minute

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
		Request: raw,
		w:       &response{ResponseWriter: w},
		route:   rt,
		peer:    s.peerOf(raw),
		lang:    i18n.Match(query.Get("lang"), raw.Header.Get("Accept-Language")),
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
	tooLarge := refuse(http.StatusRequestEntityTooLarge, "too-large", "server.too-large", "Limit", r.route.maxBody)
	if r.ContentLength > r.route.maxBody {
		return nil, tooLarge
	}
	control := http.NewResponseController(r.w)
	_ = control.SetReadDeadline(time.Now().Add(bodyTimeout))
	body, err := io.ReadAll(http.MaxBytesReader(r.w.ResponseWriter, r.Body, r.route.maxBody))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	} else if err != nil {
		return nil, badRequest("server.body-cut")
	}
	_ = control.SetReadDeadline(time.Time{})
	return body, nil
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
