package engine_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

func Example() {
	pos, err := chess.ParseFEN("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	result, err := engine.New(engine.Options{}).Search(ctx, chess.NewLine(pos), engine.Request{
		Limits: engine.Limits{Depth: 12},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pos.SAN(result.Move), result.Score)
	// Output: Ra6 #2
}

// MultiPV gives the best few moves, each with the play that would follow.
func ExampleRequest_multiPV() {
	pos, err := chess.ParseFEN("7k/8/5K2/8/8/8/8/6R1 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	result, err := engine.New(engine.Options{}).Search(context.Background(), chess.NewLine(pos), engine.Request{
		Limits:  engine.Limits{Depth: 12},
		MultiPV: 2,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, variation := range result.Variations {
		fmt.Println(variation.Score, "in", len(variation.Moves), "half-moves")
	}
	// Output:
	// #2 in 3 half-moves
	// #3 in 5 half-moves
}

// A level below MaxLevel needs no limit. Here level 5 plays level 1.
func ExampleRequest_level() {
	player, game := engine.New(engine.Options{}), chess.NewLine(chess.Start())
	levels := map[chess.Color]int{chess.White: 5, chess.Black: 1}
	for game.Position().HasLegalMove() && game.Len() < 200 {
		request := engine.Request{Level: levels[game.Position().Turn()], Seed: 1}
		result, err := player.Search(context.Background(), game, request)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(result.Move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Position().Turn(), "is mated:", game.Position().IsCheckmate())
	// Output: black is mated: true
}
