package live

import (
	"cmp"
	"context"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
)

// NewGame describes a game to create.
type NewGame struct {
	Config       arbiter.Config // its OneScreen and Practice follow from Seats and Computer
	Seats        Seats          // the creator's
	Name         string         // the creator's, or White's if the creator holds both seats
	OpponentName string         // a guest may replace it on joining
	Computer     int            // the level at which the computer takes the other seat; 0 for a person
}

// A Ticket admits a player to a game. Its secrets are not stored, and cannot be had again.
type Ticket struct {
	ID     string
	Token  string
	Invite string // for the other seat, if that is free
	Seats  Seats
}

// Create stores a new game.
func (h *Hub) Create(ctx context.Context, game NewGame) (Ticket, error) {
	ticket := Ticket{ID: newGameID(), Token: newSecret(), Seats: game.Seats}
	if game.Seats != BothSeats && game.Computer == 0 {
		ticket.Invite = newSecret()
	}
	setup, err := game.setup(ticket)
	if err != nil {
		return Ticket{}, err
	}
	setup.Service = h.options.Service
	_, err = h.withTable(ctx, ticket.ID, func(t *table) error {
		if _, err := h.confirm(ctx, Now().Add(-freshness)); err != nil {
			return err
		}
		now := Now()
		entry, err := firstEntry(setup, now)
		if err != nil {
			return err
		}
		entry.By = game.Seats
		return h.commit(t, *entry, now)
	})
	if err != nil {
		return Ticket{}, err
	}
	return ticket, nil
}

func (game NewGame) setup(ticket Ticket) (*setup, error) {
	switch {
	case game.Seats == NoSeat || game.Seats > BothSeats:
		return nil, badRequest("the creator needs a seat")
	case game.Computer < 0 || game.Computer > 0 && game.Seats == BothSeats:
		return nil, badRequest("the computer needs a level and a seat")
	case !isName(game.Name) || !isName(game.OpponentName):
		return nil, ErrBadName
	}
	s := &setup{
		Config: game.Config,
		White:  seat{Name: strings.TrimSpace(game.Name), Token: digestOf(ticket.Token)},
		Black:  seat{Name: strings.TrimSpace(game.OpponentName), Computer: game.Computer},
	}
	s.Config.OneScreen, s.Config.Practice = game.Seats == BothSeats, game.Computer > 0
	if ticket.Invite != "" {
		s.Invite = digestOf(ticket.Invite)
	}
	switch game.Seats {
	case BothSeats:
		s.Black.Token = s.White.Token
	case BlackSeat:
		s.White, s.Black = s.Black, s.White
	}
	return s, nil
}

// firstEntry also starts the game if nobody is awaited.
func firstEntry(s *setup, now time.Time) (entry *storedEntry, err error) {
	entry = &storedEntry{Entry: Entry{Kind: Created}, Setup: s}
	command := arbiter.Tick // which rules on a first position that is already mate or dead
	if s.Invite == "" {
		command = arbiter.Start
	}
	entry.Events, err = arbiter.New(s.Config).Decide(arbiter.Command{Type: command}, now)
	return entry, err
}

// An Invitation asks for a game's free seat.
type Invitation struct {
	Invite string
	Name   string
	// RetryKey is optional random text, of 16 characters or more. Asking again with the same key gives
	// the same token, so that a guest whose answer was lost is not locked out.
	RetryKey string
}

const minRetryKey = 16

// Join takes the free seat of a game. It can be taken once.
func (h *Hub) Join(ctx context.Context, id string, invitation Invitation) (Ticket, error) {
	token := newSecret()
	switch {
	case !isName(invitation.Name):
		return Ticket{}, ErrBadName
	case len(invitation.RetryKey) >= minRetryKey:
		token = derivedSecret(invitation.Invite, invitation.RetryKey)
	case invitation.RetryKey != "":
		return Ticket{}, badRequest("a retry key has at least %d characters", minRetryKey)
	}
	s, err := h.update(ctx, id, func(s *Snapshot, now time.Time) (*storedEntry, error) {
		switch {
		case !s.invite.equals(digestOf(invitation.Invite)):
			return nil, ErrForbidden
		case s.Seats(token) != NoSeat:
			return nil, nil
		case s.seated():
			return nil, ErrSeatTaken
		}
		return s.seatGuest(s.freeSide(), seat{Name: strings.TrimSpace(invitation.Name), Token: digestOf(token)}, now)
	})
	if err != nil {
		return Ticket{}, err
	}
	return Ticket{ID: id, Token: token, Seats: s.Seats(token)}, nil
}

func (s *Snapshot) seatGuest(side chess.Color, guest seat, now time.Time) (*storedEntry, error) {
	guest.Name = cmp.Or(guest.Name, s.seats[side].Name)
	events, err := s.Game.Decide(arbiter.Command{Type: arbiter.Start}, now)
	return &storedEntry{Entry: Entry{Kind: Joined, By: SeatOf(side), Events: events}, Seat: &guest}, err
}

func isName(name string) bool { return utf8.RuneCountInString(name) <= MaxName && isPlainText(name) }

// isPlainText refuses what could break a line, drive a terminal or reverse the text that follows.
func isPlainText(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
}
