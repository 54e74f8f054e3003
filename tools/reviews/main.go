// Command reviews holds the review to Stockfish, on games of beginners' strength. Run it again
// after any change to the engine.
//
//	go -C tools run ./reviews -games 200 /tmp/reviews
//
// The folder keeps the games and Stockfish's opinions, which take most of a first run.
// It prints each disagreement, then the figures, and fails if one is below its target.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/uci"
)

// The losses, in points of winning chances, by which Stockfish calls a move so. Lichess's
// are 5, 10 and 15, and the review's own 6, 12 and 20.
const (
	inaccuracy = 6
	mistake    = 10
	blunder    = 20
)

var english = narrate.New(i18n.English).Impersonal()

// A share counts the cases that hold.
type share struct{ held, of int }

func (s *share) add(holds bool) {
	if s.of++; holds {
		s.held++
	}
}

func (s share) percent() float64 { return 100 * float64(s.held) / float64(max(s.of, 1)) }

func (s share) String() string { return fmt.Sprintf("%d of %d, or %.1f%%", s.held, s.of, s.percent()) }

type figures struct {
	confirmed, confirmedAsMistake, found, withReason, sentences share
	moves                                                       int
}

func main() {
	program := flag.String("stockfish", "stockfish", "the `program` to compare with")
	games := flag.Int("games", 200, "how many games")
	nodes := flag.Int64("nodes", review.DefaultNodes, "the review's nodes")
	refereeNodes := flag.Int64("stockfish-nodes", 60_000, "Stockfish's nodes for a doubtful move")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: reviews [flags] FOLDER")
	}
	client, err := uci.Start(context.Background(), *program)
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	var f figures
	for n := 1; n <= *games; n++ {
		if err := f.compare(referee{client, *refereeNodes}, flag.Arg(0), n, *nodes); err != nil {
			log.Fatalf("game %d: %v", n, err)
		}
		if n%10 == 0 {
			log.Printf("after %d games: confirmed %v; found %v", n, f.confirmed, f.found)
		}
	}
	fmt.Printf("%d games, %d moves, against %s\n", *games, f.moves, client.Name())
	fmt.Printf("mistakes and blunders that it confirms: %v\n  as a mistake or worse: %v\n", f.confirmed, f.confirmedAsMistake)
	fmt.Printf("its blunders that are marked as a mistake or blunder: %v\n", f.found)
	fmt.Printf("mistakes and blunders with a reason: %v\nsentences that are true of the board: %v\n", f.withReason, f.sentences)
	if f.confirmed.percent() < 97 || f.found.percent() < 90 || f.sentences.held < f.sentences.of {
		log.Fatal("a figure is below its target: 97%, 90% and every sentence")
	}
}

func (f *figures) compare(r referee, folder string, n int, nodes int64) error {
	g, err := openGame(r, folder, n)
	if err != nil {
		return err
	}
	opinion, err := review.Run(context.Background(), g.line, review.Options{Nodes: nodes})
	if err != nil {
		return err
	}
	for ply, m := range opinion.Moves {
		marked := m.Judgement == review.Mistake || m.Judgement == review.Blunder
		loss, err := g.settledLoss(ply, marked)
		if err != nil {
			return err
		}
		f.add(m, marked, loss)
	}
	return g.save()
}

func (f *figures) add(m review.Move, marked bool, loss float64) {
	report := func(what string) {
		fmt.Printf("%s: %s, %s: %v → %v, %.0f points for Stockfish. %s\n", what, m.Before.FEN(), m.Before.LocalSAN(m.Played, chess.English),
			m.Was, m.Is, loss, m.Explain(english).Text)
	}
	if f.moves++; marked {
		f.confirmed.add(loss >= inaccuracy)
		f.confirmedAsMistake.add(loss >= mistake)
		f.withReason.add(!m.Allowed.IsZero() || !m.Missed.IsZero())
	}
	if loss >= blunder {
		f.found.add(marked)
	}
	if marked && loss < inaccuracy {
		report("not confirmed")
	} else if !marked && loss >= blunder {
		report("not found")
	}
	if m.Judgement != review.Sound {
		err := checkSentence(m)
		if f.sentences.add(err == nil); err != nil {
			report("false, as " + err.Error())
		}
	}
}
