package canmate_test

import (
	"fmt"
	"log"

	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

// Black has run out of time. White has only a knight, but wins: Black's pawn
// could have helped it to mate.
func ExampleSolve() {
	pos, err := chess.ParseFEN("8/8/4k3/4p3/8/2N5/4K3/8 b - -")
	if err != nil {
		log.Fatal(err)
	}
	answer := canmate.Solve(pos, chess.White, canmate.DefaultBudget)
	for _, move := range answer.Line {
		if pos, err = pos.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(answer.Verdict, pos.IsCheckmate())
	// Output: yes true
}

func ExampleDead() {
	pos, err := chess.ParseFEN("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -")
	if err != nil {
		log.Fatal(err)
	}
	if proof, dead := canmate.Dead(pos); dead {
		fmt.Println(proof.Kind, proof.Squares)
	}
	// Output: locked [a4 c4 e4 g4 a5 c5 e5 g5]
}

// White has a queen, but Black's only move is to take it.
func ExampleQuick() {
	pos, err := chess.ParseFEN("8/8/8/8/8/8/1Q6/k3K3 b - -")
	if err != nil {
		log.Fatal(err)
	}
	answer := canmate.Quick(pos, chess.White)
	fmt.Println(answer.Verdict, answer.Proof.Kind, answer.Proof.Outcome)
	// Output: no forced material
}

// Was it right to score this game as a win for Black? White's only move leads to stalemate.
func ExampleDisprove() {
	pos, err := chess.ParseFEN("8/8/kp6/8/pP6/Pn6/7r/1K6 w - -")
	if err != nil {
		log.Fatal(err)
	}
	proof, proved := canmate.Disprove(pos, chess.Black, 10_000)
	fmt.Println(proved, proof.Kind, proof.Outcome)
	// Output: true forced stalemate
}

func ExampleShorten() {
	game := chess.NewLine(chess.Start())
	for _, text := range []string{"Nf3", "Nf6", "Ng1", "Ng8", "f3", "e5", "g4", "Qh4#"} {
		move, err := game.ParseSAN(text, chess.English)
		if err != nil || game.Play(move) != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(len(canmate.Shorten(chess.Start(), game.Moves())), "half-moves")
	// Output: 4 half-moves
}
