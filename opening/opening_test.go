package opening_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/opening"
)

func play(start chess.Position, moves string) *chess.Line {
	line := chess.NewLine(start)
	for text := range strings.FieldsSeq(moves) {
		move, err := line.ParseSAN(text, chess.English)
		if err != nil {
			log.Fatal(err)
		}
		line.Play(move)
	}
	return line
}

func ExampleOf() {
	o, _ := opening.Of(play(chess.Start(), "Nf3 Nc6 e4 e5 Bb5"))
	fmt.Println(o.ECO, o.English, "/", o.French)
	// Output: C60 Ruy Lopez / Partie espagnole
}

func TestAGameBearsItsLastNamedPosition(t *testing.T) {
	for moves, want := range map[string]string{
		"c4 e6 Nc3 Nf6 d4 Bb4":                  "E20 Nimzo-Indian Defense",
		"d4 e6 e4 d5 e5":                        "C02 French Defense: Advance Variation",
		"d4 e6 e4 d5 e5 Kd7 Ke2 h5":             "C02 French Defense: Advance Variation",
		"Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 e4 c5": "B20 Sicilian Defense",
		"":                                      " ",
	} {
		if o, ok := opening.Of(play(chess.Start(), moves)); o.ECO+" "+o.Name("en") != want || ok != (moves != "") {
			t.Errorf("%s: got %v", moves, o)
		}
	}
	start, _ := chess.Start960(518)
	if o, ok := opening.Of(play(start, "e4 c5")); ok {
		t.Errorf("Chess960 is named %v", o)
	}
}

func TestEveryOpeningIsFoundAtTheEndOfItsLine(t *testing.T) {
	count := 0
	for o := range opening.All() {
		if found, _ := opening.At(o.Line().Position()); found != o || o.French == "" || len(o.ECO) != 3 {
			t.Errorf("%v is found as %v", o, found)
		}
		count++
	}
	if count != 3397 {
		t.Errorf("%d openings", count)
	}
}

func TestNameTakesALocale(t *testing.T) {
	o := opening.Opening{English: "English", French: "French"}
	for language, want := range map[string]string{"fr": "French", "fr-CA": "French", "fr_FR.UTF-8": "French", "fry": "English", "": "English"} {
		if got := o.Name(language); got != want {
			t.Errorf("in %q: got the %s name", language, got)
		}
	}
}
