package main

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/eval"
)

// A feature is a weight that counts in a position, and how often.
type feature struct{ index, count int16 }

// A sample is a position reduced to its features, with the result to predict.
type sample struct {
	linear  []feature    // White's counts less Black's
	danger  [2][]feature // each side's attack
	inputs  [2][]int16   // the network's, in the mover's view and then the other's
	scaling [2]int16
	mover   float32 // 1 for White, -1 for Black
	midgame float32 // the share of the middlegame weights
	target  float32
}

func load(paths []string, blend blend) ([]sample, error) {
	var data []sample
	evaluator := new(eval.Evaluator)
	for _, path := range paths {
		records, err := readRecords(path)
		if err != nil {
			return nil, err
		}
		for i, target := range blend.targets(records) {
			if s, ok := newSample(evaluator, records[i].pos, target); ok {
				data = append(data, s)
			}
		}
	}
	return data, nil
}

func newSample(evaluator *eval.Evaluator, pos chess.Position, target float64) (sample, bool) {
	var trace eval.Trace
	if !evaluator.Trace(&pos, &trace) {
		return sample{}, false
	}
	features := make([]feature, 0, 256)
	for i := range int16(eval.FirstDanger) {
		if count := trace.Counts[0][i] - trace.Counts[1][i]; count != 0 {
			features = append(features, feature{i, count})
		}
	}
	var starts [2]int
	for side := range starts {
		starts[side] = len(features)
		for i := int16(eval.FirstDanger); i < eval.FirstScaling; i++ {
			if count := trace.Counts[side][i]; count != 0 {
				features = append(features, feature{i, count})
			}
		}
	}
	kept := append([]feature(nil), features...)
	return sample{
		linear:  kept[:starts[0]],
		danger:  [2][]feature{kept[starts[0]:starts[1]], kept[starts[1]:]},
		scaling: [2]int16{int16(trace.Scaling[0]), int16(trace.Scaling[1])},
		inputs:  [2][]int16{trace.Inputs[pos.Turn()], trace.Inputs[pos.Turn().Other()]},
		mover:   1 - 2*float32(pos.Turn()),
		midgame: float32(trace.Phase) / eval.FullPhase,
		target:  float32(target),
	}, true
}
