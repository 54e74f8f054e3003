package main

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/eval"
)

func shipped() *model {
	m := new(model)
	for i := range m {
		mid, end := eval.Weight(i)
		m[i] = [2]float64{float64(mid), float64(end)}
	}
	return m
}

// randomSamples returns positions of random games, and the engine's evaluation of each for White.
func randomSamples(games int) (samples []sample, scores []float64) {
	random, evaluator := rand.New(rand.NewPCG(1, 2)), new(eval.Evaluator)
	for range games {
		for pos := chess.Start(); pos.MoveNumber() < 100 && pos.HasLegalMove(); {
			score := float64(evaluator.Evaluate(&pos) * (1 - 2*int(pos.Turn())))
			if s, ok := newSample(evaluator, pos, expectation(score)); ok {
				samples, scores = append(samples, s), append(scores, score)
			}
			moves := pos.LegalMoves()
			pos = pos.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
	return samples, scores
}

func TestTheModelIsTheEvaluation(t *testing.T) {
	const rounding = 5
	samples, scores := randomSamples(30)
	weights := shipped()
	for i := range samples {
		if got := weights.predict(&samples[i]).score(); math.Abs(got-scores[i]) > rounding {
			t.Fatalf("sample %d: the model says %.1f, and the engine %.0f", i, got, scores[i])
		}
	}
}

func TestGradientMatchesDifferences(t *testing.T) {
	const step = 1e-4
	samples, _ := randomSamples(1)
	s, weights := samples[40:41], shipped()
	s[0].target = 1 - s[0].target
	var gradient model
	weights.addGradient(&gradient, &s[0])
	for i := range weights {
		for phase := range 2 {
			before := weights.meanError(s)
			weights[i][phase] += step
			slope := (weights.meanError(s) - before) / step
			if weights[i][phase] -= step; math.Abs(slope-gradient[i][phase]) > 1e-9+math.Abs(slope)/100 {
				t.Errorf("weight %d, phase %d: gradient %g, measured %g", i, phase, gradient[i][phase], slope)
			}
		}
	}
}

func TestFittingLowersTheError(t *testing.T) {
	samples, _ := randomSamples(20)
	trainer := trainer{weights: textbook(), random: rand.New(rand.NewPCG(1, 1))}
	before := trainer.weights.meanError(samples)
	if trainer.fit(samples, 40); trainer.weights.meanError(samples) > before/5 {
		t.Errorf("from %g to %g", before, trainer.weights.meanError(samples))
	}
}

func TestTheWeightsFileIsAsTheTunerWritesIt(t *testing.T) {
	file, readErr := os.ReadFile("../../internal/eval/weights_gen.go")
	source, err := shipped().source()
	if readErr != nil || err != nil || string(source) != strings.ReplaceAll(string(file), "\r", "") {
		t.Errorf("it differs (%v, %v)", readErr, err)
	}
}

func TestLoadNamesTheBadLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(chess.Start().FEN()+";10;0.5\n"+chess.Start().FEN()+";ten;1\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := load([]string{path}, 0.5); err == nil || !strings.Contains(err.Error(), "games.txt:2:") {
		t.Errorf("got %v", err)
	}
}
