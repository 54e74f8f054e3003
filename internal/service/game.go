package service

import (
	"context"
	"slices"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/internal/wire"
)

// maxCommandID is in bytes.
const maxCommandID = 128

type gameID struct {
	ID string `param:"id"`
}

type inGame[Message any] struct {
	ID   string `param:"id"`
	Body Message
}

func (s *Service) game(ctx context.Context, c Caller, in gameID) (wire.State, error) {
	game, err := s.hub.Game(ctx, in.ID)
	if err != nil {
		return wire.State{}, err
	}
	return s.stateOf(c, game), nil
}

func (s *Service) stateOf(c Caller, game *live.Snapshot) wire.State {
	state := c.view().State(game, time.Now())
	state.Trouble = s.troubleIn(c, game)
	return state
}

func (s *Service) troubleIn(c Caller, game *live.Snapshot) string {
	if _, plays := game.ComputerSide(); plays && s.computer.EngineFailed(game.ID) {
		return c.Lang.T("service.engine-failed")
	}
	return ""
}

func (s *Service) command(ctx context.Context, c Caller, in inGame[wire.Command]) (wire.State, error) {
	who, err := s.holder(ctx, c)
	if err != nil {
		return wire.State{}, err
	}
	var before *live.Snapshot
	if in.Body.ThinkMS != nil {
		before, _ = s.hub.Game(ctx, in.ID) // The command will meet the same error.
	}
	game, err := s.do(ctx, c, in.ID, who, in.Body, before)
	if err != nil {
		return wire.State{}, err
	}
	return s.stateOf(c, game), nil
}

// do carries out a command. The lag is measured against the clock of before, which may be nil.
func (s *Service) do(ctx context.Context, c Caller, id string, who live.Holder, in wire.Command, before *live.Snapshot) (*live.Snapshot, error) {
	arrived := time.Now()
	command, err := commandOf(in, c.Notation)
	if err != nil {
		return nil, err
	}
	if in.ThinkMS != nil && before != nil {
		lag := before.Game.Clock().Spent(arrived).Milliseconds() - *in.ThinkMS
		command.Play.Lag = time.Duration(max(lag, 0)) * time.Millisecond
	}
	if in.Type == wire.OfferRematch || in.Type == wire.AcceptRematch {
		if err := c.spend(NewGames); err != nil {
			return nil, err
		}
	}
	game, err := s.hub.Do(ctx, id, who, command)
	if s.onCommand != nil {
		s.onCommand(err == nil, time.Since(arrived))
	}
	return game, err
}

// OnCommand has each command counted. It must be called before the first.
func (s *Service) OnCommand(count func(accepted bool, took time.Duration)) { s.onCommand = count }

// commandOf checks the form of a command. Whether it may be done is for the arbiter.
func commandOf(in wire.Command, notation chess.Notation) (command live.Command, err error) {
	if err := checkFields(in); err != nil {
		return command, err
	}
	command = live.Command{ID: in.ID, Play: arbiter.Command{Type: arbiter.CommandType(in.Type), Move: in.Move, Notation: notation, Ply: in.Ply}}
	if in.Square != "" {
		if command.Play.Square, err = chess.ParseSquare(in.Square); err != nil {
			return command, Malformed("service.bad-square", "Value", i18n.Excerpt(in.Square))
		}
	}
	if in.Side != "" {
		command.Side = new(chess.Color)
		if command.Side.UnmarshalText([]byte(in.Side)) != nil {
			return command, BadChoice("side", in.Side, wire.White, wire.Black)
		}
	}
	return command, nil
}

// checkFields also refuses a field that the command would ignore: whoever sends
// a move with an offer of a draw expects that move to be played.
func checkFields(in wire.Command) error {
	takesSquare := in.Type == wire.Touch || in.Type == wire.Adjust
	switch {
	case in.ID == "":
		return missing("id")
	case len(in.ID) > maxCommandID:
		return Malformed("service.field-too-long", "Field", "id", "Limit", maxCommandID)
	case !isPlainText(in.ID):
		return Malformed("service.bad-id")
	case in.Type == "":
		return missing("type")
	case !slices.Contains(wire.CommandTypes, in.Type):
		return BadChoice("type", in.Type, wire.CommandTypes...)
	case in.Type == wire.Move && in.Move == "":
		return missing("move")
	case takesSquare && in.Square == "":
		return missing("square")
	case in.Move != "" && in.Type != wire.Move && in.Type != wire.ClaimDraw:
		return Malformed("service.field-unused", "Field", "move", "Type", in.Type)
	case in.Square != "" && !takesSquare:
		return Malformed("service.field-unused", "Field", "square", "Type", in.Type)
	case in.ThinkMS != nil && *in.ThinkMS < 0:
		return Malformed("service.field-negative", "Field", "think_ms")
	}
	return nil
}

func (s *Service) hint(ctx context.Context, c Caller, in gameID) (hint wire.Hint, err error) {
	who, err := s.holder(ctx, c)
	if err != nil {
		return hint, err
	}
	game, err := s.hub.Game(ctx, in.ID)
	if err != nil {
		return hint, err
	}
	_, againstComputer := game.ComputerSide()
	switch seats := game.Seats(who); {
	case seats == live.NoSeat:
		return hint, live.ErrForbidden
	case !againstComputer:
		return hint, refuse(Forbidden, "not-allowed", "service.hint-between-people")
	case game.Over():
		return hint, refuse(WrongMoment, "game-over", "service.hint-game-over")
	case !seats.Has(game.Game.Position().Turn()):
		return hint, refuse(WrongMoment, "not-your-turn", "service.hint-not-your-turn")
	}
	line, err := s.engines.Hint(ctx, game.Game)
	if err != nil {
		return hint, err
	}
	return c.view().Hint(game.Game, line[0], tactics.Describe(c.words(), game.Game.Line(), line)), nil
}
