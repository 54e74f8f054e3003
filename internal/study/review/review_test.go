package review

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/pgn"
)

const scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"

var english, french = narrate.New(i18n.English), narrate.New(i18n.French)

func read(t *testing.T, text string) (*pgn.Game, *chess.Line) {
	t.Helper()
	game, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	line, err := game.MainLine()
	if err != nil {
		t.Fatal(err)
	}
	return game, line
}

func from(fen, moves string) string { return "[FEN \"" + fen + "\"]\n\n" + moves }

func reviewOf(t *testing.T, text string) *Review {
	t.Helper()
	_, line := read(t, text)
	r, err := Run(t.Context(), line, Options{Nodes: 7000, Search: engine.New(engine.Options{HashMB: 1}).Search})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestExplainsTheLastMove(t *testing.T) {
	for _, c := range []struct{ game, want string }{
		{from("6k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 b - - 0 1", "a6"), "This allows mate in one: Rd8#."},
		{from("6k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 1", "a3"), "You had mate in one: Rd8#."},
		{from("2r3k1/pp3ppp/8/8/8/8/PP1R1PPP/3R2K1 w - - 0 1", "a3"), "You had mate in 2: 1.Rd8+ Rxd8 2.Rxd8#."},
		{from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6"), "This is stalemate: the game is drawn. Qg7# was better."},
		{from("6k1/pp1n1p1p/8/8/8/5R2/PP3PPP/6K1 b - - 0 1", "Nf6"), "This leaves the knight on f6 undefended: Rxf6 takes it."},
		{from("5bk1/pp3pp1/2p4p/8/4P3/2N4P/PP3PP1/6K1 w - - 0 1", "Nd5"), "This lets the pawn on c6 take the knight on d5."},
		{from("2r3k1/pp3pp1/7p/3N4/8/7P/PP3PP1/6K1 b - - 0 1", "a6"), "This allows Ne7+, which forks the rook on c8 and the king on g8 and wins a rook."},
		{from("2r3k1/pp3pp1/7p/3N4/8/7P/PP3PP1/6K1 w - - 0 1", "a3"), "You had Ne7+, which forks"},
		{from("6k1/pp3pp1/7p/3b4/8/7P/PP3PP1/3R2K1 w - - 0 1", "Rc1"), "You could have taken the bishop on d5 with Rxd5."},
		{from("3r2k1/ppp2pp1/7p/3p4/8/7P/PP3PP1/3R2K1 w - - 0 1", "Rxd5"), "This loses a rook for a pawn after 1..."},
		{from("2r3k1/1P3pp1/7p/8/8/7P/5PP1/1R4K1 b - - 0 1", "Rc7"), "This lets a pawn promote: 2.b8=Q+"},
	} {
		m := reviewOf(t, c.game).Moves[0]
		if got := m.Explain(english).Text; !strings.HasPrefix(got, c.want) {
			t.Errorf("%s\n got %s %q\nwant %q", c.game, m.Judgement, got, c.want)
		}
		for _, n := range []narrate.Narrator{french, french.Impersonal(), english.Impersonal()} {
			if got := m.Explain(n).Text; strings.Contains(got, "eview.") || strings.Contains(got, "<no value>") {
				t.Errorf("%s: %q", c.game, got)
			}
		}
	}
}

// These lines are made up, to show that a sentence needs more than a capture.
func TestNoReasonThatTheLinesDoNotBearOut(t *testing.T) {
	const fen = "3r2k1/pp3pp1/2n4p/8/3P4/2N4P/PP3PP1/3R2K1 w - - 0 1"
	for _, c := range []struct {
		name, best, played string
		fall               int
		want               narrate.SlipKind
	}{
		{"a pawn lost", "d5 Ne5 Kf1", "a3 Nxd4 Kf1 Kf8", 150, narrate.LosesMaterial},
		{"an even trade", "d5 Ne5 Kf1", "d5 Ne7 d6 Rd7 Nd5 Nxd5 Rxd5 Kf8", 150, ""},
		{"a pawn lost in either line", "b3 Nxd4 Kf1 Kf8", "a3 Nxd4 Kf1 Kf8", 150, ""},
		{"a pawn won back", "d5 Ne5 Kf1", "Nb5 Nxd4 Kf1 Kf8 Nxa7 Ke7", 150, ""},
		{"a knight that the score does not show", "d5 Ne5 Kf1", "Nd5 Rxd5 Kf1 Kf8", 80, ""},
	} {
		_, best := read(t, from(fen, c.best))
		_, played := read(t, from(fen, c.played))
		before, after := finding{line: best.Moves()}, finding{Evaluation: Evaluation{Centipawns: -c.fall}, line: played.Moves()[1:]}
		if got := findSlip(best.At(0), played.Move(0), before, after); got.Kind != c.want {
			t.Errorf("%s: got %+v, want %q", c.name, got, c.want)
		}
	}
}

func TestTakingWithTheWrongPieceIsNoMissedCapture(t *testing.T) {
	const fen = "6k1/5pp1/7p/3p4/8/2N4P/1r3PP1/3R2K1 w - - 0 1"
	_, best := read(t, from(fen, "Nxd5 Kf8 Kf1"))
	_, played := read(t, from(fen, "Rxd5 Rxf2 Kh2 Kf8"))
	before, after := finding{line: best.Moves()}, finding{Evaluation: Evaluation{Centipawns: -150}, line: played.Moves()[1:]}
	if got := findSlip(best.At(0), played.Move(0), before, after); got.Kind != "" {
		t.Errorf("got %+v", got)
	}
}

func TestJudge(t *testing.T) {
	pawns := func(n float64) Evaluation { return Evaluation{Centipawns: int(100 * n)} }
	mate := func(n int) Evaluation { return Evaluation{Centipawns: 31000 * n / max(n, -n), Mate: n} }
	for _, c := range []struct {
		before, after Evaluation
		want          Judgement
	}{
		{pawns(0.3), pawns(0), Sound},
		{pawns(0), pawns(3), Sound},
		{pawns(0.3), pawns(-0.6), Inaccuracy},
		{pawns(0), pawns(-1.5), Mistake},
		{pawns(0), pawns(-3), Blunder},
		{pawns(15), pawns(11), Sound},
		{pawns(-4), pawns(-13), Blunder},
		{mate(9), pawns(12), Sound},
		{mate(2), mate(1), Sound},
		{mate(1), mate(3), Inaccuracy},
		{mate(2), pawns(0), Blunder},
		{mate(-3), mate(-1), Sound},
		{pawns(-15), mate(-1), Inaccuracy},
	} {
		if got := judge(c.before, c.after); got != c.want {
			t.Errorf("%v to %v: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func TestAWholeGame(t *testing.T) {
	r := reviewOf(t, scholarsMate)
	if len(r.Evaluations) != 8 || r.Evaluations[6].String() != "#1" || r.Evaluations[7].String() != "1-0" || r.Evaluations[7].Chances() < 0.999 {
		t.Errorf("got %v", r.Evaluations)
	}
	if r.Count(chess.Black, Blunder) != 1 || r.Count(chess.White, Blunder) != 0 || r.Moves[6].Judgement != Sound {
		t.Errorf("%s %s", r.Summary(english, chess.White), r.Summary(english, chess.Black))
	}
	arrows := r.Moves[5].Explain(english).Arrows
	if len(arrows) != 2 || arrows[0].Kind != narrate.MoveArrow || arrows[1] != (narrate.Arrow{From: chess.H5, To: chess.F7, Kind: narrate.ThreatArrow}) {
		t.Errorf("got %v", arrows)
	}
}

func TestEndings(t *testing.T) {
	repeated := reviewOf(t, from("6nk/8/8/8/8/8/8/KQ6 b - - 0 1", "Nf6 Qc1 Ng8 Qb1 Nf6 Qc1 Ng8 Qb1"))
	if last := repeated.Moves[7]; last.Judgement != Blunder || repeated.Evaluations[8].String() != "1/2-1/2" {
		t.Errorf("repeating a won position: %q, %v", last.Judgement, repeated.Evaluations)
	}
	if dead := reviewOf(t, from("7k/8/8/8/8/8/8/KB6 w - - 0 1", "Ka2 Kg7")); dead.Moves[1].Judgement != Sound || dead.Evaluations[1].Chances() != 0.5 {
		t.Errorf("playing on in a dead position: %+v", dead)
	}
	if empty := reviewOf(t, "[Event \"?\"]\n\n*"); len(empty.Evaluations) != 1 || !strings.Contains(empty.Graph(english), "─") {
		t.Errorf("no moves: %+v", empty)
	}
}

func TestProgressAndCancelling(t *testing.T) {
	_, line := read(t, scholarsMate)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err := Run(ctx, line, Options{Nodes: 1000, Progress: func(done, total int) {
		if calls++; done != calls || total != 8 {
			t.Errorf("call %d: %d of %d", calls, done, total)
		}
		if done == 3 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || calls != 3 {
		t.Errorf("got %v after %d positions", err, calls)
	}
}

func TestAnnotateKeepsWhatIsThereAndAddsNothingTwice(t *testing.T) {
	const text = "1. e4 {Best by test [%clk 0:05:00]} e5 2. Bc4 Nc6 3. Qh5 Nf6 (3... Nh6) 4. Qxf7# 1-0"
	r := reviewOf(t, text)
	game, _ := read(t, text)
	r.Annotate(game, french)
	once := game.String()
	for _, want := range []string{"Best by test", "[%clk 0:05:00]", "Nf6 $4", "[%eval #1]", "Gaffe. Ce coup permet un mat en un coup : Dxf7#.", "3... Nh6"} {
		if !containsWords(once, want) {
			t.Errorf("no %q in\n%s", want, once)
		}
	}
	game, _ = read(t, once)
	if r.Annotate(game, french); game.String() != once || len(game.Main.Nodes[5].Variations) != 2 {
		t.Errorf("first\n%s\nthen\n%s", once, game)
	}
}

func TestGraph(t *testing.T) {
	r := Review{
		Evaluations: []Evaluation{{}, {Centipawns: 90}, {Centipawns: 2000}, {Centipawns: -400}},
		Moves:       make([]Move, 3),
	}
	r.Moves[0].Before = chess.Start()
	const want = `
     White   █
             █
            ▄█
           ────
              █
              █
     Black
           1
`
	if got := "\n" + r.Graph(english); got != want {
		t.Errorf("got%s", got)
	}
}
