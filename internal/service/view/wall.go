package view

import (
	"time"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

// WallGames describes games for a big screen, with their clocks as they stand at now.
func (v View) WallGames(games []live.Summary, now time.Time) []wire.WallGame {
	shown := make([]wire.WallGame, len(games))
	for i, game := range games {
		if shown[i].Summary = Summary(game, "", now); game.Over() {
			shown[i].Cause = v.words.Ending(game.Ending)
		}
	}
	return shown
}
