package explain

import (
	"slices"
	"strings"
	"testing"
)

func TestSplitMoves(t *testing.T) {
	got := SplitMoves("1. e4 e5 2.Nf3 2...Nc6, 3 0-0 … 00 exd6 e.p. (=) oops 1-0")
	if want := strings.Fields("e4 e5 Nf3 Nc6 0-0 00 exd6 oops"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzExamine(f *testing.F) {
	f.Add("", "1. f3 e5 2. g4 Qh4# a3")
	f.Add("7k/8/8/KPp3q1/8/8/8/8 w - c6", "bxc6 e.p.")
	f.Fuzz(func(t *testing.T, fen, text string) {
		moves := SplitMoves(text)
		if report, err := Examine(Question{FEN: fen, Moves: moves}); err == nil && report.Line.Len() != len(moves) {
			t.Fatalf("played %d of %q", report.Line.Len(), moves)
		}
	})
}
