package pgn

import (
	"fmt"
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

func TestWrittenMovesGoOnPastAnError(t *testing.T) {
	const text = "[Event \"x\"]\n1. e4! {a} e5 (1... c5) 2. Ke3?? $2\nO–O 3. oops White resigns 0-1"
	var got []string
	for _, m := range readText(t, text)[0].WrittenMoves() {
		got = append(got, fmt.Sprint(m.Number, m.Line, " ", m.Text, " ", text[m.Start:m.End]))
	}
	if got := strings.Join(got, "|"); got != "1 2 e4 e4|0 2 e5 e5|2 2 Ke3 Ke3|0 3 O-O O–O|3 3 oops oops" {
		t.Errorf("got %s", got)
	}
}
