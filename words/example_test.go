package words_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
	"github.com/autrait/autrait/tournament"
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

func ExampleSpeaker_Reason() {
	ctx := context.Background()
	event := &tournament.Event{Planned: 2, InitialColor: tournament.White, Players: []tournament.Player{
		{ID: 1, Name: "Zoé"}, {ID: 2, Name: "Inès"}, {ID: 3, Name: "Ali"}, {ID: 4, Name: "Noé"},
	}}
	pairing, err := event.Pair(ctx, 1)
	if err != nil {
		log.Fatal(err)
	}
	reasons, err := pairing.Why(ctx, 1)
	if err != nil {
		log.Fatal(err)
	}
	french := words.New("fr")
	for _, reason := range reasons {
		fmt.Println(french.Reason(event, reason))
	}

	event.Rounds = append(event.Rounds, pairing.Round)
	_, err = event.Pair(ctx, 2)
	if fault, ok := errors.AsType[*tournament.Error](err); ok {
		fmt.Println(french.Fault(event, fault))
	}
	// Output:
	// Les 4 joueurs qui restent à apparier à 0 point sont partagés en deux selon leur numéro, et la moitié haute rencontre la moitié basse : Zoé est dans la moitié haute, et Ali dans la moitié basse.
	// Aucun des deux n’a encore joué. Zoé a un rang impair (1) parmi les joueurs appariés, et reçoit donc la couleur tirée au sort : les Blancs.
	// La partie entre Zoé et Ali, à la ronde 1, n’a pas encore de résultat.
}
