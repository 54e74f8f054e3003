// Selfplay makes the engine play itself, and writes positions for tools/tune.
//
//	go -C tools run ./selfplay -games 1000 -nodes 2000 -seed 1 > games.txt
//
// Each line is "FEN;score;result", both for White: the search's score in
// centipawns, and 0, 0.5 or 1. Games begin with random moves, and depend only
// on the seed, their number and the engine.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

const (
	lopsidedOpening = 350  // centipawns beyond which an opening teaches nothing
	decisiveScore   = 1000 // held for decisivePlies, it ends a game
	decisivePlies   = 4
	levelScore      = 12 // held for levelPlies late in a game, it ends it too
	levelPlies      = 16
	lateInGame      = 70
	longestGame     = 320
)

func main() {
	games := flag.Int("games", 1000, "number of games")
	nodes := flag.Int64("nodes", 2000, "nodes searched for each move")
	seed := flag.Uint64("seed", 1, "seed of the openings")
	flag.Parse()

	player := engine.New(engine.Options{HashMB: 1})
	for number := range *games {
		random := rand.New(rand.NewPCG(*seed, uint64(number)))
		text, err := playGame(player, random, engine.Request{Limits: engine.Limits{Nodes: *nodes}})
		if err == nil {
			_, err = os.Stdout.WriteString(text)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// playGame returns the lines of one game's calm positions.
func playGame(player *engine.Engine, random *rand.Rand, request engine.Request) (string, error) {
	game, err := opening(player, random, request)
	if err != nil {
		return "", err
	}
	var samples []string
	var judge adjudicator
	for {
		if result, over := judge.result(game); over {
			var text strings.Builder
			for _, sample := range samples {
				fmt.Fprintf(&text, "%s;%g\n", sample, result)
			}
			return text.String(), nil
		}
		found, err := player.Search(context.Background(), game, request)
		if err != nil {
			return "", err
		}
		pos, score := game.Position(), found.Score.Centipawns
		if pos.Turn() == chess.Black {
			score = -score
		}
		if isCalm(pos, found) {
			samples = append(samples, fmt.Sprintf("%s;%d", pos.FEN(), score))
		}
		judge.note(score)
		if err := game.Play(found.Move); err != nil {
			return "", err
		}
	}
}

// opening plays random moves until they give a position that is still a contest.
func opening(player *engine.Engine, random *rand.Rand, request engine.Request) (*chess.Line, error) {
	for {
		game := chess.NewLine(chess.Start())
		for plies := 6 + random.IntN(4); plies > 0 && game.Position().HasLegalMove(); plies-- {
			moves := game.Position().LegalMoves()
			if err := game.Play(moves[random.IntN(len(moves))]); err != nil {
				return nil, err
			}
		}
		found, err := player.Search(context.Background(), game, request)
		if err == nil && max(found.Score.Centipawns, -found.Score.Centipawns) < lopsidedOpening {
			return game, nil
		}
	}
}

// isCalm reports whether an evaluation alone could be expected to judge pos.
func isCalm(pos chess.Position, found engine.Result) bool {
	captured, _ := pos.Captured(found.Move)
	return !pos.InCheck() && found.Score.Mate == 0 && captured == chess.NoPiece && found.Move.Promotion() == chess.NoRole
}

// An adjudicator ends games whose result is no longer in doubt.
type adjudicator struct{ white, black, level int }

func (a *adjudicator) note(score int) {
	streak := func(count *int, holds bool) {
		if *count++; !holds {
			*count = 0
		}
	}
	streak(&a.white, score >= decisiveScore)
	streak(&a.black, score <= -decisiveScore)
	streak(&a.level, max(score, -score) <= levelScore)
}

func (a *adjudicator) result(game *chess.Line) (result float64, over bool) {
	pos := game.Position()
	mated := pos.IsCheckmate()
	switch {
	case a.white >= decisivePlies || mated && pos.Turn() == chess.Black:
		return 1, true
	case a.black >= decisivePlies || mated:
		return 0, true
	}
	return 0.5, a.level >= levelPlies && game.Len() >= lateInGame || game.Len() >= longestGame ||
		pos.IsStalemate() || pos.HalfMoveClock() >= 100 || len(game.Occurrences()) >= 3
}
