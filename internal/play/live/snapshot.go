package live

import (
	"hash/maphash"
	"math"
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
	seating *seating // replaced, never changed
	ended   time.Time
	steps   []step
	notable []Entry
}

// A Player is whoever has a seat, or is expected in it.
type Player struct {
	Name     string `json:"name,omitempty"`
	Seated   bool   `json:"seated,omitempty"`
	Computer int    `json:"computer,omitempty"` // its level, or 0 for anyone else
	Person   string `json:"person,omitempty"`
}

// A step is what a snapshot keeps of every entry. A server holds hundreds of thousands,
// so it is small, and has no pointer for the collector to follow.
type step struct {
	command uint64 // the hash of the command's id
	ply     int32  // the least at which one of its events happened
	by      Seats
}

var commandSeed = maphash.MakeSeed()

func stepOf(entry *Entry) step {
	s := step{command: maphash.String(commandSeed, entry.CommandID), ply: math.MaxInt32, by: entry.By}
	for i := range entry.Events {
		s.ply = min(s.ply, int32(entry.Events[i].Ply))
	}
	return s
}

// isNotable reports whether an entry tells something that the board and the clocks do not show.
func isNotable(entry *Entry) bool {
	return entry.Kind == RematchOffered || entry.Kind == RematchDeclined || slices.ContainsFunc(entry.Events, func(e arbiter.Event) bool {
		return e.Type != arbiter.Moved && e.Type != arbiter.Pressed && e.Type != arbiter.Touched
	})
}

// NotableSince returns the entries after a sequence number, but for plain moves, touches, presses
// and changes of seating. They must not be changed.
func (s *Snapshot) NotableSince(seq int) []Entry {
	first, _ := slices.BinarySearchFunc(s.notable, seq+1, func(e Entry, seq int) int { return e.Seq - seq })
	return slices.Clip(s.notable[first:])
}

// PliesKeptSince returns how many half-moves have stayed on the board ever since a sequence number.
func (s *Snapshot) PliesKeptSince(seq int) int {
	kept := s.Game.Ply()
	for _, step := range s.stepsSince(seq) {
		kept = min(kept, int(step.ply))
	}
	return kept
}

func (s *Snapshot) stepsSince(seq int) []step { return s.steps[min(max(seq, 0), s.Seq):] }

// hasCommand reports whether the seats have sent a command with this id.
// The two players choose their ids independently, and so may choose the same.
func (s *Snapshot) hasCommand(by Seats, id string) bool {
	command := maphash.String(commandSeed, id)
	return slices.ContainsFunc(s.steps, func(s step) bool { return s.command == command && s.by == by })
}

// Over reports whether the game has ended.
func (s *Snapshot) Over() bool { return s.Game.Over() }

// Seated reports whether both seats are taken.
func (s *Snapshot) Seated() bool { return s.seating.seated() }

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
