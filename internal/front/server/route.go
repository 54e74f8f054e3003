package server

import (
	"context"
	"net/http"
	"time"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// A route is an operation, and how to serve it.
type route struct {
	*service.Operation
	serve     func(*request) error
	unmetered bool // by the limit on requests
}

// routes are the service's operations, and the few that only HTTP has.
func (s *Server) routes() []route {
	own := func(path, summary, media string, serve func(*request) error) route {
		return route{Operation: &service.Operation{Method: http.MethodGet, Path: path, Summary: summary, Status: service.OK, Media: media, Promised: true}, serve: serve}
	}
	socket := own("/api/games/{id}/ws", "Follow and play a game: send ClientMessage, receive ServerMessage", "", s.socket)
	socket.Params, socket.Status = []string{"id", "seq"}, http.StatusSwitchingProtocols
	health := own("/healthz", "Check that the store answers", "application/json", s.health)
	health.Answer, health.unmetered = healthType, true
	metrics := own("/metrics", "Read the Prometheus metrics", "text/plain", s.serveMetrics)
	metrics.unmetered = true
	messages := own("/api/messages/{lang}", "Read the page's sentences in a language", "application/json", s.messages)
	messages.Params, messages.Promised = []string{"lang"}, false

	routes := []route{socket, health, metrics, messages, own("/api/openapi.json", "Read this document", "application/json", s.openAPI)}
	for _, op := range service.Operations() {
		routes = append(routes, route{Operation: op, serve: s.call})
	}
	return routes
}

// call serves an operation of the service.
func (s *Server) call(r *request) error {
	body, release, err := s.readBody(r)
	if err != nil {
		return err
	}
	defer release()
	reply, err := r.route.Call(r.Context(), s.service, r.caller, service.Input{Params: r.params(), Body: body})
	switch {
	case err != nil:
		return err
	case reply.File != nil:
		if reply.Name != "" {
			r.w.Header().Set("Content-Disposition", `attachment; filename="`+reply.Name+`"`)
		}
		return reply.Write(r.w)
	}
	if created, ok := reply.Value.(wire.Created); ok {
		r.w.Header().Set("Location", "/api/games/"+created.ID)
	}
	r.replyJSON(int(r.route.Status), reply.JSON)
	return nil
}

// handler wraps a route in what all routes share. An error becomes the answer if nothing has been
// written yet, and otherwise breaks the connection, so that a part is never taken for the whole.
func (s *Server) handler(rt route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, raw *http.Request) {
		began := time.Now()
		if rt.Slow {
			ctx, cancel := context.WithCancel(raw.Context())
			defer cancel()
			defer context.AfterFunc(s.draining, cancel)()
			raw = raw.WithContext(ctx)
		}
		r, err := s.newRequest(w, raw, &rt)
		if err == nil {
			err = s.admit(r)
		}
		if err == nil {
			err = rt.serve(r)
		}
		cutShort := err != nil && r.w.status != 0
		if err != nil {
			s.fail(r, err)
		}
		s.observe(r, time.Since(began))
		if cutShort {
			panic(http.ErrAbortHandler)
		}
	})
}

// admit applies the guards and limits that need no body.
func (s *Server) admit(r *request) error {
	if err := checkConnection(r); err != nil {
		return err
	}
	if !r.route.unmetered {
		if err := r.caller.Spend(service.Requests); err != nil {
			return err
		}
	}
	if err := s.checkHost(r); err != nil {
		return err
	}
	return s.checkOrigin(r)
}
