package eval

import "github.com/autrait/autrait/chess"

// The layout of the weights: linear ones, then those of the attack on the
// king, then the scaling weights, which use only their middlegame half.
const (
	FirstDanger  = dangerBase
	FirstScaling = scaling
	WeightCount  = weightCount
)

// A Trace is an evaluation taken apart, for the tuner. White comes first.
type Trace struct {
	Counts  [2][WeightCount]int16 // how often each weight counted for each side
	Scaling [2]int                // the scaling weight that applies if that side leads
	Inputs  [2][]int16            // the network's inputs that are on, as each side sees the board
	Phase   int
}

// Trace fills t with the features of pos. It reports false for the endings
// that are scored without weights.
func (e *Evaluator) Trace(pos *chess.Position, t *Trace) bool {
	e.load(pos)
	if _, known := e.knownEnding(pos.Turn()); known {
		return false
	}
	white, black := &e.sides[0], &e.sides[1]
	*t = Trace{Scaling: [2]int{scalingTerm(white, black), scalingTerm(black, white)}, Phase: e.phase()}
	white.counts, black.counts = &t.Counts[0], &t.Counts[1]
	addStructure(white, black)
	addStructure(black, white)
	e.addFeatures(pos)
	white.counts, black.counts = nil, nil
	for i := range e.sides {
		t.Inputs[i] = make([]int16, 0, e.occupied.Count())
		for square := range e.occupied.All() {
			piece := pos.PieceAt(square)
			t.Inputs[i] = append(t.Inputs[i], int16(e.sides[i].input(piece.Color(), piece.Role(), square)))
		}
	}
	return true
}

// Weight returns the middlegame and endgame values of one weight.
func Weight(index int) (mid, end int) { return weights[index].mid(), weights[index].end() }
