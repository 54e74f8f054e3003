package storetest

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/play/live"
)

func roundTrip(t *testing.T, open Opener) {
	first, second := Change("a", 1), Change("a", 2)
	second.Record.CommandID = `'); DROP TABLE games; -- $1 ?1 é`
	second.Record.Body = []byte(`{ "z":"Zoë \u0000 ♞",  "a":1.50 }`)
	second.Standing.Ended, second.Standing.Deadline, second.Standing.AwaitsComputer = at(7), at(8), true
	Append(t, open(), first, second)

	store, ctx := open(), t.Context()
	expect(t, "whole log", must(store.Read(ctx, "a", 0)), []live.Record{first.Record, second.Record})
	expect(t, "end of the log", must(store.Read(ctx, "a", 1)), []live.Record{second.Record})
	expect(t, "past the end", len(must(store.Read(ctx, "a", 2))), 0)
	expect(t, "unknown game", len(must(store.Read(ctx, "A", 0))), 0)
	expect(t, "standing", must(store.List(ctx, live.Archive, live.Cursor{}, 9)), []live.Standing{second.Standing})
	expect(t, "heads", must(store.Heads(ctx, append(make([]string, 250), "a"))), []live.Head{{Game: "a", Seq: 2}})
	expect(t, "ping", store.Ping(ctx), nil)
}

func conflicts(t *testing.T, open Opener) {
	store := open()
	Append(t, store, Change("a", 1), Change("a", 2))
	for _, change := range []live.Change{Change("a", 1), Change("a", 2), Change("a", 4), Change("b", 2)} {
		change.Record.Body, change.Standing.Ended = []byte(`{}`), at(9)
		if err := store.Append(change); !errors.Is(err, live.ErrConflict) {
			t.Errorf("appending %v: %v, want a conflict", change.Standing.Head, err)
		}
	}
	expect(t, "log", must(store.Read(t.Context(), "a", 0)), []live.Record{Change("a", 1).Record, Change("a", 2).Record})
	expect(t, "standings", must(store.List(t.Context(), live.Archive, live.Cursor{}, 9)), []live.Standing{Change("a", 2).Standing})
}

// racingWriters has two connections, with two writers each, try every seq of many games at once.
func racingWriters(t *testing.T, open Opener) {
	const games, length, writers = 20, 8, 4
	stores := []live.Store{open(), open()}
	var wins atomic.Int32
	var all sync.WaitGroup
	for n := range games * writers {
		all.Go(func() {
			store, game, writer := stores[n%2], fmt.Sprint("g", n/writers), fmt.Sprint(n)
			for seq := 1; seq <= length; seq++ {
				change := Change(game, seq)
				change.Record.CommandID = writer
				err := store.Append(change)
				if err != nil && !errors.Is(err, live.ErrConflict) {
					t.Error(err)
					return
				}
				author := must(store.Read(t.Context(), game, seq-1))[0].CommandID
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
	store := open()
	Append(t, store, Change("a", 1))
	withSequel := func(id string) live.Change {
		change := Change("a", 2)
		change.Record.Body, change.Sequel = fmt.Appendf(nil, `{"rematch":%q}`, id), new(Change(id, 1))
		return change
	}
	Append(t, store, withSequel("b"))
	expect(t, "second sequel", store.Append(withSequel("c")), live.ErrConflict)
	expect(t, "the winner's sequel", must(store.Read(t.Context(), "b", 0)), []live.Record{Change("b", 1).Record})
	expect(t, "the loser's sequel", len(must(store.Heads(t.Context(), []string{"c"}))), 0)
}

func shelves(t *testing.T, open Opener) {
	store := open()
	for _, game := range []struct {
		id             string
		created, ended int
	}{{"e", 1, 9}, {"b", 2, 0}, {"a", 2, 0}, {"c", 2, 0}, {"d", 3, 5}, {"f", 4, 5}, {"g", 5, 0}} {
		change := Change(game.id, 1)
		change.Standing.Created = at(game.created)
		if game.ended > 0 {
			change.Standing.Ended = at(game.ended)
		}
		Append(t, store, change)
	}
	for shelf, want := range map[live.Shelf]string{live.Archive: "ea bc df g ", live.InPlay: "gc ba ", live.Finished: "ef d "} {
		var got string
		var after live.Cursor
		for range 5 {
			page := must(store.List(t.Context(), shelf, after, 2))
			for _, standing := range page {
				got, after = got+standing.Game, shelf.CursorOf(standing)
			}
			if len(page) > 0 {
				got += " "
			}
		}
		expect(t, fmt.Sprint("pages of shelf ", shelf), got, want)
	}
}

func agenda(t *testing.T, open Opener) {
	store := open()
	add := func(id string, seq int, service string, deadline time.Time, computer bool) {
		change := Change(id, seq)
		change.Standing.Service, change.Standing.Deadline, change.Standing.AwaitsComputer = service, deadline, computer
		Append(t, store, change)
	}
	read := func() live.Agenda { return must(store.Agenda(t.Context(), live.Server, at(10), at(1))) }

	add("elsewhere", 1, live.Terminal, at(5), true)
	add("stopped", 1, live.Server, at(5), true)
	add("stopped", 2, live.Server, time.Time{}, false)
	expect(t, "agenda with nothing due", read(), live.Agenda{})

	add("due", 1, live.Server, at(10), false)
	add("distant", 1, live.Server, at(11), false)
	add("waiting", 1, live.Server, time.Time{}, true)
	add("stopped", 3, live.Server, time.Time{}, true)
	expect(t, "agenda", read(), live.Agenda{
		ClocksRunning: true,
		Deadlines:     []live.Head{{Game: "due", Seq: 1}},
		Computer:      []live.Head{{Game: "waiting", Seq: 1}},
	})
}

func hints(t *testing.T, open Opener) {
	writer, listener := open(), open()
	ctx, stop := context.WithCancel(t.Context())
	heard := make(chan live.Head, 10_000)
	var listening sync.WaitGroup
	listening.Go(func() { listener.Listen(ctx, func(head live.Head) { heard <- head }) })
	defer listening.Wait()
	defer stop()

	// Hints sent before the listener is ready are lost, so append until one comes.
	for seq := 1; seq < 1000; seq++ {
		Append(t, writer, Change("a", seq))
		select {
		case head := <-heard:
			if head.Game != "a" || head.Seq < 1 || head.Seq > seq {
				t.Errorf("heard %v after appending up to seq %d", head, seq)
			}
			return
		case <-time.After(20 * time.Millisecond):
		}
	}
	t.Error("heard nothing")
}
