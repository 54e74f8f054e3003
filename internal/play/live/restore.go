package live

import (
	"slices"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/store"
)

// Replay returns the game of a log that need not be in a store.
func Replay(id string, records []store.Record) (*Snapshot, error) {
	return (*Snapshot)(nil).replay(id, records)
}

// Resumed is [Whole] for a game that comes from a backup. Nobody could play it there, so
// a running clock gets back all the time since the last entry.
func Resumed(id string, records []store.Record) (store.Change, error) {
	s, err := Replay(id, records)
	if err != nil {
		return store.Change{}, err
	}
	if now := store.Now(); !s.deadline().IsZero() && now.After(s.Updated) {
		entry := storedEntry{Entry: Entry{Kind: Played}}
		if entry.Events, err = s.Game.Decide(arbiter.Command{Type: arbiter.Outage, Duration: now.Sub(s.Updated)}, now); err != nil {
			return store.Change{}, err
		}
		_, change, err := s.extend(id, entry, now)
		if err != nil {
			return store.Change{}, err
		}
		records = append(slices.Clip(records), change.Records...)
	}
	return Whole(id, records)
}

// HasPlay reports whether any of a game's records is an act of a player, and not only a new name, say, or time given back.
func HasPlay(records []store.Record) bool {
	return slices.ContainsFunc(records, func(record store.Record) bool {
		entry, _ := entryOf(record)
		return entry.Kind == Played && entry.By != NoSeat
	})
}

// IsPlayedOnlyBy reports whether every seat that is taken is the computer's, or that of one of these holders.
func (s *Snapshot) IsPlayedOnlyBy(holders []Holder) bool {
	var held Seats
	for _, who := range holders {
		held |= s.Seats(who)
	}
	for _, side := range sides {
		if !held.Has(side) && s.Players[side].Seated && s.Players[side].Computer == 0 {
			return false
		}
	}
	return held != NoSeat
}
