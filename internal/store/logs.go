package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"
)

// ErrNoLog says that there is no log under a key.
var ErrNoLog = errors.New("no such log")

// Logs reads and writes the logs of one kind, in which each entry E is JSON and brings a state S forward.
// It suits those that are replayed whenever they are used. Games are not: package live keeps them in memory.
type Logs[S, E any] struct {
	Kind Kind
	// Apply takes an entry into the state, which begins as the zero value. It must judge nothing.
	Apply func(state *S, entry E, at time.Time) error
	// Index returns the body of the summary, to be written as JSON, and the terms.
	Index func(id string, state *S) (summary any, terms []string)
	// Erase is optional. For a new entry that replaces a name, it returns a function that takes the old name
	// out of an earlier entry, and reports whether it did. The state must come out the same.
	Erase func(added E) func(earlier *E) bool
	// Earlier is optional. It returns a copy of an earlier reading of a log, or nil, so that only the records added
	// since are replayed. The copy may hold what was erased meanwhile, so Erase must leave no name in an entry that it changes.
	Earlier func(id string) *Log[S]
}

// A Log is a state and the records that led to it.
type Log[S any] struct {
	ID      string
	State   S
	Records []Record
}

// Load replays a log. Its error may be [ErrNoLog] or a [*DamageError], or match [ErrUnavailable].
func (l Logs[S, E]) Load(ctx context.Context, s Store, id string) (*Log[S], error) {
	if !IsID(id) {
		return nil, ErrNoLog
	}
	if log, err := l.resume(ctx, s, id); log != nil || err != nil {
		return log, err
	}
	records, err := s.Read(ctx, l.Kind.Key(id), 0)
	switch {
	case err != nil:
		return nil, Unavailable(err)
	case len(records) == 0:
		return nil, ErrNoLog
	}
	log := &Log[S]{ID: id}
	return log, l.replay(log, records)
}

// resume brings an earlier reading up to date. It returns nil if there is none, or if the log was deleted or replaced since.
func (l Logs[S, E]) resume(ctx context.Context, s Store, id string) (*Log[S], error) {
	if l.Earlier == nil {
		return nil, nil
	}
	log := l.Earlier(id)
	if log == nil {
		return nil, nil
	}
	last := log.Records[len(log.Records)-1]
	records, err := s.Read(ctx, l.Kind.Key(id), last.Seq-1)
	if err != nil {
		return nil, Unavailable(err)
	} else if len(records) == 0 || !records[0].At.Equal(last.At) || records[0].CommandID != last.CommandID {
		return nil, nil
	}
	return log, l.replay(log, records[1:])
}

func (l Logs[S, E]) replay(log *Log[S], records []Record) error {
	for _, record := range records {
		var entry E
		err := json.Unmarshal(record.Body, &entry)
		if err == nil && record.Seq != len(log.Records)+1 {
			err = errors.New("the entry is out of place")
		}
		if err == nil {
			err = l.Apply(&log.State, entry, record.At)
		}
		if err != nil {
			return &DamageError{Head{l.Kind.Key(log.ID), record.Seq}, err}
		}
		log.Records = append(log.Records, record)
	}
	return nil
}

// Update adds the entries that decide returns, and gives the log as it then stands. A new log has no
// records. decide is asked again whenever another writer gets there first, and not at all if the log
// already has a record with this command id, unless that is empty.
func (l Logs[S, E]) Update(ctx context.Context, s Store, id, commandID string, decide func(*Log[S]) ([]E, error)) (*Log[S], error) {
	for {
		log, err := l.Load(ctx, s, id)
		if err == ErrNoLog && IsID(id) {
			log, err = &Log[S]{ID: id}, nil
		}
		if err != nil {
			return nil, err
		}
		if commandID != "" && slices.ContainsFunc(log.Records, func(r Record) bool { return r.CommandID == commandID }) {
			return log, nil
		}
		entries, err := decide(log)
		if err != nil || len(entries) == 0 {
			return log, err
		}
		change, err := l.extend(log, commandID, entries)
		if err != nil {
			return nil, err
		}
		switch err := s.Write(change); {
		case err == nil:
			return log, nil
		case err != ErrConflict:
			return nil, Unavailable(err)
		}
	}
}

func (l Logs[S, E]) extend(log *Log[S], commandID string, entries []E) (Change, error) {
	records, now := make([]Record, len(entries)), Now()
	for i, entry := range entries {
		body, err := json.Marshal(entry)
		if err != nil {
			return Change{}, err
		}
		records[i] = Record{Seq: len(log.Records) + i + 1, At: now, CommandID: commandID, Body: body}
	}
	amended, err := l.amend(log.Records, entries)
	if err == nil {
		err = l.replay(log, records)
	}
	if err != nil {
		return Change{}, err
	}
	change, err := l.change(log, records)
	change.Amended = amended
	return change, err
}

// amend returns the records from which new entries erase something, as they then are.
func (l Logs[S, E]) amend(records []Record, added []E) (amended []Record, err error) {
	var erasers []func(*E) bool
	for i := 0; l.Erase != nil && i < len(added); i++ {
		if erase := l.Erase(added[i]); erase != nil {
			erasers = append(erasers, erase)
		}
	}
	for i := 0; len(erasers) > 0 && err == nil && i < len(records); i++ {
		var earlier E
		record, erased := records[i], false
		err = json.Unmarshal(record.Body, &earlier)
		for _, erase := range erasers {
			erased = erase(&earlier) || erased
		}
		if erased && err == nil {
			record.Body, err = json.Marshal(earlier)
			amended = append(amended, record)
		}
	}
	return amended, err
}

func (l Logs[S, E]) change(log *Log[S], added []Record) (Change, error) {
	summary, terms := l.Index(log.ID, &log.State)
	body, err := json.Marshal(summary)
	last := log.Records[len(log.Records)-1]
	return Change{
		Summary: Summary{Head: Head{l.Kind.Key(log.ID), last.Seq}, Created: log.Records[0].At, Updated: last.At, Body: body},
		Records: added,
		Terms:   append([]string{}, terms...),
	}, err
}

// Whole is the kind's [Indexer].
func (l Logs[S, E]) Whole(key string, records []Record) (Change, error) {
	log, err := l.Replay(key, records)
	if err != nil {
		return Change{}, err
	}
	return l.change(log, records)
}

// Replay is Load for records that need not be in a store.
func (l Logs[S, E]) Replay(key string, records []Record) (*Log[S], error) {
	log := &Log[S]{ID: IDOf(key)}
	return log, l.replay(log, records)
}

// Delete removes a log, wherever it ends. One that is already gone is no error.
func Delete(ctx context.Context, s Store, key string) error {
	for {
		heads, err := s.Heads(ctx, []string{key})
		if err == nil && len(heads) > 0 {
			err = s.Write(Change{Summary: Summary{Head: heads[0]}, Delete: true})
		}
		if err == nil {
			return nil
		} else if err != ErrConflict {
			return Unavailable(err)
		}
	}
}
