package chess_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

const (
	italian      = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"
	promoting    = "2r4k/1P6/8/8/8/8/8/4K3 w - - 0 1"
	enPassant    = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	pawnOrBishop = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
)

// Each reading is a move in UCI, or the reason why there is none.
var readings = []struct {
	fen      string
	notation chess.Notation
	texts    string // separated by |
	typed    string
	recorded string // if it differs
}{
	{"", chess.English, "Nf3|Ng1f3|Ng1-f3|Ng1–f3|g1f3|g1-f3|g1 f3|Ngf3|N1f3|N-f3|♘f3|♞f3|nf3| Nf3!? |Nf3+", "g1f3", ""},
	{"", chess.English, "NF3|G1F3", "g1f3", "unreadable"},
	{"", chess.English, "e4|Pe4|e2-e4|♙e4|♟️e4|Pe2e4", "e2e4", ""},
	{"", chess.English, "B4", "b2b4", "unreadable"},
	{"", chess.English, "B2B4|B2-B4", "b2b4", "unreadable"},
	{"", chess.English, "|hello|e9|i4|e|4|N|Nf|xe4|ee4|2e4|e4e|Ng1f3f4|O|O-O-O-O|O--O|-e4|Cf3|e4 e5 Nf3|--|0000", "unreadable", ""},
	{"", chess.French, "Cf3|Cg1-f3|♘f3|g1f3", "g1f3", ""},
	{"", chess.French, "cf3", "g1f3", "wrong-shape"},
	{"", chess.French, "Nf3", "unreadable", ""},
	{"", chess.German, "Sf3|sf3", "g1f3", ""},
	{"", chess.Dutch, "Pf3", "g1f3", ""},
	{"", chess.English, "Pf3", "f2f3", ""},
	{italian, chess.English, "O-O|0-0|o-o|OO|00|0–0|O‑O+|e1g1|e1h1|Ke1-g1", "e1g1", ""},
	{italian, chess.English, "Kg1", "wrong-shape", ""},
	{italian, chess.English, "Bxf7+|Bf7|B:f7|B×f7|Bc4xf7|Bxf7++", "c4f7", ""},
	{italian, chess.English, "bb5|bc4b5", "c4b5", "unreadable"},
	{italian, chess.English, "Rf1", "h1f1", ""},
	{italian, chess.French, "Rf1|rf1", "e1f1", ""},
	{italian, chess.Spanish, "Ab5", "c4b5", ""},
	{italian, chess.Italian, "De2", "d1e2", ""},
	{italian, chess.Portuguese, "Bb5", "c4b5", ""},
	{italian, chess.English, "Nc4b5", "no-piece", ""},
	{promoting, chess.English, "b8=Q|b8Q|b8q|b8(Q)|b8/Q|b8=♕|b7b8q|b7-b8=Q", "b7b8q", ""},
	{promoting, chess.French, "b8D|b8=D|b7b8q|b7b8d", "b7b8q", ""},
	{promoting, chess.French, "b7b8r|b8T", "b7b8r", ""},
	{promoting, chess.French, "b8R", "promotion-invalid", ""},
	{promoting, chess.Dutch, "bc8P|bxc8=P|b7c8p", "b7c8n", ""},
	{promoting, chess.English, "b8|bxc8|b7b8", "promotion-missing", ""},
	{promoting, chess.English, "b8K|b8=P|Ke2Q", "promotion-invalid", ""},
	{promoting, chess.English, "b8=|b8=X|b8(Q|b8Q)|b8D", "unreadable", ""},
	{enPassant, chess.English, "exd6|ed6|exd6 e.p.|exd6e.p.|exd6ep|exd6+ e.p.|e5d6|Pxd6", "e5d6", ""},
	{pawnOrBishop, chess.English, "bxc3|bc3", "b2c3", ""},
	{pawnOrBishop, chess.English, "Bxc3|Bc3", "d2c3", ""},
	{pawnOrBishop, chess.English, "be3", "d2e3", "wrong-shape"},
	{"4k3/8/8/8/4p3/3P4/4Q3/4K3 w - - 0 1", chess.French, "dxe4|de4", "d3e4", ""},
	// A pawn's move that is illegal is never silently given to a piece.
	{"3rk3/8/8/8/4p3/3P4/4Q3/3K4 w - - 0 1", chess.French, "dxe4|de4", "pinned", ""},
	{"k7/8/8/3Pp3/8/7Q/8/4K3 w - - 0 1", chess.French, "dxe6", "pawn-needs-capture", ""},
	{"k7/8/8/3Pp3/8/7Q/8/4K3 w - - 0 1", chess.French, "de6", "h3e6", "pawn-needs-capture"},
	// A capital is never silently taken for the file of a pawn.
	{"4k3/8/8/8/3p4/2P5/8/4K3 w - - 0 1", chess.English, "Cxd4", "unreadable", ""},
	{"4k3/8/8/8/3p4/2P5/8/4K3 w - - 0 1", chess.French, "Cxd4", "no-piece", ""},
	{"4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1", chess.English, "Nd2|N1d2", "ambiguous", ""},
	{"4r1k1/8/8/8/8/4N3/1N6/4K3 w - - 0 1", chess.English, "Nc4|Nbc4", "b2c4", ""},
}

func reading(m chess.Move, err error) string {
	if refusal, ok := errors.AsType[*chess.MoveError](err); ok {
		return string(refusal.Reason)
	}
	return m.String()
}

func TestReadings(t *testing.T) {
	for _, c := range readings {
		pos := mustFEN(t, c.fen)
		if c.recorded == "" {
			c.recorded = c.typed
		}
		for text := range strings.SplitSeq(c.texts, "|") {
			if got := reading(pos.ParseMove(text, c.notation)); got != c.typed {
				t.Errorf("ParseMove(%q, %v) gives %s, want %s", text, c.notation, got, c.typed)
			}
			if got := reading(pos.ParseSAN(text, c.notation)); got != c.recorded {
				t.Errorf("ParseSAN(%q, %v) gives %s, want %s", text, c.notation, got, c.recorded)
			}
		}
	}
}

func TestParseUCITakesNothingElse(t *testing.T) {
	for _, text := range []string{"e4", "e2-e4", "e2xe4", "Nf3", "E2E4", "e2e4 ", "e2e4+", "0000", ""} {
		if got := reading(chess.Start().ParseUCI(text)); got != "unreadable" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestSAN(t *testing.T) {
	for _, c := range []struct{ fen, uci, san, french string }{
		{italian, "e1g1", "O-O", "O-O"},
		{italian, "c4f7", "Bxf7+", "Fxf7+"},
		{promoting, "b7c8q", "bxc8=Q+", "bxc8=D+"},
		{enPassant, "e5d6", "exd6", "exd6"},
		{"k7/8/1K6/8/8/8/8/6R1 w - - 0 1", "g1g8", "Rg8#", "Tg8#"},
		{"8/7k/8/8/Q7/8/8/Q2Q1K2 w - - 0 1", "a1d4", "Qa1d4", "Da1d4"},
		{"8/7k/8/8/Q7/8/8/Q2Q1K2 w - - 0 1", "a4d4", "Q4d4", "D4d4"},
		{"8/7k/8/8/Q7/8/8/Q2Q1K2 w - - 0 1", "d1d4", "Qdd4", "Ddd4"},
		{"4r1k1/8/8/8/8/4N3/1N6/4K3 w - - 0 1", "b2c4", "Nc4", "Cc4"},
	} {
		pos := mustFEN(t, c.fen)
		m, err := pos.ParseUCI(c.uci)
		if err != nil || pos.SAN(m) != c.san || pos.LocalSAN(m, chess.French) != c.french {
			t.Errorf("%s: %s and %s (%v), want %s and %s", c.uci, pos.SAN(m), pos.LocalSAN(m, chess.French), err, c.san, c.french)
		}
	}
}

func TestEveryWrittenMoveReadsBack(t *testing.T) {
	notations := chess.Notations()
	for i, pos := range randomPositions(30) {
		n := notations[i%len(notations)]
		for _, m := range pos.LegalMoves() {
			for _, text := range []string{pos.LocalSAN(m, n), pos.UCI(m)} {
				typed, _ := pos.ParseMove(text, n)
				if recorded, err := pos.ParseSAN(text, n); typed != m || recorded != m {
					t.Fatalf("%v: %q in %v gives %v and %v (%v)", pos, text, n, typed, recorded, err)
				}
			}
			if again, err := pos.ParseUCI(pos.UCI(m)); again != m {
				t.Fatalf("%v: %s gives %v (%v)", pos, pos.UCI(m), again, err)
			}
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for i, c := range readings {
		for text := range strings.SplitSeq(c.texts, "|") {
			f.Add(text, uint16(i), uint8(c.notation))
		}
	}
	positions := randomPositions(6)
	f.Fuzz(func(t *testing.T, text string, index uint16, notation uint8) {
		pos, n := positions[int(index)%len(positions)], chess.Notation(notation)
		uci := func(text string, _ chess.Notation) (chess.Move, error) { return pos.ParseUCI(text) }
		for _, parse := range []func(string, chess.Notation) (chess.Move, error){pos.ParseMove, pos.ParseSAN, uci} {
			if m, err := parse(text, n); err == nil && !pos.IsLegal(m) {
				t.Fatalf("%v: read the illegal %v", pos, m)
			} else if err != nil && (refusalOf(t, err).Text != text || !m.IsZero()) {
				t.Fatalf("%v: %v with %v", pos, m, err)
			}
		}
	})
}
