package store

import "time"

// A Heartbeat is a node's sign of life.
type Heartbeat struct {
	Service   string
	Node      string
	Tolerance time.Duration // a longer silence from the whole service is an outage
	DownSince time.Time     // if set, the node knows that it could not serve from then on
	Presence  []byte        // who is connected to the node; nil if unchanged
}

// Outage returns the outage that the heartbeat ends when it is stored at time now,
// given the service's previous heartbeat.
func (b Heartbeat) Outage(previous, now time.Time, clocksRunning bool) (Outage, bool) {
	switch {
	case b.DownSince.IsZero():
		return Outage{previous, now}, clocksRunning && now.Sub(previous) > b.Tolerance
	case b.DownSince.Before(previous):
		return Outage{b.DownSince, now}, true
	}
	return Outage{previous, now}, true
}

// Liveness is the store's answer to a heartbeat: when the service was down, and which other nodes are up.
type Liveness struct {
	At      time.Time // when the heartbeat was stored
	Outages []Outage  // those of the service that may still matter, by their start
	Peers   []Peer    // the other nodes heard from within PeerMemory
}

// A Peer is another node, as of its last heartbeat.
type Peer struct {
	At       time.Time
	Presence []byte
}

// An Outage is a time during which a service could not take moves.
type Outage struct{ From, To time.Time }

const (
	// PeerMemory is how long a silent node is still reported.
	PeerMemory = time.Minute
	// Retention is the least time for which outages are remembered.
	Retention = time.Hour
)
