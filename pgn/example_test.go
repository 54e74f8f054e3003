package pgn_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

func ExampleReader() {
	const file = `[White "Anne"]

1. e4 e5 2. Cf3 Cc6 1-0

[White "Bruno"]

1. d4 d5 2. Bb5 0-1
`
	for game, err := range pgn.NewReader(strings.NewReader(file)).All() {
		if fault, ok := errors.AsType[*pgn.ParseError](err); ok {
			fmt.Println("game", fault.Game, "line", fault.Line, fault.Token, errors.Is(err, chess.Blocked))
			continue
		} else if err != nil {
			log.Fatal(err)
		}
		fmt.Println(game.Tags.Get("White"), game.Notation, len(game.Main.Nodes), game.Result())
	}
	// Output:
	// Anne fr 4 1-0
	// game 2 line 7 Bb5 true
}

func ExampleGame_MainLine() {
	game, err := pgn.NewReader(strings.NewReader("1. f3 e5 (1... d5) 2. g4?? Qh4#")).Read()
	if err != nil {
		log.Fatal(err)
	}
	line, err := game.MainLine()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(line.Len(), line.Position().IsCheckmate(), game.Main.Nodes[2].NAGs)
	// Output: 4 true [??]
}

func ExampleWriter() {
	line := chess.NewLine(chess.Start())
	for _, text := range []string{"e4", "e5", "Nf3"} {
		move, err := line.ParseSAN(text, chess.English)
		if err != nil {
			log.Fatal(err)
		}
		if err := line.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	game := pgn.NewGame(line)
	game.Tags.Set("Event", `The "A" group`)
	game.Main.Nodes[0].SetClock(5 * time.Minute)
	game.Main.Nodes[2].NAGs = []pgn.NAG{pgn.GoodMove}

	writer := pgn.NewWriter(os.Stdout)
	writer.Notation = chess.French
	if err := writer.Write(game); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "The \"A\" group"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "*"]
	//
	// 1. e4 {[%clk 0:05:00]} 1... e5 2. Cf3 $1 *
}

// Only the games that matter need be replayed.
func ExampleScanner() {
	scanner := pgn.NewScanner(strings.NewReader("1. e4 e5 1-0\n1. d4 {a gambit} e5 0-1\n"))
	var parser pgn.Parser
	for scanner.Scan() {
		if record := scanner.Record(); strings.Contains(record.Text, "gambit") {
			game, err := parser.Parse(record)
			fmt.Println(record.Number, game.Result(), err)
		}
	}
	if err := scanner.Err(); err != nil {
		log.Fatal(err)
	}
	// Output: 2 0-1 <nil>
}

func ExampleCursor() {
	game, err := pgn.NewReader(strings.NewReader("1. f3 e5 2. e4 1/2-1/2")).Read()
	if err != nil {
		log.Fatal(err)
	}
	at := game.Root()
	for _, text := range []string{"f3", "e5", "g4", "Qh4#"} {
		move, err := at.Position().ParseMove(text, chess.English)
		if err != nil {
			log.Fatal(err)
		}
		if at, err = at.Add(move); err != nil {
			log.Fatal(err)
		}
	}
	at.Parent().Node().NAGs = []pgn.NAG{pgn.Blunder}
	show := func() { fmt.Println(strings.Split(game.String(), "\n\n")[1]) }
	show()
	at.Promote()
	show()
	at.Delete()
	show()
	// Output:
	// 1. f3 e5 2. e4 (2. g4 $4 Qh4#) 1/2-1/2
	// 1. f3 e5 2. g4 $4 (2. e4) 2... Qh4# 0-1
	// 1. f3 e5 2. g4 $4 (2. e4) *
}

func ExampleGame_Walk() {
	game, err := pgn.NewReader(strings.NewReader("1. e4 e5 (1... c5 2. Nf3) 2. Bc4 *")).Read()
	if err != nil {
		log.Fatal(err)
	}
	for at := range game.Walk() {
		fmt.Println(at.Ply(), at.Parent().Position().SAN(at.Node().Move), at.OnMainLine())
	}
	// Output:
	// 1 e4 true
	// 2 e5 true
	// 2 c5 false
	// 3 Nf3 false
	// 3 Bc4 true
}

func ExampleNewReader_gzip() {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	fmt.Fprint(packer, "1. e4 e5 *")
	packer.Close()

	_, err := pgn.NewReader(&file).Read()
	fmt.Println(errors.Is(err, pgn.ErrCompressed), err)
	// Output: true pgn: input is compressed with gzip: decompress it first
}
