package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

const smotheredMate = "r6k/6pp/8/6N1/2Q5/8/1q4PP/5K2 w - - 0 1"

func TestFindsTheMove(t *testing.T) {
	for _, c := range []struct {
		name, fen, want string
		mate            int
	}{
		{"back rank", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#", 1},
		{"smothered mate", smotheredMate, "Nf7+", 4},
		{"zugzwang", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "Ra6", 2},
		{"promotion to a rook", "8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "c8=R", 2},
		{"promotion to a knight", "8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1", "e8=N+", 0},
		{"being mated", "k7/8/1K6/8/8/8/8/7R b - - 0 1", "Kb8", -1},
		{"mate on the hundredth half-move", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "Ra8#", 1},
		{"a pawn move in time", "7k/8/8/8/8/8/P7/KQ6 w - - 99 80", "a4|a3", 0},
		{"opposition", "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", "Ke4|Kd4|Kf4", 0},
		{"castling in Chess960", "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "O-O-O#", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := gameOf(t, c.fen, "")
			r := mustSearch(t, small(), game, nodes(40_000))
			if got := game.Position().SAN(r.Move); !slices.Contains(strings.Split(c.want, "|"), got) || c.mate != 0 && r.Score.Mate != c.mate {
				t.Errorf("got %s at %v, want %s with mate in %d", got, r.Score, c.want, c.mate)
			}
		})
	}
}

func TestALeadThatSeldomWinsIsSmall(t *testing.T) {
	for name, fen := range map[string]string{
		"rook against knight":          "8/8/4k3/3n4/8/8/8/R3K3 w - - 0 1",
		"rook and bishop against rook": "8/8/4k3/8/8/2r5/8/RB2K3 w - - 0 1",
		"bishop against a pawn":        "8/p7/4k3/8/8/8/8/1B2K3 b - - 0 1",
		"opposite bishops":             "8/8/2b1k3/8/3PP3/3KB3/8/8 w - - 0 1",
	} {
		if r := mustSearch(t, small(), gameOf(t, fen, ""), nodes(20_000)); abs(r.Score.Centipawns) >= 100 {
			t.Errorf("%s: got %v", name, r.Score)
		}
	}
}

func TestAPawnIsWorthAboutOne(t *testing.T) {
	const middle = "r1bq1rk1/%s/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1 w - - 0 7"
	score := func(rank string) int {
		return mustSearch(t, small(), gameOf(t, fmt.Sprintf(middle, rank), ""), nodes(10_000)).Score.Centipawns
	}
	var worths []int
	for _, rank := range []string{"1pp2ppp", "p1p2ppp", "pp3ppp", "ppp2p1p", "ppp2pp1"} {
		worths = append(worths, score(rank)-score("ppp2ppp"))
	}
	// The median, since the pawns that shelter the king are worth more than their material.
	if slices.Sort(worths); worths[2] < 70 || worths[2] > 140 {
		t.Errorf("the pawns are worth %v", worths)
	}
}

func TestKnowsADraw(t *testing.T) {
	for name, fen := range map[string]string{
		"perpetual check": "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1",
		"fifty moves":     "7k/8/8/8/8/8/8/KQ6 w - - 98 80",
		"lone bishop":     "7k/8/8/8/8/8/8/KB6 w - - 0 1",
		"two knights":     "8/8/4k3/8/8/8/8/KNN5 w - - 0 1",
		"lost opposition": "8/8/8/4k3/8/4P3/4K3/8 b - - 0 1",
	} {
		if r := mustSearch(t, small(), gameOf(t, fen, ""), nodes(100_000)); abs(r.Score.Centipawns) > 40 {
			t.Errorf("%s: got %v", name, r.Score)
		}
	}
}

func TestRepetitionCountsTheGame(t *testing.T) {
	const fen, shuffle = "6nk/8/8/8/8/8/8/KQ6 w - - 0 1", "Qc1 Nf6 Qb1"
	if r := mustSearch(t, small(), gameOf(t, fen, shuffle), nodes(5000)); r.Score.Centipawns > -200 {
		t.Errorf("a second occurrence is no draw, but got %v", r.Score)
	}
	r := mustSearch(t, small(), gameOf(t, fen, shuffle+" Ng8 "+shuffle), nodes(5000))
	if r.Move.String() != "f6g8" || r.Score != (Score{}) {
		t.Errorf("got %v at %v, want the third occurrence by f6g8", r.Move, r.Score)
	}
}

func TestWinsTheBasicMates(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		nodes     int64
	}{
		{"queen", "8/8/8/4k3/8/8/8/KQ6 w - - 0 1", 3000},
		{"rook", "8/8/8/4k3/8/8/8/KR6 w - - 0 1", 5000},
		{"rook, for Black", "kr6/8/8/8/3K4/8/8/8 b - - 0 1", 5000},
		{"two bishops", "8/8/8/4k3/8/8/8/KBB5 w - - 0 1", 10_000},
		{"light bishop and knight", "8/8/8/4k3/8/8/8/KBN5 w - - 0 1", 30_000},
		{"dark bishop and knight", "k7/8/8/8/8/8/8/KNB5 w - - 0 1", 30_000},
		{"pawn", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", 20_000},
	} {
		t.Run(c.name, func(t *testing.T) {
			game, e := gameOf(t, c.fen, ""), small()
			for game.Position().HasLegalMove() && game.Position().HalfMoveClock() < 100 {
				mustPlay(t, game, mustSearch(t, e, game, nodes(c.nodes)).Move)
			}
			if !game.Position().IsCheckmate() {
				t.Errorf("no mate: %s", game.Position().FEN())
			}
			t.Logf("%d moves", (game.Len()+1)/2)
		})
	}
}

func TestSurvivesCrowdedBoards(t *testing.T) {
	for _, fen := range []string{
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
		"qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1",
		"7k/8/PPPPPP2/PPPPPP2/PPPPPP2/PPPPPP2/PPPPPP2/7K w - - 0 1",
	} {
		if r := mustSearch(t, small(), gameOf(t, fen, ""), nodes(1000)); r.Nodes > 25_000 {
			t.Errorf("%s: %d nodes", fen, r.Nodes)
		}
	}
}

// eachRandomPosition calls visit along random games of Chess960.
func eachRandomPosition(t *testing.T, games int, visit func(chess.Position)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range games {
		pos, err := chess.Start960(random.IntN(960))
		if err != nil {
			t.Fatal(err)
		}
		for ply := 0; ply < 120 && pos.HasLegalMove(); ply++ {
			visit(pos)
			moves := pos.LegalMoves()
			pos = pos.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
}

func TestPackedMovesComeBack(t *testing.T) {
	eachRandomPosition(t, 100, func(pos chess.Position) {
		for _, m := range pos.LegalMoves() {
			if got := packMove(m).in(&pos); got != m {
				t.Fatalf("%s: %v came back as %v", pos.FEN(), m, got)
			}
		}
	})
}

func TestPickerOffersEachMoveOnce(t *testing.T) {
	w := &worker{history: new(history)}
	w.beforeAll.parent, w.beforeAll.replies = &w.beforeAll, &w.history.afterPass
	var earlier [2]chess.Move // a killer comes from another position
	eachRandomPosition(t, 40, func(pos chess.Position) {
		legal := pos.LegalMoves()
		n := &node{pos: pos, turn: pos.Turn(), parent: &w.beforeAll, killer: earlier[pos.Turn()]}
		n.pieces.Set(&pos)
		earlier[pos.Turn()] = legal[len(legal)/3]
		var p picker
		p.begin(n, w.history, legal[len(legal)/2])
		for m := p.next(); !m.IsZero(); m = p.next() {
			i := slices.Index(legal, m)
			if i < 0 {
				t.Fatalf("%s: %v is illegal, or offered twice", pos.FEN(), m)
			}
			legal = slices.Delete(legal, i, i+1)
		}
		if len(legal) > 0 {
			t.Fatalf("%s: %v not offered", pos.FEN(), legal)
		}
	})
}

func TestExchange(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		gain            int
	}{
		{"free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", 100},
		{"defended pawn", "4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", -400},
		{"doubled rooks", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5", 100},
		{"doubled on both sides", "3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5", -400},
		{"king retakes", "8/8/4k3/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", -400},
		{"king cannot retake", "8/8/4k3/3p4/8/8/6B1/3RK3 w - - 0 1", "Rxd5", 100},
		{"quiet move into attack", "4k3/8/4p3/8/8/2N5/8/4K3 w - - 0 1", "Nd5", -300},
		{"en passant opens the file", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6 0 1", "exd6", 100},
		{"promotion taken at once", "r3k3/2P5/8/8/8/8/8/4K3 w - - 0 1", "c8=Q", -100},
	} {
		pos := gameOf(t, c.fen, "").Position()
		n := &node{turn: pos.Turn()}
		n.pieces.Set(&pos)
		if m := moveOf(t, pos, c.move); !n.exchangeGains(m, c.gain) || n.exchangeGains(m, c.gain+1) {
			t.Errorf("%s: %s does not gain exactly %d", c.name, c.move, c.gain)
		}
	}
}
