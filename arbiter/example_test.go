package arbiter_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

func Example() {
	game := arbiter.New(arbiter.Config{Rules: arbiter.Friendly()})
	for move := range strings.FieldsSeq("f3 e5 g4 Qh4") {
		cmd := arbiter.Command{Type: arbiter.Move, Side: game.Position().Turn(), Move: move}
		if _, err := game.Do(cmd, time.Now()); err != nil {
			log.Fatal(err)
		}
	}
	ruling, _ := game.Ruling()
	fmt.Println(ruling.Result, ruling.Ending, ruling.Article)
	// Output: 0-1 checkmate 5.1.1
}

func ExampleRefusal() {
	game := arbiter.New(arbiter.Config{Rules: arbiter.Tournament()})
	game.Do(arbiter.Command{Type: arbiter.Touch, Side: chess.White, Square: chess.G1}, time.Now())

	_, err := game.Do(arbiter.Command{Type: arbiter.Move, Side: chess.White, Move: "e4"}, time.Now())
	if refusal, ok := errors.AsType[*arbiter.Refusal](err); ok {
		fmt.Println(refusal.Reason, refusal.Article, refusal.Squares)
	}
	fmt.Println(len(game.AllowedMoves()), "moves are left")
	// Output:
	// touch-move 4.3.1 [g1]
	// 2 moves are left
}

// White runs out of time, but a bare king cannot mate.
func ExampleGame_Deadline() {
	start, _ := chess.ParseFEN("7k/8/8/8/8/8/8/R3K3 w - - 0 1")
	control, _ := clock.Parse("3+2")
	game := arbiter.New(arbiter.Config{Rules: arbiter.Tournament(), Start: start, Control: control})
	game.Do(arbiter.Command{Type: arbiter.Start}, time.Now())

	deadline, _ := game.Deadline()
	game.Do(arbiter.Command{Type: arbiter.Tick}, deadline)

	ruling, _ := game.Ruling()
	fmt.Println(ruling.Result, ruling.Ending, ruling.Article, ruling.Proof.Kind)
	// Output: 1/2-1/2 timeout 6.9 material
}

// A server decides, stores the events, and only then applies them.
func ExampleGame_Decide() {
	game := arbiter.New(arbiter.Config{Rules: arbiter.Online()})
	events, err := game.Decide(arbiter.Command{Type: arbiter.Move, Side: chess.White, Move: "Cf3", Notation: chess.French}, time.Now())
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range events {
		stored, _ := json.Marshal(event)
		fmt.Println(string(stored))
		if err := game.Apply(event); err != nil {
			log.Fatal(err)
		}
	}
	// Output: {"type":"moved","side":"white","ply":0,"move":"g1f3"}
}

func ExampleGame_Claims() {
	game := arbiter.New(arbiter.Config{Rules: arbiter.Friendly()})
	for move := range strings.FieldsSeq("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1") {
		game.Do(arbiter.Command{Type: arbiter.Move, Side: game.Position().Turn(), Move: move}, time.Now())
	}
	for _, claim := range game.Claims(chess.Black) {
		fmt.Println(claim.Ending, "by declaring", game.Position().SAN(claim.Move), claim.Repetitions)
	}
	// Output: threefold by declaring Ng8 [0 4 8]
}

func ExampleJudge() {
	pos, _ := chess.ParseFEN("7k/8/5KQ1/8/8/8/8/8 b - - 0 1")
	if ruling, over := arbiter.Judge(chess.NewLine(pos), 0); over {
		fmt.Println(ruling.Result, ruling.Ending, ruling.Article)
	}
	// Output: 1/2-1/2 stalemate 5.2.1
}
