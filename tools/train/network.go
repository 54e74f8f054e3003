package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/memory"
	"github.com/autrait/autrait/tools/internal/sample"
)

// The shape of the network. engine/internal/eval describes it, and the file's format.
const (
	zones         = 5
	inputsPerZone = 12 * 64
	inputs        = zones * inputsPerZone
	phases        = 8

	// A hidden weight is stored as a byte: hiddenOne times its value, plus hiddenZero.
	hiddenOne, hiddenZero = 128, 128
	// An output weight is stored in centipawns; 1 stands for outputOne of them.
	outputOne = 128
)

// zoneOfKing is indexed by rank, then by file from e to h.
var zoneOfKing = [8][4]uint16{{0, 0, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}, {4, 4, 4, 4}, {4, 4, 4, 4}, {4, 4, 4, 4}, {4, 4, 4, 4}}

// An example is a sample as the network takes it.
type example struct {
	inputs [2][32]uint16 // as the mover sees the board, then as the opponent does
	pieces int
	score  int
}

func (e *example) set(s *sample.Sample) {
	const king = sample.Theirs - 1
	var kings [2]uint16
	e.pieces, e.score = 0, s.Score()
	for rest := s.Occupied(); rest != 0; rest &= rest - 1 {
		kind, square := s.Kind(e.pieces), uint16(rest.First())
		if kind%sample.Theirs == king {
			kings[kind/sample.Theirs&1] = square
		}
		e.inputs[0][e.pieces&31] = uint16(kind)*64 + square
		e.inputs[1][e.pieces&31] = uint16((kind+sample.Theirs)%12)*64 + square ^ 56
		e.pieces++
	}
	for view, square := range [2]chess.Square{chess.Square(kings[0]), chess.Square(kings[1] ^ 56)} {
		var mirror uint16
		if square.File() < 4 {
			mirror = 7
		}
		first := zoneOfKing[square.Rank()][square.File()^int(mirror)-4] * inputsPerZone
		for i, input := range e.inputs[view][:e.pieces] {
			e.inputs[view][i] = first + (input ^ mirror)
		}
	}
}

func (e *example) phase() int { return (e.pieces - 1) / 4 }

// A network holds the rounded weights that the engine will use. Training runs
// these too, so that it makes up for the rounding.
type network struct {
	width  int
	hidden []uint8 // by input, then unit
	output []int16 // by phase, view and unit
	bias   [phases]int16
}

func newNetwork(width int) *network {
	return &network{width: width, hidden: memory.Large[uint8](inputs * width), output: make([]int16, phases*2*width)}
}

func (n *network) encode() []byte {
	file := append([]byte(nil), n.hidden...)
	for input := range inputs {
		if rank := input % 64 / 8; input%(inputsPerZone/2) < 64 && (rank == 0 || rank == 7) {
			copy(file[input*n.width:], bytes.Repeat([]byte{hiddenZero}, n.width)) // no pawn stands there
		}
	}
	file, _ = binary.Append(file, binary.LittleEndian, n.output) // it fails only on types of no fixed size
	file, _ = binary.Append(file, binary.LittleEndian, n.bias)
	return file
}

// decode is the reverse of encode.
func (n *network) decode(file []byte) error {
	if wanted := len(n.encode()); len(file) != wanted {
		return fmt.Errorf("it has %d bytes, and a network of %d units has %d", len(file), n.width, wanted)
	}
	for _, part := range []any{n.hidden, n.output, &n.bias} {
		used, _ := binary.Decode(file, binary.LittleEndian, part) // the length is right
		file = file[used:]
	}
	return nil
}

// evaluate returns e's score in centipawns, and leaves both views' activations in levels.
func (n *network) evaluate(e *example, levels []uint8) float64 {
	var total int32
	for view := range 2 {
		output := n.output[(e.phase()*2+view)*n.width:][:n.width]
		total += forward(levels[view*n.width:][:n.width], n.hidden, e.inputs[view][:e.pieces], output)
	}
	return float64(total)/(hiddenOne*hiddenOne) + float64(n.bias[e.phase()])
}

// Scores are compared as expected results, so that an error counts less in a decided game.
const (
	winScale = 140  // centipawns that multiply the odds by e
	leak     = 0.02 // a slope that stays, so that great leads are still told apart
)

// worth maps a score to the scale on which errors are measured, and returns the slope there.
func worth(score float64) (value, slope float64) {
	result := 1 / (1 + math.Exp(-score/winScale))
	return result + leak*score/winScale, result*(1-result) + leak
}

// miss returns the squared error of a score, and its slope.
func miss(score float64, e *example) (loss, slope float64) {
	got, slope := worth(score)
	want, _ := worth(float64(min(max(e.score, -2000), 2000)))
	return (got - want) * (got - want), (got - want) * slope
}

func (n *network) loss(s samples) (mean float64) {
	var e example
	levels := make([]uint8, 2*n.width)
	for i := range s.count() {
		e.set(s.at(i))
		loss, _ := miss(n.evaluate(&e, levels), &e)
		mean += loss / float64(s.count())
	}
	return mean
}
