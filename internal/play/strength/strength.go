// Package strength relates the computer's levels to the people who play them.
package strength

import (
	"math"

	"github.com/autrait/autrait/engine"
)

// ratings are estimates, on the scale of Stockfish's UCI_Elo. docs/performance.md has the matches.
var ratings = [engine.MaxLevel + 1]int{1: 200, 450, 700, 1150, 1600, 1900, 2100}

// Rating returns an estimate of a level's rating. The last level has none, since it depends on the machine.
func Rating(level int) (rating int, known bool) { return ratings[level], ratings[level] > 0 }

// A Game is a finished game between a person and the computer.
type Game struct {
	Level  int
	Points float64 // the person's: 1, 0.5 or 0
}

// oddsPerLevel is about how many points a level scores for each one of the level below.
const oddsPerLevel = 9

// NextLevel returns the level at which a person should win about half the time,
// given their games, oldest first, at whatever levels. With no game it is 1.
//
// It keeps an Elo rating whose unit is the level. The first games move it by a
// whole level; later it takes two or three wins or losses in a row.
func NextLevel(games []Game) int {
	rating := 1.0
	for played, game := range games {
		expected := 1 / (1 + math.Pow(oddsPerLevel, float64(game.Level)-rating))
		step := max(8/float64(4+played), 0.5)
		rating = min(max(rating+step*(game.Points-expected), 1), engine.MaxLevel)
	}
	return int(math.Round(rating))
}
