package pgn

import (
	"strings"
	"testing"
)

func TestSplitMoves(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 2.Nf3 2...Nc6, 3 0-0 … 00 exd6 e.p. (=) oops 1-0": "e4 e5 Nf3 Nc6 0-0 00 exd6 oops",
		"1) e4! $1 {good} (1. d4 (1. c4)) e5; 2. e8(Q) + ½–½":       "e4! e5 e8=Q",
		"e4 {open":  "e4 {open",
		"e4 (d4 e5": "e4 (",
		"e4 ) N f3": "e4 ) N f3",
	} {
		if got := strings.Join(SplitMoves(text), " "); got != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}
