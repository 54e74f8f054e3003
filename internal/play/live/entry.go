package live

import (
	"encoding/json"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/store"
)

// An Entry is one step in a game's log: a command, or a ruling that nobody asked for.
type Entry struct {
	Seq       int             `json:"-"`
	At        time.Time       `json:"-"`
	CommandID string          `json:"-"`
	Kind      Kind            `json:"kind"`
	By        Seats           `json:"by,omitempty"` // NoSeat for a flag fall, an outage or an organiser
	Events    []arbiter.Event `json:"events,omitempty"`
}

// Kind is what an entry is about.
type Kind string

// The kinds of entry. Those that seat the second player also carry the event that starts the game.
const (
	Created         Kind = "created"
	Joined          Kind = "joined"
	Reseated        Kind = "reseated"   // a name, an owner or an invitation has changed
	TakenOver       Kind = "taken-over" // by another service
	Played          Kind = "played"     // anything that the arbiter decided
	RematchOffered  Kind = "rematch-offered"
	RematchDeclined Kind = "rematch-declined"
	Rematched       Kind = "rematched"
)

// A storedEntry is an entry with the parts that only the hub reads. Its JSON is the stored format.
type storedEntry struct {
	Entry
	Setup   *setup   `json:"setup,omitempty"`   // Created
	Seat    *seat    `json:"seat,omitempty"`    // Joined
	Seating *seating `json:"seating,omitempty"` // Reseated
	Service string   `json:"service,omitempty"` // TakenOver
	Rematch string   `json:"rematch,omitempty"` // Rematched

	// These are stored along with a new entry.
	sequel  *storedEntry   // the first entry of the rematch
	amended []store.Record // earlier records, without their names
}

// A setup is what is fixed when a game is created, and its first seating.
type setup struct {
	Config  arbiter.Config `json:"config"`
	Service string         `json:"service"`
	seating
	Invite   store.Digest `json:"invite,omitempty"` // format 1 has the free seat's invitation here
	Previous string       `json:"previous,omitempty"`
}

func (e storedEntry) record() (store.Record, error) {
	body, err := json.Marshal(e)
	return store.Record{Seq: e.Seq, At: e.At, CommandID: e.CommandID, Body: body}, err
}

func entryOf(record store.Record) (storedEntry, error) {
	e := storedEntry{Entry: Entry{Seq: record.Seq, At: record.At, CommandID: record.CommandID}}
	err := json.Unmarshal(record.Body, &e)
	return e, err
}
