package live

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
)

// A Snapshot is a game after some entry of its log. It never changes, and may be shared freely.
type Snapshot struct {
	ID        string
	Seq       int
	Game      *arbiter.Game // only to be read
	Players   [2]Player     // by chess.Color
	OneScreen bool          // one token holds both seats
	Created   time.Time
	Updated   time.Time

	RematchOffer Seats  // who is asking for a rematch
	Rematch      string // the next game, which takes the same tokens with the colours swapped
	Previous     string // the game that this one is a rematch of

	service string
	seats   [2]seat
	invite  digest
	ended   time.Time
	log     []Entry
}

// A Player is what anyone may know of a seat.
type Player struct {
	Name     string
	Seated   bool
	Computer int // its level, or 0 for a person
}

// Seats returns the seats that a token holds.
func (s *Snapshot) Seats(token string) (held Seats) {
	offered := digestOf(token)
	for _, side := range sides {
		if s.seats[side].Token.equals(offered) {
			held |= SeatOf(side)
		}
	}
	return held
}

// Since returns the entries after a sequence number. They must not be changed.
func (s *Snapshot) Since(seq int) []Entry { return slices.Clip(s.log[min(max(seq, 0), s.Seq):]) }

// Over reports whether the game has ended.
func (s *Snapshot) Over() bool { return s.Game.Over() }

// ComputerSide returns the side that the computer plays, if it does.
func (s *Snapshot) ComputerSide() (chess.Color, bool) {
	if s.Players[chess.Black].Computer > 0 {
		return chess.Black, true
	}
	return chess.White, s.Players[chess.White].Computer > 0
}

// AwaitsComputer reports whether the computer has to move, press its clock or answer an offer of a draw.
func (s *Snapshot) AwaitsComputer() bool {
	side, plays := s.ComputerSide()
	if !plays || s.Over() || s.Game.Clock().Paused() {
		return false
	}
	by, offered := s.Game.DrawOffer()
	return s.Game.Position().Turn() == side || s.Game.MustPress(side) || offered && by != side
}

func (s *Snapshot) seated() bool { return s.seats[chess.White].taken() && s.seats[chess.Black].taken() }

// hasCommand reports whether the seats have sent a command with this id.
// The two players choose their ids independently, and so may choose the same.
func (s *Snapshot) hasCommand(by Seats, id string) bool {
	for i := range s.log {
		if s.log[i].CommandID == id && s.log[i].By == by {
			return true
		}
	}
	return false
}

// deadline returns when the flag is to be ruled on, or the zero time.
func (s *Snapshot) deadline() time.Time {
	if deadline, running := s.Game.Deadline(); running {
		return deadline
	}
	return time.Time{}
}

func (s *Snapshot) flagFallen(now time.Time) bool {
	deadline := s.deadline()
	return !deadline.IsZero() && !now.Before(deadline)
}

func (s *Snapshot) standing() Standing {
	return Standing{Head{s.ID, s.Seq}, s.service, s.Created, s.Updated, s.ended, s.deadline(), s.AwaitsComputer()}
}

// draft returns a copy to apply entries to. s is nil before a game's first entry.
//
// The copy appends to the log in place. That is safe because a game has one line of snapshots,
// drafted under its table's lock; anyone else must draft from a detached snapshot.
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
	copied.log = slices.Clip(s.log)
	return &copied
}

// replay returns the game after some stored records.
func (s *Snapshot) replay(id string, records []Record) (*Snapshot, error) {
	next := s.draft(id)
	for _, record := range records {
		entry, err := entryOf(record)
		if err == nil {
			err = next.apply(entry)
		}
		if err != nil {
			return nil, &DamageError{Head{id, record.Seq}, err}
		}
	}
	return next, nil
}

// extend returns the game after a new entry, and the change that stores it.
func (s *Snapshot) extend(id string, entry storedEntry, now time.Time) (*Snapshot, Change, error) {
	next := s.draft(id)
	entry.Seq, entry.At = next.Seq+1, now
	if err := next.apply(entry); err != nil {
		return nil, Change{}, err
	}
	record, err := entry.record()
	change := Change{Record: record, Standing: next.standing()}
	if err == nil && entry.sequel != nil {
		change.Sequel = new(Change)
		_, *change.Sequel, err = (*Snapshot)(nil).extend(entry.Rematch, *entry.sequel, now)
	}
	return next, change, err
}

// apply takes in an entry. It judges nothing, so a later release cannot rewrite an old game.
func (s *Snapshot) apply(entry storedEntry) error {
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
	s.Seq, s.Updated, s.log = entry.Seq, entry.At, append(s.log, entry.Entry)
	return nil
}

func (s *Snapshot) applyKind(entry storedEntry) error {
	switch {
	case entry.Kind == Played:
	case entry.Kind == Created && entry.Setup != nil:
		setup := entry.Setup
		s.Game, s.OneScreen, s.Created = arbiter.New(setup.Config), setup.Config.OneScreen, entry.At
		s.Game.SetSolver(solve)
		s.service, s.invite, s.Previous = setup.Service, setup.Invite, setup.Previous
		s.seat(chess.White, setup.White)
		s.seat(chess.Black, setup.Black)
	case entry.Kind == Joined && entry.Seat != nil && !s.seated():
		s.seat(s.freeSide(), *entry.Seat)
	case entry.Kind == RematchOffered:
		s.RematchOffer = entry.By
	case entry.Kind == RematchDeclined, entry.Kind == Rematched:
		s.RematchOffer, s.Rematch = NoSeat, entry.Rematch
	default:
		return fmt.Errorf("an entry of kind %q is unknown or incomplete", entry.Kind)
	}
	return nil
}

func (s *Snapshot) seat(side chess.Color, seat seat) {
	s.seats[side], s.Players[side] = seat, Player{seat.Name, seat.taken(), seat.Computer}
}

// freeSide returns the side that the invitation is for, while it has not been used.
func (s *Snapshot) freeSide() chess.Color {
	if s.seats[chess.White].taken() {
		return chess.Black
	}
	return chess.White
}
