package pgn

import (
	"fmt"
	"testing"
)

const epdLine = `6k1/5ppp/8/8/8/8/8/1R2K3 w - - bm Rb8# Ke2; id "a; \"b\""; pv Ke2 h6; noop; hmvc 4; fmvn 31;`

func TestEPD(t *testing.T) {
	e, err := ParseEPD(epdLine)
	best, _ := e.Moves("bm")
	line, _ := e.Moves("pv")
	id, _ := e.Operands("id")
	if got := fmt.Sprint(best, line, id, e.Position.MoveNumber(), err); got != `[b1b8 e1e2] [e1e2 h7h6] [a; "b"] 31 <nil>` || e.String() != epdLine {
		t.Errorf("got %s from %v", got, e)
	}
	if _, err := e.Moves("id"); err == nil {
		t.Error("a name was read as a move")
	}
}

func FuzzEPD(f *testing.F) {
	f.Add(epdLine)
	f.Fuzz(func(t *testing.T, line string) {
		e, err := ParseEPD(line)
		if err != nil {
			return
		}
		// A line that ParseEPD could not have told from a mistyped FEN may be refused.
		if again, err := ParseEPD(e.String()); err == nil && !again.Position.Repeats(e.Position) {
			t.Errorf("%v came back as %v", e, again)
		}
	})
}
