package cli

import (
	"fmt"

	"github.com/autrait/autrait/chess"
)

// readPosition reads a FEN that the user gave. It reports on standard error,
// after place, any right that it drops, or why the position is bad; then it
// returns errFaulty.
func (a *app) readPosition(fen string, variant chess.Variant, place string) (chess.Position, error) {
	report := func(text string) { fmt.Fprintln(a.stderr, a.lang.T("cli.error", "Text", place+text)) }
	setup, err := chess.ParseSetup(fen, variant)
	var pos chess.Position
	if err == nil {
		pos, err = setup.Position()
	}
	if err != nil {
		report(a.narrator().BadPosition(err).Text)
		return pos, errFaulty
	}
	for _, note := range setup.Notes() {
		if note.Code == chess.CastlingDropped || note.Code == chess.EnPassantDropped {
			report(a.narrator().Note(note).Text)
		}
	}
	return pos, nil
}
