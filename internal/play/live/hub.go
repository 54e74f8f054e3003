package live

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// The services that may share a store. Each has its own heartbeat and rules on its own games,
// so that a terminal left open does not hide an outage of the server, nor the other way round.
const (
	Server   = "server"
	Terminal = "terminal"
	// Errand is that of a command that plays no game, and so must not pass for a sign of life of the others.
	Errand = "errand"
)

// Options adjust a hub. The zero value is a server that logs nothing.
type Options struct {
	Service      string
	Logger       *slog.Logger
	AbsenceLimit time.Duration // how long a player may stay away on their turn; 2 minutes by default
}

// A Hub runs games on a store. Its methods are safe for concurrent use.
type Hub struct {
	db      store.Store
	options Options
	log     *slog.Logger

	games      loadedGames
	evicted    int // games dropped since memory was last handed back; used by tidy alone
	visits     visits
	heartbeat  heartbeat
	attendance attendance
	computer   computerQueue

	background context.Context // ends when the hub closes
	stop       context.CancelFunc
	work       workGroup

	stored, conflicts, failures, outages atomic.Uint64
}

// New starts a hub. The time since the service was last at work counts as an outage.
func New(ctx context.Context, db store.Store, options Options) (*Hub, error) {
	options.Service = cmp.Or(options.Service, Server)
	options.AbsenceLimit = cmp.Or(options.AbsenceLimit, 2*time.Minute)
	h := &Hub{
		db:         db,
		options:    options,
		log:        cmp.Or(options.Logger, slog.New(slog.DiscardHandler)),
		games:      loadedGames{byID: map[string]*loadedGame{}},
		heartbeat:  newHeartbeat(),
		visits:     visits{planned: map[string]int{}},
		attendance: newAttendance(),
		computer:   newComputerQueue(),
	}
	h.background, h.stop = context.WithCancel(context.WithoutCancel(ctx))
	if err := h.beat(ctx); err != nil {
		h.stop()
		return nil, err
	}
	h.work.start(func() { db.Listen(h.background, h.hear) })
	h.work.start(func() { h.every(beatInterval, h.attend) })
	h.work.start(func() { h.every(tidyInterval, h.tidy) })
	return h, nil
}

// Close refuses new commands and waits for those under way. It does not close the store.
func (h *Hub) Close() {
	if !h.work.close() {
		return
	}
	h.stop()
	h.work.running.Wait()
	h.games.evict(func(*loadedGame) bool { return true })
	h.attendance.dismiss()
	// A last heartbeat marks where the outage begins, and tells other nodes that nobody is here.
	// Without it, both follow from the silence.
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = h.beat(ctx)
}

// Ping reports whether the hub can take a move.
func (h *Hub) Ping(ctx context.Context) error {
	if _, err := h.confirm(ctx, time.Time{}); err != nil {
		return err
	}
	if err := h.db.Ping(ctx); err != nil {
		return store.Unavailable(err)
	}
	return nil
}

// Stats are a hub's gauges, and its counters since it started.
type Stats struct {
	Games         int    // in memory
	Subscriptions int    // open
	Stored        uint64 // entries stored
	Conflicts     uint64 // entries decided again because another node wrote first
	Failures      uint64 // writes that failed
	Outages       uint64 // times that a clock was given an outage back
}

// Stats returns the present figures.
func (h *Hub) Stats() Stats {
	subscriptions, _ := h.attendance.status()
	return Stats{h.games.count(), subscriptions, h.stored.Load(), h.conflicts.Load(), h.failures.Load(), h.outages.Load()}
}

// A workGroup counts what Close has to wait for, and admits nothing more once it is closed.
type workGroup struct {
	mu      sync.RWMutex
	closed  bool
	running sync.WaitGroup
}

// enter admits one piece of work, which must end with leave.
func (w *workGroup) enter() bool {
	w.mu.RLock()
	defer w.mu.RUnlock()
	if !w.closed {
		w.running.Add(1)
	}
	return !w.closed
}

func (w *workGroup) leave() { w.running.Done() }

func (w *workGroup) start(task func()) {
	if w.enter() {
		go func() {
			defer w.leave()
			task()
		}()
	}
}

func (w *workGroup) close() (wasOpen bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	wasOpen, w.closed = !w.closed, true
	return wasOpen
}
