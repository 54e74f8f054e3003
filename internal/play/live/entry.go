package live

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/autrait/autrait/arbiter"
)

// An Entry is one step in a game's log: a command, or a ruling that nobody asked for.
type Entry struct {
	Seq       int             `json:"-"`
	At        time.Time       `json:"-"`
	CommandID string          `json:"-"`
	Kind      Kind            `json:"kind"`
	By        Seats           `json:"by,omitempty"` // NoSeat for a flag fall or an outage
	Events    []arbiter.Event `json:"events,omitempty"`
}

// Kind is what an entry is about.
type Kind string

// The kinds of entry. Those that seat the second player also carry the event that starts the game.
const (
	Created         Kind = "created"
	Joined          Kind = "joined"
	Played          Kind = "played" // anything that the arbiter decided
	RematchOffered  Kind = "rematch-offered"
	RematchDeclined Kind = "rematch-declined"
	Rematched       Kind = "rematched"
)

// A storedEntry is an entry with the parts that only the hub reads. Its JSON is the stored format.
type storedEntry struct {
	Entry
	Setup   *setup `json:"setup,omitempty"`   // Created
	Seat    *seat  `json:"seat,omitempty"`    // Joined
	Rematch string `json:"rematch,omitempty"` // Rematched

	sequel *storedEntry // the first entry of the rematch, while both are being stored
}

// A setup is what is fixed when a game is created.
type setup struct {
	Config   arbiter.Config `json:"config"`
	Service  string         `json:"service"`
	White    seat           `json:"white"`
	Black    seat           `json:"black"`
	Invite   digest         `json:"invite,omitempty"`
	Previous string         `json:"previous,omitempty"`
}

// A seat is held by a token, or by the computer, or is still free.
type seat struct {
	Name     string `json:"name,omitempty"`
	Token    digest `json:"token,omitempty"`
	Computer int    `json:"computer,omitempty"`
}

func (s seat) taken() bool { return s.Token != "" || s.Computer > 0 }

func (e storedEntry) record() (Record, error) {
	body, err := json.Marshal(e)
	return Record{Seq: e.Seq, At: e.At, CommandID: e.CommandID, Body: body}, err
}

func entryOf(record Record) (storedEntry, error) {
	e := storedEntry{Entry: Entry{Seq: record.Seq, At: record.At, CommandID: record.CommandID}}
	err := json.Unmarshal(record.Body, &e)
	return e, err
}

// A DamageError says that a stored game cannot be replayed. Other games are not affected.
type DamageError struct {
	Head
	Cause error
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("game %s is damaged at entry %d: %v", e.Game, e.Seq, e.Cause)
}
