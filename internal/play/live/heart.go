package live

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"
)

const (
	beatInterval = 250 * time.Millisecond // while any clock runs
	tolerance    = time.Second            // a longer gap between two heartbeats is an outage
	// freshness is how old a heartbeat may be when a command is judged. The command may start a clock on a
	// quiet server, and the next heartbeat must then still come within the tolerance.
	freshness    = tolerance / 2
	storeTimeout = 5 * time.Second
)

// A heart is what a node knows of its service's heartbeat.
type heart struct {
	node   string
	flight singleflight.Group

	mu        sync.Mutex
	pulse     Pulse
	downSince time.Time // set from a failed write until a heartbeat has recorded the outage
	failures  int

	failed, resumed rate.Sometimes // keep a flapping disk from flooding the log
}

func newHeart() heart {
	return heart{
		node:      newSecret(),
		downSince: Now(),
		failed:    rate.Sometimes{Interval: 10 * time.Second},
		resumed:   rate.Sometimes{Interval: 10 * time.Second},
	}
}

func (h *heart) state() (pulse Pulse, downSince time.Time, failures int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.pulse, h.downSince, h.failures
}

// resumed returns the end of the latest outage.
func (p Pulse) resumed() (end time.Time) {
	for _, outage := range p.Outages {
		end = latest(end, outage.To)
	}
	return end
}

// fail notes that a write begun at some time has failed. However brief, that is an outage.
func (h *Hub) fail(since time.Time, cause error) {
	h.failures.Add(1)
	h.heart.mu.Lock()
	defer h.heart.mu.Unlock()
	h.heart.failures++
	if h.heart.downSince.IsZero() {
		h.heart.downSince = since
	}
	h.heart.failed.Do(func() { h.log.Error("cannot write to the database; clocks will get this time back", "error", cause) })
}

// confirm returns a pulse no older than a given time, and later than any failed write.
// Every outage up to that time is therefore in it.
func (h *Hub) confirm(ctx context.Context, since time.Time) (Pulse, error) {
	for {
		if h.background.Err() != nil {
			return Pulse{}, errClosed
		}
		// The second test keeps a wall clock that was set back from holding everyone here.
		pulse, downSince, _ := h.heart.state()
		if downSince.IsZero() && (!pulse.At.Before(since) || Now().Before(since)) {
			return pulse, nil
		}
		select {
		case result := <-h.heart.flight.DoChan("", h.sharedBeat):
			if result.Err != nil {
				return Pulse{}, unavailable(result.Err)
			}
		case <-ctx.Done():
			return Pulse{}, unavailable(ctx.Err())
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
	before, downSince, failures := h.heart.state()
	if !downSince.IsZero() && Now().Sub(before.At).Abs() < beatInterval/4 {
		time.Sleep(beatInterval / 4) // heartbeats that work while appends fail must not spin
	}
	began := Now()
	// After a long silence the store may have forgotten this node.
	presence := h.attendance.report(!downSince.IsZero() || began.Sub(before.At) > nodeLifetime)
	timed, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	pulse, err := h.store.Beat(timed, Heartbeat{h.options.Service, h.heart.node, tolerance, downSince, presence})
	if err != nil {
		if ctx.Err() == nil {
			h.fail(began, err)
		}
		return err
	}

	h.heart.mu.Lock()
	h.heart.pulse = pulse
	if h.heart.failures == failures {
		h.heart.downSince = time.Time{}
	}
	h.heart.mu.Unlock()

	h.attendance.hearPeers(pulse)
	if !before.At.IsZero() && pulse.resumed().After(before.resumed()) {
		h.resume()
	}
	return nil
}

// resume shows everyone their clocks as they are after an outage.
func (h *Hub) resume() {
	h.heart.resumed.Do(func() { h.log.Info("serving again after an outage") })
	for _, t := range h.tables.all() {
		if s := t.snapshot.Load(); s != nil && !s.deadline().IsZero() {
			h.visit(t.id, anySeq)
		}
		h.attendance.wake(t.id)
	}
}
