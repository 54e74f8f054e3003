package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

// Load reads a game straight from a store, with no hub: it rules on nothing and writes nothing.
func Load(ctx context.Context, db store.Store, id string) (*Snapshot, error) {
	return load(ctx, db, id, nil)
}

// load replays what the store holds beyond a known snapshot, which may be nil.
func load(ctx context.Context, db store.Store, id string, known *Snapshot) (*Snapshot, error) {
	after := 0
	if known != nil {
		after = known.Seq
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	records, err := db.Read(ctx, id, after)
	switch {
	case err != nil:
		return nil, store.Unavailable(err)
	case len(records) > 0:
		return known.replay(id, records)
	case known == nil:
		return nil, ErrNotFound
	}
	return known, nil
}

// Whole is the [store.Indexer] of games.
func Whole(id string, records []store.Record) (store.Change, error) {
	s, err := (*Snapshot)(nil).replay(id, records)
	if err != nil {
		return store.Change{}, err
	}
	summary, err := s.stored()
	return store.Change{Summary: summary, Records: records, Terms: s.seating.terms()}, err
}

// draft returns a copy to apply entries to. s is nil before a game's first entry.
//
// The copy appends to its lists in place. That is safe because a game in memory has one line
// of snapshots, drafted under its lock; anyone else must draft from a detached snapshot.
func (s *Snapshot) draft(id string) *Snapshot {
	if s == nil {
		return &Snapshot{ID: id}
	}
	next := *s
	next.Game = s.Game.Clone()
	return &next
}

func (s *Snapshot) detached() *Snapshot {
	if s == nil {
		return nil
	}
	copied := *s
	copied.steps, copied.notable = slices.Clip(s.steps), slices.Clip(s.notable)
	return &copied
}

// replay returns the game after some stored records.
func (s *Snapshot) replay(id string, records []store.Record) (*Snapshot, error) {
	next := s.draft(id)
	for _, record := range records {
		entry, err := entryOf(record)
		if err == nil {
			err = next.apply(&entry)
		}
		if err != nil {
			return nil, &store.DamageError{Head: store.Head{Key: id, Seq: record.Seq}, Cause: err}
		}
	}
	return next, nil
}

// extend returns the game after a new entry, and the change that stores it.
func (s *Snapshot) extend(id string, entry storedEntry, now time.Time) (next *Snapshot, change store.Change, err error) {
	next = s.draft(id)
	entry.Seq, entry.At = next.Seq+1, now
	if err := next.apply(&entry); err != nil {
		return nil, change, err
	}
	record, err := entry.record()
	if err != nil {
		return nil, change, err
	}
	change = store.Change{Records: []store.Record{record}, Amended: entry.amended}
	if s == nil || s.seating != next.seating {
		change.Terms = next.seating.terms()
	}
	if change.Summary, err = next.stored(); err == nil && entry.sequel != nil {
		change.Sequel = new(store.Change)
		_, *change.Sequel, err = (*Snapshot)(nil).extend(entry.Rematch, *entry.sequel, now)
	}
	return next, change, err
}

// apply takes in an entry. It judges nothing, so a later release cannot rewrite an old game.
func (s *Snapshot) apply(entry *storedEntry) error {
	if entry.Seq != s.Seq+1 || (entry.Kind == Created) != (entry.Seq == 1) {
		return errors.New("the entry is out of place")
	}
	if err := s.applyKind(entry); err != nil {
		return err
	}
	for _, event := range entry.Events {
		if err := s.Game.Apply(event); err != nil {
			return err
		}
	}
	if !s.Over() {
		s.ended = time.Time{} // a takeback may reopen a game against the computer
	} else if s.ended.IsZero() {
		s.ended = entry.At
	}
	s.Seq, s.steps = entry.Seq, append(s.steps, stepOf(&entry.Entry))
	if entry.Kind != Reseated {
		s.Updated = entry.At // Outages are settled up to this time, which a renaming from elsewhere does not do.
	}
	if isNotable(&entry.Entry) {
		s.notable = append(s.notable, entry.Entry)
	}
	return nil
}

func (s *Snapshot) applyKind(entry *storedEntry) error {
	switch {
	case entry.Kind == Played:
	case entry.Kind == Created && entry.Setup != nil:
		setup := entry.Setup
		s.Game, s.OneScreen, s.Created = arbiter.New(setup.Config), setup.Config.OneScreen, entry.At
		s.Game.SetSolver(solve)
		s.service, s.Previous = setup.Service, setup.Previous
		first := setup.seating
		if setup.Invite != "" {
			first.of(first.freeSide(NoSeat)).Invites = []store.Digest{setup.Invite}
		}
		s.setSeating(first)
	case entry.Kind == Joined && entry.Seat != nil && !s.Seated():
		next := *s.seating
		place := next.of(next.freeSide(entry.By))
		invites := place.Invites // which tell a latecomer that the seat is taken
		*place = *entry.Seat
		place.Invites = invites
		s.setSeating(next)
	case entry.Kind == Reseated && entry.Seating != nil:
		s.setSeating(*entry.Seating)
	case entry.Kind == TakenOver && entry.Service != "":
		s.service = entry.Service
	case entry.Kind == RematchOffered && entry.By != NoSeat:
		s.RematchOffer = entry.By
	case entry.Kind == RematchDeclined && entry.By != NoSeat, entry.Kind == Rematched:
		s.RematchOffer, s.Rematch = NoSeat, entry.Rematch
	default:
		return fmt.Errorf("an entry of kind %q is unknown or incomplete", entry.Kind)
	}
	return nil
}

func (s *Snapshot) setSeating(next seating) { s.seating, s.Players = &next, next.players() }

func (s *seating) players() (players [2]Player) {
	for _, side := range sides {
		place := s.of(side)
		players[side] = Player{place.Name, place.taken(), place.Computer, place.Person}
	}
	return players
}

// freeSide returns the side of a seat that is free. If both are, it is the one wanted.
func (s *seating) freeSide(wanted Seats) chess.Color {
	if s.White.taken() || !s.Black.taken() && wanted == BlackSeat {
		return chess.Black
	}
	return chess.White
}
