package live

import (
	"context"
	"errors"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

// Adopt gives a person what a token holds in a game, and no other person has. A seat that had no name
// gets theirs. On one screen they own the game, and sit wherever their name is.
func (h *Hub) Adopt(ctx context.Context, id string, who Holder, name string) error {
	return h.reseat(ctx, id, func(s *Snapshot, next *seating) error {
		token := Holder{Token: who.Token}
		held := s.Seats(token)
		switch {
		case held == NoSeat && !s.IsOrganiser(token):
			return ErrForbidden
		case held == NoSeat || held == BothSeats:
			if next.Owner != "" && next.Owner != who.Person {
				return ErrSeatTaken
			}
			next.Owner = who.Person
		case s.Seats(Holder{Person: who.Person})&^held != NoSeat:
			return ErrOwnInvitation
		}
		for _, side := range sides {
			place := next.of(side)
			switch {
			case !held.Has(side) || held == BothSeats && (place.Name != name || place.Person != "" || next.White.Person == who.Person):
			case place.Person != "" && place.Person != who.Person:
				return ErrSeatTaken
			default:
				place.Person, place.Name = who.Person, name
			}
		}
		return nil
	})
}

// Rename gives a person's seats a new name, and erases the old one from the log.
func (h *Hub) Rename(ctx context.Context, id, person, name string) error {
	return h.reseat(ctx, id, func(_ *Snapshot, next *seating) error {
		for _, side := range sides {
			if place := next.of(side); place.Person == person {
				place.Name = name
			}
		}
		return nil
	})
}

// Forget erases a person from a game. A game that is nobody else's any more is deleted. Any other stays, with a
// seat that has no name; if they were still playing it against someone, they abort it or else resign.
func (h *Hub) Forget(ctx context.Context, id, person string) error {
	who := Holder{Person: person}
	_, err := h.update(ctx, id, func(s *Snapshot, now time.Time) (*storedEntry, error) {
		held := s.Seats(who)
		if s.Over() || held == NoSeat || held == BothSeats {
			return nil, nil
		}
		side := Command{}.sideIn(s, held)
		if entry, err := s.judge(arbiter.Command{Type: arbiter.Abort, Side: side}, now); entry != nil {
			return entry, err
		}
		return s.judge(arbiter.Command{Type: arbiter.Resign, Side: side}, now)
	})
	if _, refused := errors.AsType[*arbiter.Refusal](err); err != nil && !refused {
		return err
	}
	// It is decided on the seating that is changed, so that of two players who leave at once, the second finds the first gone.
	var last bool
	err = h.reseat(ctx, id, func(s *Snapshot, next *seating) error {
		if last = s.belongsOnlyTo(person); last {
			return nil
		}
		for _, side := range sides {
			if place := next.of(side); place.Person == person {
				place.Name, place.Person, place.Gone = "", "", true
			}
		}
		if next.Owner == person {
			next.Owner = ""
		}
		return nil
	})
	if err == nil && last {
		return h.delete(ctx, id)
	}
	return err
}

func (s *Snapshot) belongsOnlyTo(person string) bool {
	others := func(side chess.Color) bool {
		p := s.Players[side]
		return p.Person != person && (p.Person != "" || p.Seated && p.Computer == 0 && !s.OneScreen && !s.seating.of(side).Gone)
	}
	return !others(chess.White) && !others(chess.Black) && (s.seating.Owner == person || s.seating.Owner == "")
}

// reseat stores a changed seating. The new entry holds all the names, so the earlier ones lose theirs.
func (h *Hub) reseat(ctx context.Context, id string, edit func(s *Snapshot, next *seating) error) error {
	_, err := h.update(ctx, id, func(s *Snapshot, _ time.Time) (*storedEntry, error) {
		next := *s.seating
		if err := edit(s, &next); err != nil || next.players() == s.Players && next.Owner == s.seating.Owner {
			return nil, err
		}
		records, err := h.db.Read(ctx, id, 0)
		if err != nil {
			return nil, store.Unavailable(err)
		}
		entry := &storedEntry{Entry: Entry{Kind: Reseated}, Seating: &next}
		if entry.amended, err = withoutNames(records[:min(len(records), s.Seq)]); err != nil {
			return nil, err
		}
		return entry, nil
	})
	return err
}

// withoutNames returns the records that name anyone, with those names erased.
func withoutNames(records []store.Record) (amended []store.Record, err error) {
	erase := func(s *seating) {
		s.White.Name, s.White.Person, s.Black.Name, s.Black.Person, s.Owner = "", "", "", "", ""
	}
	for _, record := range records {
		entry, err := entryOf(record)
		switch {
		case err != nil:
			return nil, err
		case entry.Setup != nil:
			erase(&entry.Setup.seating)
		case entry.Seating != nil:
			erase(entry.Seating)
		case entry.Seat != nil:
			entry.Seat.Name, entry.Seat.Person = "", ""
		default:
			continue
		}
		if record, err = entry.record(); err != nil {
			return nil, err
		}
		amended = append(amended, record)
	}
	return amended, nil
}

func (h *Hub) delete(ctx context.Context, id string) error {
	_, err := h.withGame(ctx, id, func(g *loadedGame) error {
		err := store.Delete(ctx, h.db, id)
		if err == nil {
			h.markDeleted(g)
		}
		return err
	})
	return err
}

// markDeleted keeps the copy in memory from being served, and tells those who follow it.
func (h *Hub) markDeleted(g *loadedGame) {
	g.deleted.Store(true)
	g.stopFlag()
	h.attendance.wake(g.id)
}
