package live

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

const (
	// nodeLifetime is how long the players of a silent node still count as present.
	nodeLifetime = 4 * time.Second
	// failover is how long the players of a dead node have to reach another before it costs them time.
	failover = 15 * time.Second
)

// A peer is another node's report, decoded.
type peer struct {
	store.Peer
	crowds map[string]crowd
	alive  bool
}

// report returns this node's crowds for the other nodes, or nil if they have them already.
func (a *attendance) report(always bool) []byte {
	a.mu.Lock()
	// A report takes time in proportion to its size, so a busy node makes fewer.
	resting := time.Since(a.reportedAt) < min(time.Duration(len(a.local))*time.Millisecond, nodeLifetime/2)
	if !always && (!a.unreported || resting) {
		a.mu.Unlock()
		return nil
	}
	a.unreported, a.reportedAt = false, time.Now()
	crowds := make(map[string]crowd, len(a.local))
	for game := range a.local {
		crowds[game] = a.localCrowd(game)
	}
	a.mu.Unlock()
	report, _ := json.Marshal(crowds) // names and numbers always encode
	return report
}

// hearPeers takes the reports of all the other nodes. Only one heartbeat at a time calls it.
func (a *attendance) hearPeers(liveness store.Liveness) {
	peers, changed := make([]peer, len(liveness.Peers)), len(liveness.Peers) != len(a.peers)
	for i, heard := range liveness.Peers {
		p := peer{Peer: heard, alive: liveness.At.Sub(heard.At) <= nodeLifetime}
		if i < len(a.peers) && a.peers[i].alive == p.alive && bytes.Equal(a.peers[i].Presence, p.Presence) {
			p.crowds = a.peers[i].crowds
		} else {
			_ = json.Unmarshal(p.Presence, &p.crowds) // a node that cannot be understood counts as empty
			changed = true
		}
		peers[i] = p
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.peers = peers; changed {
		a.recount()
	}
}

// hasPeers reports whether some other node is at work on the store.
func (a *attendance) hasPeers() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.ContainsFunc(a.peers, func(p peer) bool { return p.alive })
}

// recount adds up the crowds of the peers, and tells those whom it concerns.
func (a *attendance) recount() {
	remote := map[string]crowd{}
	for _, p := range a.peers {
		for game, c := range p.crowds {
			if p.alive {
				remote[game] = remote[game].plus(c)
			}
		}
	}
	for game, before := range a.remote {
		a.noteLeaving(game, before.Online&^remote[game].Online)
	}
	for game := range a.local {
		if a.remote[game] != remote[game] {
			a.wakeLocked(game)
		}
	}
	a.remote = remote
}

// outagesOf returns the outages of the service, and one more if this player's node has died
// while the others went on, and the player has not reached one of them yet.
func (a *attendance) outagesOf(game string, side chess.Color, liveness store.Liveness, now time.Time) []store.Outage {
	a.mu.Lock()
	defer a.mu.Unlock()
	var lastHeard time.Time
	for _, p := range a.peers {
		if p.crowds[game].Online.Has(side) {
			lastHeard = latest(lastHeard, p.At)
		}
	}
	if !lastHeard.After(lastResumed(liveness)) || liveness.At.Sub(lastHeard) <= tolerance || a.localCrowd(game).Online.Has(side) {
		return liveness.Outages
	}
	return append(slices.Clip(liveness.Outages), store.Outage{From: lastHeard, To: earliest(now, lastHeard.Add(failover))})
}
