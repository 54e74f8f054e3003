package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/tools/internal/sample"
)

// materialSamples scores the positions of random games by their material.
func materialSamples(seed uint64, games int) (all samples) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range games {
		for pos := chess.Start(); pos.MoveNumber() < 60 && pos.HasLegalMove(); {
			score := 0
			for role, worth := range [...]int{chess.Pawn: 50, 150, 150, 250, 450} {
				score += worth * (pos.Pieces(pos.Turn(), chess.Role(role)).Count() - pos.Pieces(pos.Turn().Other(), chess.Role(role)).Count())
			}
			s := sample.New(pos, int16(score))
			all = append(all, s[:]...)
			moves := pos.LegalMoves()
			pos = pos.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
	return all
}

func small(steps int) settings {
	return settings{width: 256, steps: steps, batch: 128, rate: 0.02, decay: 0.02}
}

func trained(t *trainer, data samples, steps int) *trainer {
	for range steps {
		t.learn(data)
	}
	return t
}

func TestLearnsToCountMaterial(t *testing.T) {
	data, heldOut, s := materialSamples(1, 600), materialSamples(2, 20), small(50)
	s.batch, s.rate = 1024, 0.04
	learner := newTrainer(s, data.count())
	before := learner.network.loss(heldOut)
	if after := trained(learner, data, s.steps).network.loss(heldOut); after > before/5 {
		t.Errorf("the loss went from %g to %g", before, after)
	}
}

// If the trainer and the engine laid a network out differently, the engine's would know nothing here.
func TestTheEnginesNetworkHasTheTrainersLayout(t *testing.T) {
	file, err := os.ReadFile("../../engine/internal/eval/network.bin")
	if err != nil {
		t.Fatal(err)
	}
	n, data := newNetwork(512), materialSamples(1, 20)
	untrained := n.loss(data)
	if err := n.decode(file); err != nil {
		t.Fatal(err)
	}
	if loss := n.loss(data); loss > untrained/2 {
		t.Errorf("the loss is %g, and %g with no weights", loss, untrained)
	}
}

func TestTrainingStartsFromANetworkAsItIs(t *testing.T) {
	data, s := materialSamples(1, 10), small(8)
	file := trained(newTrainer(s, data.count()), data, s.steps).network.encode()
	next := newTrainer(s, data.count())
	if err := next.startFrom(file); err != nil || !bytes.Equal(next.network.encode(), file) {
		t.Errorf("the networks differ: %v", err)
	}
	if next.startFrom(file[1:]) == nil {
		t.Error("a cut file was read")
	}
}

func TestPlainGoGivesTheSameNetwork(t *testing.T) {
	data, s := materialSamples(1, 10), small(8)
	s.rate = 10 // so that weights reach their bounds
	fast := trained(newTrainer(s, data.count()), data, s.steps).network.encode()
	f, b, a, d, r := forward, backward, add, descend, roundHidden
	defer func() { forward, backward, add, descend, roundHidden = f, b, a, d, r }()
	forward, backward, add, descend, roundHidden = forwardPlainly, backwardPlainly, addPlainly, descendPlainly, roundHiddenPlainly
	if !bytes.Equal(fast, trained(newTrainer(s, data.count()), data, s.steps).network.encode()) {
		t.Error("the networks differ")
	}
}

func TestACheckpointGoesOnAsIfNeverStopped(t *testing.T) {
	data, s, path := materialSamples(1, 10), small(20), filepath.Join(t.TempDir(), "checkpoint")
	whole, resumed := trained(newTrainer(s, data.count()), data, 10), newTrainer(s, data.count())
	if err := whole.save(path); err != nil {
		t.Fatal(err)
	}
	if err := resumed.restore(path); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(trained(whole, data, 10).network.encode(), trained(resumed, data, 10).network.encode()) {
		t.Error("the networks differ")
	}
	if newTrainer(s, data.count()+1).restore(path) == nil {
		t.Error("a checkpoint was used for other data")
	}
}

func TestAPassDrawsEverySampleOnce(t *testing.T) {
	const count = 360
	var data samples
	for score := range int16(count) {
		s := sample.New(chess.Start(), score)
		data = append(data, s[:]...)
	}
	batch, seen := make([]sample.Sample, 40), map[int]int{}
	for step := range 2 * count / len(batch) {
		data.draw(batch, step)
		for _, s := range batch {
			seen[s.Score()]++
		}
	}
	for score := range count {
		if seen[score] != 2 {
			t.Fatalf("in two passes, sample %d was drawn %d times", score, seen[score])
		}
	}
}

func TestACutFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cut.samples")
	if err := os.WriteFile(path, materialSamples(1, 1)[1:], 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := readSamples([]string{path}); err == nil {
		t.Error("it was read")
	}
}

func BenchmarkLearn(b *testing.B) {
	data, s := materialSamples(1, 2000), small(1000)
	s.width, s.batch = 512, 16384
	t := newTrainer(s, data.count())
	for b.Loop() {
		t.learn(data)
	}
}
