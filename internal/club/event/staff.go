package event

import (
	"crypto/rand"
	"slices"

	"github.com/autrait/autrait/internal/store"
)

// Staff are the people who may change an event. Their JSON is stored.
type Staff struct {
	// Organiser is one of the Arbiters, and alone may invite, dismiss and delete. It is empty if that person was deleted.
	Organiser string   `json:"organiser,omitempty"`
	Arbiters  []string `json:"arbiters,omitempty"`
	// Invitation makes an arbiter of whoever shows it.
	Invitation string `json:"invitation,omitempty"`
}

func (s Staff) entry() entry { return entry{Kind: staffed, Staff: &s} }

// IsArbiter reports whether a person may change the event.
func (s Staff) IsArbiter(person string) bool { return slices.Contains(s.Arbiters, person) }

// IsOrganiser reports whether a person is the organiser.
func (s Staff) IsOrganiser(person string) bool { return person != "" && person == s.Organiser }

func (s Staff) with(person string) Staff {
	if !s.IsArbiter(person) {
		s.Arbiters = append(slices.Clone(s.Arbiters), person)
	}
	return s
}

func (s Staff) without(person string) Staff {
	s.Arbiters = slices.DeleteFunc(slices.Clone(s.Arbiters), func(arbiter string) bool { return arbiter == person })
	if s.Organiser == person {
		s.Organiser = ""
	}
	return s
}

// Helpers returns the arbiters of an event's log who neither organise it nor play in it. The event has no power over them.
func Helpers(key string, records []store.Record) []string {
	e, err := present(logs.Replay(key, records))
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(e.Arbiters, func(person string) bool { return e.IsOrganiser(person) || e.PlayerOf(person) != nil })
}

// By lets only an arbiter make a change.
func By(person string, change Change) Change {
	return func(e *Event) ([]entry, error) {
		if !e.IsArbiter(person) {
			return nil, ErrNotArbiter
		} else if e.Seq >= maxEntries {
			return nil, refuse("organising.too-long", "Most", maxEntries)
		}
		return change(e)
	}
}

// Join makes an arbiter of a person who shows the invitation.
func Join(person, invitation string) Change {
	return func(e *Event) ([]entry, error) {
		switch {
		case e.IsArbiter(person):
			return nil, nil
		case !store.DigestOf(e.Invitation).Equals(store.DigestOf(invitation)):
			return nil, refuse("organising.bad-invitation")
		case len(e.Arbiters) >= MaxArbiters:
			return nil, refuse("organising.too-many-arbiters", "Most", MaxArbiters)
		}
		return []entry{e.with(person).entry()}, nil
	}
}

// Dismiss takes an arbiter off, and replaces the invitation, with which they could come back.
func Dismiss(organiser, arbiter string) Change {
	return func(e *Event) ([]entry, error) {
		if !e.IsOrganiser(organiser) || arbiter == organiser {
			return nil, refuse("organising.organiser-only")
		}
		staff := e.without(arbiter)
		staff.Invitation = rand.Text()
		return []entry{staff.entry()}, nil
	}
}

// TakeOver makes a person the organiser. The one before stays an arbiter.
func TakeOver(person string) Change {
	return func(e *Event) ([]entry, error) {
		if e.IsOrganiser(person) {
			return nil, nil
		}
		staff := e.with(person)
		staff.Organiser = person
		return []entry{staff.entry()}, nil
	}
}

// Forget erases a person from an event. Their results stay, since others' ranks depend on them, and they are paired no more.
func Forget(person string) Change {
	return func(e *Event) (entries []entry, _ error) {
		if e.IsArbiter(person) {
			entries = append(entries, e.without(person).entry())
		}
		switch p := e.PlayerOf(person); {
		case p == nil:
		case e.wasPaired(p.ID):
			erased := Player{ID: p.ID, Byes: p.Byes, Withdrawn: e.withdrawal(p), Virtual: p.Virtual}
			erased.Rating = p.Rating // the opponents' tie-breaks use it
			entries = append(entries, entry{Kind: playerSet, Player: &erased, Erases: true})
		default:
			entries = append(entries, removal(p.ID))
		}
		return entries, nil
	}
}

// Rename gives a person's player a new name, and erases the old one.
func Rename(person, name string) Change {
	return func(e *Event) ([]entry, error) {
		p := e.PlayerOf(person)
		if p == nil || p.Name == name {
			return nil, nil
		}
		details := p.Details
		details.Name = name
		return e.edit(p, details), nil
	}
}
