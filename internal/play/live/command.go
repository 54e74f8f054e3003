package live

import (
	"context"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/wire"
)

// A Command is what a player asks for.
type Command struct {
	ID   string          // chosen by the player, and never empty; a command is carried out once, however often it is sent
	Play arbiter.Command // its Side is ignored
	Side *chess.Color    // by default the token's seat, or the side to move if it holds both
}

// The commands that a hub adds to those of the arbiter.
const (
	// OfferRematch accepts the opponent's offer if there is one. With no other person to ask, it starts the rematch.
	OfferRematch  = arbiter.CommandType(wire.OfferRematch)
	AcceptRematch = arbiter.CommandType(wire.AcceptRematch)
	// DeclineRematch also withdraws one's own offer.
	DeclineRematch = arbiter.CommandType(wire.DeclineRematch)
	// ClaimAbsence ends the game against an opponent who has left: see [Presence].
	ClaimAbsence = arbiter.CommandType(wire.ClaimAbsence)
)

// The causes that a hub adds to those of the arbiter, for the reason [arbiter.NotAllowed].
const (
	GameNotOver  arbiter.Cause = "game-not-over"
	NoOpponent   arbiter.Cause = "no-opponent"
	NotAbandoned arbiter.Cause = "not-abandoned"
)

// Do carries out a player's command, and returns once it is stored. An id that these seats have already
// used changes nothing, and is no error. A refusal is an [*arbiter.Refusal], and comes with the snapshot
// in which the command was judged.
func (h *Hub) Do(ctx context.Context, id string, who Holder, command Command) (*Snapshot, error) {
	return h.update(ctx, id, func(s *Snapshot, now time.Time) (*storedEntry, error) {
		seats := s.Seats(who)
		callsOff := command.Play.Type == arbiter.Abort && s.IsOrganiser(who)
		if !callsOff && (seats == NoSeat || command.Side != nil && !seats.Has(*command.Side)) {
			return nil, ErrForbidden
		}
		if s.hasCommand(seats, command.ID) {
			return nil, nil
		}
		play := command.Play
		play.Side = command.sideIn(s, seats)
		if s.Seq >= MaxEntries && !endsPlay(play.Type) {
			return nil, ErrTooLong
		}
		entry, err := h.decide(s, play, now)
		if entry != nil && err == nil {
			entry.By, entry.CommandID = seats, command.ID
		}
		return entry, err
	})
}

func (c Command) sideIn(s *Snapshot, seats Seats) chess.Color {
	turn := s.Game.Position().Turn()
	switch {
	case c.Side != nil:
		return *c.Side
	case seats.Has(turn):
		return turn
	}
	return turn.Other()
}

func endsPlay(t arbiter.CommandType) bool {
	return t == arbiter.Resign || t == arbiter.Abort || t == ClaimAbsence
}

func (h *Hub) decide(s *Snapshot, play arbiter.Command, now time.Time) (*storedEntry, error) {
	switch {
	case play.Type == OfferRematch || play.Type == AcceptRematch || play.Type == DeclineRematch:
		return s.decideRematch(play, now)
	case s.Rematch != "" || s.Over() && play.Type == ClaimAbsence:
		return nil, &arbiter.Refusal{Reason: arbiter.GameOver, Command: play, Position: s.Game.Position()}
	case play.Type == ClaimAbsence:
		if !h.hasLeft(s, play.Side.Other(), now) {
			return nil, s.forbid(play, NotAbandoned)
		}
		return s.judge(arbiter.Command{Type: arbiter.Abandon, Side: play.Side.Other()}, now)
	case play.Type == arbiter.Resume && s.Game.Clock().Paused() && h.hasLeft(s, play.Side.Other(), now):
		return s.resumeAlone(play, now)
	case !play.Type.IsPlayer():
		return nil, s.forbid(play, arbiter.UnknownCommand)
	}
	return s.judge(play, now)
}

// resumeAlone ends a pause for a player whose opponent is not there to agree.
func (s *Snapshot) resumeAlone(play arbiter.Command, now time.Time) (*storedEntry, error) {
	game, entry := s.Game.Clone(), &storedEntry{Entry: Entry{Kind: Played}}
	for _, side := range []chess.Color{play.Side, play.Side.Other()} {
		if by, asked := game.PauseOffer(); asked && by == side || !game.Clock().Paused() {
			continue
		}
		play.Side = side
		events, err := game.Do(play, now)
		if err != nil {
			return nil, err
		}
		entry.Events = append(entry.Events, events...)
	}
	return entry, nil
}

// judge puts a command to the arbiter. A refusal comes with an entry if the command found a flag down.
func (s *Snapshot) judge(command arbiter.Command, now time.Time) (*storedEntry, error) {
	events, err := s.Game.Decide(command, now)
	if len(events) == 0 {
		return nil, err
	}
	return &storedEntry{Entry: Entry{Kind: Played, Events: events}}, err
}

func (s *Snapshot) forbid(command arbiter.Command, cause arbiter.Cause) error {
	return &arbiter.Refusal{Reason: arbiter.NotAllowed, Cause: cause, Command: command, Position: s.Game.Position()}
}
