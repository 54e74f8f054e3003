// Tune fits the evaluation's weights and network to positions from tools/selfplay.
//
//	go -C tools run ./tune -network 0.004 FILE...
//
// It starts from the textbook values of the pieces and nothing else, and lowers
// the squared error of the predicted result by gradient descent. With no file
// it writes that starting point, which plays the first round of self-play.
// The same files and flags give the same weights.
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
)

func main() {
	var blend blend
	t := &trainer{model: textbook(), random: rand.New(rand.NewPCG(1, 1))}
	out := flag.String("out", "../internal/eval", "`folder` in which to write weights_gen.go and network.bin")
	epochs := flag.Int("epochs", 20, "passes over the positions")
	flag.Float64Var(&blend.result, "result", 0.4, "share of the game's result in the target; the rest is the search's score")
	flag.Float64Var(&blend.hindsight, "hindsight", 0, "share of the next half-move's score in each score, which holds the one after in turn")
	flag.Float64Var(&t.smooth, "smooth", 1e-3, "penalty on differences between neighbouring weights")
	flag.Float64Var(&t.decay, "decay", 2e-4, "penalty on weights that stray from their start")
	flag.Float64Var(&t.networkRate, "network", 0, "rate at which the network learns; at 0 it adds nothing")
	flag.Float64Var(&t.networkDecay, "shrink", 1, "pull of the network's weights towards zero")
	flag.Parse()
	log.SetFlags(0)

	if flag.NArg() > 0 {
		data, err := load(flag.Args(), blend)
		if err != nil {
			log.Fatal(err)
		}
		// The last games are kept out of the fit, to show whether it generalises.
		cut := len(data) - len(data)/25
		t.fit(data[:cut], *epochs)
		log.Printf("%d positions; error %.6f on those fitted, %.6f on the others",
			len(data), t.model.meanError(data[:cut]), t.model.meanError(data[cut:]))
	}
	if err := t.model.write(*out); err != nil {
		log.Fatal(err)
	}
}

func (m *model) write(folder string) error {
	source, sourceErr := m.weights.source()
	network, networkErr := m.network.file()
	if err := errors.Join(sourceErr, networkErr); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "weights_gen.go"), source, 0o644),
		os.WriteFile(filepath.Join(folder, "network.bin"), network, 0o644),
	)
}
