package store

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// An Indexer replays a whole log, and returns the change that would create it, index included.
// Its error is a [*DamageError].
type Indexer func(key string, records []Record) (Change, error)

// together is how many logs are written at once, so that they share a flush to disk.
const together = 64

// Reindex builds the index of each log that the query finds. A damaged log is passed to skip.
// A log that grows meanwhile has been indexed by its writer.
func Reindex(ctx context.Context, s Store, query Query, index Indexer, skip func(error)) error {
	writes, ctx := errgroup.WithContext(ctx)
	writes.SetLimit(together)
	for summary, err := range All(ctx, s, query) {
		var records []Record
		if err == nil {
			records, err = s.Read(ctx, summary.Key, 0)
		}
		if err != nil {
			writes.Go(func() error { return err })
			break
		}
		if len(records) == 0 {
			continue // deleted meanwhile
		}
		change, err := index(summary.Key, records)
		if err != nil {
			skip(err)
			continue
		}
		change.Records = nil
		writes.Go(func() error {
			if err := s.Write(change); err != ErrConflict {
				return err
			}
			return nil
		})
	}
	return writes.Wait()
}

// Copied counts the logs of a copy, by kind.
type Copied struct {
	Added   map[Kind]int // were missing, or had gone further in the source
	Present map[Kind]int // had nothing to add
	// Diverged lists the logs that went on differently in the two stores, and so were left alone,
	// each with the first seq that differs.
	Diverged []Head
}

// Copy copies every log of one store to another, and overwrites nothing. Each log arrives whole or not at
// all, so a copy that was cut short, or is out of date, can simply be run again. A log that cannot be
// indexed is copied as it is.
func Copy(ctx context.Context, from, to Store, index Indexer) (Copied, error) {
	done := Copied{Added: map[Kind]int{}, Present: map[Kind]int{}}
	var counting sync.Mutex
	copies, ctx := errgroup.WithContext(ctx)
	copies.SetLimit(together)
	for summary, err := range All(ctx, from, Query{}) {
		if err != nil || ctx.Err() != nil {
			copies.Go(func() error { return err })
			break
		}
		copies.Go(func() error {
			added, fork, err := copyLog(ctx, from, to, summary, index)
			counting.Lock()
			defer counting.Unlock()
			switch {
			case err != nil:
			case fork > 0:
				done.Diverged = append(done.Diverged, Head{summary.Key, fork})
			case added:
				done.Added[KindOf(summary.Key)]++
			default:
				done.Present[KindOf(summary.Key)]++
			}
			return err
		})
	}
	err := copies.Wait()
	return done, err
}

func copyLog(ctx context.Context, from, to Store, summary Summary, index Indexer) (added bool, fork int, err error) {
	records, err := from.Read(ctx, summary.Key, 0)
	if err != nil || len(records) == 0 {
		return false, 0, err
	}
	whole, err := index(summary.Key, records)
	if err != nil {
		for i := range records {
			records[i].Seq, records[i].At = i+1, cmp.Or(records[i].At, summary.Created)
		}
		summary.Seq, summary.Body = len(records), nil
		whole = Change{Summary: summary, Records: records}
	}
	return extend(ctx, to, whole)
}

// extend writes what a store lacks of a whole log. If the store's log has gone on differently,
// it writes nothing, and returns the first seq that differs.
func extend(ctx context.Context, s Store, whole Change) (added bool, fork int, err error) {
	present, err := s.Read(ctx, whole.Summary.Key, 0)
	if err != nil {
		return false, 0, err
	}
	if whole, fork = Lacking(present, whole); len(whole.Records) == 0 {
		return false, fork, nil
	}
	// A game with a running clock could not be played here until now, and must not lose on time for it.
	if game := whole.Summary; !game.Deadline.IsZero() {
		if _, err := s.Beat(ctx, Heartbeat{Service: game.Service, Node: "import", DownSince: game.Updated}); err != nil {
			return false, 0, err
		}
	}
	return true, 0, s.Write(whole)
}

// Lacking returns the change that brings some records up to a whole log. It has no record if
// they lack nothing, or if they have gone on differently: fork is then the first seq that differs.
func Lacking(present []Record, whole Change) (_ Change, fork int) {
	for i, record := range whole.Records[:min(len(whole.Records), len(present))] {
		differs := !bytes.Equal(record.Body, present[i].Body)
		// Only the longer log can have amended a record, since amending adds one.
		if !record.At.Equal(present[i].At) || record.CommandID != present[i].CommandID || differs && len(present) == len(whole.Records) {
			return Change{}, record.Seq
		}
		if differs {
			whole.Amended = append(slices.Clip(whole.Amended), record)
		}
	}
	whole.Records = whole.Records[min(len(whole.Records), len(present)):]
	return whole, 0
}
