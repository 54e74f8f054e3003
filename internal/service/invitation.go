package service

import (
	"cmp"
	"context"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

func (s *Service) join(ctx context.Context, c Caller, in inGame[wire.Join]) (joined wire.Joined, err error) {
	person, err := s.visitorOrPerson(ctx, c)
	if err != nil {
		return joined, err
	}
	name, err := readName(cmp.Or(person.Name, in.Body.Name))
	if err = cmp.Or(checkRetryKey(in.Body.RetryKey), err); err != nil {
		return joined, err
	}
	ticket, err := s.hub.Join(ctx, in.ID, live.Guest{Invite: in.Body.Invite, Name: name, Person: person.ID, RetryKey: in.Body.RetryKey})
	return wire.Joined{Token: ticket.Token, Seats: view.Sides(ticket.Seats)}, err
}

func (s *Service) invitations(ctx context.Context, c Caller, in gameID) (wire.BySide, error) {
	who, err := s.holder(ctx, c)
	if err != nil {
		return wire.BySide{}, err
	}
	invites, err := s.hub.Invitations(ctx, in.ID, who)
	return wire.BySide{White: invites[chess.White], Black: invites[chess.Black]}, err
}

func (s *Service) invitedSeat(ctx context.Context, c Caller, in inGame[wire.InviteQuestion]) (seat wire.InvitedSeat, err error) {
	who, err := s.holder(ctx, c)
	if err != nil {
		return seat, err
	}
	game, err := s.hub.Game(ctx, in.ID)
	if err != nil {
		return seat, err
	}
	side, invited := game.InvitedSide(in.Body.Invite)
	if !invited {
		return seat, live.ErrBadInvitation
	}
	return wire.InvitedSeat{
		Side: view.Side(side), Game: view.Summary(game.Summary(), who.Person, time.Now()),
		Taken: game.Players[side].Seated, Organiser: game.IsOrganiser(who),
	}, nil
}
