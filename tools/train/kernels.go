package main

import "math"

// The trainer's inner loops, in plain Go. kernels_amd64.s gives the same numbers
// with AVX-512. A conversion to float32 keeps the compiler from fusing a product
// with a sum, which would round differently.
var (
	forward     = forwardPlainly
	backward    = backwardPlainly
	add         = addPlainly
	descend     = descendPlainly
	roundHidden = roundHiddenPlainly
)

const (
	block    = 64  // hidden units whose gradients are gathered together
	sumChunk = 256 // hidden units that forward sums together
)

// forwardPlainly sums the inputs' rows of hidden, writes each unit's level, from
// 0 to hiddenOne, and returns the total of their squares times output.
func forwardPlainly(levels, hidden []uint8, inputs []uint16, output []int16) (total int32) {
	for unit := range levels {
		var sum int32
		for _, input := range inputs {
			sum += int32(hidden[int(input)*len(levels)+unit]) - hiddenZero
		}
		level := min(max(sum, 0), hiddenOne)
		levels[unit] = uint8(level)
		total += level * level * int32(output[unit])
	}
	return total
}

// backwardPlainly adds one view's share to the gradients of a block of units.
// Each gradient is off by a constant factor, to which the optimizer is blind.
func backwardPlainly(hiddenGradients []float32, inputs []uint16, levels *[block]uint8, output, outputGradients *[block]float32, slope float32) {
	for unit, level := range levels {
		share := float32(slope * float32(level))
		outputGradients[unit] += float32(share * float32(level))
		if level < hiddenOne {
			for _, input := range inputs {
				hiddenGradients[int(input)*block+unit] += float32(share * output[unit])
			}
		}
	}
}

func addPlainly(sums, terms []float32) {
	for i := range sums {
		sums[i] += terms[i]
	}
}

// descendPlainly takes a step of AdamW, and clears the gradients.
func descendPlainly(values, means, squares, gradients []float32, factors *[7]float32) {
	rate, kept, oldMean, newMean, oldSquare, newSquare, least := factors[0], factors[1], factors[2], factors[3], factors[4], factors[5], factors[6]
	for i, gradient := range gradients {
		means[i] = float32(oldMean*means[i]) + float32(newMean*gradient)
		squares[i] = float32(oldSquare*squares[i]) + float32(newSquare*float32(gradient*gradient))
		values[i] = float32(kept*values[i]) - float32(rate*means[i])/(float32(math.Sqrt(float64(squares[i])))+least)
		gradients[i] = 0
	}
}

// roundHiddenPlainly stores each sum of zoned and shared as a byte, and changes zoned if it does not fit.
func roundHiddenPlainly(stored *[block]uint8, zoned, shared *[block]float32) {
	const most = 127.0 / hiddenOne
	for unit := range stored {
		zoned[unit] = min(max(zoned[unit], -most-shared[unit]), most-shared[unit])
		stored[unit] = uint8(math.RoundToEven(float64((zoned[unit]+shared[unit])*hiddenOne)) + hiddenZero)
	}
}
