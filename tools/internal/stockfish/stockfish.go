// Package stockfish asks Stockfish for its opinion, in the terms that Lichess judges moves by.
package stockfish

import (
	"context"
	"errors"
	"math"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/uci"
)

// An Opinion is a score for the side to move.
type Opinion struct{ Centipawns, Mate int }

// Points are that side's winning chances, from 0 to 100, by Lichess's formula.
func (o Opinion) Points() float64 {
	centipawns := min(max(o.Centipawns, -1000), 1000)
	if o.Mate != 0 {
		centipawns = int(math.Copysign(1000, float64(o.Mate)))
	}
	return 100 * tactics.Chances(centipawns)
}

// Ask searches the end of game for that many nodes, and only those moves if any are given.
func Ask(client *uci.Client, game *chess.Line, nodes int64, only ...chess.Move) (Opinion, error) {
	var last *uci.Info
	// Past this depth a small ending is solved, and a search limited by nodes only would crawl on.
	limits := uci.Limits{Nodes: nodes, Depth: 30, Moves: only}
	if _, err := client.Search(context.Background(), game, limits, func(info uci.Info) { last = &info }); err != nil {
		return Opinion{}, err
	}
	if last == nil {
		return Opinion{}, errors.New("stockfish gave no score for " + game.Position().FEN())
	}
	return Opinion{last.Centipawns, last.Mate}, nil
}
