package eval

import (
	_ "embed"
	"encoding/binary"
	"math/bits"
	"sync"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/memory"
)

// The network has one hidden layer, which is computed twice: as each side views
// the board, from its own first rank and with its king on files e to h. There is
// an input for each piece on each square, and a set of such inputs for each zone
// of the viewer's king. A hidden unit's sum is cut off at 0 and hiddenOne, which
// gives its level, and then squared. The output weighs the units of both views,
// with a set of weights for each phase: up to 4 pieces, up to 8, and so on.
const (
	width  = 512 // hidden units; a multiple of 128
	zones  = 5
	inputs = 2 * 6 * 64 // the viewer's pawn to king, then the opponent's
	phases = 8

	hiddenOne = 128
)

// zoneOfKing is indexed by rank, then by file from e to h.
var zoneOfKing = [8][4]uint8{{0, 0, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}, {4, 4, 4, 4}, {4, 4, 4, 4}, {4, 4, 4, 4}, {4, 4, 4, 4}}

// A row is one input's weights, each plus 128.
type row [width]uint8

// A network has the layout of network.bin, which puts a number's low byte first.
// The weights of a pawn on a first or last rank are zero.
type network struct {
	hidden [zones][inputs]row
	output [phases][2][width]int16 // centipawns at full level, within ±255; the mover's view first
	bias   [phases]int16
}

//go:embed network.bin
var networkFile string

// The network is read on first use. No initializer may refer to it, or it would
// be linked into programs that never evaluate.
var (
	net     *network
	netOnce sync.Once
)

// Load reads the network now, rather than in the first evaluation.
func Load() { netOnce.Do(readNetwork) }

func readNetwork() {
	n, rest := &memory.Large[network](1)[0], networkFile
	for zone := range n.hidden {
		for input := range n.hidden[zone] {
			rest = rest[copy(n.hidden[zone][input][:], rest):]
		}
	}
	tail := []byte(rest)
	used, err := binary.Decode(tail, binary.LittleEndian, &n.output)
	if err != nil || len(tail) != used+2*phases {
		panic("eval: network.bin is of another shape")
	}
	_, _ = binary.Decode(tail[used:], binary.LittleEndian, &n.bias) // the length is right
	net = n
}

// firstInputs gives the first input of a piece's four bits, as each side views it.
var firstInputs = [2][16]uint16{
	{1: 0, 64, 128, 192, 256, 320, 9: 384, 448, 512, 576, 640, 704},
	{1: 384, 448, 512, 576, 640, 704, 9: 0, 64, 128, 192, 256, 320},
}

// input returns the input of the piece on the first of squares. If there is no
// square, it returns that of a pawn in a corner, whose weights are zero.
func (b *board) input(squares chess.SquareSet, first *[16]uint16, flip uint16) uint16 {
	one := squares & -squares
	piece := oneIf(b.ones&one != 0) + 2*oneIf(b.twos&one != 0) + 4*oneIf(b.fours&one != 0) + 8*oneIf(b.black&one != 0)
	return first[piece&15] + uint16(bits.TrailingZeros64(uint64(squares)))&63 ^ flip
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// A hiddenLayer is one view's sums for the board last seen. The next position of
// a search is nearly the same, so only the difference has to be added.
type hiddenLayer struct {
	sums sums
	seen board
	_    [32]byte // keeps the next layer's sums within whole cache lines
}

// A change turns one input on and another off.
type change struct{ on, off uint16 }

func (e *Evaluator) networkScore(p *Pieces, turn chess.Color) int {
	Load()
	phase := min(uint(p.Occupied().Count()-1)/4, phases-1)
	total := e.view(p, turn, &net.output[phase][0]) + e.view(p, turn.Other(), &net.output[phase][1])
	return int(total/(hiddenOne*hiddenOne)) + int(net.bias[phase])
}

// view returns what one side's view of the board adds to the output.
func (e *Evaluator) view(p *Pieces, side chess.Color, weights *[width]int16) int32 {
	side &= 1
	now, king := &p.board, p.King(side)
	wing := oneIf(king.File() < 4)
	flip := uint16(side)*56 + uint16(wing)*7
	king ^= chess.Square(flip)
	zone := zoneOfKing[king>>3&7][king&3]
	layer, first := &e.layers[side][zone][wing], &firstInputs[side]

	seen := &layer.seen
	changed := (now.ones ^ seen.ones) | (now.twos ^ seen.twos) | (now.fours ^ seen.fours) | (now.black ^ seen.black)
	on, off := changed&now.occupied(), changed&seen.occupied()
	count := 0
	for ; count == 0 || on|off != 0; on, off = on&(on-1), off&(off-1) {
		e.changes[count&63] = change{now.input(on, first, flip), seen.input(off, first, flip)}
		count++
	}
	layer.seen = *now
	return update(&layer.sums, &net.hidden[zone], e.changes[:count], weights)
}
