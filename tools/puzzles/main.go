// Command puzzles makes the built-in puzzles, or checks them.
//
//	go -C tools run ./puzzles -o ../internal/learn/puzzles/builtin.csv.gz
//	go -C tools run ./puzzles -check -nodes 100000
//
// The engine's lower levels play, and each move that they could have played is tried as
// a mistake. Package mining finds the puzzles that these set, and Stockfish has a veto.
// The result depends only on the flags and the versions of the two engines. A run that
// was stopped goes on from its file, so remove that to start afresh.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/tools/internal/stockfish"
	"github.com/autrait/autrait/uci"
)

func main() {
	program := flag.String("stockfish", "stockfish", "the `program` that confirms each puzzle")
	nodes := flag.Int64("nodes", 20_000, "nodes of each of its searches")
	output := flag.String("o", "", "the `file` to write")
	check := flag.Bool("check", false, "only count the built-in puzzles that Stockfish confirms")
	every := flag.Int("every", 1, "check one puzzle in `N`")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() > 0 || *check == (*output != "") {
		log.Fatal("usage: puzzles [flags] -o FILE | -check")
	}
	newJudge := func() judge {
		client, err := uci.Start(context.Background(), *program)
		if err != nil {
			log.Fatal(err)
		}
		return judge{client, *nodes}
	}
	var err error
	if *check {
		err = checkBuiltIn(newJudge(), max(*every, 1))
	} else {
		err = mineAll(newJudge, *output)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A judge is Stockfish.
type judge struct {
	client *uci.Client
	nodes  int64
}

// confirms reports whether each of the solver's moves wins, with room to spare over
// any other. A mate in one is no other move, since it solves the puzzle too.
func (j judge) confirms(p puzzles.Puzzle, limits margins) (bool, error) {
	pos := p.Start
	for i, m := range p.Moves {
		others := slices.DeleteFunc(pos.LegalMoves(), func(o chess.Move) bool { return o == m || pos.PlayUnchecked(o).IsCheckmate() })
		if i%2 == 1 && len(others) > 0 {
			answer, err := stockfish.Opinion{Mate: 1}, error(nil)
			if !pos.PlayUnchecked(m).IsCheckmate() {
				answer, err = stockfish.Ask(j.client, chess.NewLine(pos), j.nodes, m)
			}
			if err != nil || answer.Points() < winning {
				return false, err
			}
			second, err := stockfish.Ask(j.client, chess.NewLine(pos), j.nodes, others...)
			if err != nil || second.Points() >= limits.second || answer.Points()-second.Points() < limits.lead {
				return false, err
			}
		}
		pos = pos.PlayUnchecked(m)
	}
	return true, nil
}

// winning is two pawns, in points.
const winning = 67.6

// margins are in points: the least by which a solver's move leads, and what no other may reach.
type margins struct{ lead, second float64 }

// A move that loses 15 is a blunder at Lichess. Mining asks for more than the check, which
// leaves room for a deeper search to differ.
var (
	forMining = margins{32, 62}
	forCheck  = margins{25, winning}
)

func checkBuiltIn(j judge, every int) error {
	defer j.client.Close()
	all := slices.Collect(slices.Chunk(puzzles.BuiltIn(), every))
	confirmed := 0
	for _, group := range all {
		p := group[0]
		ok, err := j.confirms(p, forCheck)
		if err != nil {
			return err
		}
		if ok {
			confirmed++
		} else {
			fmt.Printf("not confirmed: %s, %s\n", p.Start.FEN(), strings.Join(p.UCI(), " "))
		}
	}
	fmt.Printf("%s confirms %d of %d\n", j.client.Name(), confirmed, len(all))
	if 100*confirmed < 99*len(all) {
		return fmt.Errorf("that is under 99%%")
	}
	return nil
}
