// Package memory keeps logs for as long as the process runs, where nothing can be written to disk.
package memory

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// Store is a [store.Store] in memory. Make one with [New].
type Store struct {
	mu        sync.Mutex
	logs      map[string]*log
	beats     store.Heartbeats
	listeners map[*func(store.Head)]bool
}

type log struct {
	summary store.Summary
	records []store.Record
	terms   []string
}

// New returns an empty store.
func New() *Store {
	return &Store{logs: map[string]*log{}, listeners: map[*func(store.Head)]bool{}}
}

// Write implements [store.Store].
func (s *Store) Write(change store.Change) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.write(&change)
}

func (s *Store) write(change *store.Change) error {
	key := change.Summary.Key
	l := cmp.Or(s.logs[key], &log{})
	if l.summary.Seq != change.Base() {
		return store.ErrConflict
	}
	if change.Delete {
		delete(s.logs, key)
		return nil
	}
	s.logs[key], l.summary, l.records = l, change.Summary, append(l.records, change.Records...)
	for _, record := range change.Amended {
		l.records[record.Seq-1].Body = record.Body
	}
	if change.Terms != nil {
		l.terms = change.Terms
	}
	for hear := range s.listeners {
		(*hear)(l.summary.Head)
	}
	if change.Sequel != nil {
		return s.write(change.Sequel)
	}
	return nil
}

// Read implements [store.Store].
func (s *Store) Read(_ context.Context, key string, after int) ([]store.Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l := s.logs[key]; l != nil && after < len(l.records) {
		return slices.Clone(l.records[after:]), nil
	}
	return nil, nil
}

// Heads implements [store.Store].
func (s *Store) Heads(ctx context.Context, keys []string) (heads []store.Head, err error) {
	summaries, err := s.Summaries(ctx, keys)
	for _, summary := range summaries {
		heads = append(heads, summary.Head)
	}
	return heads, err
}

// Summaries implements [store.Store].
func (s *Store) Summaries(_ context.Context, keys []string) (summaries []store.Summary, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, key := range keys {
		if l := s.logs[key]; l != nil {
			summaries = append(summaries, l.summary)
		}
	}
	return summaries, nil
}

// List implements [store.Store].
func (s *Store) List(_ context.Context, query store.Query) ([]store.Summary, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return query.Select(s.having(query.Term)), nil
}

// having returns the summaries of the logs that have a term, or of all if it is empty.
func (s *Store) having(term string) (summaries []store.Summary) {
	for _, l := range s.logs {
		if term == "" || slices.Contains(l.terms, term) {
			summaries = append(summaries, l.summary)
		}
	}
	return summaries
}

// Agenda implements [store.Store].
func (s *Store) Agenda(_ context.Context, service string, deadlineBy, computerSince time.Time) (store.Agenda, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return store.AgendaOf(s.having(""), service, deadlineBy, computerSince), nil
}

// Beat implements [store.Store].
func (s *Store) Beat(_ context.Context, beat store.Heartbeat) (store.Liveness, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.beats.Add(beat, s.having("")), nil
}

// Listen implements [store.Store].
func (s *Store) Listen(ctx context.Context, hear func(store.Head)) {
	s.mu.Lock()
	s.listeners[&hear] = true
	s.mu.Unlock()
	<-ctx.Done()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.listeners, &hear)
}

// Scrub implements [store.Store].
func (s *Store) Scrub(context.Context) error { return nil }

// Ping implements [store.Store].
func (s *Store) Ping(context.Context) error { return nil }

// Close does nothing.
func (s *Store) Close() error { return nil }
