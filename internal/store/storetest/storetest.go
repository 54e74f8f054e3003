// Package storetest is the conformance suite that every [live.Store] must pass.
package storetest

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/play/live"
)

// An Opener connects to one database, as another process would each time.
type Opener func() live.Store

// Run runs the suite. newDatabase must return the opener of an empty database.
func Run(t *testing.T, newDatabase func(*testing.T) Opener) {
	for name, test := range map[string]func(*testing.T, Opener){
		"records come back as they were stored": roundTrip,
		"a log has no gap and no fork":          conflicts,
		"one of several writers wins each seq":  racingWriters,
		"a sequel is stored with its parent":    sequels,
		"shelves are paged in order":            shelves,
		"the agenda holds what is due":          agenda,
		"other processes hear of appends":       hints,
		"a silence is an outage":                silences,
		"a node reports its own outage":         reportedOutages,
		"nodes see each other's presence":       peers,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newDatabase(t))
		})
	}
}

func at(second int) time.Time { return time.UnixMilli(1_800_000_000_123 + int64(second)*1000) }

// Change returns a change that has nothing special about it.
func Change(game string, seq int) live.Change {
	return live.Change{
		Record:   live.Record{Seq: seq, At: at(seq), CommandID: fmt.Sprint("c", seq), Body: fmt.Appendf(nil, `{"n":%d}`, seq)},
		Standing: live.Standing{Head: live.Head{Game: game, Seq: seq}, Service: live.Server, Created: at(1), Updated: at(seq)},
	}
}

// Append stores changes, and fails the test if it cannot.
func Append(t *testing.T, store live.Store, changes ...live.Change) {
	t.Helper()
	for _, change := range changes {
		if err := store.Append(change); err != nil {
			t.Fatalf("appending %v: %v", change.Standing.Head, err)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}
