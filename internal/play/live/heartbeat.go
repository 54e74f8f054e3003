package live

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"github.com/autrait/autrait/internal/store"
)

const (
	beatInterval = 250 * time.Millisecond // while any clock runs
	tolerance    = time.Second            // a longer gap between two heartbeats is an outage
	// freshness is how old a heartbeat may be when a command is judged. The command may start a clock on a
	// quiet server, and the next heartbeat must then still come within the tolerance.
	freshness    = tolerance / 2
	storeTimeout = 5 * time.Second
)

// A heartbeat is what a node knows of the signs of life that its service writes to the store.
type heartbeat struct {
	node   string
	flight singleflight.Group

	mu        sync.Mutex
	liveness  store.Liveness
	downSince time.Time // set from a failed write until a heartbeat has recorded the outage
	failures  int

	failed, resumed rate.Sometimes // keep a flapping disk from flooding the log
}

func newHeartbeat() heartbeat {
	return heartbeat{
		node:      newSecret(),
		downSince: store.Now(),
		failed:    rate.Sometimes{Interval: 10 * time.Second},
		resumed:   rate.Sometimes{Interval: 10 * time.Second},
	}
}

func (h *heartbeat) state() (liveness store.Liveness, downSince time.Time, failures int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.liveness, h.downSince, h.failures
}

// lastResumed returns the end of the latest outage.
func lastResumed(p store.Liveness) (end time.Time) {
	for _, outage := range p.Outages {
		end = latest(end, outage.To)
	}
	return end
}

// fail notes that a write begun at some time has failed. However brief, that is an outage.
func (h *Hub) fail(since time.Time, cause error) {
	h.failures.Add(1)
	h.heartbeat.mu.Lock()
	defer h.heartbeat.mu.Unlock()
	h.heartbeat.failures++
	if h.heartbeat.downSince.IsZero() {
		h.heartbeat.downSince = since
	}
	h.heartbeat.failed.Do(func() { h.log.Error("cannot write to the database; clocks will get this time back", "error", cause) })
}

// confirm returns the answer to a heartbeat no older than a given time, and later than any failed write.
// Every outage up to that time is therefore in it.
func (h *Hub) confirm(ctx context.Context, since time.Time) (store.Liveness, error) {
	for {
		if h.background.Err() != nil {
			return store.Liveness{}, errClosed
		}
		// The second test keeps a wall clock that was set back from holding everyone here.
		liveness, downSince, _ := h.heartbeat.state()
		if downSince.IsZero() && (!liveness.At.Before(since) || store.Now().Before(since)) {
			return liveness, nil
		}
		select {
		case result := <-h.heartbeat.flight.DoChan("", h.sharedBeat):
			if result.Err != nil {
				return store.Liveness{}, store.Unavailable(result.Err)
			}
		case <-ctx.Done():
			return store.Liveness{}, store.Unavailable(ctx.Err())
		}
	}
}

// sharedBeat is a heartbeat that may outlive those who asked for it, but not the hub.
func (h *Hub) sharedBeat() (any, error) {
	if !h.work.enter() {
		return nil, errClosed
	}
	defer h.work.leave()
	return nil, h.beat(h.background)
}

// beat stores one heartbeat and takes in the answer.
func (h *Hub) beat(ctx context.Context) error {
	before, downSince, failures := h.heartbeat.state()
	if !downSince.IsZero() && store.Now().Sub(before.At).Abs() < beatInterval/4 {
		time.Sleep(beatInterval / 4) // heartbeats that work while appends fail must not spin
	}
	began := store.Now()
	// After a long silence the store may have forgotten this node.
	presence := h.attendance.report(!downSince.IsZero() || began.Sub(before.At) > nodeLifetime)
	timed, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	liveness, err := h.db.Beat(timed, store.Heartbeat{
		Service: h.options.Service, Node: h.heartbeat.node, Tolerance: tolerance, DownSince: downSince, Presence: presence,
	})
	if err != nil {
		if ctx.Err() == nil {
			h.fail(began, err)
		}
		return err
	}

	h.heartbeat.mu.Lock()
	h.heartbeat.liveness = liveness
	if h.heartbeat.failures == failures {
		h.heartbeat.downSince = time.Time{}
	}
	h.heartbeat.mu.Unlock()

	h.attendance.hearPeers(liveness)
	if !before.At.IsZero() && lastResumed(liveness).After(lastResumed(before)) {
		h.resume()
	}
	return nil
}

// resume shows everyone their clocks as they are after an outage.
func (h *Hub) resume() {
	h.heartbeat.resumed.Do(func() { h.log.Info("serving again after an outage") })
	for _, g := range h.games.all() {
		if s := g.snapshot.Load(); s != nil && !s.deadline().IsZero() {
			h.visit(g.id, anySeq)
		}
		h.attendance.wake(g.id)
	}
}
