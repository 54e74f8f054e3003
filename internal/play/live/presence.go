package live

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/autrait/autrait/chess"
)

// Presence is who follows a game, on all nodes together. It is not part of the log.
type Presence struct {
	Online   Seats // the computer always is
	Watchers int
	// ClaimAt is set while the side to move is away. From that time on, the opponent may send ClaimAbsence.
	ClaimAt time.Time
}

func (h *Hub) presence(s *Snapshot) Presence {
	turn := s.Game.Position().Turn()
	crowd, left := h.attendance.of(s.ID, turn)
	presence := Presence{Online: crowd.Online, Watchers: crowd.Watchers}
	computer, hasComputer := s.ComputerSide()
	if hasComputer {
		presence.Online |= SeatOf(computer)
	}
	awaited := s.seated() && !s.Over() && !s.OneScreen && !hasComputer && !s.Game.Clock().Paused()
	if awaited && !crowd.Online.Has(turn) {
		pulse, _, _ := h.heart.state()
		presence.ClaimAt = latest(latest(left, s.Updated), pulse.resumed()).Add(h.options.AbsenceLimit)
	}
	return presence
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
	a.local[s.table.id] = append(a.local[s.table.id], s)
	a.subscriptions++
	a.unreported = true
	a.wakeLocked(s.table.id)
}

func (a *attendance) depart(s *Subscription) {
	a.mu.Lock()
	defer a.mu.Unlock()
	id := s.table.id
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
			a.left[gameSide{game, side}] = Now()
		}
	}
}

// forget drops the departures before a time.
func (a *attendance) forget(before time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.left, func(_ gameSide, at time.Time) bool { return at.Before(before) })
}

// of returns a game's crowd, and when one side last left, if that was recent.
func (a *attendance) of(game string, side chess.Color) (crowd, time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.localCrowd(game).plus(a.remote[game]), a.left[gameSide{game, side}]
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
