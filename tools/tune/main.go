// Tune fits the evaluation's weights to positions from tools/selfplay.
//
//	go -C tools run ./tune -out ../internal/eval/weights_gen.go FILE...
//
// It starts from the textbook values of the pieces and nothing else, and lowers
// the squared error of the predicted result by gradient descent. With no file
// it writes that starting point, which plays the first round of self-play.
// The same files and flags give the same weights.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"
)

func main() {
	out := flag.String("out", "../internal/eval/weights_gen.go", "file to write")
	epochs := flag.Int("epochs", 20, "passes over the positions")
	trust := flag.Float64("result", 0.4, "share of the game's result in the target; the rest is the search's score")
	smooth := flag.Float64("smooth", 1e-3, "penalty on differences between neighbouring weights")
	decay := flag.Float64("decay", 2e-4, "penalty on weights that stray from their start")
	flag.Parse()
	log.SetFlags(0)

	weights := textbook()
	if flag.NArg() > 0 {
		data, err := load(flag.Args(), *trust)
		if err != nil {
			log.Fatal(err)
		}
		// The last games are kept out of the fit, to show whether it generalises.
		cut := len(data) - len(data)/25
		t := trainer{weights: weights, smooth: *smooth, decay: *decay, random: rand.New(rand.NewPCG(1, 1))}
		t.fit(data[:cut], *epochs)
		log.Printf("%d positions; error %.6f on those fitted, %.6f on the others",
			len(data), weights.meanError(data[:cut]), weights.meanError(data[cut:]))
	}
	source, err := weights.source()
	if err == nil {
		err = os.WriteFile(*out, source, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
