package pgn

import (
	"strings"

	"github.com/autrait/autrait/chess"
)

// startsFEN reports whether s starts with a FEN, a line of EPD, or a web address
// that holds a FEN. Above the moves, such a line is their first position and must
// not pass for a title. A board that lacks ranks counts, so that it is refused as one.
func startsFEN(s string) bool {
	s = withoutFENLabel(s)
	word := s[:wordLen(s[:min(len(s), maxWordSize)])]
	if len(word) < len("8/8/8/8/8/8") {
		return false
	}
	if strings.Contains(word, "://") || strings.Contains(word, "%2") {
		_, err := chess.ParseSetup(word, chess.Standard)
		return err == nil
	}
	board, _, _ := strings.Cut(word, "_")
	slashes := strings.Count(board, "/")
	return slashes == 7 && !strings.ContainsAny(board, ".:") || slashes >= 3 && strings.Trim(board, "pnbrqkPNBRQK12345678/") == ""
}

func withoutFENLabel(s string) string {
	if rest, found := strings.CutPrefix(s, "FEN"); found {
		rest = strings.TrimPrefix(rest[skipBlanks(rest, 0):], ":")
		return rest[skipBlanks(rest, 0):]
	}
	return s
}
