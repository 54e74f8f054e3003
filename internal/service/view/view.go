// Package view turns games, moves and refusals into the messages of package
// wire, in one language. It only presents: it opens no file, and searches
// and judges nothing.
package view

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

// The reasons for refusing a position or a time control.
const (
	BadPosition = narrate.BadPosition
	BadClock    = narrate.BadClock
)

var colors = [2]chess.Color{chess.White, chess.Black}

// View words things in one language, with one set of piece letters.
type View struct {
	words narrate.Narrator
}

// New returns a view.
func New(lang i18n.Lang, notation chess.Notation) View {
	return View{narrate.New(lang).WithNotation(notation)}
}

// Refusal words an error of the rules. It reports false for any other.
func (v View) Refusal(err error) (wire.Refusal, bool) {
	reason, why, ok := v.words.Refused(err)
	return wire.Refusal{Reason: string(reason), Explanation: Explanation(why)}, ok
}

// Explanation converts a narrator's explanation.
func Explanation(e narrate.Explanation) wire.Explanation {
	converted := wire.Explanation{Text: e.Text, Article: e.Article, Lesson: e.Lesson, Squares: Squares(e.Squares)}
	for _, arrow := range e.Arrows {
		converted.Arrows = append(converted.Arrows, wire.Arrow{From: arrow.From.String(), To: arrow.To.String(), Kind: string(arrow.Kind)})
	}
	return converted
}

// Squares names squares. It never returns nil.
func Squares(squares []chess.Square) []string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = square.String()
	}
	return names
}

// Side converts a colour.
func Side(color chess.Color) wire.Side { return wire.Side(color.String()) }

// Sides lists a set of seats. It never returns nil.
func Sides(seats live.Seats) []wire.Side {
	sides := []wire.Side{}
	for _, color := range colors {
		if seats.Has(color) {
			sides = append(sides, Side(color))
		}
	}
	return sides
}

func sideIf(color chess.Color, ok bool) *wire.Side {
	if !ok {
		return nil
	}
	return new(Side(color))
}
