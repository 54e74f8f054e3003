package live

import (
	"context"
	"errors"
	"time"
)

// ErrConflict is what a Store answers when another writer got there first.
var ErrConflict = errors.New("the game has changed in the store")

// A Store keeps the log of every game. Several hubs, in several processes, may share one.
// Times are kept to the millisecond.
type Store interface {
	Bus

	// Append adds one record to a game's log and replaces its standing, atomically and durably.
	// It returns ErrConflict unless the log ends just before the record. After any other error the
	// record may or may not be there. Once begun it is seen through, so it takes no context.
	Append(Change) error

	// Read returns the records of a game that come after a sequence number, in order.
	// An unknown game has none.
	Read(ctx context.Context, game string, after int) ([]Record, error)

	// Heads tells where the logs of these games end. Unknown games are left out.
	Heads(ctx context.Context, games []string) ([]Head, error)

	// List returns up to limit standings from a shelf, starting after a cursor.
	List(ctx context.Context, shelf Shelf, after Cursor, limit int) ([]Standing, error)

	// Agenda lists the games of a service that need attention though nobody asks.
	Agenda(ctx context.Context, service string, deadlineBy, computerSince time.Time) (Agenda, error)

	// Beat records that a node is at work, and any outage that this brings to an end.
	Beat(context.Context, Heartbeat) (Pulse, error)

	// Ping reports whether the store answers.
	Ping(context.Context) error
}

// A Bus tells every hub which logs have grown. It carries hints only, and may lose or repeat them.
type Bus interface {
	// Listen calls hear for appends by any process, until the context ends. It may leave out
	// those made through this very store, which serves one hub. hear must not block.
	Listen(ctx context.Context, hear func(Head))
}

// A Head is the end of a game's log.
type Head struct {
	Game string
	Seq  int
}

// A Record is one entry of a log, as it is stored.
type Record struct {
	Seq       int // from 1, with no gap
	At        time.Time
	CommandID string
	Body      []byte // JSON
}

// A Standing is what a store indexes about a game. All of it follows from the log.
type Standing struct {
	Head
	Service        string
	Created        time.Time
	Updated        time.Time
	Ended          time.Time // zero while the game is in play
	Deadline       time.Time // when a flag falls; zero unless a clock runs
	AwaitsComputer bool
}

// A Change is a record with the standing that it leads to.
type Change struct {
	Record   Record
	Standing Standing
	Sequel   *Change // the first record of a new game, stored along with this one or not at all
}

// A Shelf is a set of games in a fixed order.
type Shelf int

// The shelves.
const (
	Archive  Shelf = iota // every game, oldest first
	InPlay                // latest to be created first
	Finished              // latest to end first
)

// A Cursor is a place on a shelf. The zero value is its start.
type Cursor struct {
	At   time.Time
	Game string
}

// CursorOf returns the place of a game on the shelf.
func (s Shelf) CursorOf(game Standing) Cursor {
	if s == Finished {
		return Cursor{game.Ended, game.Game}
	}
	return Cursor{game.Created, game.Game}
}

// An Agenda is the work that waits for a service.
type Agenda struct {
	ClocksRunning bool   // some game has a deadline, however distant
	Deadlines     []Head // games whose deadline is near or past
	Computer      []Head // games that have been waiting for the computer
}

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
	if b.DownSince.IsZero() {
		return Outage{previous, now}, clocksRunning && now.Sub(previous) > b.Tolerance
	}
	return Outage{earliest(previous, b.DownSince), now}, true
}

// A Pulse is the store's answer to a heartbeat.
type Pulse struct {
	At      time.Time // when the heartbeat was stored
	Outages []Outage  // those of the service that may still matter, by their start
	Peers   []Peer    // the other nodes heard from within PeerMemory
}

// A Peer is another node, as of its last heartbeat.
type Peer struct {
	At       time.Time
	Presence []byte
}

// PeerMemory is how long a silent node is still reported.
const PeerMemory = time.Minute

// An Outage is a time during which a service could not take moves.
type Outage struct{ From, To time.Time }

// Now returns the time as it is stored: whole milliseconds of the wall clock.
// A monotonic clock would not do, for it stops while a laptop sleeps and differs between nodes.
func Now() time.Time { return time.UnixMilli(time.Now().UnixMilli()) }

func earliest(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
