package pgn

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/autrait/autrait/chess"
)

func readAll(t testing.TB, src io.Reader) (games []*Game) {
	t.Helper()
	for game, err := range NewReader(src).All() {
		if game == nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

func readText(t testing.TB, text string) []*Game {
	t.Helper()
	return readAll(t, strings.NewReader(text))
}

// moves returns the game's movetext on one line.
func moves(g *Game) string {
	_, text, _ := strings.Cut(g.String(), "\n\n")
	return strings.Join(strings.Fields(text), " ")
}

// readings lists texts and the movetext of their games, separated by " | ".
var readings = []struct{ name, text, want string }{
	{"empty", " \n\uFEFF\x1a", ""},
	{"no tags or result", "1.e4 e5 2.Nf3", "1. e4 e5 2. Nf3 *"},
	{"no numbers", "e4 e5 Nf3 1-0", "1. e4 e5 2. Nf3 1-0"},
	{"numbers without dots", "1 e4 e5 2 Nf3", "1. e4 e5 2. Nf3 *"},
	{"ellipsis", "1. e4 1… e5 2. Nf3 2. ... Nc6", "1. e4 e5 2. Nf3 Nc6 *"},
	{"figurines", "1. ♘f3 ♞f6", "1. Nf3 Nf6 *"},
	{"long algebraic", "1. e2–e4 d7-d5 2. e4×d5 Qd8xd5", "1. e4 d5 2. exd5 Qxd5 *"},
	{"uci", "e2e4 g8f6", "1. e4 Nf6 *"},
	{"castling", "1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4.0-0 O‑O 0-1", "1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O O-O 0-1"},
	{"en passant", "1. e4 a6 2. e5 d5 3. exd6 e.p.! b6", "1. e4 a6 2. e5 d5 3. exd6 $1 b6 *"},
	{"en passant in parentheses", "1. e4 a6 2. e5 d5 3. exd6 (e.p.)", "1. e4 a6 2. e5 d5 3. exd6 *"},
	{"promotion", `[FEN "8/4P3/8/8/8/8/k7/7K w - - 0 1"] 1. e8(Q) (1. e8N) (1. e8=R!)`, "1. e8=Q (1. e8=N) (1. e8=R $1) *"},
	{"draw offer", "1. e4 (=) e5 ½–½", "1. e4 {(=)} 1... e5 1/2-1/2"},
	{"spaced result", "1.\u00a0e4\u202fe5 1 – 0", "1. e4 e5 1-0"},
	{"padded result tag", "[Result \"½\x00\"] 1. e4", "1. e4 1/2-1/2"},
	{"every result ends a scoresheet", "e4 0.5-0.5\nd4 1\u00a0-\u00a00\nc4 0 : 1\nb4 1⁄2–1⁄2\na4 ½:½\nf4", "1. e4 1/2-1/2 | 1. d4 1-0 | 1. c4 0-1 | 1. b4 1/2-1/2 | 1. a4 1/2-1/2 | 1. f4 *"},
	{"half alone", "1. e4 ½\n1. d4 1/2", "1. e4 1/2-1/2 | 1. d4 1/2-1/2"},
	{"result touching mate", "1. f3 e5 2. g4 Qh4#0-1", "1. f3 e5 2. g4 Qh4# 0-1"},
	{"detached mate", "1. f3 e5 2. g4 Dh4 mat", "1. f3 e5 2. g4 Qh4# *"},
	{"glyphs", "1. e4!? e5 ?! 2. Nf3+- Nc6 ⩲ $146 3. Bb5$1 N", "1. e4 $5 e5 $6 2. Nf3 $18 Nc6 $14 $146 3. Bb5 $1 $146 *"},
	{"glyph before a move", "1. e4 ($142 1. d4)", "1. e4 (1. d4 $142) *"},
	{"null moves", "1. e4 -- 2. d4 Z0 3. c4 —", "1. e4 -- 2. d4 -- 3. c4 -- *"},
	{"comments keep their place", "{a} 1. e4 {b} {c} ({d} 1. d4 {e}) {f} (1. c4) e5", "{a} 1. e4 {b c} ({d} 1. d4 {e f}) (1. c4) 1... e5 *"},
	{"line comments", "1. e4 ; a { b\n%c\ne5", "1. e4 {a { b c} 1... e5 *"},
	{"empty variations", "1. e4 () ({only words}) e5", "1. e4 {only words} 1... e5 *"},
	{"result in a variation", "1. e4 (1. d4 1-0) e5 0-1", "1. e4 (1. d4 {1-0}) 1... e5 0-1"},
	{"result in a comment", "1. e4 {1-0\n\n[Event \"x\"]} e5", `1. e4 {1-0 [Event "x"]} 1... e5 *`},
	{"result from the tag", `[Result "½-½"] 1. e4`, "1. e4 1/2-1/2"},
	{"double forfeit", "[Result \"0-0\"]\n\n0-0\n", "*"},
	{"title", "Open 2024\n1. Runde, Dupont - Martin 1-0 ?\n\n[Event \"x\"]\n1. e4", "{Open 2024 1. Runde, Dupont - Martin 1-0 ?} 1. e4 *"},
	{"title with no tags", "Sicilian with 2. c3\n1. e4 c5", "{Sicilian with 2. c3} 1. e4 c5 *"},
	{"title between games", "1. e4 e5\n\nGame 2\n[Event \"x\"]\n1. d4", "1. e4 e5 * | {Game 2} 1. d4 *"},
	{"comments around a result", "1. e4 1-0 {a}\n{b}\n\n{c}\n[Event \"x\"] 1. d4 *\n\n{d}", "1. e4 {a b} 1-0 | {c} 1. d4 {d} *"},
	{"blank lines anywhere", "[Event \"x\"]\n\n[Site \"y\"]\n\n\n1. e4\n\ne5\n\n2. d4\n\n1-0", "1. e4 e5 2. d4 1-0"},
	{"no blank lines", `[Event "a"] 1. e4 1-0[Event "b"] 1. d4 [Event "c"] 1. c4`, "1. e4 1-0 | 1. d4 * | 1. c4 *"},
	{"tags alone", "[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4", "* | 1. e4 *"},
	{"scoresheets in a row", "1. e4 e5\n2. Cf3\n\n1. d4 d5\n2. c4\n1. c4", "1. e4 e5 2. Nf3 * | 1. d4 d5 2. c4 * | 1. c4 *"},
	{"short scoresheets in a row", "1. e4 e5\n\n1. d4\n\n1 c4 c5\n2 g3\n1) g3", "1. e4 e5 * | 1. d4 * | 1. c4 c5 2. g3 * | 1. g3 *"},
	{"first moves after blank lines", "1. e4\n\n(\n\n1. d4) ({or}\n\n1. c4)\n\n1... e5", "1. e4 (1. d4) ({or} 1. c4) 1... e5 *"},
	{"scoresheets in columns", "A - B\n1\te4\te5\n2\tCf3\n\n2e ronde\n1- d4 d5\n2- c4", "{A - B} 1. e4 e5 2. Nf3 * | {2e ronde} 1. d4 d5 2. c4 *"},
	{"numbers with a parenthesis", "1) e4 (1. d4) e5 2) Cf3", "1. e4 (1. d4) 1... e5 2. Nf3 *"},
	{"check after a glyph", "1. e4 d5 2. Bb5!+", "1. e4 d5 2. Bb5+ $1 *"},
	{"commas", "1. e4, e5, 2. Cf3!, Cc6", "1. e4 e5 2. Nf3 $1 Nc6 *"},
	{"spreadsheet", "N°;Blancs;Noirs\n1;e4;e5\n2;Cf3;\n;1/2-1/2;", "{N°;Blancs;Noirs} 1. e4 e5 2. Nf3 1/2-1/2"},
	{"spreadsheet with quotes", `"1","e4","e5"` + "\n" + `"2","Cf3","0,5-0,5"`, "1. e4 e5 2. Nf3 1/2-1/2"},
	{"semicolons", "1. e4 e5 ; 2. Cf3 Cc6; 3. Fb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"},
	{"dashes and strokes", "A - B, 12/03\n1 - e4 - e5\n2/ Cf3 / Cc6\n3: Fb5 | 1 - 0", "{A - B, 12/03} 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"},
	{"a phone's full stops", "E4. E5. Cf3. Cc6. Fb5. A6. 0-0.", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O *"},
	{"castling with no dash", "e4 e5 cf3 cf6 fc4 fc5 00 oo", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O *"},
	{"colons", "1. e4 d5 2. e:d5 Dd5: 3. Sc3 Dg2:? 1:0", "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxg2 $2 1-0"},
	{"forfeit", "[Result \"+/-\"]\n\n+/-\n", "*"},
	{"odd result after moves", "[Result \"1/2-0\"] 1. e4 1/2-0", "1. e4 *"},
	{"double loss is no castling", `[Result "0-0"] 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 0-0`, "1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 *"},
	{"FEN above the moves", "Exercise\nFEN : 4k3/8/8/8/8/8/4P3/4K3 b - - 0 9\n9... Kd7 10. e4", "{Exercise} 9... Kd7 10. e4 *"},
	{"FEN below the tags", "[Event \"x\"]\n4k3/8/8/8/8/8/4P3/4K3 b - -\n1... Kd7", "1... Kd7 *"},
	{"FENs with titles", "One\n4k3/8/8/8/8/8/4P3/4K3 w - -\n\nTwo\n4k3/8/8/8/8/8/4P3/4K3 b - -", "{One} * | {Two} *"},
	{"FENs in a row", "4k3/8/8/8/8/8/4P3/4K3 w - -\n4k3/8/8/8/8/8/4P3/4K3 b - -\nKd7", "* | 1... Kd7 *"},
	{"EPD", "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"a\";\n4k3/8/8/8/8/8/4P3/4K3 b - - fmvn 9;\nKd7", `{bm e4; id "a";} * | {fmvn 9;} 9... Kd7 *`},
	{"FENs from addresses", "4k3/8/8/8/8/8/4P3/4K3_b_-_-_0_5\nKd7\n\nhttps://example.org/editor/4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_7?a=b\ne4", "5... Kd7 * | 7. e4 *"},
	{"line comment in a word processor", "1. e4 ; a\u2028e5 ; b\v2. d4", "1. e4 {a} 1... e5 {b} 2. d4 *"},
	{"analysis in comments", "1. e4 ; 1. d4 too\ne5 {a {b} 2. d4", "1. e4 {1. d4 too} 1... e5 {a {b} 2. d4 *"},
	{"joined files", "\uFEFF1. e4 *\x1a\uFEFF[Event \"b\"] 1. d4 *", "1. e4 * | 1. d4 *"},
	{"chess960", `[Variant "fischerandom"][FEN "4k3/8/8/8/8/8/8/1R3KR1 w KQ - 0 1"] 1. O-O-O`, "1. O-O-O *"},
	{"black starts", `[FEN "4k3/7r/8/8/8/8/8/4K3 b - - 0 9"] 31... Rh1+ 32. Ke2`, "31... Rh1+ 32. Ke2 *"},
	{"commands after a variation", "1. e4 (1. d4) {quiet [%clk 0:01:00]} e5", "1. e4 {[%clk 0:01:00]} (1. d4 {quiet}) 1... e5 *"},
	{"fragment", `[FEN "4k3/7r/8/8/8/8/8/4K3 w - - 0 1"] 31. Ke2 {not 31. Kd1} Rh2+`, "31. Ke2 {not 31. Kd1} 31... Rh2+ *"},
	{"FEN with no en passant field", `[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w Q"] 1. O-O-O`, "1. O-O-O *"},
	{"FEN with one counter", `[FEN "6k1/5ppp/8/8/8/8/8/R3K3 b - - 3"] Kf8`, "1... Kf8 *"},
	{"odds", `[Variant "Odds Chess"] 1. e4`, "1. e4 *"},
	{"FEN tags in a row", "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - -\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - -\"]\nKd7", "* | 1... Kd7 *"},
	{"tags with no blank line", "[Event \"a\"]\n[White \"x\"]\n[Event \"b\"]\n[Site \"s\"]\n[White \"y\"]\n1. e4", "* | 1. e4 *"},
	{"continuation at the end", "1. e4 e5 2. Nf3 (2... Nc6 3. Nc3) (2. Nc3)", "1. e4 e5 2. Nf3 (2. Nf3 Nc6 3. Nc3) (2. Nc3) *"},
	{"continuation in the middle", "1. e4 (1. ... c5) (1... e6) e5 ({or} 2. d4) 2. Nf3 (2. c3)", "1. e4 e5 (1... c5) (1... e6) 2. Nf3 ({or} 2. d4) (2. c3) *"},
	{"continuation in a variation", "1. e4 (1. d4 (1... d5)) e5", "1. e4 (1. d4 (1. d4 d5)) 1... e5 *"},
	{"two columns", "1. e4 e5      4. Ba4 Nf6\n2. Nf3 Nc6    5. O-O Be7\n3. Bb5 a6     6. Re1 b5\n1-0", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 1-0"},
	{"result in the right-hand column", "1\te4\te5\t4\tDxf7#\t1-0\n2\tFc4\tCc6\t5\n3\tDh5\tCf6 {?}\t6\n\n1. d4", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {?} 4. Qxf7# 1-0 | 1. d4 *"},
	{"forum", "[pgn]\n[Event \"x\"]\n\n1. e4 0-1\n[/pgn]\n\nAnother\n[PGN height=3]1. d4[/PGN]", "1. e4 0-1 | {Another} 1. d4 *"},
	{"chat", "```pgn\n1. e4 *\n```\n", "1. e4 *"},
	{"glued novelty", "1. Nf3N e5TN 2. Rg1!N Bb4N 3. c3 Bxc3 4. a3 Bxd2+N", "1. Nf3 $146 e5 $146 2. Rg1 $1 $146 Bb4 $146 3. c3 Bxc3 4. a3 Bxd2+ $146 *"},
	{"lower case", "1. e4 e5 2. cf3 cc6 3. fb5 a6 4. 0-0", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O *"},
	{"capitals", "1. E4 E5 2. NF3 NC6 3. NXE5", "1. e4 e5 2. Nf3 Nc6 3. Nxe5 *"},
	{"a phone's capitals", "1. E4 e5 2. Cf3 cc6 3. D4 exd4", "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 *"},
	{"resignation", "1. e4 e5 Les Noirs abandonnent.", "1. e4 e5 {Les Noirs abandonnent.} 1-0"},
	{"resignation of the side to move", "1. e4 e5 2. resigns", "1. e4 e5 {resigns} 0-1"},
	{"resignation and its result", "1. e4 abandon 0-1", "1. e4 {abandon} 0-1"},
	{"outcomes in words", "1. e4\n\nWhite wins on time\n\n1. d4 Nulle par accord mutuel\n\n1. c4 abandon des Blancs", "1. e4 {White wins on time} 1-0 | 1. d4 {Nulle par accord mutuel} 1/2-1/2 | 1. c4 {abandon des Blancs} 0-1"},
	{"double loss after mate", "1. f3 e5 2. g4 Qh4# 0-0", "1. f3 e5 2. g4 Qh4# *"},
}

func TestReadings(t *testing.T) {
	for _, test := range readings {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			for _, game := range readText(t, test.text) {
				if len(game.Errors)+len(game.Warnings) > 0 {
					t.Errorf("errors %v, warnings %v", game.Errors, game.Warnings)
				}
				got = append(got, moves(game))
			}
			if got := strings.Join(got, " | "); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestTags(t *testing.T) {
	for text, want := range map[string]string{
		`[Event "a \"b\" \\ [c]"]`:  `a "b" \ [c]`,
		`[ event  "a" ]`:            "a",
		`[Event "the "A" group"]`:   `the "A" group`,
		`[Event "C:\games\"]`:       `C:\games\`,
		`[Event "a\"] b"]`:          `a"] b`,
		`[Event “l’été”]`:           "l’été",
		"[Event «\u00a0été\u00a0»]": "été",
		`[Event "«a»] b"]`:          "«a»] b",
		`[Site “a”] [Event "b"]`:    "b",
	} {
		game := readText(t, text)[0]
		if got := game.Tags.Get("Event"); got != want || len(game.Errors) > 0 {
			t.Errorf("%s: got %q, %v; want %q", text, got, game.Errors, want)
		}
	}
}

func TestDamagedTagsAreMended(t *testing.T) {
	for _, tag := range []string{`[Event a b]`, `[Event "a b]`, `[Event a b"]`, `[Event 'a b']`, `[Event "a b"`, `Event "a b"]`, "[Event \"a\nb\"]", "[Event \"a b\r\"]"} {
		for _, before := range []string{"1. d4 1-0\n\n", "1. d4\n\n", "1. d4 *\nA title\n"} {
			games := readText(t, before+tag+"\n[Site \"s\"]\n\n1. e4 *")
			game := games[len(games)-1]
			if len(games) != 2 || game.Tags.Get("Event") != "a b" || len(game.Tags) != 2 || len(game.Errors)+len(games[0].Errors) > 0 ||
				len(game.Warnings) != 1 || game.Warnings[0].Err != ErrMendedTag {
				t.Errorf("%q: got %v, %v", before+tag, games, game.Errors)
			}
		}
	}
}

func TestWhatIsNoTextEndsTheFile(t *testing.T) {
	for text, want := range map[string]error{
		"\x1f\x8b\x08\x00": ErrCompressed,
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x40": ErrNotText,
		"e4 e5 *" + strings.Repeat("\x00", 500):               nil,
		"\x01\x02\x03\x04\x05\n[Event \"x\"]\n1. e4 *":        nil,
	} {
		if game, err := NewReader(strings.NewReader(text)).Read(); (game == nil) != (want != nil) || want != nil && !errors.Is(err, want) {
			t.Errorf("%q: got %v, %v", text, game, err)
		}
	}
}

var faults = []struct {
	text             string
	cause            error
	line, ply, plies int
}{
	{"1. e4 e5\n2. Ke3", chess.WrongShape, 2, 3, 2},
	{"1. d4 d5 2. Nf3 a6 3. Nd2", chess.Ambiguous, 1, 5, 4},
	{"1. e4 {a\nb} oops e5", chess.Unreadable, 2, 2, 1},
	{"1. e4 (1. e5 d5 (1... d6)) e5 2. d4", chess.WrongShape, 1, 1, 3},
	{"1. e4 e5 1500 2. d4", ErrToken, 1, 3, 2},
	{"1. e4 e5 2. N f3", ErrToken, 1, 3, 2},
	{"1. e4 =====", chess.Unreadable, 1, 2, 1},
	{"1. e4 e5 3) d4", ErrToken, 1, 3, 2},
	{"1. e4 $256", ErrToken, 1, 2, 1},
	{"1. e4 ) e5", ErrToken, 1, 2, 1},
	{"1. e4 e.p.", chess.Unreadable, 1, 2, 1},
	{"1. e4 {a {b} c} e5", ErrUnopenedComment, 1, 2, 1},
	{"[Event \"x\"]\n[Site \"a\n[Round \"1\"]\n1. e4", ErrTag, 2, 0, 1},
	{"1. e4 draw e5", chess.Unreadable, 1, 2, 1},
	{"1. e4 checkmate", chess.Unreadable, 1, 2, 1},
	{"1. Nf3 d5 2. Rg1=N", chess.PromotionInvalid, 1, 3, 2},
	{"1. e4 e5 2. Fc4 Cc6 3. cf3", chess.WrongShape, 1, 5, 4},
	{"1. e4 e5   3. Bb5 a6\n2. Nf3 Nc6   4. Bb6", chess.WrongShape, 2, 7, 6},
	{"[Event \"x\"]<br />[Site \"a\"] 1. e4", ErrTag, 1, 0, 1},
	{"1. e4 e5 1-0 2. d4", ErrToken, 1, 0, 2},
	{"1. e4 e5\n\n2. Nf9", chess.Unreadable, 3, 3, 2},
	{"1. e4 e5\n\nNf9", chess.Unreadable, 3, 3, 2},
	{"1. e9 e5", chess.Unreadable, 1, 1, 0},
	{"1. e4\n{open\n", ErrUnclosedComment, 2, 2, 1},
	{"1. e4\n(1. d4 d5\n*", ErrUnclosedVariation, 2, 1, 1},
	{"(1. d4) 1. e4", ErrStrayVariation, 1, 1, 0},
	{"1. e4 d5 2. Bb5+ --", ErrNullInCheck, 1, 4, 3},
	{"[Event \"x\"]\n[Round]\n1. e4", ErrTag, 2, 0, 1},
	{"[Event \"x\"]\n[Variant \"Atomic\"]\n1. e4", ErrVariant, 2, 0, 0},
	{"1. d4 d5 2. Pf3 Dd6", ErrAmbiguousNotation, 1, 3, 2},
}

func TestFaultsAreReportedAndTheNextGameIsRead(t *testing.T) {
	for _, test := range faults {
		games := readText(t, test.text+"\n\n[Event \"next\"]\n\n1. c4 {fine} *")
		if len(games) != 2 || len(games[0].Errors) == 0 || moves(games[1]) != "1. c4 {fine} *" {
			t.Errorf("%q: got %v", test.text, games)
			continue
		}
		got := games[0].Errors[0]
		if !errors.Is(got, test.cause) || got.Line != test.line || got.Ply != test.ply || len(games[0].Main.Nodes) != test.plies {
			t.Errorf("%q: got %v, ply %d, after %d plies", test.text, got, got.Ply, len(games[0].Main.Nodes))
		}
	}
}

func TestAGameWithNoMovesKeepsItsOwnTags(t *testing.T) {
	for _, next := range []string{"[Event \"x\"]\n[White \"c\"]", "[Round \"2\"]\n[Black \"d\"]\n[White \"c\"]"} {
		games := readText(t, "[White \"a\"]\n[Black \"b\"]\n\n"+next+"\n\n1. e4 *")
		if len(games) != 2 || len(games[0].Tags) != 2 || games[1].Tags.Get("White") != "c" {
			t.Errorf("got %v", games)
		}
	}
}

func TestAnUnclosedVariationSwallowsNoScoresheet(t *testing.T) {
	games := readText(t, "1. e4 (1. d4 e5\n\n1. c4 *")
	if len(games) != 2 || !errors.Is(games[0].Errors[0], ErrUnclosedVariation) || moves(games[1]) != "1. c4 *" {
		t.Errorf("got %v", games)
	}
}

func TestBadPosition(t *testing.T) {
	_, err := NewReader(strings.NewReader("[Event \"x\"]\n[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n*")).Read()
	if _, ok := errors.AsType[*chess.PositionError](err); !ok || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v", err)
	}
}

func TestAMistypedFENLineIsNoTitle(t *testing.T) {
	_, err := NewReader(strings.NewReader("4k3/8/8/8/4P3/4K3 w - - 0 1\n1. e4")).Read()
	if _, ok := errors.AsType[*chess.PositionError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]error{
		`[Result "1-0"] 1. e4 0-1`:              ErrResultMismatch,
		"1. e4 e5 3. Nf3 Nc6 4. d4":             ErrMoveNumber,
		"1 e4 e5 2 h3 ? 3 a6":                   ErrMoveNumber,
		"1. e4 e5 2... Nf3":                     ErrMoveNumber,
		"1. e4 e5 2. d4 (5. d3)":                ErrMoveNumber,
		`[A "b"] 1. e4 e5; 2. Cf3 Cc6; 3. Fb5`:  ErrMovesInComment,
		"1. e4 {open e5 2. Nf3 {good} 1-0":      ErrMovesInComment,
		"[Result \"1-0\"] 1. e4 e5 2.\n\n":      ErrCutShort,
		"1. e4 1-0\n\nRegards,\n-- \nJean\n":    ErrTrailingText,
		"1. e4 *\n=========\n":                  ErrTrailingText,
		"2. Nf3":                                ErrMoveNumber,
		`[A ""][White "a"][White "b"]*`:         ErrRepeatedTag,
		`[Result "1-0"] 1. e4 White resigns`:    ErrResultMismatch,
		`[FEN "6k1/8/8/8/8/8/8/R3K3"] 1... Kf8`: ErrShortFEN,
		`[FEN "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"] 1. O-O O-O`: ErrAssumedChess960,
		"1. d4 nf6 2. nc3 e6 3. bd2 bb4 4. a3 bxc3 5. bxc3":                           ErrAssumedCase,
		"[Event \"a\"]\n[White \"b\"]\n[Event \"c\"]\n\n1. e4":                        ErrRepeatedTag,
		strings.Repeat("[Annotator \"a\"]\n[Annotator \"b\"]\n", 499) + "1. e4":       ErrRepeatedTag,
		rookOrKing: ErrAssumedNotation,
	} {
		games := readText(t, text)
		game := games[0]
		if len(games) != 1 || len(game.Errors) > 0 || len(game.Warnings) != 1 || !errors.Is(game.Warnings[0], want) {
			t.Errorf("%s: errors %v, warnings %v", text, game.Errors, game.Warnings)
		}
	}
}

// rookOrKing is legal in English and in French, and is not the same game.
const rookOrKing = `[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Rd1 * `

func TestNotationIsSettledForEachGame(t *testing.T) {
	const french, english, german, pawns = "1. Cf3 d5 2. e3 Ff5 *\n", "1. Nf3 *\n", "1. Sf3 *\n", "1. e4 *\n"
	for _, test := range []struct{ text, want string }{
		{french + english + german, "fr en de"},
		{"1. e4 e5 2. Ac4 *\n1. e4 e5 2. Bc4 Cc6 *\n1. Pc3 d5 2. Pb5 Dd7", "es pt nl"},
		{"1. e4 e5 2. Re2 *", "fr"},
		{rookOrKing, "en"},
		{french + rookOrKing, "fr fr"},
		{"1.\tCf3 d5 2.\te3\tFf5 *\n" + rookOrKing, "fr fr"},
		{french + pawns + rookOrKing, "fr fr fr"},
		{french + german + rookOrKing, "fr de fr"},
		{french + english + rookOrKing, "fr en en"},
		{english + french + rookOrKing, "en fr fr"},
		{"1. e4 e5 (1... Cf6) *", "fr"},
		{"1. Pc3 d5 2. Pb5 *\n1. d4 d5 2. Pf3 Dd6", "nl nl"},
		// Where none fits, the one that reads furthest, then that knows most letters.
		{"1. Cf3 Cf6 2. Fc4 *", "fr"},
		{"1. d4 Nf6 2. Sf3 *", "en"},
		{"1. e4 e5 2. Lc5 Sc6 *", "de"},
		{"1. e5 Cf6 2. Fc4 *", "fr"},
		{"1. e4 (1. e5) e5 2. Cf3 *", "fr"},
		{"1. Cf3 Cf6 2. Fc4 *\n" + rookOrKing, "fr fr"},
	} {
		var got []string
		for _, game := range readText(t, test.text) {
			got = append(got, game.Notation.String())
		}
		if got := strings.Join(got, " "); got != test.want {
			t.Errorf("%q: got %s, want %s", test.text, got, test.want)
		}
	}
}

func TestGivenNotationIsTheOnlyOne(t *testing.T) {
	reader := NewReader(strings.NewReader(rookOrKing + "\n1. Nf3"))
	reader.Notations = []chess.Notation{chess.French}
	if game, err := reader.Read(); err != nil || moves(game) != "1. Kd1 *" {
		t.Errorf("got %v, %v", game, err)
	}
	if _, err := reader.Read(); !errors.Is(err, chess.Unreadable) {
		t.Errorf("got %v", err)
	}
}

func TestEncodingsAndLineEnds(t *testing.T) {
	const text = "[Event \"Cœur d’été\"]\n\n1. e4 {é}\n1… e5 ½–½\n"
	for name, charset := range map[string]encoding.Encoding{
		"utf-8": unicode.UTF8, "utf-8 with mark": unicode.UTF8BOM, "windows-1252": charmap.Windows1252,
		"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "bare utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"utf-16be": unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "bare utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			stored, err := charset.NewEncoder().String(strings.ReplaceAll(text, "\n", end))
			if err != nil {
				t.Fatal(err)
			}
			for _, src := range []io.Reader{strings.NewReader(stored), iotest.OneByteReader(strings.NewReader(stored))} {
				game := readAll(t, src)[0]
				if game.Tags.Get("Event") != "Cœur d’été" || moves(game) != "1. e4 {é} 1... e5 1/2-1/2" || game.Main.Nodes[1].Line != 4 {
					t.Errorf("%s, %q: got %v", name, end, game)
				}
			}
		}
	}
}

func TestEncodingsMayBeMixed(t *testing.T) {
	for _, game := range readText(t, "[Event \"\xe9\"] *\n[Event \"é\"] *\n") {
		if got := game.Tags.Get("Event"); got != "é" {
			t.Errorf("got %q", got)
		}
	}
}

// The games are of every length, so that the buffers end at every kind of place.
func TestLongFilesAreCutAsShortOnesAre(t *testing.T) {
	var file strings.Builder
	var want []string
	for i := range 1500 {
		comment := strings.Repeat("é", i%97+1+40_000*(i/1499))
		fmt.Fprintf(&file, "Board %d\r\n[Event \"x\"]\r\n\r\n1. e4 {%s} 1-0\r\n{end}\r\n\r\n", i, comment)
		want = append(want, fmt.Sprintf("{Board %d} 1. e4 {%s end} 1-0", i, comment))
	}
	games := readText(t, file.String())
	if !slices.EqualFunc(games, want, func(g *Game, want string) bool { return moves(g) == want }) {
		t.Errorf("got %d games, which differ from the %d written", len(games), len(want))
	}
	if got := games[1499].Main.Nodes[0].Line; got != 1499*6+4 {
		t.Errorf("last move on line %d", got)
	}
}

func TestLimits(t *testing.T) {
	for name, text := range map[string]string{
		"word":                      "1. e4 " + strings.Repeat("a", maxWordSize+1),
		"comment":                   "1. e4 {" + strings.Repeat("a", maxTextSize) + "}",
		"tag":                       `[Site "` + strings.Repeat("a", maxTextSize) + "\"]\n*",
		"tags":                      strings.Repeat("[Site \"a\"]\n", maxTags) + "*",
		"depth":                     "1. e4 " + strings.Repeat("(1. d4 ", maxDepth+1),
		"depth of bare parentheses": strings.Repeat("(", 100_000),
		"moves":                     strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", maxNodes/4+1),
		"tokens":                    "1. e4 " + strings.Repeat("{}", maxTokens),
		"size":                      strings.Repeat("{"+strings.Repeat("é", 500)+"}\n", maxGameSize/900),
	} {
		t.Run(name, func(t *testing.T) {
			file := "[Event \"big\"]\n" + text + "\n\n[Event \"next\"]\n1. c4 *"
			games := readText(t, file)
			tooLarge := func(e *ParseError) bool { return e.Err == ErrTooLarge && e.Limit.Name == strings.Fields(name)[0] }
			if len(games) != 2 || !slices.ContainsFunc(games[0].Errors, tooLarge) || moves(games[1]) != "1. c4 *" {
				t.Errorf("got %d games, the first with %v", len(games), games[0].Errors)
			}
			checkNothingIsDropped(t, file)
		})
	}
}

func TestReadErrorEndsTheFile(t *testing.T) {
	broken := errors.New("broken")
	reader := NewReader(io.MultiReader(strings.NewReader("[Event \"a\"]\n1. e4 *\n\n[Event \"b\"]\n1. d4"), iotest.ErrReader(broken)))
	if _, err := reader.Read(); err != nil {
		t.Fatal(err)
	}
	if game, err := reader.Read(); game != nil || err != broken {
		t.Errorf("got %v, %v", game, err)
	}
}

func TestReusedGamesAllocateNothing(t *testing.T) {
	parser := Parser{ReuseGame: true}
	record := Record{Text: "[Event \"x\"]\n[Result \"1-0\"]\n\n1. e4 {[%clk 0:03:00]} e5 2. Nf3 {a} {b} (2. d4 d5) Nc6 3. Bb5 a6 4. O-O 1-0"}
	if n := testing.AllocsPerRun(10, func() { parser.Parse(record) }); n > 0 {
		t.Errorf("%v allocations a game", n)
	}
}
