package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	headerTimeout = 10 * time.Second
	idleTimeout   = 2 * time.Minute
	drainTimeout  = 8 * time.Second
	maxHeader     = 32 << 10
)

// Run serves until ctx ends, then drains: it stops listening, answers the
// commands that it has begun, and tells each socket to reconnect.
func (s *Server) Run(ctx context.Context, listener net.Listener) error {
	counted := &connections{server: s}
	web := &http.Server{
		ConnContext:       counted.opened,
		ConnState:         counted.changed,
		Handler:           s,
		ReadHeaderTimeout: headerTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeader,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}

	s.log.Info("draining", "sockets", s.quotas.openSockets())
	deadline, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	s.drain()
	if web.Shutdown(deadline) != nil {
		s.log.Warn("requests were cut short by the shutdown")
		_ = web.Close()
	}
	go func() {
		s.sockets.Wait()
		cancel()
	}()
	<-deadline.Done()
	return err
}
