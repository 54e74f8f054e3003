package main

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"

	"github.com/autrait/autrait/internal/memory"
	"github.com/autrait/autrait/tools/internal/sample"
)

// parameters are some weights, with what the optimizer (AdamW) keeps for each.
type parameters struct {
	Values, Means, Squares []float32
	gradients              []float32
}

func newParameters(count int, spread float32, random *rand.Rand) parameters {
	floats := func() []float32 { return memory.Large[float32](count) }
	p := parameters{floats(), floats(), floats(), floats()}
	for i := range p.Values {
		p.Values[i] = spread * (random.Float32() - 0.5) * 2
	}
	return p
}

// A trainer's exported fields are its checkpoint. A hidden weight is the sum of
// one for its king's zone and one that all zones share, so that a rare zone
// learns from the others. Both are laid out by block of units, then input, then
// unit, which keeps a block's gradients in the processor's cache.
type trainer struct {
	Run                         string // the settings and data that the checkpoint is for
	Step                        int
	Zoned, Shared, Output, Bias parameters

	settings
	network  *network
	drawn    []sample.Sample
	examples []example
	levels   []uint8 // by block of units, example, view and unit
	slopes   []float32
}

func newTrainer(s settings, samples int) *trainer {
	random := rand.New(rand.NewPCG(1, 1))
	t := &trainer{
		Run:    fmt.Sprintf("%d samples, width %d, %d steps of %d, rate %g, decay %g", samples, s.width, s.steps, s.batch, s.rate, s.decay),
		Zoned:  newParameters(inputs*s.width, 0, random),
		Shared: newParameters(inputsPerZone*s.width, 0.1, random),
		Output: newParameters(phases*2*s.width, 0.05, random),
		Bias:   newParameters(block, 0, random), // the optimizer takes whole blocks

		settings: s, network: newNetwork(s.width), drawn: make([]sample.Sample, s.batch),
		examples: make([]example, s.batch), levels: memory.Large[uint8](s.batch * 2 * s.width), slopes: make([]float32, s.batch),
	}
	t.round()
	return t
}

// startFrom replaces the random weights with those of a network's file.
func (t *trainer) startFrom(file []byte) error {
	if err := t.network.decode(file); err != nil {
		return err
	}
	t.Run += fmt.Sprintf(", from network %08x", crc32.ChecksumIEEE(file))
	clear(t.Shared.Values)
	at := func(input, unit, inputs int) int { return unit/block*block*inputs + input*block + unit%block }
	weight := func(i int) float32 { return (float32(t.network.hidden[i]) - hiddenZero) / hiddenOne }
	for i := range t.network.hidden {
		t.Shared.Values[at(i/t.width%inputsPerZone, i%t.width, inputsPerZone)] += weight(i) / zones
	}
	for i := range t.network.hidden {
		input, unit := i/t.width, i%t.width
		t.Zoned.Values[at(input, unit, inputs)] = weight(i) - t.Shared.Values[at(input%inputsPerZone, unit, inputsPerZone)]
	}
	for i, value := range t.network.output {
		t.Output.Values[i] = float32(value) / outputOne
	}
	for phase, value := range t.network.bias {
		t.Bias.Values[phase] = float32(value) / outputOne
	}
	t.round()
	return nil
}

// learn takes one step, and returns the loss of its batch.
func (t *trainer) learn(s samples) (loss float64) {
	s.draw(t.drawn, t.Step)
	t.sortByPieces()
	levels := make([]uint8, 2*t.width)
	for i := range t.examples {
		e := &t.examples[i]
		missed, slope := miss(t.network.evaluate(e, levels), e)
		loss, t.slopes[i] = loss+missed, float32(slope)
		t.Bias.gradients[e.phase()] += t.slopes[i]
		for unit := 0; unit < t.width; unit += block {
			*t.levelsOf(unit, i, 0), *t.levelsOf(unit, i, 1) = [block]uint8(levels[unit:]), [block]uint8(levels[t.width+unit:])
		}
	}
	for unit := 0; unit < t.width; unit += block {
		t.gatherGradients(unit)
	}

	const warmUp = 200 // steps, while the optimizer learns the size of the gradients
	t.Step++
	rate := t.rate * min(float64(t.Step)/warmUp, 1) * (1 - float64(t.Step-1)/float64(t.steps))
	for _, p := range []*parameters{&t.Zoned, &t.Shared, &t.Output, &t.Bias} {
		descend(p.Values, p.Means, p.Squares, p.gradients, &[...]float32{float32(rate), float32(1 - rate*t.decay), 0.9, 0.1, 0.995, 0.005, 1e-6})
	}
	t.round()
	return loss / float64(t.batch)
}

func (t *trainer) levelsOf(unit, example, view int) *[block]uint8 {
	return (*[block]uint8)(t.levels[unit*2*t.batch+(example*2+view)*block:])
}

// sortByPieces makes examples of the drawn samples, in an order in which the
// processor foresees the length of each loop.
func (t *trainer) sortByPieces() {
	var next [34]int
	for i := range t.drawn {
		next[t.drawn[i].Occupied().Count()+1]++
	}
	for pieces := 1; pieces < len(next); pieces++ {
		next[pieces] += next[pieces-1]
	}
	for i := range t.drawn {
		pieces := t.drawn[i].Occupied().Count()
		t.examples[next[pieces]].set(&t.drawn[i])
		next[pieces]++
	}
}

// gatherGradients does the block of hidden units that starts at unit.
func (t *trainer) gatherGradients(unit int) {
	zoned := t.Zoned.gradients[unit*inputs:][:inputs*block]
	for i := range t.examples {
		e := &t.examples[i]
		for view := range 2 {
			at := (e.phase()*2+view)*t.width + unit
			backward(zoned, e.inputs[view][:e.pieces], t.levelsOf(unit, i, view),
				(*[block]float32)(t.Output.Values[at:]), (*[block]float32)(t.Output.gradients[at:]), t.slopes[i]/hiddenOne)
		}
	}
	shared := t.Shared.gradients[unit*inputsPerZone:][:inputsPerZone*block]
	for zone := range zones {
		add(shared, zoned[zone*len(shared):][:len(shared)])
	}
}

// round keeps the weights within what the file can hold, and copies them to the network.
func (t *trainer) round() {
	for unit := 0; unit < t.width; unit += block {
		for input := range inputs {
			roundHidden((*[block]uint8)(t.network.hidden[input*t.width+unit:]),
				(*[block]float32)(t.Zoned.Values[unit*inputs+input*block:]),
				(*[block]float32)(t.Shared.Values[unit*inputsPerZone+input%inputsPerZone*block:]))
		}
	}
	const most = 255.0 / outputOne // a level times a weight must fit in 16 bits
	for i, value := range t.Output.Values {
		t.Output.Values[i] = min(max(value, -most), most)
		t.network.output[i] = int16(math.Round(float64(t.Output.Values[i]) * outputOne))
	}
	for phase := range phases {
		t.network.bias[phase] = int16(math.Round(float64(t.Bias.Values[phase]) * outputOne))
	}
}

func (t *trainer) save(path string) error {
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(t); err != nil {
		return err
	}
	if err := os.WriteFile(path+".part", file.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

func (t *trainer) restore(path string) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	wanted := t.Run
	if err := gob.NewDecoder(bytes.NewReader(file)).Decode(t); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if t.Run != wanted {
		return fmt.Errorf("%s is for %s, not for %s", path, t.Run, wanted)
	}
	t.round()
	return nil
}
