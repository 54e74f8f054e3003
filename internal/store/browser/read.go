//go:build js

package browser

import (
	"context"
	"math"
	"syscall/js"

	"github.com/autrait/autrait/internal/store"
)

// recordsAfter returns the range of a log's records that come after a sequence number.
func recordsAfter(key string, after int) js.Value {
	return keyRange.Call("bound", []any{key, after + 1}, []any{key, math.Inf(1)})
}

// Read implements [store.Store].
func (s *Store) Read(_ context.Context, key string, after int) (found []store.Record, _ error) {
	err := s.transact(reading, func(tx js.Value) {
		values := result(objects(tx, records).Call("getAll", recordsAfter(key, after)))
		for i := range values.Length() {
			value := values.Index(i)
			found = append(found, store.Record{
				Seq: value.Get("seq").Int(), At: timeOf(value.Get("at")), CommandID: value.Get("command").String(), Body: []byte(value.Get("body").String()),
			})
		}
	}, records)
	return found, err
}

// Heads implements [store.Store].
func (s *Store) Heads(ctx context.Context, keys []string) (heads []store.Head, _ error) {
	found, err := s.Summaries(ctx, keys)
	for _, summary := range found {
		heads = append(heads, summary.Head)
	}
	return heads, err
}

// Summaries implements [store.Store].
func (s *Store) Summaries(_ context.Context, keys []string) (found []store.Summary, _ error) {
	err := s.transact(reading, func(tx js.Value) {
		for _, value := range getEach(objects(tx, summaries), keys) {
			if !value.IsUndefined() {
				found = append(found, summaryOf(value))
			}
		}
	}, summaries)
	return found, err
}

// List implements [store.Store].
func (s *Store) List(_ context.Context, query store.Query) (page []store.Summary, _ error) {
	first, last, direction := listOf(query), listOf(query)+"~", "next"
	if query.Order >= store.Newest {
		direction = "prev"
	}
	if after := listOf(query) + placeOf(query.After); query.After.Key != "" && direction == "next" {
		first = after
	} else if query.After.Key != "" {
		last = after
	}
	err := s.transact(reading, func(tx js.Value) {
		request := objects(tx, summaries).Call("index", places).Call("openCursor", keyRange.Call("bound", first, last, true, true), direction)
		for cursor := result(request); !cursor.IsNull(); cursor = result(request) {
			if page = append(page, query.Select([]store.Summary{summaryOf(cursor.Get("value"))})...); len(page) >= query.Limit {
				return
			}
			cursor.Call("continue")
		}
	}, summaries)
	return page, err
}

// onAgenda returns the summaries that have a deadline or await the computer.
func onAgenda(tx js.Value) (found []store.Summary) {
	values := result(objects(tx, summaries).Call("index", places).Call("getAll", agendaPlace))
	for i := range values.Length() {
		found = append(found, summaryOf(values.Index(i)))
	}
	return found
}
