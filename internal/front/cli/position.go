package cli

import (
	"fmt"

	"github.com/autrait/autrait/chess"
)

// readPosition reads a FEN that the user gave. It reports on standard error,
// after place, any right that it drops, or why the position is bad; then it
// returns errFaulty.
func (a *app) readPosition(fen string, variant chess.Variant, place string) (chess.Position, error) {
	setup, err := chess.ParseSetup(fen, variant)
	var pos chess.Position
	if err == nil {
		pos, err = setup.Position()
	}
	if err != nil {
		return pos, a.reportFault(place, a.narrator().BadPosition(err).Text)
	}
	for _, note := range setup.Notes() {
		if note.Code == chess.CastlingDropped || note.Code == chess.EnPassantDropped {
			a.report(place, a.narrator().Note(note).Text)
		}
	}
	return pos, nil
}

// report writes a remark on the input to standard error.
func (a *app) report(place, text string) {
	fmt.Fprintln(a.stderr, a.lang.T("cli.error", "Text", place+text))
}

// reportFault reports what is wrong with the input, and returns errFaulty.
func (a *app) reportFault(place, text string) error {
	a.report(place, text)
	return errFaulty
}
