package eval

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/autrait/autrait/chess"
)

// The shape of the network. It has one hidden
// layer, which is computed twice: as each side sees the board.
const (
	// Inputs counts the pieces on squares: the viewer's six roles, then the opponent's.
	Inputs = 2 * 6 * 64
	// Width is the number of hidden units. Each is cut off at 0 and 1, then squared.
	Width = 64
	// HiddenUnit is the stored number that stands for 1 in the hidden layer.
	HiddenUnit = 1 << hiddenBits
	// OutputUnit is the stored number that stands for a centipawn.
	OutputUnit = 16
)

// Parameters are the network's numbers. network.bin holds them in this order, low byte first.
type Parameters struct {
	Hidden [Inputs + 1][Width]int16 // the last row is the bias
	Output [2][Width][2]int16       // by the mover's view then the other's, unit, and middlegame then endgame
}

//go:embed network.bin
var networkFile string

type network struct {
	hidden [Inputs + 1]row
	output [2]outputWeights
}

// The network is read on first use. No initializer may refer to it, or it would
// be linked into programs that never evaluate.
var (
	net     *network
	netOnce sync.Once
)

func loadNetwork(file string) *network {
	next := func() int64 {
		value := int16(binary.LittleEndian.Uint16([]byte(file[:2])))
		file = file[2:]
		return int64(value)
	}
	n := new(network)
	for input := range n.hidden {
		for unit := range Width {
			weight := next()
			if input == Inputs {
				weight += laneZero
			}
			n.hidden[input][unit/lanes] += uint64(weight) << (unit % lanes * laneBits)
		}
	}
	for view := range n.output {
		for unit := range Width {
			n.output[view].mid[unit], n.output[view].end[unit] = int16(next()), int16(next())
		}
	}
	return n
}

// input returns the number of a piece on a square, as s sees it.
func (s *side) input(color chess.Color, role chess.Role, square chess.Square) int {
	return (int(color^s.color)*6+int(role-chess.Pawn))*64 + int(square^s.mirror)
}

// A hiddenLayer is both sides' sums for the pieces last seen. The next position
// of a search is nearly the same, so only the difference has to be added.
type hiddenLayer struct {
	pieces [2][chess.King + 1]set
	sums   [2]row // without the bias
}

func (h *hiddenLayer) update(sides *[2]side) {
	white, black := &sides[0], &sides[1]
	for i := range sides {
		owner, seen := &sides[i], &h.pieces[i]
		for role := chess.Pawn; role <= chess.King; role++ {
			now := owner.pieces[role]
			for changed := now ^ seen[role]; changed != 0; changed &= changed - 1 {
				square := changed.First()
				asWhite := &net.hidden[white.input(owner.color, role, square)]
				asBlack := &net.hidden[black.input(owner.color, role, square)]
				addRows(&h.sums, asWhite, asBlack, int64(now>>square&1)*2-1)
			}
			seen[role] = now
		}
	}
}

// networkScore returns what the network adds to the features, for White.
func (e *Evaluator) networkScore(turn chess.Color) (mid, end int) {
	netOnce.Do(func() { net = loadNetwork(networkFile) })
	// A king that changes wing changes every input, so each pair of wings keeps its own sums.
	layer := &e.layers[e.sides[0].mirror&1][e.sides[1].mirror&1]
	layer.update(&e.sides)
	for view, side := range [2]chess.Color{turn, turn.Other()} {
		viewMid, viewEnd := weigh(&layer.sums[side&1], &net.hidden[Inputs], &net.output[view])
		mid, end = mid+int(viewMid), end+int(viewEnd)
	}
	if turn == chess.Black {
		mid, end = -mid, -end
	}
	return mid / (HiddenUnit * OutputUnit), end / (HiddenUnit * OutputUnit)
}
