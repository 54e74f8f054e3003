package event

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// Kind is that of an event's log.
const Kind store.Kind = "event"

// An entry's JSON is the stored format. Each sets a part of the event, whole.
type entry struct {
	Kind     string    `json:"kind"`
	Origin   *Origin   `json:"origin,omitempty"`
	Settings *Settings `json:"settings,omitempty"`
	Staff    *Staff    `json:"staff,omitempty"`

	Player *Player `json:"player,omitempty"`
	// Seed, if set, is the starting number that Player takes, which moves the others down.
	Seed int `json:"seed,omitempty"`
	// Erases says that the earlier entries have lost what they said of Player.
	Erases bool `json:"erases,omitempty"`

	Round   int    `json:"round,omitempty"`
	Pairing *Round `json:"pairing,omitempty"`
	Number  int    `json:"number,omitempty"` // of Board, from 1
	Board   *Board `json:"board,omitempty"`
	// LeftOver replaces those of Round.
	LeftOver []int `json:"left_over,omitempty"`
}

// The kinds of entry.
const (
	created     = "created"
	configured  = "configured"
	staffed     = "staffed"
	playerSet   = "player"
	removed     = "removed"
	paired      = "paired"
	boardSet    = "board"
	leftOverSet = "left-over"
	started     = "started"
	undone      = "undone"
)

var logs = store.Logs[Event, entry]{Kind: Kind, Apply: (*Event).apply, Index: index, Erase: erase}

// Whole is the [store.Indexer] of events.
var Whole = logs.Whole

var errMisfit = errors.New("the entry does not fit the event")

func (e *Event) apply(n entry, at time.Time) error {
	e.Seq++
	if !e.fits(n) {
		return fmt.Errorf("%w: %q", errMisfit, n.Kind)
	}
	switch n.Kind {
	case created:
		e.Origin, e.Settings, e.Created = *n.Origin, *n.Settings, at
	case configured:
		e.Settings = *n.Settings
	case staffed:
		e.Staff = *n.Staff
	case playerSet, removed:
		e.setPlayer(n)
	case paired:
		n.Pairing.Paired = at
		if e.Rounds = append(e.Rounds, *n.Pairing); n.Settings != nil {
			e.Settings = *n.Settings
		}
	case boardSet:
		boards := &e.Rounds[n.Round-1].Boards
		*boards = slices.Replace(*boards, n.Number-1, min(n.Number, len(*boards)), *n.Board)
	case leftOverSet:
		e.Rounds[n.Round-1].LeftOver = n.LeftOver
	case started:
		e.Rounds[n.Round-1].Started = at
	case undone:
		e.Rounds = e.Rounds[:n.Round-1]
	}
	return nil
}

// clone returns an event that shares nothing which apply changes in place.
func (e *Event) clone() Event {
	c := *e
	c.Players, c.seeds, c.Rounds = slices.Clone(e.Players), slices.Clone(e.seeds), slices.Clone(e.Rounds)
	for i := range c.Rounds {
		c.Rounds[i].Boards = slices.Clone(c.Rounds[i].Boards)
	}
	return c
}

// fits keeps a damaged or forged log, as from a backup file, from naming what is not there.
func (e *Event) fits(n entry) bool {
	known := func(ids ...int) bool {
		return !slices.ContainsFunc(ids, func(id int) bool { return e.Player(id) == nil })
	}
	inRound := n.Round >= 1 && n.Round <= len(e.Rounds)
	switch n.Kind {
	case created:
		return n.Origin != nil && n.Settings != nil
	case configured:
		return n.Settings != nil
	case staffed:
		return n.Staff != nil
	case playerSet:
		return n.Player != nil && n.Seed >= 0 && (known(n.Player.ID) || n.Player.ID == len(e.Players)+1 && n.Seed > 0)
	case removed:
		return n.Player != nil && known(n.Player.ID) && !e.wasPaired(n.Player.ID)
	case paired:
		return n.Pairing != nil && known(n.Pairing.LeftOver...) && known(n.Pairing.Lots...) &&
			(n.Pairing.Lots == nil || len(n.Pairing.Lots) == len(e.seeds)) &&
			!slices.ContainsFunc(n.Pairing.Boards, func(b Board) bool { return !known(b.White, b.Black) })
	case boardSet:
		return inRound && n.Board != nil && known(n.Board.White, n.Board.Black) && n.Number >= 1 && n.Number <= len(e.Rounds[n.Round-1].Boards)+1
	case leftOverSet:
		return inRound && known(n.LeftOver...)
	}
	return inRound && (n.Kind == started || n.Kind == undone)
}

func (e *Event) setPlayer(n entry) {
	id := n.Player.ID
	if id > len(e.Players) {
		e.Players = append(e.Players, nil)
	} else if n.Seed > 0 || n.Kind == removed {
		e.seeds = slices.DeleteFunc(e.seeds, func(seeded int) bool { return seeded == id })
	}
	if e.Players[id-1] = n.Player; n.Kind == removed {
		e.Players[id-1] = nil
	} else if n.Seed > 0 {
		e.seeds = slices.Insert(e.seeds, min(n.Seed-1, len(e.seeds)), id)
	}
}

// erase takes out of an earlier entry the people, details and name that a new one replaces.
func erase(added entry) func(earlier *entry) bool {
	switch {
	case added.Kind == staffed:
		return func(earlier *entry) bool {
			if earlier.Staff == nil || earlier.Staff.Invitation == "" {
				return false
			}
			earlier.Staff = &Staff{}
			return true
		}
	case added.Kind == configured:
		return func(earlier *entry) bool {
			s := earlier.Settings
			if s == nil || s.Name == "" || s.Name == added.Settings.Name {
				return false
			}
			s.Name = ""
			return true
		}
	case added.Erases:
		return func(earlier *entry) bool {
			p := earlier.Player
			if p == nil || p.ID != added.Player.ID || p.Details == (Details{}) && p.Person == "" {
				return false
			}
			p.Details, p.Person = Details{}, ""
			return true
		}
	}
	return nil
}

// A Summary is what a list shows of an event. Its JSON is the body of the event's row in the index.
type Summary struct {
	ID      string    `json:"-"`
	Created time.Time `json:"-"`

	Name     string   `json:"name"`
	Players  int      `json:"players"`
	Round    int      `json:"round"`
	Planned  int      `json:"planned"`
	Over     bool     `json:"over,omitempty"`
	Arbiters []string `json:"arbiters"`
}

// index gives the event to its organiser alone, since a person's export holds all that is theirs.
func index(_ string, e *Event) (summary any, terms []string) {
	if e.Organiser != "" {
		terms = append(terms, store.PersonTerm(e.Organiser))
	}
	named := slices.Clone(e.Arbiters)
	for _, p := range e.Players {
		if p != nil && p.Person != "" {
			named = append(named, p.Person)
		}
	}
	slices.Sort(named)
	for _, person := range slices.Compact(named) {
		terms = append(terms, store.MemberTerm(person))
	}
	_, planned := e.Plan()
	return Summary{Name: e.Name, Players: len(e.seeds), Round: len(e.Rounds), Planned: planned, Over: e.Over(), Arbiters: e.Arbiters}, terms
}
