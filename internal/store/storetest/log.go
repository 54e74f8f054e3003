package storetest

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/store"
)

func roundTrip(t *testing.T, open Opener) {
	first, second := Change("a", 1), Change("a", 2)
	second.Records[0].CommandID = `'); DROP TABLE games; -- $1 ?1 é`
	second.Records[0].Body = []byte(`{ "z":"Zoë \u0000 ♞",  "a":1.50 }`)
	second.Summary.Service = "terminal"
	second.Summary.Ended, second.Summary.Deadline, second.Summary.AwaitsComputer = at(7), at(8), true
	Write(t, open(), first, second)

	db, ctx := open(), t.Context()
	expect(t, "whole log", must(db.Read(ctx, "a", 0)), []store.Record{first.Records[0], second.Records[0]})
	expect(t, "end of the log", must(db.Read(ctx, "a", 1)), []store.Record{second.Records[0]})
	expect(t, "past the end", len(must(db.Read(ctx, "a", 2))), 0)
	expect(t, "unknown game", len(must(db.Read(ctx, "A", 0))), 0)
	expect(t, "standing", must(db.List(ctx, store.Query{Limit: 9})), []store.Summary{second.Summary})
	expect(t, "heads", must(db.Heads(ctx, append(make([]string, 250), "a"))), []store.Head{{Key: "a", Seq: 2}})
	expect(t, "summaries", must(db.Summaries(ctx, append(make([]string, 250), "a"))), []store.Summary{second.Summary})
	expect(t, "ping", db.Ping(ctx), nil)
}

func conflicts(t *testing.T, open Opener) {
	db := open()
	Write(t, db, Change("a", 1), Change("a", 2))
	for _, change := range []store.Change{Change("a", 1), Change("a", 2), Change("a", 4), Change("b", 2)} {
		change.Records[0].Body, change.Summary.Ended = []byte(`{}`), at(9)
		if err := db.Write(change); !errors.Is(err, store.ErrConflict) {
			t.Errorf("appending %v: %v, want a conflict", change.Summary.Head, err)
		}
	}
	expect(t, "log", must(db.Read(t.Context(), "a", 0)), []store.Record{Change("a", 1).Records[0], Change("a", 2).Records[0]})
	expect(t, "standings", must(db.List(t.Context(), store.Query{Limit: 9})), []store.Summary{Change("a", 2).Summary})
}

// racingWriters has two connections, with two writers each, try every seq of many games at once.
func racingWriters(t *testing.T, open Opener) {
	const games, length, writers = 20, 8, 4
	stores := []store.Store{open(), open()}
	var wins atomic.Int32
	var all sync.WaitGroup
	for n := range games * writers {
		all.Go(func() {
			db, game, writer := stores[n%2], fmt.Sprint("g", n/writers), fmt.Sprint(n)
			for seq := 1; seq <= length; seq++ {
				change := Change(game, seq)
				change.Records[0].CommandID = writer
				err := db.Write(change)
				if err != nil && !errors.Is(err, store.ErrConflict) {
					t.Error(err)
					return
				}
				author := must(db.Read(t.Context(), game, seq-1))[0].CommandID
				expect(t, "acknowledged if and only if stored", err == nil, author == writer)
				if err == nil {
					wins.Add(1)
				}
			}
		})
	}
	all.Wait()
	expect(t, "acknowledged appends", wins.Load(), games*length)
}

func sequels(t *testing.T, open Opener) {
	db := open()
	Write(t, db, Change("a", 1))
	withSequel := func(id string) store.Change {
		change := Change("a", 2)
		change.Records[0].Body, change.Sequel = fmt.Appendf(nil, `{"rematch":%q}`, id), new(Change(id, 1))
		return change
	}
	Write(t, db, withSequel("b"))
	expect(t, "second sequel", db.Write(withSequel("c")), store.ErrConflict)
	expect(t, "the winner's sequel", must(db.Read(t.Context(), "b", 0)), []store.Record{Change("b", 1).Records[0]})
	expect(t, "the loser's sequel", len(must(db.Heads(t.Context(), []string{"c"}))), 0)
}

func severalRecords(t *testing.T, open Opener) {
	db, change := open(), Change("a", 3)
	change.Records = []store.Record{Change("a", 1).Records[0], Change("a", 2).Records[0], change.Records[0]}
	Write(t, db, change, Change("a", 4))
	late := Change("a", 5)
	late.Records = []store.Record{Change("a", 4).Records[0], late.Records[0]}
	expect(t, "records of which one is there", db.Write(late), store.ErrConflict)
	expect(t, "log", must(db.Read(t.Context(), "a", 0)), append(change.Records, Change("a", 4).Records...))
}

func amending(t *testing.T, open Opener) {
	db, change := open(), Change("a", 3)
	Write(t, db, Change("a", 1), Change("b", 1), Change("a", 2))
	change.Amended = Change("a", 1).Records
	change.Amended[0].Body = []byte(`{}`)
	Write(t, db, change)
	expect(t, "scrubbing", db.Scrub(t.Context()), nil)
	change.Amended = Change("a", 1).Records
	expect(t, "amending too late", db.Write(change), store.ErrConflict)
	log := must(db.Read(t.Context(), "a", 0))
	expect(t, "the amended record", string(log[0].Body), `{}`)
	expect(t, "the others", log[1:], append(Change("a", 2).Records, change.Records...))
	expect(t, "another log", must(db.Read(t.Context(), "b", 0)), Change("b", 1).Records)
}

func deleting(t *testing.T, open Opener) {
	db, first := open(), Change("a", 1)
	first.Terms = []string{"mine"}
	Write(t, db, first, Change("b", 1), Change("a", 2))
	expect(t, "deleting a log that has grown", db.Write(store.Change{Summary: first.Summary, Delete: true}), store.ErrConflict)
	expect(t, "deleting", store.Delete(t.Context(), db, "a"), nil)
	expect(t, "deleting again", store.Delete(t.Context(), db, "a"), nil)
	expect(t, "records", len(must(db.Read(t.Context(), "a", 0))), 0)
	expect(t, "adding to it", db.Write(Change("a", 3)), store.ErrConflict)
	expect(t, "logs", keys(t, db, store.Query{}), "b ")
	Write(t, db, Change("a", 1))
	expect(t, "a new log under its key", must(db.Read(t.Context(), "a", 0)), first.Records)
	expect(t, "its old term", keys(t, db, store.Query{Term: "mine"}), "")
}

func agenda(t *testing.T, open Opener) {
	db := open()
	add := func(id string, seq int, service string, deadline time.Time, computer bool) {
		change := Change(id, seq)
		change.Summary.Service, change.Summary.Deadline, change.Summary.AwaitsComputer = service, deadline, computer
		Write(t, db, change)
	}
	read := func() store.Agenda { return must(db.Agenda(t.Context(), "server", at(10), at(1))) }

	add("elsewhere", 1, "terminal", at(5), true)
	add("stopped", 1, "server", at(5), true)
	add("stopped", 2, "server", time.Time{}, false)
	expect(t, "agenda with nothing due", read(), store.Agenda{})

	add("due", 1, "server", at(10), false)
	add("distant", 1, "server", at(11), false)
	add("waiting", 1, "server", time.Time{}, true)
	add("stopped", 3, "server", time.Time{}, true)
	expect(t, "agenda", read(), store.Agenda{
		ClocksRunning: true,
		Deadlines:     []store.Head{{Key: "due", Seq: 1}},
		Computer:      []store.Head{{Key: "waiting", Seq: 1}},
	})
}

func hints(t *testing.T, open Opener) {
	writer, listener := open(), open()
	ctx, stop := context.WithCancel(t.Context())
	heard := make(chan store.Head, 10_000)
	var listening sync.WaitGroup
	listening.Go(func() { listener.Listen(ctx, func(head store.Head) { heard <- head }) })
	defer listening.Wait()
	defer stop()

	// Hints sent before the listener is ready are lost, so append until one comes.
	for seq := 1; seq < 1000; seq++ {
		Write(t, writer, Change("a", seq))
		select {
		case head := <-heard:
			if head.Key != "a" || head.Seq < 1 || head.Seq > seq {
				t.Errorf("heard %v after appending up to seq %d", head, seq)
			}
			return
		case <-time.After(20 * time.Millisecond):
		}
	}
	t.Error("heard nothing")
}
