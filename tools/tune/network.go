package main

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"github.com/autrait/autrait/internal/eval"
)

// A layer holds a number for each hidden unit.
type layer [eval.Width]float32

// A network is the evaluation's network in real numbers, as rows of one size:
// one for each input, the bias, then the output weights by view and phase.
type network [firstOutput + 2*2]layer

const (
	biasRow     = eval.Inputs
	firstOutput = biasRow + 1
	// outputScale is the centipawns that an output weight of 1 is worth. It
	// makes the weights of both layers alike in size, so that one rate suits all.
	outputScale = 100
	// largestWeight keeps the sum of 32 pieces and the bias within 16 bits.
	largestWeight = math.MaxInt16 / 33.0 / eval.HiddenUnit
)

func (n *network) outputs(view int) (mid, end *layer) {
	return &n[firstOutput+2*view], &n[firstOutput+2*view+1]
}

// randomize makes the hidden units differ, without which they would all learn the same thing.
func (n *network) randomize(random *rand.Rand) {
	for row := range n {
		for unit := range n[row] {
			n[row][unit] = float32(random.NormFloat64() * 0.05)
		}
	}
	for unit := range n[biasRow] {
		n[biasRow][unit] = 0.25
	}
}

// predict returns the network's score for White, and fills in the hidden units of each view.
func (n *network) predict(s *sample, hidden *[2]layer) float64 {
	var mid, end float32
	for view := range hidden {
		units := &hidden[view]
		*units = n[biasRow]
		for _, input := range s.inputs[view] {
			units.add(&n[input])
		}
		midWeights, endWeights := n.outputs(view)
		for unit, level := range units {
			level = min(max(level, 0), 1)
			units[unit] = level
			mid += level * level * midWeights[unit]
			end += level * level * endWeights[unit]
		}
	}
	return float64(outputScale * s.mover * (mid*s.midgame + end*(1-s.midgame)))
}

// addGradient adds to gradient the slope of the error, given its slope against the network's score.
func (n *network) addGradient(gradient *network, s *sample, hidden *[2]layer, slope float64) {
	forMover := float32(slope) * outputScale * s.mover
	mid, end := forMover*s.midgame, forMover*(1-s.midgame)
	for view := range hidden {
		midWeights, endWeights := n.outputs(view)
		midSlopes, endSlopes := gradient.outputs(view)
		var slopes layer
		for unit, level := range &hidden[view] {
			midSlopes[unit] += mid * level * level
			endSlopes[unit] += end * level * level
			if level < 1 {
				slopes[unit] = 2 * level * (mid*midWeights[unit] + end*endWeights[unit])
			}
		}
		gradient[biasRow].add(&slopes)
		for _, input := range s.inputs[view] {
			gradient[input].add(&slopes)
		}
	}
}

// add takes most of the tuner's time, and is unrolled for that reason.
func (l *layer) add(other *layer) {
	for i := 0; i < eval.Width; i += 8 {
		to, from := (*[8]float32)(l[i:]), (*[8]float32)(other[i:])
		to[0] += from[0]
		to[1] += from[1]
		to[2] += from[2]
		to[3] += from[3]
		to[4] += from[4]
		to[5] += from[5]
		to[6] += from[6]
		to[7] += from[7]
	}
}

// pairWith calls visit with each weight, its place in p, and the number there that stands for 1.
func (n *network) pairWith(p *eval.Parameters, visit func(weight *float32, stored *int16, one float32)) {
	for unit := range eval.Width {
		for row := range p.Hidden {
			visit(&n[row][unit], &p.Hidden[row][unit], eval.HiddenUnit)
		}
		for view := range p.Output {
			mid, end := n.outputs(view)
			visit(&mid[unit], &p.Output[view][unit][0], outputScale*eval.OutputUnit)
			visit(&end[unit], &p.Output[view][unit][1], outputScale*eval.OutputUnit)
		}
	}
}

// file returns the network as package eval reads it.
func (n *network) file() ([]byte, error) {
	p := new(eval.Parameters)
	n.pairWith(p, func(weight *float32, stored *int16, one float32) { *stored = int16(math.Round(float64(*weight * one))) })
	return binary.Append(nil, binary.LittleEndian, p)
}
