package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// playInvited follows a link: back to a seat that it gave before, to the seat that
// it offers, or else to watch.
func (s *playRun) playInvited(ctx context.Context) error {
	link, err := client.ParseLink(s.game)
	if err != nil {
		return usageError("play.bad-link")
	}
	// A token goes only to the server that it came from.
	if kept, ok := s.seats.Find(link.ID); ok && s.seats != "" && kept.Origin == link.Origin {
		s.seat = kept
	} else if s.seat = (tui.Seat{ID: link.ID, Origin: link.Origin, RetryKey: rand.Text()}); ok {
		s.seats = "" // the seat that is kept under this id must stay
	}
	if s.seat.Token == "" && link.Invite != "" {
		s.keep()
		joining, cancel := context.WithTimeout(ctx, tui.Patience)
		defer cancel()
		joined, err := s.client().Join(joining, link.ID, wire.Join{Invite: link.Invite, Name: s.name, RetryKey: s.seat.RetryKey})
		if err != nil {
			return s.explainServer(err)
		}
		s.seat.Token = joined.Token
		s.keepSeat(false)
	}
	return s.playServed(ctx)
}

func (s *playRun) client() *client.Client {
	return client.New(s.seat.Origin, client.Options{Lang: s.lang.String(), Notation: s.narrator().Notation().String()})
}

func (s *playRun) playServed(ctx context.Context) error {
	return s.explainServer(s.sit(ctx, tui.Player{Client: s.client(), Token: s.seat.Token}.Open))
}

// explainServer words a failure to get through. A refusal is in words already.
func (s *playRun) explainServer(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err
	} else if !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return i18n.Errorf("play.unreachable", "Origin", i18n.Printable(s.seat.Origin), "Cause", err)
}
