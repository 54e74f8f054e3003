package words

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

func TestEveryKindOfRefusalIsWordedInBothLanguages(t *testing.T) {
	_, command := arbiter.New(arbiter.Config{Rules: arbiter.Friendly()}).Do(arbiter.Command{Type: arbiter.Move, Side: chess.Black, Move: "e5"}, time.Now())
	_, move := chess.Start().ParseMove("Bb5", chess.English)
	_, position := chess.ParseFEN("8/8/8/8/8/8/8/8 w - - 0 1")
	_, control := clock.Parse("soon")
	for _, err := range []error{command, move, position, control} {
		english, ok := Speaker{}.Refusal(fmt.Errorf("wrapped: %w", err))
		french, _ := New("de", "fr-CH").Refusal(err)
		if !ok || !strings.Contains(english.Text, " ") || !strings.Contains(french.Text, " ") || english.Text == french.Text {
			t.Errorf("%v: got %q and %q", err, english, french)
		}
	}
	for _, err := range []error{nil, io.EOF} {
		if why, ok := New("en").Refusal(err); ok || why.Text != "" {
			t.Errorf("%v: got %q", err, why)
		}
	}
}

func TestAnIllegalMoveIsNotDescribedAsPlayed(t *testing.T) {
	e4, _ := chess.Start().ParseMove("e4", chess.English)
	after := chess.Start().PlayUnchecked(e4)
	for _, move := range []chess.Move{e4, {}} {
		if said := New().Move(after, move); said.Text == "" || strings.Contains(said.Text, "goes") || New().Spoken(after, move) != "" {
			t.Errorf("%v: got %q", move, said)
		}
	}
}
