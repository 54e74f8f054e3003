package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/eval"
)

const evalFolder = "../../internal/eval"

// shipped returns the model that the engine plays with.
func shipped(t *testing.T) *model {
	t.Helper()
	m, p := new(model), new(eval.Parameters)
	for i := range m.weights {
		mid, end := eval.Weight(i)
		m.weights[i] = [2]float64{float64(mid), float64(end)}
	}
	file, err := os.ReadFile(filepath.Join(evalFolder, "network.bin"))
	if err == nil {
		_, err = binary.Decode(file, binary.LittleEndian, p)
	}
	if err != nil {
		t.Fatal(err)
	}
	m.network.pairWith(p, func(weight *float32, stored *int16, unit float32) { *weight = float32(*stored) / unit })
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
	const rounding = 8
	samples, scores := randomSamples(30)
	m := shipped(t)
	for i := range samples {
		if p := m.predict(&samples[i]); math.Abs(p.score()-scores[i]) > rounding {
			t.Fatalf("sample %d: the model says %.1f, and the engine %.0f", i, p.score(), scores[i])
		}
	}
}

// checkSlope compares a weight's gradient with what a step to each side does to the error.
func checkSlope[F float32 | float64](t *testing.T, m *model, s []sample, weight *F, gradient, step F) {
	t.Helper()
	was := *weight
	*weight = was + step
	above := m.meanError(s)
	*weight = was - step
	slope := (above - m.meanError(s)) / float64(2*step)
	if *weight = was; math.Abs(slope-float64(gradient)) > float64(step)/100+math.Abs(slope)/100 {
		t.Errorf("gradient %g, measured %g", gradient, slope)
	}
}

func TestGradientMatchesDifferences(t *testing.T) {
	samples, _ := randomSamples(1)
	m := shipped(t)
	for _, s := range [][]sample{samples[40:41], samples[41:42]} {
		s[0].target = 1 - s[0].target
		gradient := new(model)
		m.addGradient(gradient, &s[0])
		for i := range m.weights {
			for phase := range 2 {
				checkSlope(t, m, s, &m.weights[i][phase], gradient.weights[i][phase], 1e-7)
			}
		}
		for row := range m.network {
			for unit := row % 8; unit < eval.Width; unit += 8 {
				checkSlope(t, m, s, &m.network[row][unit], gradient.network[row][unit], 2e-4)
			}
		}
	}
}

func TestFittingLowersTheError(t *testing.T) {
	samples, _ := randomSamples(20)
	fitted := func(networkRate float64) float64 {
		trainer := trainer{model: textbook(), networkRate: networkRate, random: rand.New(rand.NewPCG(1, 1))}
		trainer.fit(samples, 40)
		return trainer.model.meanError(samples)
	}
	if before, alone, withNetwork := textbook().meanError(samples), fitted(0), fitted(0.004); alone > before/5 || withNetwork >= alone {
		t.Errorf("from %g to %g, and to %g with the network", before, alone, withNetwork)
	}
}

func TestTheFilesAreAsTheTunerWritesThem(t *testing.T) {
	folder := t.TempDir()
	if err := shipped(t).write(folder); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"weights_gen.go", "network.bin"} {
		got, gotErr := os.ReadFile(filepath.Join(folder, name))
		want, wantErr := os.ReadFile(filepath.Join(evalFolder, name))
		if gotErr != nil || wantErr != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs (%v, %v)", name, gotErr, wantErr)
		}
	}
}
