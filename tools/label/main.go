// Label makes the training data of tools/train: positions, with Stockfish's scores.
//
//	go -C tools run ./label -from 1 -to 10 /tmp/samples
//
// It writes one file for each number, and skips those that exist, so that it can
// be stopped and run again. A file depends only on its number, the flags and
// the version of Stockfish.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"
)

type settings struct {
	program string
	games   int
	depth   int
}

func main() {
	var s settings
	flag.StringVar(&s.program, "stockfish", "stockfish", "the `program` that gives the scores")
	flag.IntVar(&s.games, "games", 2000, "games in a file")
	flag.IntVar(&s.depth, "depth", 1, "depth of the search for each move of a game")
	from := flag.Int("from", 1, "`number` of the first file")
	to := flag.Int("to", 1, "`number` of the last file")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 || s.games < 1 || s.depth < 1 {
		log.Fatal("usage: label [flags] FOLDER")
	}
	for number := *from; number <= *to; number++ {
		if err := writeFile(s, flag.Arg(0), number); err != nil {
			log.Fatal(err)
		}
	}
}

func writeFile(s settings, folder string, number int) error {
	path, began := filepath.Join(folder, fmt.Sprintf("%04d.samples", number)), time.Now()
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	samples, err := playGames(s, uint64(number))
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".part", samples, 0o644); err != nil {
		return err
	}
	log.Printf("%s: %d bytes in %v", path, len(samples), time.Since(began).Round(time.Second))
	return os.Rename(path+".part", path)
}

// playGames plays all of a file's games side by side, one half-move in each round.
func playGames(s settings, seed uint64) (samples []byte, err error) {
	labeller, err := startStockfish(s.program)
	if err != nil {
		return nil, err
	}
	defer labeller.close()
	random := rand.New(rand.NewPCG(seed, 0))
	games := make([]*game, s.games)
	for i := range games {
		games[i] = newGame(random)
	}
	for len(games) > 0 {
		var moves, walks []query
		for _, g := range games {
			moves = append(moves, query{pos: g.line.Position(), depth: s.depth})
			if g.lead < 2*clearLead {
				walks = append(walks, walk(g.line.Position(), random), walk(g.line.Position(), random))
			}
		}
		played, err := labeller.ask(moves, bestMovesKept)
		if err != nil {
			return nil, err
		}
		walked, err := labeller.ask(walks, movesInWalk)
		if err != nil {
			return nil, err
		}
		for _, a := range slices.Concat(append(walked, played...)...) {
			if found, ok := a.sample(); ok {
				samples = append(samples, found[:]...)
			}
		}
		for i, g := range games {
			g.advance(played[i][0], random)
		}
		games = slices.DeleteFunc(games, func(g *game) bool { return g.over })
	}
	return samples, nil
}
