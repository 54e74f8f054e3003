package server

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service"
)

// Options configure a Server. Only Service is required.
type Options struct {
	Service *service.Service
	// Page is the browser's bundle, with index.html at its root.
	Page    fs.FS
	Logger  *slog.Logger
	Version string
	// Lang and Notation are for requests that ask for none.
	Lang     i18n.Lang
	Notation chess.Notation
	// Limits left at zero do not apply; see DefaultLimits.
	Limits Limits
	// PublicURL is the scheme and host that players use, if a proxy stands in front.
	PublicURL *url.URL
	// Network tells how other devices reach the server, which may change while it runs.
	Network func() Network
	// Hosts are the names that the server answers to, besides IP addresses,
	// localhost, the host of PublicURL and those of Network.
	Hosts []string
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// Listing says who may list and export every game. The default is ListHost, or ListEveryone on a shared network.
	Listing Listing
}

// A Network is the local one, as far as the server listens on it.
type Network struct {
	// Origin is the address that other devices can open, for the links that are
	// made on the server's own machine; empty if there is none.
	Origin string
	// Names are the machine's own.
	Names []string
	// Shared says that its owner has invited the devices on it.
	Shared bool
}

// Server is an http.Handler.
type Server struct {
	options    Options
	service    *service.Service
	log        *slog.Logger
	mux        *http.ServeMux
	page       *page
	quotas     *quotas
	metrics    *metrics
	workers    workers
	heldBodies *semaphore.Weighted
	// patience is the silence after which a client gets a ping frame, and the time allowed to answer one.
	patience time.Duration

	// draining ends when the server begins to shut down.
	draining context.Context
	drain    context.CancelFunc
	sockets  sync.WaitGroup
}

// New returns a server. It starts nothing.
func New(options Options) *Server {
	s := &Server{
		options: options,
		service: options.Service,
		log:     options.Logger,
		mux:     http.NewServeMux(),
		page:    newPage(options.Page),
		quotas:  newQuotas(options.Limits),

		patience:   10 * time.Second,
		heldBodies: semaphore.NewWeighted(maxHeldBodies),
	}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	if options.Network == nil {
		s.options.Network = func() Network { return Network{} }
	}
	s.metrics = newMetrics(s)
	s.service.OnCommand(s.metrics.countCommand)
	s.draining, s.drain = context.WithCancel(context.Background())
	context.AfterFunc(s.draining, s.workers.dismiss)
	for _, rt := range s.routes() {
		s.mux.Handle(rt.Method+" "+rt.Path, s.handler(rt))
	}
	s.mux.Handle("/", s.handler(route{Operation: &service.Operation{}, serve: s.servePage}))
	return s
}

// ServeHTTP answers a request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSecurityHeaders(w.Header())
	s.mux.ServeHTTP(w, r)
}
