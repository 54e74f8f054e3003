// Package service holds every use case of autrait, once. Each takes a [Caller] and a typed request, checks
// who may do it and what it may cost, and gives a typed answer or a coded error.
//
// [Operations] lists them for the HTTP server, the browser's worker and the terminal, and gives the OpenAPI
// document and the page's TypeScript types. To add one, declare its messages in package wire, write
// its method, add a line in operations.go, and run:
//
//	go generate ./internal/wire ./internal/service
package service

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
)

//go:generate go test -run TestThePagesOperationsAreFresh -update

// Options configure a Service. Only Store is required.
type Options struct {
	Store    store.Store
	Games    live.Options
	Computer bot.Options
	Logger   *slog.Logger
	Version  string
	// Host, if set, can be opened to the network and stopped by a caller who is at it.
	Host Host
}

// A Reader has the use cases that only read a store, and so need no game to be running.
type Reader struct{ Store store.Store }

// Service carries out the use cases on one store. It is safe for concurrent use.
type Service struct {
	Reader
	version  string
	host     Host
	log      *slog.Logger
	hub      *live.Hub
	people   people.People
	events   *event.Events
	classes  class.Classes
	engines  *bot.Pool
	computer *bot.Player

	collections *collection.Collections

	heavy     *heavyWork
	codeTries *rate.Limiter
	codeTurns *semaphore.Weighted
	updates   updateCache
	reviews   reviewCache
	gridLines *gridCache
	onCommand func(accepted bool, took time.Duration)
	// storeAlarm keeps an outage from logging once for each player.
	storeAlarm rate.Sometimes

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Start takes up the store's games, and any work that an earlier run left unfinished.
func Start(ctx context.Context, options Options) (*Service, error) {
	log := cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	options.Games.Logger, options.Computer.Logger = log, log
	if options.Computer.Pool == nil {
		options.Computer.Pool = bot.NewPool(1)
	}
	hub, err := live.New(ctx, options.Store, options.Games)
	if err != nil {
		return nil, err
	}
	s := &Service{
		Reader:     Reader{options.Store},
		version:    options.Version,
		host:       options.Host,
		log:        log,
		hub:        hub,
		people:     people.People{Store: options.Store},
		events:     &event.Events{Store: options.Store},
		gridLines:  newGridCache(),
		classes:    class.Classes{Store: options.Store},
		engines:    options.Computer.Pool,
		computer:   bot.New(hub, options.Computer),
		heavy:      newHeavyWork(),
		codeTries:  rate.NewLimiter(rate.Every(time.Minute/wrongCodesPerMinute), wrongCodesAtOnce),
		codeTurns:  semaphore.NewWeighted(codesAtOnce),
		storeAlarm: rate.Sometimes{Interval: time.Second},
	}
	s.collections = &collection.Collections{Store: options.Store, Skip: func(err error) {
		s.storeAlarm.Do(func() { log.Error("games of a collection are left out", "error", err) })
	}}
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.background.Go(func() { s.computer.Run(ctx) })
	s.background.Go(func() { s.catchUp(ctx) })
	return s, nil
}

// Close waits for the commands under way. It does not close the store.
func (s *Service) Close() {
	s.stop()
	s.background.Wait()
	s.hub.Close()
}

// Ping reports whether a move could be stored.
func (s *Service) Ping(ctx context.Context) error { return s.hub.Ping(ctx) }

// Stats are the gauges and counters of a service.
type Stats struct {
	live.Stats
	Searches int // running or waiting
}

// Stats returns the present figures.
func (s *Service) Stats() Stats { return Stats{s.hub.Stats(), s.engines.Load()} }
