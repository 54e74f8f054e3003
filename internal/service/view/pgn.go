package view

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/record"
	"github.com/autrait/autrait/pgn"
)

// PGN returns the record of a game.
func (v View) PGN(s *live.Snapshot) *pgn.Game {
	lang := v.words.Lang()
	name := func(side chess.Color) string {
		if level := s.Players[side].Computer; level > 0 {
			return lang.T("server.computer-name", "Level", level)
		}
		return s.Players[side].Name
	}
	game := record.PGN(s.Game, record.Header{White: name(chess.White), Black: name(chess.Black), Date: s.Created.Local()}, lang)
	game.Tags.Set("GameId", s.ID)
	return game
}
