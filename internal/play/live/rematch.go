package live

import (
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/store"
)

func (s *Snapshot) decideRematch(play arbiter.Command, now time.Time) (*storedEntry, error) {
	_, againstComputer := s.ComputerSide()
	switch {
	case !s.Over():
		return nil, s.forbid(play, GameNotOver)
	case !s.Seated():
		return nil, s.forbid(play, NoOpponent)
	case s.Rematch != "" && play.Type != DeclineRematch:
		return nil, nil // what was asked for has happened
	case s.RematchOffer == NoSeat && play.Type != OfferRematch:
		return nil, s.forbid(play, arbiter.NoOffer)
	case play.Type == DeclineRematch:
		return &storedEntry{Entry: Entry{Kind: RematchDeclined}}, nil
	case s.RematchOffer.Has(play.Side.Other()) || s.OneScreen || againstComputer:
		return s.startRematch(now)
	case s.RematchOffer.Has(play.Side):
		return nil, s.forbid(play, arbiter.OfferStands)
	}
	return &storedEntry{Entry: Entry{Kind: RematchOffered}}, nil
}

func (s *Snapshot) startRematch(now time.Time) (*storedEntry, error) {
	swapped := *s.seating
	swapped.White, swapped.Black = swapped.Black, swapped.White
	swapped.White.Invites, swapped.Black.Invites = nil, nil
	sequel, err := firstEntry(&setup{Config: s.Game.Config(), Service: s.service, seating: swapped, Previous: s.ID}, now)
	return &storedEntry{Entry: Entry{Kind: Rematched}, Rematch: store.NewID(), sequel: sequel}, err
}
