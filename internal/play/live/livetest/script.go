package livetest

import (
	"math/rand/v2"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
)

// RandomGame returns legal moves from the usual array, in UCI, at the end of which the game is still in play.
// The same seed gives the same moves.
func RandomGame(seed uint64, plies int) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	line, moves := chess.NewLine(chess.Start()), make([]string, 0, plies)
	for len(moves) < plies {
		legal := line.Position().LegalMoves()
		move := legal[random.IntN(len(legal))]
		moves = append(moves, line.Position().UCI(move))
		_ = line.Play(move) // it is legal
		if _, over := arbiter.Judge(line, line.Len()); over {
			line.Truncate(0)
			moves = moves[:0]
		}
	}
	return moves
}
