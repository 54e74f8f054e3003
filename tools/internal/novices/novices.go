// Package novices plays games between the engine's lower levels, which go wrong as beginners do.
package novices

import (
	"context"
	"math/rand/v2"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

// A Style returns the level to play a position at, and the only moves to think of, or none for all.
type Style func(chess.Position) (level int, moves []chess.Move)

// AtLevel is the style of one level throughout.
func AtLevel(level int) Style {
	return func(chess.Position) (int, []chess.Move) { return level, nil }
}

// Play returns game number n, up to its end or to that many plies. It depends only on
// these, on the style and on the version of the engine.
func Play(e *engine.Engine, n uint64, style Style, plies int) (*chess.Line, error) {
	e.Reset()
	random, game := rand.New(rand.NewPCG(n, 0)), chess.NewLine(chess.Start())
	seeds := [2]uint64{random.Uint64(), random.Uint64()}
	for game.Len() < plies {
		if _, over := arbiter.Judge(game, game.Len()); over || len(arbiter.Arisen(game, game.Len())) > 0 {
			break
		}
		level, moves := style(game.Position())
		result, err := e.Search(context.Background(), game, engine.Request{Level: level, Moves: moves, Seed: seeds[game.Position().Turn()]})
		if err != nil {
			return nil, err
		}
		game.Play(result.Move) // the engine's moves are legal
	}
	return game, nil
}
