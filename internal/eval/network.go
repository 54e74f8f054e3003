package eval

import (
	_ "embed"
	"encoding/binary"

	"github.com/autrait/autrait/chess"
)

// The shape of the network, which the tuner must share. It has one hidden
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

const (
	hiddenBits = 9
	laneBits   = 16
	lanes      = 64 / laneBits
	laneZero   = 1 << (laneBits - 1)
)

// A row holds a number for each hidden unit, four to a word, so that one
// addition sums four. Borrows between lanes cancel out once the bias, which
// lifts each lane by laneZero, is in the sum.
type row [Width / lanes]uint64

type network struct {
	hidden [Inputs + 1]row
	output [2][Width]int64 // the endgame weight in the high half
}

var net = loadNetwork(networkFile)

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
			mid, end := next(), next()
			n.output[view][unit] = end<<32 + mid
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
				sign := uint64(now>>square&1)*2 - 1
				for word := range asWhite {
					h.sums[0][word] += sign * asWhite[word]
					h.sums[1][word] += sign * asBlack[word]
				}
			}
			seen[role] = now
		}
	}
}

// weigh returns the sum of one view's units, each times its two output weights.
func (n *network) weigh(sums *row, output *[Width]int64) (total int64) {
	for word := range sums {
		packed, weights := sums[word]+n.hidden[Inputs][word], output[word*lanes:][:lanes]
		total += activate(packed)*weights[0] + activate(packed>>laneBits)*weights[1] +
			activate(packed>>(2*laneBits))*weights[2] + activate(packed>>(3*laneBits))*weights[3]
	}
	return total
}

// activate returns the output of the unit in the lowest lane, from 0 to HiddenUnit.
func activate(packed uint64) int64 {
	level := min(max(int64(uint16(packed))-laneZero, 0), HiddenUnit)
	return level * level >> hiddenBits
}

// networkScore returns what the network adds to the features, for White.
func (e *Evaluator) networkScore(turn chess.Color) (mid, end int) {
	// A king that changes wing changes every input, so each pair of wings keeps its own sums.
	layer := &e.layers[e.sides[0].mirror&1][e.sides[1].mirror&1]
	layer.update(&e.sides)
	total := net.weigh(&layer.sums[turn&1], &net.output[0]) + net.weigh(&layer.sums[turn.Other()&1], &net.output[1])
	if turn == chess.Black {
		total = -total
	}
	const unit = HiddenUnit * OutputUnit
	return int(int32(total)) / unit, int((total+1<<31)>>32) / unit
}
