//go:build js

package browser

import (
	"syscall/js"
	"testing"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/storetest"
)

// These tests need a browser: e2e/browsers.test.ts runs them in each.

func opener(t *testing.T, name string) storetest.Opener {
	return func() store.Store {
		db, err := Open(name)
		if err != nil {
			t.Fatal(err)
		}
		return db
	}
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Opener { return opener(t, store.NewID()) })
}

func TestADatabaseThatLacksAnObjectStoreKeepsItsLogs(t *testing.T) {
	for _, lacking := range []string{summaries, heartbeats} {
		name := store.NewID()
		db := opener(t, name)()
		storetest.Write(t, db, storetest.Change("a", 1), storetest.Change("a", 2))
		request := js.Global().Get("indexedDB").Call("open", name, 2)
		await(request, "upgradeneeded")
		request.Get("result").Call("deleteObjectStore", lacking)
		result(request).Call("close")

		rows, err := db.List(t.Context(), store.Query{Unindexed: lacking == summaries, Limit: 9})
		if err != nil || len(rows) != 1 || rows[0].Head != (store.Head{Key: "a", Seq: 2}) {
			t.Fatalf("without %s: %v, %v", lacking, rows, err)
		}
		storetest.Write(t, db, storetest.Change("a", 3))
		if log, err := db.Read(t.Context(), "a", 0); len(log) != 3 {
			t.Errorf("without %s: %v, %v", lacking, log, err)
		}
	}
}
