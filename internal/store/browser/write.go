//go:build js

package browser

import (
	"cmp"
	"syscall/js"

	"github.com/autrait/autrait/internal/store"
)

// A write is a change that waits for its transaction.
type write struct {
	change  store.Change
	refusal error
	done    chan error
}

// Write implements [store.Store]. The changes that arrive during one transaction share the next, and its flush to disk.
func (s *Store) Write(change store.Change) error {
	w := &write{change: change, done: make(chan error, 1)}
	s.writing.Lock()
	if s.queued = append(s.queued, w); len(s.queued) == 1 {
		go s.commitQueued()
	}
	s.writing.Unlock()
	return <-w.done
}

func (s *Store) commitQueued() {
	s.writing.Lock()
	defer s.writing.Unlock()
	for len(s.queued) > 0 {
		batch := s.queued
		s.writing.Unlock()
		s.commit(batch)
		s.writing.Lock()
		s.queued = s.queued[len(batch):]
	}
	s.queued = nil
}

func (s *Store) commit(batch []*write) {
	err := s.transact(durably, func(tx js.Value) {
		for _, w := range batch {
			w.refusal = apply(tx, &w.change)
		}
	}, records, summaries)
	for _, w := range batch {
		if head := w.change.Summary.Head; err == nil && w.refusal == nil {
			s.hints.Call("postMessage", []any{head.Key, head.Seq})
		}
		w.done <- cmp.Or(err, w.refusal)
	}
}

// apply makes a change and its sequel, or neither.
func apply(tx js.Value, change *store.Change) error {
	key, rows, log := change.Summary.Key, objects(tx, summaries), objects(tx, records)
	present, end := result(rows.Call("get", key)), 0
	if !present.IsUndefined() {
		end = present.Get("seq").Int()
	}
	if end != change.Base() {
		return store.ErrConflict
	}
	if change.Delete {
		rows.Call("delete", key)
		log.Call("delete", recordsAfter(key, 0))
		return nil
	}
	if change.Sequel != nil {
		if err := apply(tx, change.Sequel); err != nil {
			return err
		}
	}
	for _, record := range change.Amended {
		value := result(log.Call("get", []any{key, record.Seq}))
		value.Set("body", string(record.Body))
		log.Call("put", value, []any{key, record.Seq})
	}
	for _, record := range change.Records {
		value := map[string]any{"seq": record.Seq, "at": millis(record.At), "command": record.CommandID, "body": string(record.Body)}
		log.Call("put", value, []any{key, record.Seq})
	}
	terms := change.Terms
	if terms == nil && end > 0 {
		terms = termsOf(present)
	}
	rows.Call("put", valueOf(change.Summary, terms), key)
	return nil
}
