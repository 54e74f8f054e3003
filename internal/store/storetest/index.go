package storetest

import (
	"fmt"
	"testing"

	"github.com/autrait/autrait/internal/store"
)

// keys returns those that a query finds, two to a page, with a space after each page.
func keys(t *testing.T, db store.Store, query store.Query) (found string) {
	query.Limit = 2
	for range 9 {
		page := must(db.List(t.Context(), query))
		for _, summary := range page {
			found, query.After = found+summary.Key, query.Order.CursorOf(summary)
		}
		if len(page) > 0 {
			found += " "
		}
	}
	return found
}

func orders(t *testing.T, open Opener) {
	db := open()
	for _, log := range []struct {
		key            string
		created, ended int
	}{{"e", 1, 9}, {"b", 2, 0}, {"a", 2, 0}, {"c", 2, 0}, {"d", 3, 5}, {"f", 4, 5}, {"g", 5, 0}, {"note/a", 3, 0}} {
		change := Change(log.key, 1)
		change.Summary.Created = at(log.created)
		if log.ended > 0 {
			change.Summary.Ended = at(log.ended)
		}
		Write(t, db, change)
	}
	for order, want := range map[store.Order]string{
		store.ByKey: "ab cd ef g ", store.Oldest: "ea bc df g ", store.Newest: "gf dc ba e ", store.NewestOpen: "gc ba ", store.LastEnded: "ef d ",
	} {
		expect(t, fmt.Sprint("games in order ", order), keys(t, db, store.Query{Kind: store.Games, Order: order}), want)
	}
	expect(t, "another kind", keys(t, db, store.Query{Kind: "note", Order: store.Newest}), "note/a ")
	expect(t, "every kind", keys(t, db, store.Query{}), "ab cd ef gnote/a ")
}

func terms(t *testing.T, open Opener) {
	db := open()
	write := func(key string, seq int, terms []string) error {
		change := Change(key, seq)
		change.Terms = terms
		return db.Write(change)
	}
	for _, key := range []string{"a", "b", "c", "note/a"} {
		expect(t, "writing", write(key, 1, []string{"x", "y"}), nil)
	}
	expect(t, "keeping the terms", write("a", 2, nil), nil)
	expect(t, "replacing them", write("b", 2, []string{"y", "z"}), nil)
	expect(t, "dropping them", write("c", 2, []string{}), nil)
	expect(t, "a conflict", write("a", 2, []string{"z"}), store.ErrConflict)
	for term, want := range map[string]string{"x": "anote/a ", "y": "ab note/a ", "z": "b ", "Z": ""} {
		expect(t, "logs with "+term, keys(t, db, store.Query{Term: term}), want)
	}
	expect(t, "games with y", keys(t, db, store.Query{Kind: store.Games, Term: "y", Order: store.Newest}), "ba ")
}

func reindexing(t *testing.T, open Opener) {
	db, bare := open(), Change("a", 2)
	bare.Summary.Body = nil
	Write(t, db, Change("a", 1), bare, Change("b", 1))
	expect(t, "logs with no summary", keys(t, db, store.Query{Unindexed: true}), "a ")
	expect(t, "an index that is out of date", db.Write(store.Change{Summary: Change("a", 1).Summary}), store.ErrConflict)
	err := store.Reindex(t.Context(), db, store.Query{Unindexed: true}, func(key string, records []store.Record) (store.Change, error) {
		return store.Change{Summary: Change(key, len(records)).Summary, Records: records, Terms: []string{"x"}}, nil
	}, func(err error) { t.Error(err) })
	expect(t, "reindexing", err, nil)
	expect(t, "the summaries", must(db.List(t.Context(), store.Query{Term: "x", Limit: 9})), []store.Summary{Change("a", 2).Summary})
	Write(t, db, Change("a", 3))
	expect(t, "the records", len(must(db.Read(t.Context(), "a", 0))), 3)
}
