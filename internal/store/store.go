// Package store says how autrait keeps what changes: a game, a person, a person's progress.
//
// Each is an append-only log under a key. Beside each log a store keeps an index, which lists and
// searches read: one [Summary] and any number of terms. The index follows from the log alone, and
// can be dropped and built again. A store knows nothing of what the logs mean.
//
// The packages inside this one implement [Store], and package storetest holds them to it.
package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

var (
	// ErrConflict is what a Store answers when another writer got there first.
	ErrConflict = errors.New("the log has changed in the store")
	// ErrFull says that there is no room for a write.
	ErrFull = errors.New("the disk is full")
	// ErrUnavailable leaves the fate of a write unknown. Sending its command again, with the same id, is safe.
	ErrUnavailable = errors.New("the store cannot be read or written at the moment")
)

// Unavailable marks a failure of a store, so that it matches [ErrUnavailable].
func Unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }

// A Store keeps logs. Several processes may share one. Times are kept to the millisecond.
type Store interface {
	// Write makes a change, atomically and durably. It returns ErrConflict unless the log ends just
	// before the change's records. After any other error the change may or may not have been made.
	// Once begun it is seen through, so it takes no context.
	Write(Change) error

	// Read returns the records of a log that come after a sequence number, in order.
	// An unknown log has none.
	Read(ctx context.Context, key string, after int) ([]Record, error)

	// Heads tells where these logs end. Unknown ones are left out.
	Heads(ctx context.Context, keys []string) ([]Head, error)

	// Summaries returns those of these logs, in any order. Unknown ones are left out.
	Summaries(ctx context.Context, keys []string) ([]Summary, error)

	// List returns a page of summaries.
	List(context.Context, Query) ([]Summary, error)

	// Agenda lists the games of a service that need attention though nobody asks.
	Agenda(ctx context.Context, service string, deadlineBy, computerSince time.Time) (Agenda, error)

	// Beat records that a node is at work, and any outage that this brings to an end.
	Beat(context.Context, Heartbeat) (Liveness, error)

	// Listen calls hear when a log grows, until the context ends. These are hints, which may be lost or
	// repeated, and may leave out what was written through this very store. hear must not block.
	Listen(ctx context.Context, hear func(Head))

	// Scrub removes from the store's own files, as far as it can, what has been amended or deleted.
	Scrub(context.Context) error

	// Ping reports whether the store answers.
	Ping(context.Context) error
}

// A Head is the end of a log.
type Head struct {
	Key string
	Seq int
}

// A Record is one entry of a log, as it is stored.
type Record struct {
	Seq       int // from 1, with no gap
	At        time.Time
	CommandID string
	Body      []byte // JSON
}

// A Summary is a log's row in the index.
type Summary struct {
	Head
	Created time.Time
	Updated time.Time
	Ended   time.Time // zero while the log is open, as a game in play is
	Body    []byte    // JSON: what a list shows. It is nil while the index has yet to be built.

	// These put a game on the [Agenda].
	Service        string
	Deadline       time.Time // when a flag falls; zero unless a clock runs
	AwaitsComputer bool
}

// A Change adds records to a log, and gives it the summary that they lead to.
// With no record, it only replaces the index of a log that ends at the summary's Seq.
type Change struct {
	Summary Summary
	Records []Record

	// Terms, unless nil, replace those by which a [Query] finds the log.
	Terms []string
	// Amended replaces the bodies of earlier records. It is there to erase a name, or what was deleted or saved over.
	Amended []Record
	// Delete removes the log and its index. The change then needs only the summary's Head.
	Delete bool
	// Sequel creates another log, along with this change or not at all. The change must have a record.
	Sequel *Change
}

// Base returns where the log must end for the change to be made; 0 for a new log.
func (c *Change) Base() int { return c.Summary.Seq - len(c.Records) }

// An Agenda is the work that waits for a service.
type Agenda struct {
	ClocksRunning bool   // some game has a deadline, however distant
	Deadlines     []Head // games whose deadline is near or past
	Computer      []Head // games that have been waiting for the computer
}

// A DamageError says that a stored log cannot be replayed. Other logs are not affected.
type DamageError struct {
	Head
	Cause error
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("%s %s is damaged at entry %d: %v", KindOf(e.Key), IDOf(e.Key), e.Seq, e.Cause)
}

// Now returns the time as it is stored: whole milliseconds of the wall clock.
// A monotonic clock would not do, for it stops while a laptop sleeps and differs between nodes.
func Now() time.Time { return time.UnixMilli(time.Now().UnixMilli()) }
