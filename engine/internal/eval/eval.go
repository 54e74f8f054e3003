// Package eval judges a position without searching: by a neural network, except
// in a few endings whose result is known or likely. tools/train makes the network.
package eval

import "github.com/autrait/autrait/chess"

// Max bounds the size of any evaluation.
const Max = 12000

// An Evaluator keeps the network's sums from one call to the next. The zero
// value is ready to use; it is not safe for concurrent use.
type Evaluator struct {
	// A king that changes zone or wing changes every input of its side's view,
	// so there is a layer for each side, zone and wing.
	layers [2][zones][2]hiddenLayer
	// changes is only room to work in: no call has more than a square each.
	changes [64]change
}

// Evaluate returns the worth of pos, whose pieces are p, to the side to move, in centipawns.
func (e *Evaluator) Evaluate(pos *chess.Position, p *Pieces) int {
	turn := pos.Turn()
	score, known := knownEnding(pos, p, turn)
	if !known {
		score = e.networkScore(p, turn)
		score /= drawishness(p, turn^chess.Color(oneIf(score < 0)))
	}
	return min(max(score, -Max), Max)
}
