// Package puzzles holds the built-in puzzles, reads others from CSV, judges an attempt
// at one, and chooses a person's next from their history. It does no search with the
// engine, and never reads the time. Package mining finds puzzles in games.
package puzzles

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/tactics"
)

// A Puzzle is a mistake and its punishment. Make one with [New]. Its slices are shared.
type Puzzle struct {
	// ID depends only on the position and the moves, so that a history outlives any set.
	ID string
	// Start is the position before the opponent's mistake.
	Start chess.Position
	// Moves are the mistake, then the solver's moves and the replies in turn. The last is the solver's.
	Moves  []chess.Move
	Themes []tactics.Theme
	// Rating is on the scale of Lichess's puzzles. Unless a file gave it, it is an estimate.
	Rating int
	// Played is what the solver played here in a game, if that is where the puzzle comes from.
	// Package mistakes judges those.
	Played chess.Move
}

// New returns the puzzle with these legal moves, of which there is an even number above zero.
func New(start chess.Position, moves []chess.Move) Puzzle {
	p := Puzzle{Start: start, Moves: moves, Themes: tactics.Themes(start, moves)}
	board := strings.Fields(start.FEN())[:4]
	sum := sha256.Sum256([]byte(strings.Join(append(board, p.UCI()...), " ")))
	p.ID, p.Rating = hex.EncodeToString(sum[:6]), p.estimate()
	return p
}

// Position is the one that the solver faces.
func (p Puzzle) Position() chess.Position { return p.Start.PlayUnchecked(p.Moves[0]) }

// Has reports whether the puzzle has that theme. Every puzzle has the empty one.
func (p Puzzle) Has(theme tactics.Theme) bool { return theme == "" || slices.Contains(p.Themes, theme) }

// UCI returns the moves as Lichess's files have them.
func (p Puzzle) UCI() []string {
	texts, pos := make([]string, len(p.Moves)), p.Start
	for i, m := range p.Moves {
		texts[i], pos = pos.UCI(m), pos.PlayUnchecked(m)
	}
	return texts
}

// EndsInMate reports whether the solution is a mate, and not a win of material.
func (p Puzzle) EndsInMate() bool {
	pos := p.Start
	for _, m := range p.Moves {
		pos = pos.PlayUnchecked(m)
	}
	return pos.IsCheckmate()
}

// estimate rates a puzzle that nobody has tried; docs/learn.md says how well.
func (p Puzzle) estimate() int {
	pos, first, turns := p.Position(), p.Moves[1], len(p.Moves)/2
	rating := 1370 + 230*(min(turns, 4)-1)
	switch victim, _ := pos.Captured(first); {
	case pos.PlayUnchecked(first).InCheck():
		rating -= 180
	case victim == chess.NoPiece:
		rating += 210
	}
	switch {
	case p.EndsInMate():
		rating -= 270
	case turns == 1:
		rating -= 600 // Lichess has no such puzzle: taking a piece is put below a mate in one
	}
	// A crowded board is harder to take in, and this spreads puzzles of one kind over a range.
	return rating + 10*(pos.Occupied().Count()-20)
}
