package uci_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/uci"
)

// Ask Stockfish, which must be installed, for a first move.
func ExampleStart() {
	ctx := context.Background()
	stockfish, err := uci.Start(ctx, "stockfish")
	if err != nil {
		log.Fatal(err)
	}
	defer stockfish.Close()

	game := chess.NewLine(chess.Start())
	result, err := stockfish.Search(ctx, game, uci.Limits{MoveTime: time.Second}, func(info uci.Info) {
		fmt.Println("depth", info.Depth, "score", info.Centipawns)
	})
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(game.Position().SAN(result.Move))
}

// A hasty engine plays the first move that it sees.
type hasty struct{}

func (hasty) Describe() uci.Description    { return uci.Description{Name: "Hasty", Author: "you"} }
func (hasty) SetOption(name, value string) {}
func (hasty) NewGame()                     {}

func (hasty) Search(_ context.Context, game *chess.Line, _ uci.Request) (uci.Result, error) {
	return uci.Result{Move: game.Position().LegalMoves()[0]}, nil
}

func ExampleServe() {
	commands := strings.NewReader("uci\nposition fen k7/8/1K6/8/8/8/8/7R b - - 0 1\ngo depth 1\n")
	if err := uci.Serve(context.Background(), commands, os.Stdout, hasty{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// id name Hasty
	// id author you
	// option name Ponder type check default false
	// option name UCI_Chess960 type check default false
	// uciok
	// bestmove a8b8
}
