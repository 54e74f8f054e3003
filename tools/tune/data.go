package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/eval"
)

// A feature is a weight that counts in a position, and how often.
type feature struct{ index, count int16 }

// A sample is a position reduced to its features, with the result to predict.
type sample struct {
	linear  []feature    // White's counts less Black's
	danger  [2][]feature // each side's attack
	scaling [2]int16
	midgame float32 // the share of the middlegame weights
	target  float32
}

func load(paths []string, trust float64) ([]sample, error) {
	var data []sample
	evaluator := new(eval.Evaluator)
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		lines := bufio.NewScanner(file)
		for number := 1; lines.Scan(); number++ {
			pos, target, err := parseLine(lines.Text(), trust)
			if err != nil {
				file.Close()
				return nil, fmt.Errorf("%s:%d: %w", path, number, err)
			}
			if s, ok := newSample(evaluator, pos, target); ok {
				data = append(data, s)
			}
		}
		if err := errors.Join(lines.Err(), file.Close()); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func parseLine(line string, trust float64) (pos chess.Position, target float64, err error) {
	fields := strings.Split(line, ";")
	if len(fields) != 3 {
		return pos, 0, errors.New("want FEN;score;result")
	}
	pos, fenErr := chess.ParseFEN(fields[0])
	score, scoreErr := strconv.Atoi(fields[1])
	result, resultErr := strconv.ParseFloat(fields[2], 64)
	return pos, trust*result + (1-trust)*expectation(float64(score)), errors.Join(fenErr, scoreErr, resultErr)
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
		midgame: float32(trace.Phase) / eval.FullPhase,
		target:  float32(target),
	}, true
}
