package server

import (
	"context"
	"log/slog"
	"net/http"
	"reflect"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

const healthTimeout = 2 * time.Second

type metrics struct {
	handler  http.Handler
	requests *prometheus.CounterVec
	commands *prometheus.CounterVec
	latency  prometheus.Histogram
	dropped  prometheus.Counter
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(prometheus.WrapRegistererWithPrefix("autrait_", registry))
	gauge := func(name, help string, read func() int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	total := func(name, help string, read func() uint64) {
		with.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("sockets", "Open WebSockets.", s.quotas.openSockets)
	gauge("games_in_memory", "Games that this node holds in memory.", func() int { return s.service.Stats().Games })
	gauge("searches", "Engine searches, running or waiting.", func() int { return s.service.Stats().Searches })
	total("stored_total", "Entries added to the logs of games.", func() uint64 { return s.service.Stats().Stored })
	total("store_conflicts_total", "Commands decided again because another node wrote first.", func() uint64 { return s.service.Stats().Conflicts })
	total("store_failures_total", "Operations that the store failed.", func() uint64 { return s.service.Stats().Failures })
	total("outages_total", "Outages for which clocks were given time back.", func() uint64 { return s.service.Stats().Outages })
	return &metrics{
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: with.NewCounterVec(prometheus.CounterOpts{
			Name: "http_requests_total", Help: "HTTP requests, by route and status.",
		}, []string{"route", "status"}),
		commands: with.NewCounterVec(prometheus.CounterOpts{
			Name: "commands_total", Help: "Commands, by whether they were accepted.",
		}, []string{"accepted"}),
		latency: with.NewHistogram(prometheus.HistogramOpts{
			Name: "command_seconds", Help: "Time to judge and store a command.", Buckets: prometheus.ExponentialBuckets(0.001, 2, 13),
		}),
		dropped: with.NewCounter(prometheus.CounterOpts{
			Name: "sockets_dropped_total", Help: "WebSockets dropped for not reading or not answering.",
		}),
	}
}

func (m *metrics) countCommand(accepted bool, took time.Duration) {
	m.commands.WithLabelValues(strconv.FormatBool(accepted)).Inc()
	m.latency.Observe(took.Seconds())
}

func (s *Server) serveMetrics(r *request) error {
	s.metrics.handler.ServeHTTP(r.w, r.Request)
	return nil
}

var healthType = reflect.TypeFor[wire.Health]()

func (s *Server) health(r *request) error {
	ctx, cancel := context.WithTimeout(r.Context(), healthTimeout)
	defer cancel()
	if err := s.service.Ping(ctx); err != nil {
		s.log.Warn("the store does not answer", "error", err)
		return service.ErrUnavailable
	}
	return r.reply(http.StatusOK, wire.Health{Status: "ok"})
}

// observe counts and logs a request. It logs the route's pattern, never the
// URL, a header or the body, so that no secret can reach a log.
func (s *Server) observe(r *request, took time.Duration) {
	s.metrics.requests.WithLabelValues(r.Pattern, strconv.Itoa(r.w.status)).Inc()
	s.log.LogAttrs(r.Context(), slog.LevelDebug, "request",
		slog.String("route", r.Pattern), slog.Int("status", r.w.status),
		slog.Duration("took", took), slog.Any("peer", r.peer))
}
