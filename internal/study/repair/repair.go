// Package repair finds what was really played where a scoresheet stops being legal.
//
// A slip of the pen is often a legal move that makes a later one illegal, so earlier
// moves are tried too. Each way of mending the sheet has a cost: about the negative
// natural logarithm of the chance that a player writes so. The cheapest way to the
// end of the sheet is the likeliest, and may mend several slips.
package repair

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// A Kind says what went wrong on the sheet.
type Kind string

// The kinds of slip.
const (
	Miswritten   Kind = "miswritten"    // a move is written as another
	Missing      Kind = "missing"       // a move, or one of each side, is left out
	Extra        Kind = "extra"         // a move, or one of each side, is written but was not played
	Swapped      Kind = "swapped"       // moves stand in each other's column
	ResultSignal Kind = "result-signal" // an electronic board took the kings, put in the centre, for moves
	Letters      Kind = "letters"       // the piece letters are of a language that is not read
)

// A Repair is one way to get past the first error of a game.
type Repair struct {
	Kind Kind
	// Ply is the half-move at which it starts, from 1, and Before the position there.
	Ply    int
	Before chess.Position
	// Written is what it takes out, and Played the moves that it puts in their place.
	Written []pgn.WrittenMove
	Played  []chess.Move
	// At is the written move to mark: the first of Written, or the one after a gap.
	At pgn.WrittenMove
	// Edits make the repair in the text of the game.
	Edits []Edit
	// Complete is set if the sheet is then legal as far as it was searched.
	Complete bool
	// Sure is set on the first repair if it is clearly likelier than any other.
	Sure bool
}

// An Edit replaces the bytes from Start to End of a [pgn.Record]'s Text.
type Edit struct {
	Start, End int
	Text       string
}

// Apply returns the text of the game with the repair made.
func (r Repair) Apply(text string) string {
	lastFirst := func(a, b Edit) int { return cmp.Compare(b.Start, a.Start) }
	for _, e := range slices.SortedFunc(slices.Values(r.Edits), lastFirst) {
		text = text[:e.Start] + e.Text + text[e.End:]
	}
	return text
}

// The search looks this many half-moves before the error, and this many after it.
const (
	lookBack  = 80
	lookAhead = 120
)

// The budgets of a search, in moves tried. The first is spent in some tens of milliseconds.
const (
	mainLineBudget  = 60_000
	variationBudget = 500
)

// Find returns up to five repairs for a refused move of a game, the likeliest first.
// For a move in a variation only that move is changed, and the repairs have no Edits.
func Find(game *pgn.Game, fault *pgn.ParseError) []Repair {
	s := search{notation: game.Notation, anyCase: game.AnyCase}
	if fault.InVariation {
		for _, text := range pgn.SplitMoves(fault.Token) {
			s.written = append(s.written, pgn.WrittenMove{Text: text, Line: fault.Line})
		}
		for _, text := range fault.Following {
			s.written = append(s.written, pgn.WrittenMove{Text: text})
		}
		s.start, s.firstPly, s.budget = fault.Position, fault.Ply, variationBudget
		repairs := s.run(0)
		for i := range repairs {
			repairs[i].Edits = nil
		}
		return repairs
	}
	written, at := game.WrittenMoves(), fault.Ply-1
	if at != len(game.Main.Nodes) || at < 0 || at >= len(written) {
		return nil
	}
	first := max(0, at-lookBack)
	s.start, s.firstPly, s.budget, s.numberOffset = game.Start, first+1, mainLineBudget, game.NumberOffset
	for i := range first {
		s.start = game.Main.Nodes[i].After(s.start)
	}
	s.written = written[first:min(len(written), at+lookAhead)]
	return s.run(at - first)
}
