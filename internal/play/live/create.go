package live

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

// NewGame describes a game to create.
type NewGame struct {
	// ID is random by default. If a game has it already, Create leaves that game as it is, and its ticket is of no use.
	ID     string
	Config arbiter.Config // its OneScreen and Practice follow from Seats and Players
	// Creator is empty for a visitor. A person owns a game in which they take both seats or none.
	Creator Holder
	Seats   Seats // the creator's; NoSeat for an organiser
	// Players says who sits where, by chess.Color. A seat that is neither the creator's
	// nor the computer's is left free, unless it has a Person.
	Players [2]Player
}

// A Ticket admits someone to a game. Its secrets are not stored.
type Ticket struct {
	ID      string
	Token   string
	Invites [2]string // by chess.Color, for the seats that are free
	Seats   Seats
}

// Create stores a new game.
func (h *Hub) Create(ctx context.Context, game NewGame) (Ticket, error) {
	ticket := Ticket{ID: cmp.Or(game.ID, store.NewID()), Token: newSecret(), Seats: game.Seats}
	setup := game.setup(&ticket)
	setup.Service = h.options.Service
	_, err := h.withGame(ctx, ticket.ID, func(g *loadedGame) error {
		if _, err := h.confirm(ctx, store.Now().Add(-freshness)); err != nil || g.snapshot.Load() != nil {
			return err
		}
		now := store.Now()
		entry, err := firstEntry(setup, now)
		if err != nil {
			return err
		}
		entry.By = game.Seats
		return h.commit(g, *entry, now)
	})
	if err != nil && (err != store.ErrConflict || game.ID == "") {
		return Ticket{}, err
	}
	return ticket, nil
}

// setup also writes the invitations on the ticket.
func (game NewGame) setup(ticket *Ticket) *setup {
	s := &setup{Config: game.Config}
	s.Config.OneScreen, s.Config.Practice = game.Seats == BothSeats, false
	for _, side := range sides {
		player, place := game.Players[side], s.of(side)
		*place = seat{Name: player.Name, Person: player.Person, Computer: player.Computer}
		switch {
		case game.Seats.Has(side):
			place.Token = store.DigestOf(ticket.Token)
		case player.Computer > 0:
			s.Config.Practice = true
		case player.Person != "":
			place.Token = store.DigestOf(newSecret())
		default:
			ticket.Invites[side] = invitation(cmp.Or(game.Creator.Token, ticket.Token), ticket.ID, side)
			place.Invites = []store.Digest{store.DigestOf(ticket.Invites[side])}
		}
	}
	if game.Seats == NoSeat || game.Seats == BothSeats {
		s.Owner = game.Creator.Person
	}
	if game.Seats == NoSeat {
		s.Organiser = store.DigestOf(ticket.Token)
	}
	return s
}

// invitation is derived from the secret of whoever gives it out, so that they can have it again.
func invitation(secret, game string, side chess.Color) string {
	return derivedSecret(secret, "invitation "+game+" "+side.String())
}

// firstEntry also starts the game if nobody is awaited.
func firstEntry(s *setup, now time.Time) (entry *storedEntry, err error) {
	entry = &storedEntry{Entry: Entry{Kind: Created}, Setup: s}
	command := arbiter.Tick // which rules on a first position that is already mate or dead
	if s.seated() {
		command = arbiter.Start
	}
	entry.Events, err = arbiter.New(s.Config).Decide(arbiter.Command{Type: command}, now)
	return entry, err
}

// CallOff aborts a game that was set up for others, on the caller's own authority.
// Once both sides have moved it is theirs to finish, and this does nothing.
func (h *Hub) CallOff(ctx context.Context, id string) error {
	_, err := h.update(ctx, id, func(s *Snapshot, now time.Time) (*storedEntry, error) {
		entry, _ := s.judge(arbiter.Command{Type: arbiter.Abort, Side: s.Game.Position().Turn()}, now)
		return entry, nil
	})
	if err == ErrNotFound {
		return nil
	}
	return err
}

// maxInvites bounds the invitations to one seat: each device of the game's creator has its own.
const maxInvites = 20

// Invitations returns those to the free seats, by chess.Color, for whoever created the game.
func (h *Hub) Invitations(ctx context.Context, id string, who Holder) (invites [2]string, err error) {
	_, err = h.update(ctx, id, func(s *Snapshot, _ time.Time) (*storedEntry, error) {
		// In a game for others, a player who has come may not give the other seat away.
		if who.Token == "" || !s.IsOrganiser(who) && (s.Seats(who) == NoSeat || s.seating.Organiser != "") {
			return nil, ErrForbidden
		}
		var entry *storedEntry
		next := *s.seating
		invites = [2]string{}
		for _, side := range sides {
			place := next.of(side)
			if place.taken() || s.Over() {
				continue
			}
			if invites[side] = invitation(who.Token, id, side); !place.admits(invites[side]) {
				place.Invites = append(slices.Clip(place.Invites[max(0, len(place.Invites)-maxInvites+1):]), store.DigestOf(invites[side]))
				entry = &storedEntry{Entry: Entry{Kind: Reseated}, Seating: &next}
			}
		}
		return entry, nil
	})
	return invites, err
}

// A Guest asks for a free seat.
type Guest struct {
	Invite string
	Name   string // by default, the name that the seat was given
	Person string
	// RetryKey is optional random text. Asking again with the same key gives
	// the same token, so that a guest whose answer was lost is not locked out.
	RetryKey string
}

// Join takes the seat that an invitation is for. It can be taken once.
func (h *Hub) Join(ctx context.Context, id string, guest Guest) (Ticket, error) {
	who := Holder{Token: newSecret(), Person: guest.Person}
	if guest.RetryKey != "" {
		who.Token = derivedSecret(guest.Invite, guest.RetryKey)
	}
	s, err := h.update(ctx, id, func(s *Snapshot, now time.Time) (*storedEntry, error) {
		side, invited := s.InvitedSide(guest.Invite)
		switch {
		case !invited:
			return nil, ErrBadInvitation
		case s.Seats(Holder{Token: who.Token}).Has(side):
			return nil, nil
		case s.Players[side].Seated:
			return nil, ErrSeatTaken
		case s.Seats(who) != NoSeat:
			return nil, ErrOwnInvitation
		}
		return s.seatGuest(side, seat{Name: guest.Name, Token: store.DigestOf(who.Token), Person: who.Person}, now)
	})
	if err != nil {
		return Ticket{}, err
	}
	return Ticket{ID: id, Token: who.Token, Seats: s.Seats(who)}, nil
}

// InvitedSide returns the side that an invitation is for, if it is one of this game, used or not.
func (s *Snapshot) InvitedSide(invite string) (chess.Color, bool) {
	if s.seating.White.admits(invite) {
		return chess.White, true
	}
	return chess.Black, s.seating.Black.admits(invite)
}

func (s *Snapshot) seatGuest(side chess.Color, guest seat, now time.Time) (entry *storedEntry, err error) {
	guest.Name = cmp.Or(guest.Name, s.Players[side].Name)
	entry = &storedEntry{Entry: Entry{Kind: Joined, By: SeatOf(side)}, Seat: &guest}
	if s.Players[side.Other()].Seated {
		entry.Events, err = s.Game.Decide(arbiter.Command{Type: arbiter.Start}, now)
	} else if s.Over() {
		err = &arbiter.Refusal{Reason: arbiter.GameOver, Position: s.Game.Position()}
	}
	if err != nil {
		return nil, err
	}
	return entry, nil
}
