// Command games writes any number of distinct games, to time the collection on.
//
// Each begins as one of the real games on standard input does, and has its length, its result and
// the rest of its tags. After 4 to 30 half-moves it goes on at random, with a taste for captures.
// Its players and its event are made from those of other games, so that a million games have many of each.
//
//	cat real/*.pgn | go -C tools run ./games -n 1000000 > million.pgn
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

const (
	gamesAPlayer = 10
	gamesAnEvent = 250
	shortest     = 40 // half-moves, so that no two games have the same
)

func main() {
	count := flag.Int("n", 1000, "number of games")
	flag.Parse()
	var models []*pgn.Game
	for game, err := range pgn.NewReader(os.Stdin).All() {
		if err == nil && game.Start == chess.Start() && len(game.Main.Nodes) >= shortest {
			models = append(models, game)
		}
	}
	if len(models) == 0 {
		log.Fatal("standard input has no game to begin from")
	}
	random := rand.New(rand.NewPCG(1, 1))
	pick := func() *pgn.Game { return models[random.IntN(len(models))] }
	players := make([]string, *count/gamesAPlayer+2)
	for i := range players {
		surname, _, _ := strings.Cut(pick().Tags.Get("White"), ",")
		_, given, _ := strings.Cut(pick().Tags.Get("Black"), ",")
		players[i] = surname + "," + given
	}
	out := bufio.NewWriter(os.Stdout)
	writer := pgn.NewWriter(out)
	for i := range *count {
		model, event := pick(), i/gamesAnEvent
		game := &pgn.Game{Start: chess.Start(), Tags: slices.Clone(model.Tags), Main: pgn.NewVariation(vary(model, random)...)}
		game.Tags.Set("Event", fmt.Sprint(models[event%len(models)].Tags.Get("Event"), " ", event))
		game.Tags.Set("Date", fmt.Sprintf("%d.%02d.%02d", 1975+event%50, 1+event/50%12, 1+random.IntN(9)))
		game.Tags.Set("White", players[random.IntN(len(players))])
		game.Tags.Set("Black", players[random.IntN(len(players))])
		if err := writer.Write(game); err != nil {
			log.Fatal(err)
		}
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

func vary(model *pgn.Game, random *rand.Rand) (moves []chess.Move) {
	pos, kept := chess.Start(), 4+random.IntN(27)
	choices := make([]chess.Move, 0, 256)
	for ply, node := range model.Main.Nodes {
		move := node.Move
		if ply >= kept || move.IsZero() {
			if choices, kept = pos.AppendCaptures(choices[:0]), 0; len(choices) == 0 || random.IntN(5) > 0 {
				choices = pos.AppendLegalMoves(choices[:0])
			}
			if len(choices) == 0 {
				break
			}
			move = choices[random.IntN(len(choices))]
		}
		moves, pos = append(moves, move), pos.PlayUnchecked(move)
	}
	return moves
}
