package server

import (
	"net/http"
	"time"

	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/live"
	"github.com/autrait/autrait/internal/wire"
)

var hintLimits = engine.Limits{Nodes: 250_000, MoveTime: 500 * time.Millisecond}

func (s *Server) hint(r *request, _ nothing) (wire.Hint, error) {
	game, err := s.hub.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return wire.Hint{}, err
	}
	pos, seats := game.Game.Position(), game.Seats(r.token())
	_, againstComputer := game.ComputerSide()
	switch {
	case seats == live.NoSeat:
		return wire.Hint{}, live.ErrForbidden
	case !againstComputer:
		return wire.Hint{}, refuse(http.StatusForbidden, "not-allowed", "server.hint-between-people")
	case game.Over():
		return wire.Hint{}, refuse(http.StatusConflict, "game-over", "server.hint-game-over")
	case !seats.Has(pos.Turn()):
		return wire.Hint{}, refuse(http.StatusConflict, "not-your-turn", "server.hint-not-your-turn")
	}
	// A piece that has been touched must still be moved.
	request := engine.Request{Limits: hintLimits, Moves: game.Game.AllowedMoves()}
	result, err := s.engines.Search(r.Context(), game.Game.Line(), request)
	if err != nil {
		return wire.Hint{}, err
	}
	return r.view.Hint(game.Game, result.Move), nil
}
