package remote

import (
	"context"
	"reflect"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

func inProcess(job string, hear func(string)) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	go Serve(ctx, engine.New(engine.Options{HashMB: 1}).Search, job, func(report string, _ bool) { hear(report) })
	return stop
}

func lineOf(t *testing.T, parse func(string) (chess.Position, error), fen, moves string) *chess.Line {
	pos, err := parse(fen)
	if err != nil {
		t.Fatal(err)
	}
	line, err := read(pos, moves)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestItFindsWhatTheEngineFinds(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	for _, line := range []*chess.Line{
		lineOf(t, chess.ParseFEN, start, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1"),
		lineOf(t, chess.ParseFEN960, "1r4kr/pppp3p/8/8/8/8/PPPP3P/1R4KR w HBhb - 0 1", "g1h1"),
		lineOf(t, chess.ParseFEN, "8/1P5k/8/8/8/8/8/K7 w - - 0 1", ""),
		lineOf(t, chess.ParseFEN, start, "f2f3 e7e5 g2g4 d8h4"),
	} {
		moves, limits := line.Position().LegalMoves(), engine.Limits{Nodes: 3000}
		for _, request := range []engine.Request{{Limits: limits, MultiPV: 3}, {Level: 2, Seed: 1<<63 + 1}, {Limits: limits, Moves: moves[:min(2, len(moves))]}} {
			want, wantErr := engine.New(engine.Options{HashMB: 1}).Search(t.Context(), line, request)
			got, err := Starter(inProcess).Search(t.Context(), line, request)
			if got.Elapsed = want.Elapsed; err != wantErr || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %+v:\n got %+v, %v\nwant %+v, %v", line.Position().FEN(), request, got, err, want, wantErr)
			}
		}
	}
}

func TestASearchThatIsStoppedGivesItsBestSoFar(t *testing.T) {
	line := lineOf(t, chess.ParseFEN, "4k3/pppp3p/8/3q4/4P3/8/8/4K2R w - - 0 1", "")
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if got, err := Starter(inProcess).Search(ctx, line, engine.Request{}); err != nil || got.Move.String() != "e4d5" {
		t.Errorf("got %v, %v", got.Move, err)
	}
	gone := Starter(func(_ string, hear func(string)) func() { hear(""); return func() {} })
	if _, err := gone.Search(t.Context(), line, engine.Request{}); err != ErrNoEngine {
		t.Errorf("without an engine: %v", err)
	}
}
