package words_test

import (
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
	"github.com/autrait/autrait/words"
)

func ExampleSpeaker_Refusal() {
	_, err := pgn.NewReader(strings.NewReader("1. d4 e6 2. Nc3 Bb4 3. Ne4 *")).Read()
	for _, speaker := range []words.Speaker{words.New("en"), words.New("fr_FR.UTF-8").Impersonal()} {
		if why, ok := speaker.Refusal(err); ok {
			fmt.Println(why, why.Squares)
		}
	}
	// Output:
	// The knight on c3 is pinned: if it went to e4, the bishop on b4 would attack your king on e1. (Article 3.9.2) [b4 e1]
	// Le cavalier en c3 est cloué : s’il allait en e4, le fou en b4 attaquerait le roi blanc en e1. (Article 3.9.2) [b4 e1]
}

func ExampleSpeaker_Ruling() {
	game := arbiter.New(arbiter.Config{Rules: arbiter.Friendly()})
	for move := range strings.FieldsSeq("f3 e5 g4 Qh4") {
		if _, err := game.Do(arbiter.Command{Type: arbiter.Move, Side: game.Position().Turn(), Move: move}, time.Now()); err != nil {
			log.Fatal(err)
		}
	}
	ruling, _ := game.Ruling()
	english := words.New("en")
	fmt.Println(english.Outcome(ruling))
	fmt.Println(english.Ruling(game.Line(), ruling))
	// Output:
	// Black wins
	// Checkmate: the white king on e1 is attacked by the queen on h4, and no move saves it. Black wins. (Article 5.1.1)
}

func ExampleSpeaker_Move() {
	pos := chess.Start()
	move, err := pos.ParseMove("Nf3", chess.English)
	if err != nil {
		log.Fatal(err)
	}
	french := words.New("fr")
	fmt.Println(french.Move(pos, move))
	fmt.Println(french.Spoken(pos, move))
	// Output:
	// Le cavalier en g1 va en f3.
	// cavalier f3
}
