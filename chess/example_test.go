package chess_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/autrait/autrait/chess"
)

func Example() {
	pos := chess.Start()
	for text := range strings.FieldsSeq("f3 e5 g4 Qh4") {
		move, err := pos.ParseMove(text, chess.English)
		if err != nil {
			log.Fatal(err)
		}
		pos = pos.PlayUnchecked(move)
	}
	fmt.Println(pos)
	fmt.Println("checkmate:", pos.IsCheckmate())
	// Output:
	// rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3
	// checkmate: true
}

func ExampleMoveError() {
	pos, _ := chess.ParseFEN("4k3/8/8/8/6b1/8/8/R3K3 w Q - 0 1")
	_, err := pos.ParseMove("O-O-O", chess.English)
	fmt.Println(err)

	if why, ok := errors.AsType[*chess.MoveError](err); ok {
		fmt.Println("the", why.Causes[0], "attacks", why.Attacked)
	}
	fmt.Println(errors.Is(err, chess.CastleThroughCheck))
	// Output:
	// chess: move "O-O-O": castle-through-check: black bishop on g4 (article 3.8.2.2)
	// the black bishop on g4 attacks d1
	// true
}

func ExamplePosition_ParseMove() {
	pos := chess.Start()
	for _, text := range []string{"Cf3", "cf3", "♘f3", "Cg1-f3", "g1f3"} {
		move, _ := pos.ParseMove(text, chess.French)
		fmt.Println(pos.SAN(move), pos.LocalSAN(move, chess.German), pos.UCI(move))
	}
	// Output:
	// Nf3 Sf3 g1f3
	// Nf3 Sf3 g1f3
	// Nf3 Sf3 g1f3
	// Nf3 Sf3 g1f3
	// Nf3 Sf3 g1f3
}

func ExamplePosition_AppendLegalMoves() {
	pos, _ := chess.ParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
	var buffer [256]chess.Move
	for _, move := range pos.AppendLegalMoves(buffer[:0]) {
		if pos.PlayUnchecked(move).IsCheckmate() {
			fmt.Println(pos.SAN(move))
		}
	}
	// Output: Ra8#
}

func ExampleLine_Occurrences() {
	line := chess.NewLine(chess.Start())
	for text := range strings.FieldsSeq("e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1") {
		move, err := line.ParseMove(text, chess.English)
		if err == nil {
			err = line.Play(move)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(line.Occurrences())
	// Output: [1 5 9]
}

func ExampleSetup() {
	setup := chess.Start().Setup()
	setup.Board[chess.D1], setup.Board[chess.E1] = setup.Board[chess.E1], setup.Board[chess.D1]
	for _, note := range setup.Notes() {
		fmt.Println(note.Code, note.Squares)
	}

	setup.Board[chess.D1] = chess.NoPiece
	_, err := setup.Position()
	fmt.Println(err)
	// Output:
	// wrong-setup [d1 e1]
	// castling-dropped [a1 h1]
	// chess: bad position: missing-king (white)
}

func ExampleStart960() {
	pos, _ := chess.Start960(959)
	fmt.Println(pos)

	pos, _ = chess.ParseFEN960("4k3/p7/8/8/8/8/8/6KR w K - 0 1")
	castle, _ := pos.ParseMove("O-O", chess.English)
	fmt.Println(pos.UCI(castle), pos.PlayUnchecked(castle))
	// Output:
	// rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1
	// g1h1 4k3/p7/8/8/8/8/8/5RK1 b - - 1 1
}
