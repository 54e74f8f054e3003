package server

import (
	"errors"
	"slices"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

func (s *Server) game(r *request) (wire.State, error) {
	game, err := s.hub.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return wire.State{}, err
	}
	return s.stateOf(r, game), nil
}

func (s *Server) stateOf(r *request, game *live.Snapshot) wire.State {
	state := r.view.State(game, time.Now())
	state.Trouble = s.troubleIn(r, game)
	return state
}

func (s *Server) troubleIn(r *request, game *live.Snapshot) string {
	if computer := s.options.Computer; computer != nil && computer.EngineFailed(game.ID) {
		return r.lang.T("server.engine-failed")
	}
	return ""
}

func (s *Server) command(r *request, in wire.Command) (wire.State, error) {
	var before *live.Snapshot
	if in.ThinkMS != nil {
		before, _ = s.hub.Game(r.Context(), r.PathValue("id")) // The command will meet the same error.
	}
	game, err := s.do(r, r.PathValue("id"), r.token(), in, before)
	if err != nil {
		return wire.State{}, err
	}
	return s.stateOf(r, game), nil
}

// do carries out a command from HTTP or from a socket. The lag is measured
// against the clock of before, which may be nil.
func (s *Server) do(r *request, id, token string, in wire.Command, before *live.Snapshot) (*live.Snapshot, error) {
	arrived := time.Now()
	command, err := commandOf(in, r.notation)
	if err != nil {
		return nil, err
	}
	if in.ThinkMS != nil && before != nil {
		lag := before.Game.Clock().Spent(arrived).Milliseconds() - *in.ThinkMS
		command.Play.Lag = time.Duration(max(lag, 0)) * time.Millisecond
	}
	if in.Type == wire.OfferRematch || in.Type == wire.AcceptRematch {
		if err := s.quotas.spend(r.peer, newGames); err != nil {
			return nil, err
		}
	}
	game, err := s.hub.Do(r.Context(), id, token, command)
	if errors.Is(err, live.ErrBadRequest) {
		err = badRequest("server.bad-id")
	}
	if in.Type == wire.OfferTakeback {
		s.finished.forget(id)
	}
	s.metrics.countCommand(err == nil, time.Since(arrived))
	return game, err
}

// commandOf checks the form of a command. Whether it may be done is for the arbiter.
func commandOf(in wire.Command, notation chess.Notation) (command live.Command, err error) {
	if err := checkFields(in); err != nil {
		return command, err
	}
	command = live.Command{ID: in.ID, Play: arbiter.Command{Type: arbiter.CommandType(in.Type), Move: in.Move, Notation: notation, Ply: in.Ply}}
	if in.Square != "" {
		if command.Play.Square, err = chess.ParseSquare(in.Square); err != nil {
			return command, badRequest("server.bad-square", "Value", i18n.Excerpt(in.Square))
		}
	}
	if in.Side != "" {
		command.Side = new(chess.Color)
		if command.Side.UnmarshalText([]byte(in.Side)) != nil {
			return command, badChoice("side", in.Side, wire.White, wire.Black)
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
	case len(in.ID) > live.MaxCommandID:
		return badRequest("server.field-too-long", "Field", "id", "Limit", live.MaxCommandID)
	case in.Type == "":
		return missing("type")
	case !slices.Contains(wire.CommandTypes, in.Type):
		return badChoice("type", in.Type, wire.CommandTypes...)
	case in.Type == wire.Move && in.Move == "":
		return missing("move")
	case takesSquare && in.Square == "":
		return missing("square")
	case in.Move != "" && in.Type != wire.Move && in.Type != wire.ClaimDraw:
		return badRequest("server.field-unused", "Field", "move", "Type", in.Type)
	case in.Square != "" && !takesSquare:
		return badRequest("server.field-unused", "Field", "square", "Type", in.Type)
	case in.ThinkMS != nil && *in.ThinkMS < 0:
		return badRequest("server.field-negative", "Field", "think_ms")
	}
	return nil
}
