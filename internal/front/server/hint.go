package server

import (
	"net/http"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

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
	move, err := s.engines.Hint(r.Context(), game.Game)
	if err != nil {
		return wire.Hint{}, err
	}
	return r.view.Hint(game.Game, move), nil
}
