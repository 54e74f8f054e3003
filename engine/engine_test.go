package engine

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/chess"
)

const middlegame = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB2BPPP/R2QK2R w KQ - 0 9"

// gameOf returns the game that starts at fen and goes on with moves, in SAN.
func gameOf(t testing.TB, fen, moves string) *chess.Line {
	t.Helper()
	start, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	game := chess.NewLine(start)
	for _, text := range strings.Fields(moves) {
		mustPlay(t, game, moveOf(t, game.Position(), text))
	}
	return game
}

func moveOf(t testing.TB, pos chess.Position, text string) chess.Move {
	t.Helper()
	m, err := pos.ParseSAN(text, chess.English)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func mustPlay(t testing.TB, game *chess.Line, m chess.Move) {
	t.Helper()
	if err := game.Play(m); err != nil {
		t.Fatalf("%v in %s: %v", m, game.Position().FEN(), err)
	}
}

// mustSearch also checks that every variation is legal.
func mustSearch(t testing.TB, e *Engine, game *chess.Line, request Request) Result {
	t.Helper()
	result, err := e.Search(t.Context(), game, request)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range result.Variations {
		line := chess.NewLine(game.Position())
		for _, m := range v.Moves {
			mustPlay(t, line, m)
		}
	}
	return result
}

func small() *Engine { return New(Options{HashMB: 2}) }

func nodes(n int64) Request { return Request{Limits: Limits{Nodes: n}} }

func TestLimitsEndTheSearch(t *testing.T) {
	game := gameOf(t, middlegame, "")
	if r := mustSearch(t, small(), game, Request{Limits: Limits{Depth: 6}}); r.Depth != 6 {
		t.Errorf("asked for depth 6, got %d", r.Depth)
	}
	if r := mustSearch(t, small(), game, nodes(5000)); r.Nodes < 5000 || r.Nodes > 5010 {
		t.Errorf("asked for 5000 nodes, got %d", r.Nodes)
	}
	if r := mustSearch(t, small(), game, Request{Limits: Limits{MoveTime: 30 * time.Millisecond}}); r.Elapsed < 30*time.Millisecond {
		t.Errorf("asked for 30ms, got %v", r.Elapsed)
	}
	if r := mustSearch(t, small(), game, Request{Limits: Limits{Remaining: time.Nanosecond}}); r.Depth != 1 {
		t.Errorf("with no time left, got depth %d, want 1", r.Depth)
	}
}

func TestCancelledSearchStillSeesAHangingQueen(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := gameOf(t, chess.Start().FEN(), "e4 e5 Nf3 Qh4")
	if r, err := small().Search(ctx, game, Request{}); err != nil || r.Move.String() != "f3h4" {
		t.Errorf("got %v, %v; want f3h4", r.Move, err)
	}
}

func TestSearchRefuses(t *testing.T) {
	start := chess.NewLine(chess.Start())
	foreign := moveOf(t, gameOf(t, middlegame, "").Position(), "O-O")
	if _, err := small().Search(t.Context(), start, Request{Moves: []chess.Move{foreign}}); err == nil {
		t.Error("an illegal move was accepted")
	}
	if _, err := small().Search(t.Context(), start, Request{Level: MaxLevel + 1}); err == nil {
		t.Error("level 9 was accepted")
	}
	mated := gameOf(t, chess.Start().FEN(), "f3 e5 g4 Qh4")
	if _, err := small().Search(t.Context(), mated, Request{}); !errors.Is(err, ErrNoMove) {
		t.Errorf("after mate, got %v", err)
	}
}

func TestMultiPV(t *testing.T) {
	request := Request{Limits: Limits{Depth: 7}, MultiPV: 4}
	r := mustSearch(t, small(), gameOf(t, middlegame, ""), request)
	seen := map[chess.Move]bool{}
	for i, v := range r.Variations {
		if seen[v.Moves[0]] = true; i > 0 && v.Score.Centipawns > r.Variations[i-1].Score.Centipawns {
			t.Errorf("variation %d outscores the one before: %v", i+1, r.Variations)
		}
	}
	if len(seen) != 4 || r.Move != r.Variations[0].Moves[0] {
		t.Errorf("want 4 different moves, the best first; got %v", r.Variations)
	}
	if r := mustSearch(t, small(), gameOf(t, "7k/8/8/8/8/8/P7/K7 b - - 0 1", ""), request); len(r.Variations) != 3 {
		t.Errorf("with 3 legal moves, got %d variations", len(r.Variations))
	}
}

func TestInterruptedMultiPVStaysInOrder(t *testing.T) {
	for limit := int64(200); limit < 6000; limit += 211 {
		r := mustSearch(t, small(), gameOf(t, middlegame, ""), Request{Limits: Limits{Nodes: limit}, MultiPV: 5})
		for i := 1; i < len(r.Variations); i++ {
			if r.Variations[i].Score.Centipawns > r.Variations[i-1].Score.Centipawns {
				t.Fatalf("after %d nodes: %v", limit, r.Variations)
			}
		}
	}
}

func TestOnlyTheGivenMoves(t *testing.T) {
	game, request := gameOf(t, middlegame, ""), nodes(3000)
	request.Moves = []chess.Move{moveOf(t, game.Position(), "Ne4")}
	if r := mustSearch(t, small(), game, request); r.Move != request.Moves[0] || r.Score.Centipawns > -100 {
		t.Errorf("got %v at %v; want Ne4, losing a piece", r.Move, r.Score)
	}
}

func TestResetMakesASearchRepeatable(t *testing.T) {
	e, game := small(), gameOf(t, middlegame, "")
	first := mustSearch(t, e, game, nodes(20_000))
	mustSearch(t, e, gameOf(t, middlegame, "cxd5"), nodes(20_000))
	e.Reset()
	again := mustSearch(t, e, game, nodes(20_000))
	if again.Elapsed = first.Elapsed; !reflect.DeepEqual(first, again) {
		t.Errorf("first %+v\nthen  %+v", first, again)
	}
}

func TestThreadsFindTheSameMate(t *testing.T) {
	game := gameOf(t, smotheredMate, "")
	r := mustSearch(t, New(Options{HashMB: 2, Threads: 4}), game, Request{Limits: Limits{Mate: 4}})
	if r.Score.Mate != 4 {
		t.Errorf("got %v, want mate in 4", r.Score)
	}
}

func TestSearchForAMateEndsWhenThereIsNone(t *testing.T) {
	if r := mustSearch(t, small(), gameOf(t, smotheredMate, ""), Request{Limits: Limits{Mate: 3}}); r.Score.Mate != 0 || r.Depth != 5 {
		t.Errorf("got %v at depth %d", r.Score, r.Depth)
	}
}

func TestPonderingSuspendsTheClock(t *testing.T) {
	const hitAtDepth = 9
	hit := make(chan struct{})
	r := mustSearch(t, small(), gameOf(t, middlegame, ""), Request{
		Limits: Limits{Remaining: time.Nanosecond}, PonderHit: hit,
		Progress: func(r Result) {
			if r.Depth == hitAtDepth {
				close(hit)
			}
		},
	})
	if r.Depth != hitAtDepth {
		t.Errorf("stopped at depth %d, want %d", r.Depth, hitAtDepth)
	}
}

// The worst case: every move runs to its deadline, and loses the whole overhead.
func TestTheClockLasts(t *testing.T) {
	const overhead = 15 * time.Millisecond
	for _, c := range []struct {
		base, increment time.Duration
		period          int
	}{
		{3 * time.Second, 30 * time.Millisecond, 0},
		{time.Minute, time.Second, 0},
		{100 * time.Millisecond, 5 * time.Second, 0},
		{10 * time.Second, 0, 40},
		{time.Second, 0, 1},
	} {
		left := c.base
		for move := range 300 {
			limits := Limits{Remaining: left, Increment: c.increment, Overhead: overhead}
			if c.period > 0 {
				limits.MovesToGo = c.period - move%c.period
			}
			target, deadline := allot(limits)
			if left -= deadline + overhead; left <= 0 || target <= 0 || target > deadline {
				t.Fatalf("%+v, move %d: target %v, deadline %v, %v left", c, move+1, target, deadline, left)
			}
			if left += c.increment; limits.MovesToGo == 1 {
				left += c.base
			}
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	e, game := New(Options{}), gameOf(b, middlegame, "")
	var total int64
	for b.Loop() {
		e.Reset()
		total += mustSearch(b, e, game, nodes(500_000)).Nodes
	}
	b.ReportMetric(float64(total)/b.Elapsed().Seconds(), "nodes/s")
}
