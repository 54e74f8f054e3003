package live

import (
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

// A Holder is someone who asks for something: the secret that they showed, and the person
// that the caller has found them to be. Either may be empty.
type Holder struct {
	Token  string
	Person string
}

// A seating is who may do what in a game.
type seating struct {
	White seat `json:"white"`
	Black seat `json:"black"`
	// Owner is the person who set the game up for others, or for one screen.
	Owner string `json:"owner,omitempty"`
	// Organiser is the token of whoever set it up for others.
	Organiser store.Digest `json:"organiser,omitempty"`
}

// A seat is held by a token, and perhaps by a person too; or by the computer; or is still free.
type seat struct {
	Name     string         `json:"name,omitempty"`
	Token    store.Digest   `json:"token,omitempty"`
	Person   string         `json:"person,omitempty"`
	Computer int            `json:"computer,omitempty"`
	Invites  []store.Digest `json:"invites,omitempty"` // any of them takes the seat, once
	// Gone says that the seat was that of a person who has been deleted, and not a visitor's.
	Gone bool `json:"gone,omitempty"`
}

func (s *seat) taken() bool { return s.Token != "" || s.Computer > 0 }

func (s *seat) admits(invite string) bool {
	return slices.ContainsFunc(s.Invites, store.DigestOf(invite).Equals)
}

func (s *seating) of(side chess.Color) *seat {
	if side == chess.White {
		return &s.White
	}
	return &s.Black
}

func (s *seating) seated() bool { return s.White.taken() && s.Black.taken() }

// terms index the game under each person whom it concerns. They are never nil.
func (s *seating) terms() []string {
	terms := []string{}
	for _, person := range []string{s.White.Person, s.Black.Person, s.Owner} {
		if person != "" && !slices.Contains(terms, store.PersonTerm(person)) {
			terms = append(terms, store.PersonTerm(person))
		}
	}
	return terms
}

// Seats returns the seats that someone holds. On one screen, that is both or none.
func (s *Snapshot) Seats(who Holder) (held Seats) {
	token := store.DigestOf(who.Token)
	for _, side := range sides {
		if seat := s.seating.of(side); seat.Token.Equals(token) || who.is(seat.Person) {
			held |= SeatOf(side)
		}
	}
	if s.OneScreen && (held != NoSeat || who.is(s.seating.Owner)) {
		return BothSeats
	}
	return held
}

// IsOrganiser reports whether someone set the game up for two others.
func (s *Snapshot) IsOrganiser(who Holder) bool {
	return !s.OneScreen && (who.is(s.seating.Owner) || s.seating.Organiser.Equals(store.DigestOf(who.Token)))
}

func (who Holder) is(person string) bool { return person != "" && person == who.Person }
