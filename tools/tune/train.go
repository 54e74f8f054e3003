package main

import (
	"math"
	"math/rand/v2"

	"github.com/autrait/autrait/internal/eval"
)

const (
	batchSize = 4096
	firstRate = 2.0 // centipawns a step; it falls to nothing along a cosine
)

// A trainer runs Adam, a gradient descent that sizes each weight's steps by its past slopes.
type trainer struct {
	weights        *model
	smooth, decay  float64
	random         *rand.Rand
	mean, variance model
	steps          int
}

func (t *trainer) fit(data []sample, epochs int) {
	batches := max(len(data)/batchSize, 1)
	start, links := *t.weights, neighbours()
	for range epochs {
		t.random.Shuffle(len(data), func(i, j int) { data[i], data[j] = data[j], data[i] })
		for batch := range batches {
			var gradient model
			samples := data[batch*len(data)/batches : (batch+1)*len(data)/batches]
			for i := range samples {
				t.weights.addGradient(&gradient, &samples[i])
			}
			t.addPenalties(&gradient, &start, links, 1/float64(batches))
			t.step(&gradient, firstRate*(1+math.Cos(math.Pi*float64(t.steps)/float64(epochs*batches)))/2)
		}
	}
}

// addPenalties adds a batch's share of the pull towards plain tables, which
// decides the weights that few positions speak of.
func (t *trainer) addPenalties(gradient, start *model, links [][2]int, share float64) {
	for phase := range 2 {
		for i := len(textbookPieces); i < eval.WeightCount; i++ {
			decay := t.decay
			if i >= eval.FirstScaling {
				decay /= 8 // a drawn ending needs a large weight
			}
			gradient[i][phase] += share * decay * (t.weights[i][phase] - start[i][phase])
		}
		for _, link := range links {
			pull := share * t.smooth * (t.weights[link[0]][phase] - t.weights[link[1]][phase])
			gradient[link[0]][phase] += pull
			gradient[link[1]][phase] -= pull
		}
	}
}

// neighbours lists the pairs of weights that should be alike.
func neighbours() (links [][2]int) {
	eachTerm(func(term eval.Term, end int) {
		for i := term.Offset; i < end && term.Shape != eval.Unordered; i++ {
			row, column := (i-term.Offset)/term.Columns, (i-term.Offset)%term.Columns
			// A side with no pawn left is a case apart in every ending.
			if column > 0 && (term.Offset != eval.FirstScaling || column > 1) {
				links = append(links, [2]int{i - 1, i})
			}
			if term.Shape == eval.Grids && row%8 > 0 {
				links = append(links, [2]int{i - term.Columns, i})
			}
		}
	})
	return links
}

func (t *trainer) step(gradient *model, rate float64) {
	const meanMemory, varianceMemory = 0.9, 0.999
	t.steps++
	rate *= math.Sqrt(1-math.Pow(varianceMemory, float64(t.steps))) / (1 - math.Pow(meanMemory, float64(t.steps)))
	for i := range gradient {
		for phase, slope := range gradient[i] {
			mean, variance := &t.mean[i][phase], &t.variance[i][phase]
			*mean += (1 - meanMemory) * (slope - *mean)
			*variance += (1 - varianceMemory) * (slope*slope - *variance)
			t.weights[i][phase] -= rate * *mean / (math.Sqrt(*variance) + 1e-9)
		}
	}
}
