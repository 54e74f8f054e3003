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
	model                     *model
	smooth, decay             float64
	networkRate, networkDecay float64
	random                    *rand.Rand
	mean, variance            model
	steps                     int
}

func (t *trainer) fit(data []sample, epochs int) {
	if t.networkRate > 0 {
		t.model.network.randomize(t.random)
	}
	batches := max(len(data)/batchSize, 1)
	start, links := t.model.weights, neighbours()
	gradient := new(model)
	for range epochs {
		t.random.Shuffle(len(data), func(i, j int) { data[i], data[j] = data[j], data[i] })
		for batch := range batches {
			*gradient = model{}
			samples := data[batch*len(data)/batches : (batch+1)*len(data)/batches]
			for i := range samples {
				t.model.addGradient(gradient, &samples[i])
			}
			t.addPenalties(&gradient.weights, &start, links, 1/float64(batches))
			t.step(gradient, (1+math.Cos(math.Pi*float64(t.steps)/float64(epochs*batches)))/2)
		}
	}
}

// addPenalties adds a batch's share of the pull towards plain tables, which
// decides the weights that few positions speak of.
func (t *trainer) addPenalties(gradient, start *weights, links [][2]int, share float64) {
	for phase := range 2 {
		for i := len(textbookPieces); i < eval.WeightCount; i++ {
			decay := t.decay
			if i >= eval.FirstScaling {
				decay /= 8 // a drawn ending needs a large weight
			}
			gradient[i][phase] += share * decay * (t.model.weights[i][phase] - start[i][phase])
		}
		for _, link := range links {
			pull := share * t.smooth * (t.model.weights[link[0]][phase] - t.model.weights[link[1]][phase])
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

// step moves every weight against its slope. The pace falls from 1 to 0 over a fit.
func (t *trainer) step(gradient *model, pace float64) {
	t.steps++
	warmed := math.Sqrt(1-math.Pow(varianceMemory, float64(t.steps))) / (1 - math.Pow(meanMemory, float64(t.steps)))
	for i := range gradient.weights {
		for phase, slope := range gradient.weights[i] {
			t.model.weights[i][phase] -= stride(firstRate*pace*warmed, slope, &t.mean.weights[i][phase], &t.variance.weights[i][phase])
		}
	}
	rate, kept := float32(t.networkRate*pace*warmed), float32(1-t.networkRate*t.networkDecay*pace)
	for row := range gradient.network {
		for unit, slope := range &gradient.network[row] {
			weight := &t.model.network[row][unit]
			*weight = *weight*kept - stride(rate, slope, &t.mean.network[row][unit], &t.variance.network[row][unit])
			*weight = min(max(*weight, -largestWeight), largestWeight)
		}
	}
}

const meanMemory, varianceMemory = 0.9, 0.999

// stride updates one weight's running mean and variance, and returns its step.
func stride[F float32 | float64](rate, slope F, mean, variance *F) F {
	*mean += (1 - meanMemory) * (slope - *mean)
	*variance += (1 - varianceMemory) * (slope*slope - *variance)
	return rate * *mean / (F(math.Sqrt(float64(*variance))) + 1e-9)
}
