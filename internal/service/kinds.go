package service

import (
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
)

// A kind is what the service must know of each kind of log, so that copying, indexing, exporting
// and deleting cover them all.
type kind struct {
	whole store.Indexer
	// follow makes one of a person's logs follow their new name, or their leaving.
	follow func(ctx context.Context, s *Service, key string, person people.Person) error
}

var kinds = map[store.Kind]kind{
	store.Games:   {live.Whole, followInGame},
	progress.Kind: {progress.Whole, deleteWithPerson},

	collection.BlockKind: {collection.WholeBlock, deleteWithPerson},
	collection.SavedKind: {collection.WholeSaved, deleteWithPerson},
	class.Kind:           {class.Whole, followInClass},
	event.Kind:           {event.Whole, followInEvent},
	// A person's own log goes last, when all the others have followed.
	people.Kind: {people.Whole, func(context.Context, *Service, string, people.Person) error { return nil }},
}

func followInGame(ctx context.Context, s *Service, id string, person people.Person) error {
	if person.Leaving {
		return s.hub.Forget(ctx, id, person.ID)
	}
	return s.hub.Rename(ctx, id, person.ID, person.Name)
}

func deleteWithPerson(ctx context.Context, s *Service, key string, person people.Person) error {
	if !person.Leaving {
		return nil
	}
	return store.Delete(ctx, s.Store, key)
}

// Whole is the [store.Indexer] of every kind of log.
func Whole(key string, records []store.Record) (store.Change, error) {
	k, known := kinds[store.KindOf(key)]
	if !known {
		return store.Change{}, &store.DamageError{Head: store.Head{Key: key, Seq: 1}, Cause: fmt.Errorf("its kind is unknown")}
	}
	return k.whole(key, records)
}

// settle makes all of some people's logs follow a renaming or a deletion. It scrubs the store once, and only if
// there was one, since moves wait meanwhile.
func (s *Service) settle(ctx context.Context, ids ...string) (err error) {
	erased := false
	for i := 0; err == nil && i < len(ids); i++ {
		err = s.people.Settle(ctx, ids[i], func(person people.Person) error {
			erased = true
			return s.follow(ctx, person)
		})
	}
	if err == nil && erased {
		err = s.Store.Scrub(ctx)
	}
	return err
}

// follow gives a person's name, or their leaving, to every log that names them.
func (s *Service) follow(ctx context.Context, person people.Person) error {
	// A rematch that starts meanwhile has the old name, so this goes on until it meets no new log.
	for done, before := map[string]bool{}, -1; len(done) > before; {
		before = len(done)
		for _, term := range []string{store.MemberTerm(person.ID), store.PersonTerm(person.ID)} {
			if err := s.followInAll(ctx, person, term, done); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Service) followInAll(ctx context.Context, person people.Person, term string, done map[string]bool) error {
	const together = 32 // so that they share a flush to disk
	var work errgroup.Group
	work.SetLimit(together)
	for row, err := range store.All(ctx, s.Store, store.Query{Term: term}) {
		if err != nil {
			return errors.Join(err, work.Wait())
		}
		if done[row.Key] {
			continue
		}
		done[row.Key] = true
		work.Go(func() error {
			err := kinds[store.KindOf(row.Key)].follow(ctx, s, row.Key, person)
			if _, damaged := errors.AsType[*store.DamageError](err); damaged && term != store.PersonTerm(person.ID) {
				return nil // it is others' too
			} else if damaged {
				return deleteWithPerson(ctx, s, row.Key, person) // it cannot be read, by them or by anyone
			} else if err == live.ErrNotFound || err == event.ErrNotFound || err == class.ErrNotFound {
				return nil
			}
			return err
		})
	}
	return work.Wait()
}

// catchUp builds the rows that the index lacks, as after a migration, and finishes any renaming or deletion that was cut short.
func (s *Service) catchUp(ctx context.Context) {
	err := store.Reindex(ctx, s.Store, store.Query{Unindexed: true}, Whole, func(err error) { s.log.Error("cannot index a log", "error", err) })
	var unsettled []string
	if err == nil {
		unsettled, err = s.people.Unsettled(ctx)
	}
	for _, id := range unsettled {
		err = errors.Join(err, s.settle(ctx, id))
	}
	if err != nil && ctx.Err() == nil {
		s.log.Error("cannot finish earlier work; it will be taken up at the next start", "error", err)
	}
}
