package server

import (
	"strconv"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

func (s *Server) array960(r *request) (wire.Start, error) {
	text := r.PathValue("number")
	if number, err := strconv.Atoi(text); err == nil {
		if pos, err := chess.Start960(number); err == nil {
			return wire.Start{FEN: pos.FEN()}, nil
		}
	}
	return wire.Start{}, badRequest("board-aids.bad-array", "Text", i18n.Excerpt(text))
}
