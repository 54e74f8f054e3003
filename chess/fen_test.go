package chess_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestBadPositions(t *testing.T) {
	for fen, want := range map[string]string{
		"":                                     `fen-fields ""`,
		"4k3/8/8/8/8/8/8/4K3 w - - 0":          `fen-fields "4k3/8/8/8/8/8/8/4K3 w - - 0"`,
		"4k3/8/8/8/8/8/4K3 w - -":              `fen-ranks "4k3/8/8/8/8/8/4K3"`,
		"4k3/8/8/9/8/8/8/4K3 w - -":            `fen-rank-length "9"`,
		"4k3/8/8/8p/8/8/8/4K3 w - -":           `fen-rank-length "8p"`,
		"4k3/8/8/8/8/8/8/3DK3 w - -":           `fen-piece "D"`,
		"4k3/8/8/8/8/8/8/3.K3 w - -":           `fen-piece "."`,
		"4k3/8/8/8/8/8/8/4K3 x - -":            `fen-turn "x"`,
		"4k3/8/8/8/8/8/8/4K3 w K- -":           `fen-castling "K-"`,
		"4k3/8/8/8/8/8/8/4K3 w - e9":           `fen-en-passant "e9"`,
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":       `fen-counter "-1"`,
		"4k3/8/8/8/8/8/8/4K3 w - - 0 65536":    `fen-counter "65536"`,
		"8/8/8/8/8/8/8/8 w KQkq -":             "missing-king (white), missing-king (black)",
		"P3k3/8/8/8/8/8/8/K3K2p w - -":         "extra-king [a1 e1], pawn-on-back-rank [h1 a8]",
		"3k4/8/8/8/8/8/8/3R2K1 w - - 0 1":      "waiting-side-in-check [d1 d8]",
		"8/8/8/3kK3/8/8/8/8 b - - 0 1":         "kings-touch [d5 e5]",
		"4k3/8/8/8/8/8/8/4K3[Qn] w - - 0 1":    `fen-piece "["`,
		"4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+0 x": `fen-fields "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+0 x"`,
	} {
		_, err := chess.ParseFEN(fen)
		if _, typed := errors.AsType[*chess.PositionError](err); !typed || err.Error() != "chess: bad position: "+want {
			t.Errorf("%q: %v, want %s", fen, err, want)
		}
	}
}

func TestNotes(t *testing.T) {
	for _, c := range []struct {
		fen     string
		variant chess.Variant
		notes   string
		rights  string // the castling and en passant fields that remain
	}{
		{chess.Start().FEN(), chess.Standard, "[]", "KQkq -"},
		{"r3k3/8/8/8/8/8/8/R2K3R w KQkq - 0 1", chess.Standard, "[{castling-dropped [a1 h1 h8]}]", "q -"},
		{"4k3/8/8/3P4/8/8/8/4K3 w - c6 0 1", chess.Standard, "[{en-passant-dropped [c6]}]", "- -"},
		{"4k3/2p5/8/2pP4/8/8/8/4K3 w - c6 0 1", chess.Standard, "[{en-passant-dropped [c6]}]", "- -"},
		{"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", chess.Standard, "[]", "- -"},
		{"4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1", chess.Standard, "[]", "- e3"},
		{"rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - -", chess.Standard, "[{wrong-setup [d1 e1 d8 e8]}]", "- -"},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKBNR w KQkq -", chess.Standard, "[{wrong-setup [b1 c1]} {surplus-material [b1 f1]}]", "KQkq -"},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBRN b Qkq - 9 5", chess.Standard, "[]", "Qkq -"},
		{"rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq -", chess.Chess960, "[]", "KQkq -"},
		{"krbnqbnr/pppppppp/8/8/8/8/PPPPPPPP/KRBNQBNR w - -", chess.Chess960, "[{wrong-setup [a1 b1 h1 a8 b8 h8]}]", "- -"},
		{"rr2k1rr/8/8/8/8/8/8/RR2K1RR w HBga -", chess.Standard, "[]", "KBgq -"},
		{"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", chess.Standard, "[{surplus-material [a2 b2 c2 d2 e2 f2 g2 h2 a3]}]", "- -"},
		{"4k3/8/3N1N2/8/8/8/8/4K3 b - -", chess.Standard, "[{impossible-check [d6 f6]}]", "- -"},
	} {
		setup, _ := chess.ParseSetup(c.fen, c.variant)
		pos, err := setup.Position()
		var board, turn, castling, passed string
		_, _ = fmt.Sscan(pos.FEN(), &board, &turn, &castling, &passed)
		if got := fmt.Sprint(setup.Notes()); err != nil || got != c.notes || castling+" "+passed != c.rights {
			t.Errorf("%s: %v with notes %s (%v), want rights %s and notes %s", c.fen, pos, got, err, c.rights, c.notes)
		}
	}
}

func TestPositionsOfGamesReadBack(t *testing.T) {
	for _, pos := range randomPositions(60) {
		setup, _ := chess.ParseSetup(pos.FEN(), pos.Variant())
		if again, err := setup.Position(); again != pos || setup != pos.Setup() {
			t.Fatalf("%v reads back as %v (%v)", pos, again, err)
		}
		text, _ := pos.MarshalText()
		var again chess.Position
		if err := again.UnmarshalText(text); !again.Repeats(pos) || pos.CastlingRooks() != 0 && again != pos {
			t.Fatalf("%s reads back as %v (%v)", text, again, err)
		}
	}
}

func TestPastedFormsOfAFEN(t *testing.T) {
	const board = "8/8/4k3/8/4K3/4P3/8/8"
	for text, want := range map[string]string{
		board + "_b_-_-_0_54":           "b - - 0 54",
		board + "%20b%20-%20-%200%2054": "b - - 0 54",
		"https://example.org/analysis/standard/" + board + "_b_-_-_0_54?color=white#3":   "b - - 0 54",
		"https://example.org/a?fen=8%2F8%2F4k3%2F8%2F4K3%2F4P3%2F8%2F8+b+-+-+0+54&tab=x": "b - - 0 54",
		board + ` w - - bm Kd4; id "two; moves";`:                                        "w - - 0 1",
		board + " w - - bm Kd4":           "w - - 0 1",
		board + " w - - hmvc 7; fmvn 30;": "w - - 7 30",
		board + " w - - 3 9 ;D1 5 ;D2 30": "w - - 3 9",
		board + " w - - 3 9 acd 1;":       "w - - 3 9",
		board + " w - -;":                 "w - - 0 1",
		board + " w - - moves e4d4":       "",
		board + " w - - x 1":              "",
		board + " w - - 0":                "",
		board + " w - - hmvc x;":          "",
		"https://example.org/":            "",
	} {
		if pos, err := chess.ParseFEN(text); (err != nil) != (want == "") || err == nil && pos.FEN() != board+" "+want {
			t.Errorf("%s: got %v, %v", text, pos, err)
		}
	}
}

func TestStart960(t *testing.T) {
	arrays := map[chess.Position]bool{}
	for number := range 960 {
		pos, err := chess.Start960(number)
		if notes := pos.Setup().Notes(); err != nil || notes != nil || pos.CastlingRooks().Count() != 4 {
			t.Fatalf("%d: %v with %v (%v)", number, pos, notes, err)
		}
		arrays[pos] = true
	}
	if _, err := chess.Start960(960); len(arrays) != 960 || err == nil {
		t.Errorf("%d different arrays, and %v past the last", len(arrays), err)
	}
	for number, want := range map[int]string{0: "bbqnnrkr", 518: "rnbqkbnr", 959: "rkrnnqbb"} {
		if pos, _ := chess.Start960(number); pos.FEN()[:8] != want {
			t.Errorf("%d: %v, want %s", number, pos, want)
		}
	}
}

func TestCountersStopAtTheirLimit(t *testing.T) {
	pos := mustLine(t, "4k3/8/8/8/8/8/8/R3K3 b - - 65535 65535", "Kd8").Position()
	if pos.HalfMoveClock() != 65535 || pos.MoveNumber() != 65535 {
		t.Error(pos)
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, fen := range []string{kiwipete, enPassant, promoting, "rr2k1rr/8/8/8/8/8/8/RR2K1RR w HBga -", "k7/8/8/8/8/8/8/K7 w - - hmvc 3; id \"a\";", "http://a/k7/8/8/8/8/8/8/K7_w_-_-"} {
		f.Add(fen, false)
		f.Add(fen, true)
	}
	f.Fuzz(func(t *testing.T, fen string, chess960 bool) {
		variant := chess.Standard
		if chess960 {
			variant = chess.Chess960
		}
		setup, err := chess.ParseSetup(fen, variant)
		if err != nil {
			return
		}
		setup.Notes()
		pos, err := setup.Position()
		if err != nil {
			return
		}
		for _, m := range pos.LegalMoves() {
			next, err := pos.Play(m)
			if err != nil {
				t.Fatal(err)
			}
			setup, _ := chess.ParseSetup(next.FEN(), next.Variant())
			if again, err := setup.Position(); again != next {
				t.Fatalf("%v after %v reads back as %v (%v)", next, m, again, err)
			}
		}
	})
}
