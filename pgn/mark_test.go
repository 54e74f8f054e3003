package pgn

import (
	"slices"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestMarks(t *testing.T) {
	want := []Mark{{chess.E4, chess.E4, 'G'}, {chess.D1, chess.H5, 'G'}, {chess.F1, chess.C4, 'R'}}
	for _, comments := range [][]string{
		{"[%csl Ge4][%cal Gd1h5,Rf1c4]"},
		{"[%cslGe4][%calGd1h5,Rf1c4]"},
		{"Ba4 [%csl ge4, z9] [%calendar Ga1a2]", "[%cal\nGd1h5] [%cal Rf1c4]"},
	} {
		if got := Marks(comments); !slices.Equal(got, want) {
			t.Errorf("%q: got %v", comments, got)
		}
	}
	comments := WithMarks([]string{"[%calBa1a2]", "good [%clk 0:01:00]"}, want)
	if !slices.Equal(comments, []string{"[%csl Ge4] [%cal Gd1h5,Rf1c4] good [%clk 0:01:00]"}) || !slices.Equal(Prose(comments), []string{"good"}) {
		t.Errorf("got %q", comments)
	}
	if got := WithMarks(nil, []Mark{{From: chess.D7, To: chess.D5}}); !slices.Equal(got, []string{"[%cal Gd7d5]"}) {
		t.Errorf("with no colour: got %q", got)
	}
}

func FuzzMarks(f *testing.F) {
	f.Add("a [%cslGe4][%cal Gd1h5,Rf1c4]")
	f.Fuzz(func(t *testing.T, comment string) {
		marks := Marks([]string{comment})
		again := Marks(WithMarks(nil, marks))
		if len(again) != len(marks) || slices.ContainsFunc(marks, func(m Mark) bool { return !slices.Contains(again, m) }) {
			t.Errorf("%v came back as %v", marks, again)
		}
	})
}
