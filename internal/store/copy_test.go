package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/store/storetest"
)

func TestACopyAddsWhatIsNewAndOverwritesNothing(t *testing.T) {
	const games = 505 // more than a page
	source, target := memory.New(), memory.New()
	for n := range games {
		storetest.Write(t, source, storetest.Change(fmt.Sprint(n), 1))
	}
	storetest.Write(t, source, storetest.Change("note/a", 1))
	// A log that cannot be indexed keeps the summary that it had.
	unreadable := func(string, []store.Record) (store.Change, error) { return store.Change{}, errors.New("damaged") }
	expect := func(added, present int, diverged ...store.Head) {
		t.Helper()
		got, err := store.Copy(t.Context(), source, target, unreadable)
		if got.Added[store.Games] != added || got.Present[store.Games] != present || !reflect.DeepEqual(got.Diverged, diverged) ||
			got.Added["note"]+got.Present["note"] != 1 || err != nil {
			t.Errorf("copied %+v (%v), want %d added, %d present and %v", got, err, added, present, diverged)
		}
	}
	expect(games, 0)
	expect(0, games)

	running := storetest.Change("7", 2)
	running.Summary.Updated, running.Summary.Deadline = store.Now().Add(-time.Hour), store.Now()
	running.Amended = storetest.Change("7", 1).Records
	running.Amended[0].Body = []byte(`{"name":""}`)
	storetest.Write(t, source, running)
	storetest.Write(t, target, storetest.Change("8", 2))
	expect(1, games-1)
	if records, _ := target.Read(t.Context(), "7", 0); !reflect.DeepEqual(records, append(running.Amended, running.Records...)) {
		t.Errorf("the game that went on has %v", records)
	}
	answer, err := target.Beat(t.Context(), store.Heartbeat{Service: "server", Tolerance: time.Hour})
	if err != nil || len(answer.Outages) != 1 || answer.Outages[0].From.After(running.Summary.Updated) {
		t.Errorf("outages %v (%v) do not cover the running game", answer.Outages, err)
	}

	fork := storetest.Change("8", 2)
	fork.Records[0].Body = []byte(`{}`)
	storetest.Write(t, source, fork)
	expect(0, games-1, fork.Summary.Head)
}
