package audit

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/pgn"
)

func judge(t *testing.T, lang i18n.Lang, text string) Report {
	t.Helper()
	game, err := pgn.NewReader(strings.NewReader(text)).Read()
	if game == nil {
		t.Fatal(err)
	}
	return Judge(lang, game, 1)
}

func from(fen, moves string) string { return `[FEN "` + fen + `"] ` + moves }

func TestFindings(t *testing.T) {
	shuffle := func(times int) string { return strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", times) }
	for text, want := range map[string]string{
		"1. f3 e5 2. g4 Qh4# 0-1":                                           "",
		"1. f3 e5 2. g4 Qh4# *":                                             "",
		"1. f3 e5 2. g4 Qh4# 1-0":                                           "result-contradicts-board 4",
		`[Result "0-1"] 1. f3 e5 2. g4 Qh4# 1-0`:                            "result-mismatch 0, result-contradicts-board 4",
		"1. f3 e5 2. g4 Qh4# 3. a3 1-0":                                     "illegal-move 5 game-over",
		"1. d4 d5 2. Nf3 a6 3. Nd2":                                         "ambiguous-move 5 ambiguous",
		"1. e4 d5 2. e5 f5 3. a3 a6 4. exf6":                                "illegal-move 7 en-passant-expired",
		"e4 d5 e5 a6 (f5 a3 a6 exf6)":                                       "illegal-move 7 en-passant-expired",
		`[Result "0-0"] 1. f3 e5 2. g4 Qh4# 0-0`:                            "odd-result 4",
		`[Result "0-0"] 1. f3 e5 0-0`:                                       "",
		"[Round 3] 1. e4":                                                   "malformed-tag 0",
		from("k7/8/8/8/8/8/8/K6R w", "*"):                                   "short-fen 0",
		from("nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq -", "O-O"): "chess960-assumed 0",
		"d4 nf6 nc3 e6 bd2 bb4 a3 bxc3 bxc3":                                "case-assumed 9",
		"1. e4 oops":                                                        "unreadable 2",
		"1. e4 {a {b} c}":                                                   "unreadable 2",
		"1. e4 )":                                                           "unreadable 2",
		"1. e4 {\xd5\xee\xf0\xee\xf8\xee}":                                  "encoding-assumed 0",
		"[A \"b\"] 1. e4; e5":                                               "moves-in-comment 2",
		"1. e4 e5 2.":                                                       "cut-short 3",
		"1. e4 *\nBye":                                                      "trailing-text 0",
		"1. P-K4":                                                           "unreadable 1",
		"> 1. e4":                                                           "unreadable 1",
		"1. Jf3":                                                            "unreadable 1",
		"1. e4 e5 3. d4":                                                    "move-number 3",
		"1. d4 d5 2. Pf3 Dd6":                                               "ambiguous-notation 3",
		`[Variant "Atomic"] 1-0`:                                            "unsupported-variant 0",
		"1. e4 " + strings.Repeat("a", 300):                                 "too-large 0",
		from("8/8/8/8/8/8/8/8 w - - 0 1", "1-0"):                            "bad-position 0",
		from("k7/8/8/8/8/8/8/K6R w K - 0 1", "*"):                           "castling-dropped 0",
		from("k7/2Q5/8/8/8/8/8/K7 b - -", "1-0"):                            "result-contradicts-board 0",
		from("k7/8/8/8/8/8/8/K6R w - -", "0-1"):                             "win-without-mate 0",
		from("k7/8/8/8/8/8/8/K6R w - -", "1-0"):                             "",
		from("k7/8/8/8/8/8/8/K7 w - -", "Kb1"):                              "played-after-end 0",
		shuffle(4):                                                          "",
		shuffle(4) + "e4":                                                   "played-after-end 16",
		shuffle(3) + "e4":                                                   "",
		from("k7/8/8/8/8/8/8/K6Q b - - 149 90", "Kb8 Qh2+"):                 "played-after-end 1",
		from("k7/8/8/8/8/8/8/K6Q b - - 148 90", "Kb8 Qh2+"):                 "",
		from("k7/8/8/8/8/8/1p6/2K5 w - -", "Kxb2 Kb7 Kb3"):                  "played-after-end 1",
		from("8/8/4k3/2p4p/p1Pp1p1P/P2P1P2/8/6K1 w - -", "1-0"):             "win-without-mate 0",
	} {
		var got []string
		french := judge(t, i18n.French, text).Findings
		for i, f := range judge(t, i18n.English, text).Findings {
			got = append(got, strings.TrimSpace(fmt.Sprint(f.Code, " ", f.Ply, " ", f.Reason)))
			if f.Text == french[i].Text || strings.Contains(f.Text+french[i].Text, "audit.") || strings.Contains(f.Text, "<no value>") {
				t.Errorf("%.60s: worded %q and %q", text, f.Text, french[i].Text)
			}
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%.60s: got %q, want %q", text, got, want)
		}
	}
}

// The quick proof does not settle this position, and no tag hints at a loss on time.
func TestLongerProofsInOrdinaryGames(t *testing.T) {
	const caged = "8/8/p7/P1p5/K1p5/1pP5/1P6/6k1 w - - 0 60" // White can only shuffle, until stalemated
	pos, err := chess.ParseFEN(caged)
	if err != nil {
		t.Fatal(err)
	}
	if _, dead := canmate.Dead(pos); dead {
		t.Fatal("the quick proof is enough")
	}
	q := newGameAudit(i18n.English, pgn.NewGame(chess.NewLine(chess.Start())), 1)
	if _, proven := q.cannotMate(pos, chess.Black); !proven {
		t.Error("Black is thought able to mate")
	}
	if findings := judge(t, i18n.English, from(caged, "Ka3 Kf1 Ka4 *")).Findings; len(findings) != 1 || findings[0].Code != "played-after-end" || findings[0].Ply != 0 {
		t.Errorf("got %v", findings)
	}
}

func TestSuggestions(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 Nf3":                              "Nf6",  // the rank counted from Black's side
		"1. d4 Nf6 2. Sf3 d5":                    "Nf3",  // another language's letter
		"1. e4 e5 2. Fc4 Cc6 3. cf3 Cf6 4. Cg5":  "Cf3",  // lower case
		"1. d4 d5 2. Nf3 a6 3. Nd2 a5 4. Nc3":    "Nfd2", // only the later move tells
		"1. d4 d5 2. Nf3 a6 3. Nd2 a5":           "",
		"1. e4 e5 2. Bc5 Nc6 3. Qh5 Nf6 4. Bxf7": "Bc4",
		"1. e4 hello":                            "",
	} {
		if got := judge(t, i18n.English, text).Findings[0].Suggestion; got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestFindingsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 2. Nf3 3. Bb5 a6 4. Ba4 Nf6 5. O-O Nd4":             "A move by Black seems to be missing before Bb5, such as 2...Nc6.",
		"1. d4 d5 2. Nf3 a6 3. Nd2 a5":                                "It may have been",
		"1. e4 e5 2. Nf3 d6 3. d3 exd4 4. Nxd4 Nf6":                   "earlier: 3.d4 may have been written as d3",
		"1. e4 e5 2. Nc6 Nf3 3. Bb5 a6":                               "From move 2, White's and Black's moves seem to be swapped",
		"1. e4 e5 e5 2. Nf3 Nc6":                                      "e5 seems to be written but not played",
		"1. e4 e5 2. Sc4 Sc5 3. Dh5 Jf6 4. Dxf7# 1-0":                 "unknown language. The whole game is legal with D for the queen, S for the bishop and J for the knight.",
		"1. e4 e5 2. Сc4 Кc6 3. Фh5 a6 4. Крe2":                       "Кр for the king",
		from("8/8/3k4/7p/7P/4K3/8/8 w - - 0 50", "50. Ke4 Ke5 1-0"):   "centre of an electronic board",
		from("6k1/8/8/8/8/8/8/R5K1 w - - 0 1", "31. Ra7 Kf8 32. Rb1"): "White's move 32:",
		from("8/8/8/3kK3/8/8/8/8 w - -", "*"):                         "The kings on d5 and e5 touch",
		"1. e4 " + strings.Repeat("a", 300):                           "word is longer than the limit of 255 bytes",
		"1. e4 {" + strings.Repeat("a", 1<<20) + "}":                  "comment is longer than the limit of 1 MiB",
		strings.Repeat("[Annotator \"a\"]\n", 1001):                   "limit of 1000 tags",
	} {
		findings := judge(t, i18n.English, text).Findings
		if len(findings) == 0 || !strings.Contains(strings.ReplaceAll(findings[0].Text, "\u00a0", " "), want) {
			t.Errorf("%.60s: got %+v", text, findings)
			continue
		}
		french := judge(t, i18n.French, text).Findings[0]
		for _, r := range french.Repairs {
			french.Text += r.Text
		}
		if strings.Contains(french.Text, "audit.") || strings.Contains(french.Text, "--") {
			t.Errorf("%.60s: worded %q", text, french.Text)
		}
	}
}

// The shortcuts of the audit must find the end that the arbiter finds by ruling on every ply.
func TestTheEndIsTheArbiters(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	endings := map[arbiter.Ending]int{}
	for i := range 150 {
		start, _ := chess.ParseFEN("r3k3/7p/8/8/8/8/P7/4K2R w Kq - 110 60")
		line, want := chess.NewLine(start), -1
		for line.Len() < 70 && line.Position().HasLegalMove() {
			if ruling, over := arbiter.Judge(line, line.Len()); over && want < 0 {
				want = line.Len()
				endings[ruling.Ending]++
			}
			moves := line.Position().LegalMoves()
			move := moves[random.IntN(len(moves))]
			if n := line.Len(); n >= 2 && random.IntN(10) < i%11 {
				if back, ok := line.Position().FindMove(line.Move(n-2).To(), line.Move(n-2).From(), chess.NoRole); ok {
					move = back
				}
			}
			if err := line.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		got, game := -1, pgn.NewGame(line)
		if findings := Judge(i18n.English, game, 1).Findings; len(findings) > 0 {
			got = findings[0].Ply
		}
		if got != want {
			t.Fatalf("ended at ply %d, want %d:\n%v", got, want, game)
		}
	}
	if endings[arbiter.Fivefold] == 0 || endings[arbiter.SeventyFiveMoves] == 0 {
		t.Errorf("the games ended only by %v", endings)
	}
}
