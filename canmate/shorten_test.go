package canmate

import (
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestShorten(t *testing.T) {
	for _, c := range []struct{ name, fen, line, want string }{
		{"there and back", chess.Start().FEN(), "Nf3 Nf6 Ng1 Ng8 f3 e5 g4 Qh4#", "f3 e5 g4 Qh4#"},
		{"two steps for one", chess.Start().FEN(), "f3 e6 g3 e5 g4 Qh4#", "f3 e6 g4 Qh4#"},
		{"no detour", "7k/8/6K1/8/8/8/8/R7 b - -", "Kg8 Ra8#", "Kg8 Ra8#"},
		{"the other side's quicker mate", "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - -", "h6 Rb8+ Kh7 Rb7 Ra3 Rb8 Ra1+ Rb1 Rxb1#", "h6 Rb7 Ra1+ Rb1 Rxb1#"},
		{"mate on the board", "R5k1/8/6K1/8/8/8/8/8 b - -", "", ""},
	} {
		pos := mustParse(t, c.fen)
		game := chess.NewLine(pos)
		for text := range strings.FieldsSeq(c.line) {
			m, err := game.ParseSAN(text, chess.English)
			if err != nil || game.Play(m) != nil {
				t.Fatalf("%s: %v", c.name, err)
			}
		}
		got := Shorten(pos, game.Moves())
		if replay(t, pos, game.Position().Turn().Other(), got); len(got) != len(strings.Fields(c.want)) {
			t.Errorf("%s: %v, want as short as %s", c.name, got, c.want)
		}
	}
}

func TestAShortenedLineStillMates(t *testing.T) {
	rng, saved := seeded(20), 0
	for _, pos := range roots(t, rng, 100**effort) {
		side := pick(rng, bothSides[:])
		answer := Solve(pos, side, 5000)
		if answer.Verdict != Yes {
			continue
		}
		given := slices.Clone(answer.Line)
		short := Shorten(pos, given)
		if replay(t, pos, side, short); len(short) > len(given) || !slices.Equal(given, answer.Line) {
			t.Fatalf("%s: %v became %v, and was left as %v", pos.FEN(), answer.Line, short, given)
		}
		saved += len(given) - len(short)
	}
	if saved == 0 {
		t.Error("no line was shortened")
	}
}
