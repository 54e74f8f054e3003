// Match plays two engines against each other, with package arbiter as referee.
//
//	go -C tools run ./match -games 200 -clock 3s+0.03 '../autrait uci' 'glaurung,Threads=1,OwnBook=false'
//
// A player is a command, then any UCI options, separated by commas; or the word
// "novice", a model of someone who learned the moves today. Each opening is
// played twice, once with each colour, and one game at a time. No game is
// adjudicated: it ends by the Laws, with repetition and fifty moves drawn
// automatically. A crash or an illegal move loses the game.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"

	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/pgn"
)

type settings struct {
	games    int
	control  clock.Control
	nodes    int64
	openings string
	seed     uint64
	pgn      string
}

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 100, "number of games, rounded up to a whole pair")
	flag.TextVar(&s.control, "clock", clock.Control{}, "time control, such as 3s+0.03")
	flag.Int64Var(&s.nodes, "nodes", 0, "nodes for each move, in place of a clock or as well")
	flag.StringVar(&s.openings, "openings", "", "`file` of positions in EPD or FEN; without it, four random half-moves")
	flag.Uint64Var(&s.seed, "seed", 1, "seed of the choice of openings")
	flag.StringVar(&s.pgn, "pgn", "", "write the games to this `file`")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 2 || s.games < 1 || s.control.IsZero() && s.nodes <= 0 {
		log.Fatal("usage: match -clock CONTROL|-nodes N [flags] PLAYER PLAYER")
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	players := [2]player{newPlayer(flag.Arg(0), s.seed), newPlayer(flag.Arg(1), s.seed+1)}
	score, err := run(ctx, s, players, os.Stderr)
	fmt.Printf("%s against %s\n%s", flag.Arg(0), flag.Arg(1), score.report())
	if err != nil {
		log.Fatal(err)
	}
}

// run returns the score of the pairs that were finished, even with an error.
func run(ctx context.Context, s settings, players [2]player, progress io.Writer) (score tally, err error) {
	defer players[0].close()
	defer players[1].close()
	openings, err := chooseOpenings(s.openings, (s.games+1)/2, s.seed)
	if err != nil {
		return score, err
	}
	record := pgn.NewWriter(io.Discard)
	if s.pgn != "" {
		file, createErr := os.Create(s.pgn)
		if createErr != nil {
			return score, createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		record = pgn.NewWriter(file)
	}
	for _, opening := range openings {
		var pair [2]outcome
		for white := range pair {
			if pair[white], err = play(ctx, s, opening, [2]player{players[white], players[1-white]}); err != nil {
				return score, err
			}
			if err = record.Write(pair[white].game); err != nil {
				return score, err
			}
		}
		score.add(pair)
		fmt.Fprintln(progress, score.summary())
	}
	return score, nil
}
