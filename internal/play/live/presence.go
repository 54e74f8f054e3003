package live

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

// Presence is who follows a game, on all nodes together. It is not part of the log.
type Presence struct {
	Online   Seats // the computer always is
	Watchers int
	// Awaited is the player who is away while it is their turn, or while the other waits in a pause.
	// From ClaimAt on, the opponent may send ClaimAbsence, or end the pause alone.
	Awaited Seats
	ClaimAt time.Time
}

func (h *Hub) presence(s *Snapshot) Presence {
	crowd := h.attendance.crowd(s.ID)
	presence := Presence{Online: crowd.Online, Watchers: crowd.Watchers}
	if computer, plays := s.ComputerSide(); plays {
		presence.Online |= SeatOf(computer)
	}
	for _, side := range sides {
		if at := h.claimAt(s, side, crowd); !at.IsZero() {
			presence.Awaited, presence.ClaimAt = SeatOf(side), at
		}
	}
	return presence
}

// claimAt returns when a side will have been away for too long, or the zero time if nobody is waiting for it.
func (h *Hub) claimAt(s *Snapshot, side chess.Color, crowd crowd) time.Time {
	_, hasComputer := s.ComputerSide()
	paused := s.Game.Clock().Paused()
	awaited := paused && crowd.Online.Has(side.Other()) || !paused && s.Game.Position().Turn() == side
	if !awaited || crowd.Online.Has(side) || !s.Seated() || s.Over() || s.OneScreen || hasComputer {
		return time.Time{}
	}
	liveness, _, _ := h.heartbeat.state()
	left, opponentCame := h.attendance.comings(s.ID, side)
	since := latest(latest(left, s.Updated), lastResumed(liveness))
	if paused {
		since = latest(since, opponentCame) // after a long break, the first one back has to wait for the other
	}
	return since.Add(h.options.AbsenceLimit)
}

// hasLeft reports whether a side has been away for too long.
func (h *Hub) hasLeft(s *Snapshot, side chess.Color, now time.Time) bool {
	at := h.claimAt(s, side, h.attendance.crowd(s.ID))
	return !at.IsZero() && !now.Before(at)
}

// A crowd is who follows one game. Nodes exchange it as JSON.
type crowd struct {
	Online   Seats `json:"online,omitempty"`
	Watchers int   `json:"watchers,omitempty"`
}

func (c crowd) plus(other crowd) crowd {
	return crowd{c.Online | other.Online, c.Watchers + other.Watchers}
}

type gameSide struct {
	game string
	side chess.Color
}

// attendance knows the subscriptions on this node, and the crowds on the others.
type attendance struct {
	mu            sync.Mutex
	local         map[string][]*Subscription
	subscriptions int
	unreported    bool
	reportedAt    time.Time
	peers         []peer
	remote        map[string]crowd       // of all the peers that are alive
	left          map[gameSide]time.Time // when a player last lost a connection
}

func newAttendance() attendance {
	return attendance{local: map[string][]*Subscription{}, left: map[gameSide]time.Time{}}
}

func (a *attendance) arrive(s *Subscription) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.local[s.game.id] = append(a.local[s.game.id], s)
	a.subscriptions++
	a.unreported = true
	a.wakeLocked(s.game.id)
}

func (a *attendance) depart(s *Subscription) {
	a.mu.Lock()
	defer a.mu.Unlock()
	id := s.game.id
	i := slices.Index(a.local[id], s)
	if i < 0 {
		return
	}
	if a.local[id] = slices.Delete(a.local[id], i, i+1); len(a.local[id]) == 0 {
		delete(a.local, id)
	}
	a.subscriptions--
	a.unreported = true
	a.noteLeaving(id, s.seats)
	a.wakeLocked(id)
}

// dismiss drops every subscription.
func (a *attendance) dismiss() {
	a.mu.Lock()
	defer a.mu.Unlock()
	clear(a.local)
	a.subscriptions, a.unreported = 0, true
}

func (a *attendance) noteLeaving(game string, seats Seats) {
	for _, side := range sides {
		if seats.Has(side) {
			a.left[gameSide{game, side}] = store.Now()
		}
	}
}

// forget drops the departures before a time.
func (a *attendance) forget(before time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.left, func(_ gameSide, at time.Time) bool { return at.Before(before) })
}

func (a *attendance) crowd(game string) crowd {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.localCrowd(game).plus(a.remote[game])
}

// comings returns when a side last left, if that was recent, and since when its opponent has been on this node.
func (a *attendance) comings(game string, side chess.Color) (left, opponentCame time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if i := slices.IndexFunc(a.local[game], func(s *Subscription) bool { return s.seats.Has(side.Other()) }); i >= 0 {
		opponentCame = a.local[game][i].since
	}
	return a.left[gameSide{game, side}], opponentCame
}

func (a *attendance) localCrowd(game string) (c crowd) {
	for _, s := range a.local[game] {
		c.Online |= s.seats
		if s.seats == NoSeat {
			c.Watchers++
		}
	}
	return c
}

// wake tells a game's subscriptions that there is news.
func (a *attendance) wake(game string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.wakeLocked(game)
}

func (a *attendance) wakeLocked(game string) {
	for _, s := range a.local[game] {
		s.wake()
	}
}

// games returns those that are followed on this node.
func (a *attendance) games() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Keys(a.local))
}

// status returns the number of subscriptions, and whether the other nodes have yet to hear of some change.
func (a *attendance) status() (subscriptions int, unreported bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.subscriptions, a.unreported
}
