// Train fits the engine's network to the samples of tools/label, and writes it to a file.
//
//	go -C tools run ./train -o ../engine/internal/eval/network.bin /tmp/samples/*.samples
//
// The same files and flags give the same network. With -checkpoint, a run that
// was stopped goes on where it was. The first file is held out, to measure the loss.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
)

type settings struct {
	width      int
	steps      int
	batch      int
	rate       float64
	decay      float64
	from       string
	output     string
	checkpoint string
}

// reportEvery is the number of steps between two reports, and two checkpoints.
const reportEvery = 2000

func main() {
	var s settings
	flag.IntVar(&s.width, "width", 512, "hidden units, a multiple of 256; the engine has the same constant")
	flag.IntVar(&s.steps, "steps", 40_000, "number of batches")
	flag.IntVar(&s.batch, "batch", 16384, "samples in a batch")
	flag.Float64Var(&s.rate, "rate", 0.003, "learning rate, which falls in a straight line to 0")
	flag.Float64Var(&s.decay, "decay", 0.04, "weight decay")
	flag.StringVar(&s.from, "from", "", "`file` of a network to improve, in place of random weights")
	flag.StringVar(&s.output, "o", "network.bin", "`file` to write")
	flag.StringVar(&s.checkpoint, "checkpoint", "", "`file` that keeps the state of the run")
	flag.Parse()
	log.SetFlags(log.Ltime)
	if flag.NArg() < 2 || s.width < 1 || s.width%sumChunk != 0 || s.steps < 1 || s.batch < 1 {
		log.Fatal("usage: train [flags] HELD-OUT-FILE FILE...")
	}
	if err := run(s, flag.Arg(0), flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(s settings, heldOutFile string, files []string) error {
	heldOut, err := readSamples([]string{heldOutFile})
	if err != nil {
		return err
	}
	samples, err := readSamples(files)
	if err != nil {
		return err
	}
	t := newTrainer(s, samples.count())
	if s.from != "" {
		file, err := os.ReadFile(s.from)
		if err != nil {
			return err
		}
		if err := t.startFrom(file); err != nil {
			return fmt.Errorf("%s: %w", s.from, err)
		}
	}
	if err := t.restore(s.checkpoint); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	log.Printf("%d samples, from step %d: held out %.6f", samples.count(), t.Step, t.network.loss(heldOut))
	for t.Step < s.steps {
		loss, steps := 0.0, min(reportEvery, s.steps-t.Step)
		for range steps {
			loss += t.learn(samples) / float64(steps)
		}
		log.Printf("step %d: loss %.6f, held out %.6f", t.Step, loss, t.network.loss(heldOut))
		if s.checkpoint != "" {
			if err := t.save(s.checkpoint); err != nil {
				return err
			}
		}
	}
	return os.WriteFile(s.output, t.network.encode(), 0o644)
}
