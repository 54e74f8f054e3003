package server

import (
	"context"
	"net/http"
	"reflect"
	"time"
)

// defaultBody is the size of the largest body, where a route states no other.
const defaultBody = 16 << 10

// A route is one line of the table: how to serve it, and how to describe it.
type route struct {
	method, path, summary string
	serve                 func(*request) error

	in, out   reflect.Type // JSON messages; nil if there is none
	inMedia   string       // of a body that is not JSON
	outMedia  string
	status    int
	params    []string // of the query, besides lang and notation
	maxBody   int64
	needsSeat bool
	isCostly  bool
	isForPage bool
	isExempt  bool // from the limit on requests
}

// nothing is the input of a POST that has no body.
type nothing struct{}

// get declares a route that answers with a message of package wire.
func get[Out any](path, summary string, handle func(*request) (Out, error)) route {
	rt := stream(http.MethodGet, path, summary, "application/json", func(r *request) error {
		out, err := handle(r)
		if err != nil {
			return err
		}
		return r.reply(r.route.status, out)
	})
	rt.out = reflect.TypeFor[Out]()
	return rt
}

// post declares a route that takes a message of package wire and answers with another.
func post[In, Out any](path, summary string, handle func(*request, In) (Out, error)) route {
	rt := get(path, summary, func(r *request) (out Out, err error) {
		var in In
		if err := r.decode(&in); err != nil {
			return out, err
		}
		return handle(r, in)
	})
	rt.method = http.MethodPost
	return rt.takes(*new(In))
}

// stream declares a route whose handler writes to r.w by itself. The error that
// it returns becomes the answer if it has written nothing yet, and otherwise
// breaks the connection, so that a part is never taken for the whole.
func stream(method, path, summary, media string, serve func(*request) error) route {
	return route{method: method, path: path, summary: summary, serve: serve, outMedia: media, status: http.StatusOK, maxBody: defaultBody}
}

// takes describes the message that the handler of a stream reads with r.decode.
func (rt route) takes(message any) route {
	if _, none := message.(nothing); !none {
		rt.in = reflect.TypeOf(message)
	}
	return rt
}

// uploads describes a body that is not JSON, which the handler reads with r.readBody.
func (rt route) uploads(media string) route { rt.inMedia = media; return rt }

// yields describes the messages that a stream is made of.
func (rt route) yields(message any) route { rt.out = reflect.TypeOf(message); return rt }

// answers sets the status of success.
func (rt route) answers(status int) route { rt.status = status; return rt }

// query describes the parameters that the handler reads from the URL.
func (rt route) query(names ...string) route { rt.params = names; return rt }

// body sets the size of the largest body.
func (rt route) body(limit int64) route { rt.maxBody = limit; return rt }

// seated refuses requests that carry no token.
func (rt route) seated() route { rt.needsSeat = true; return rt }

// costly counts each request against the address's share of heavy work.
func (rt route) costly() route { rt.isCostly = true; return rt }

// unmetered exempts a monitoring route from the limit on requests.
func (rt route) unmetered() route { rt.isExempt = true; return rt }

// handler wraps a route in what all routes share.
func (s *Server) handler(rt route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, raw *http.Request) {
		began := time.Now()
		if rt.isCostly {
			// Long work gives way to a shutdown, and commands do not.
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
	if !r.route.isExempt {
		if err := s.quotas.spend(r.peer, requests); err != nil {
			return err
		}
	}
	if err := s.checkHost(r); err != nil {
		return err
	}
	if err := s.checkOrigin(r); err != nil {
		return err
	}
	if r.route.needsSeat && r.token() == "" {
		r.w.Header().Set("WWW-Authenticate", "Bearer")
		return refuse(http.StatusUnauthorized, "no-token", "server.no-token")
	}
	if r.route.isCostly {
		return s.quotas.spend(r.peer, heavyWork)
	}
	return nil
}
