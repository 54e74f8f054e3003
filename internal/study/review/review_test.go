package review

import (
	"context"
	"errors"
	"slices"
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
		{from("6k1/pp1n1p1p/8/8/8/5R2/PP3PPP/6K1 b - - 0 1", "Nf6"), "This allows Rxf6, which takes the knight on f6, left undefended."},
		{from("5bk1/pp3pp1/2p4p/8/4P3/2N4P/PP3PP1/6K1 w - - 0 1", "Nd5"), "This allows cxd5, which wins a knight"},
		{from("2r3k1/pp3pp1/7p/3N4/8/7P/PP3PP1/6K1 b - - 0 1", "a6"), "This allows Ne7+, which forks the rook on c8 and the king on g8, and wins a rook (2.Ne7+ "},
		{from("2r3k1/pp3pp1/7p/3N4/8/7P/PP3PP1/6K1 w - - 0 1", "a3"), "You had Ne7+, which forks"},
		{from("6k1/pp3pp1/7p/3b4/8/7P/PP3PP1/3R2K1 w - - 0 1", "Rc1"), "You had Rxd5, which takes the bishop on d5, left undefended."},
		{from("3r2k1/ppp2pp1/7p/3p4/8/7P/PP3PP1/3R2K1 w - - 0 1", "Rxd5"), "This allows Rxd5, which wins a rook for a pawn."},
		{from("2r3k1/1P3pp1/7p/8/8/7P/5PP1/1R4K1 b - - 0 1", "Rc7"), "This allows b8=Q+, which"},
		{from("4k3/8/8/4K3/4P3/8/8/8 w - - 0 1", "Kf4"), "This lets the win go: there was a forced mate in "},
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
		lost               int
	}{
		{"a pawn lost", "d5 Ne5 Kf1", "a3 Nxd4 Kf1 Kf8", 150, 1},
		{"an even trade", "d5 Ne5 Kf1", "d5 Ne7 d6 Rd7 Nd5 Nxd5 Rxd5 Kf8", 150, 0},
		{"a pawn lost in either line", "b3 Nxd4 Kf1 Kf8", "a3 Nxd4 Kf1 Kf8", 150, 0},
		{"a pawn won back", "d5 Ne5 Kf1", "Nb5 Nxd4 Kf1 Kf8 Nxa7 Ke7", 150, 0},
		{"a knight that the score does not show", "d5 Ne5 Kf1", "Nd5 Rxd5 Kf1 Kf8", 80, 0},
	} {
		if m := madeUp(t, fen, c.best, c.played, c.fall); m.Allowed.Gain != c.lost || !m.Missed.IsZero() {
			t.Errorf("%s: got %+v and %+v", c.name, m.Allowed, m.Missed)
		}
	}
}

func TestTakingWithTheWrongPieceIsNoMissedCapture(t *testing.T) {
	const fen = "6k1/5pp1/7p/3p4/8/2N4P/1r3PP1/3R2K1 w - - 0 1"
	if m := madeUp(t, fen, "Nxd5 Kf8 Kf1", "Rxd5 Rxf2 Kh2 Kf8", 150); !m.Missed.IsZero() {
		t.Errorf("got %+v", m.Missed)
	}
}

func TestAMateThatWasNotForcedLeavesTheMaterialAsTheReason(t *testing.T) {
	m := madeUp(t, "1r4k1/5pp1/7p/8/8/7P/1p3PP1/2R3K1 w - - 0 1", "Rb1 Kf8 Kf1", "Rc2 b1=Q+ Rc1 Qxc1+ Kh2 Qf4+ g3 Qxf2+ Kh1 Rb1#", 900)
	if m.Allowed.Mate != 0 || m.Allowed.Gain < 8 {
		t.Errorf("allowed %+v", m.Allowed)
	}
	m = madeUp(t, "6k1/1Pr2pp1/7p/8/8/7P/5PP1/1R4K1 w - - 0 1", "b8=Q+ Rc8 Qxc8+ Kh7 Qf5+ g6 Qxf7+ Kh8 Rb8#", "Ra1 Kh7 Kh2", 900)
	if m.Missed.Mate != 0 || m.Missed.Gain < 8 {
		t.Errorf("missed %+v", m.Missed)
	}
}

// madeUp gives a reason to White's move, from two lines and a fall in centipawns.
func madeUp(t *testing.T, fen, bestMoves, playedMoves string, fall int) Move {
	_, best := read(t, from(fen, bestMoves))
	_, played := read(t, from(fen, playedMoves))
	m := Move{Before: best.At(0), Played: played.Move(0), Best: best.Moves(), Is: Evaluation{Centipawns: -fall}}
	m.findReason(played.Moves()[1:])
	return m
}

func TestJudge(t *testing.T) {
	pawns := func(n float64) Evaluation { return Evaluation{Centipawns: int(100 * n)} }
	mate := func(n int) Evaluation { return Evaluation{Centipawns: won * n / max(n, -n), Mate: n} }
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
		{pawns(-4), pawns(-10), Inaccuracy},
		{pawns(10), pawns(4), Inaccuracy},
		{pawns(-4), mate(-3), Mistake},
		{mate(9), pawns(12), Sound},
		{mate(2), mate(1), Sound},
		{mate(1), mate(3), Inaccuracy},
		{mate(2), pawns(0), Blunder},
		{mate(-3), mate(-1), Sound},
		{pawns(-8), mate(-1), Inaccuracy},
		{pawns(-10), mate(-1), Sound},
	} {
		if got := judge(c.before, c.after); got != c.want {
			t.Errorf("%v to %v: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func TestAWholeGame(t *testing.T) {
	r := reviewOf(t, scholarsMate)
	if len(r.Evaluations) != 8 || r.Evaluations[6].String() != "#1" || r.Evaluations[7].String() != "1-0" || r.Evaluations[7].Chances() < 0.97 {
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
	for _, want := range []string{"Best by test", "[%clk 0:05:00]", "Nf6 $4", "[%eval #1]", "Gaffe. Ce coup permet un mat en un coup : Qxf7#.", "3... Nh6"} {
		if !strings.Contains(strings.Join(strings.Fields(once), " "), strings.Join(strings.Fields(want), " ")) {
			t.Errorf("no %q in\n%s", want, once)
		}
	}
	game, _ = read(t, once)
	if r.Annotate(game, french); game.String() != once || len(game.Main.Nodes[5].Variations) != 2 {
		t.Errorf("first\n%s\nthen\n%s", once, game)
	}
}

func TestAMoveGetsOneVerdict(t *testing.T) {
	const text = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6? 4. Qxf7# 1-0"
	game, _ := read(t, text)
	reviewOf(t, text).Annotate(game, english)
	if node := game.Main.Nodes[5]; len(node.NAGs) != 1 || strings.Contains(game.String(), "Blunder") || len(node.Variations) != 1 {
		t.Errorf("got\n%s", game)
	}
}

func TestMovesAreGivenAsTheyAreFound(t *testing.T) {
	_, line := read(t, scholarsMate)
	var searched, firstAt int
	var found []Judgement
	r, err := Run(t.Context(), line, Options{Nodes: 2000, Progress: func(done, _ int) { searched = done }, Found: func(ply int, m Move) {
		if found = append(found, m.Judgement); ply == 0 {
			firstAt = searched
		}
	}})
	if err != nil || firstAt != 3 || !slices.EqualFunc(found, r.Moves, func(j Judgement, m Move) bool { return j == m.Judgement }) {
		t.Errorf("got %q, the first after %d positions: %v", found, firstAt, err)
	}
}

// swings makes up the review of a game with these evaluations, in centipawns.
func swings(centipawns ...int) *Review {
	r := new(Review)
	turns := []chess.Position{chess.Start(), chess.Start().PlayUnchecked(chess.Start().LegalMoves()[0])}
	for ply, score := range centipawns {
		if r.Evaluations = append(r.Evaluations, Evaluation{Centipawns: score}); ply > 0 {
			m := Move{Before: turns[(ply-1)%2], Was: r.Evaluations[ply-1], Is: r.Evaluations[ply], Best: chess.Start().LegalMoves()}
			m.Judgement = judge(m.Was.seenBy(m.Before.Turn()), m.Is.seenBy(m.Before.Turn()))
			r.Moves = append(r.Moves, m)
		}
	}
	return r
}

func TestAccuracy(t *testing.T) {
	r := swings(0, -230) // 20 points
	if white, ok := r.Accuracy(chess.White); white != 41 || !ok {
		t.Errorf("White: %d", white)
	}
	if _, ok := r.Accuracy(chess.Black); ok {
		t.Error("a side that made no move has an accuracy")
	}
	if black, _ := swings(0, -230, -230).Accuracy(chess.Black); black != 100 {
		t.Errorf("Black: %d", black)
	}
}

func TestTurningPointsPutFirstWhatWasNeverMadeGood(t *testing.T) {
	if got := swings(0, -900, 0, -500, 0, -300, 0, -160, -160, -160).TurningPoints(); !slices.Equal(got, []int{0, 1, 6}) {
		t.Errorf("got %v", got)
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
