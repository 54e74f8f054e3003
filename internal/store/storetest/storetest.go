// Package storetest is the conformance suite that every [store.Store] must pass.
package storetest

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// An Opener connects to one database, as another process would each time.
type Opener func() store.Store

// Run runs the suite. newDatabase must return the opener of an empty database.
func Run(t *testing.T, newDatabase func(*testing.T) Opener) {
	for name, test := range map[string]func(*testing.T, Opener){
		"records come back as they were stored": roundTrip,
		"a log has no gap and no fork":          conflicts,
		"one of several writers wins each seq":  racingWriters,
		"a sequel is stored with its parent":    sequels,
		"lists are paged in order":              orders,
		"terms find their logs":                 terms,
		"several records go in together":        severalRecords,
		"a record can be amended":               amending,
		"a log can be deleted":                  deleting,
		"an index can be built again":           reindexing,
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
func Change(game string, seq int) store.Change {
	return store.Change{
		Records: []store.Record{{Seq: seq, At: at(seq), CommandID: fmt.Sprint("c", seq), Body: fmt.Appendf(nil, `{"n":%d}`, seq)}},
		Summary: store.Summary{Head: store.Head{Key: game, Seq: seq}, Service: "server", Created: at(1), Updated: at(seq), Body: fmt.Appendf(nil, `{"last":%d}`, seq)},
	}
}

// Write makes changes, and fails the test if it cannot.
func Write(t *testing.T, db store.Store, changes ...store.Change) {
	t.Helper()
	for _, change := range changes {
		if err := db.Write(change); err != nil {
			t.Fatalf("appending %v: %v", change.Summary.Head, err)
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
