package live_test

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
)

// This test has the solver to itself, and so is not parallel.
func TestSolverWorkHoldsUpNoOtherGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := site{t, t.TempDir() + "/games.db"}
		n := s.server()
		tournament := config(arbiter.Tournament(), "") // in which a resignation needs the solver

		release := live.OccupySolver(1)
		s.match(n, tournament).do(n, chess.White, "resign") // an ordinary position does not queue behind hard ones
		release()

		release = live.OccupySolver(0)
		waiting := s.match(n, tournament)
		resigned := make(chan error, 1)
		go func() { resigned <- waiting.try(n, chess.White, "resign") }()
		s.friendly(n, "").play(n, "f3 e5 g4 Qh4")
		_, err := n.Peek(s.Context(), waiting.id)
		s.check(err)
		s.expect("rulings made with no room in the solver", len(resigned), 0)
		release()
		s.check(<-resigned)
	})
}

// A paddedLog makes every game long, which would take seconds to write for real.
type paddedLog struct {
	store.Store
	length int
}

func (m paddedLog) Read(ctx context.Context, game string, after int) ([]store.Record, error) {
	records, err := m.Store.Read(ctx, game, after)
	for seq := after + len(records) + 1; seq <= m.length; seq++ {
		records = append(records, store.Record{Seq: seq, At: store.Now(), Body: []byte(`{"kind":"played"}`)})
	}
	return records, err
}

func (paddedLog) Write(store.Change) error { return nil }

func TestAGameAtItsLimitCanOnlyBeEnded(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.friendly(n, "")
		hub, err := live.New(s.Context(), paddedLog{n.store, live.MaxEntries - 1}, live.Options{})
		s.check(err)
		defer hub.Close()
		long := node{Hub: hub}
		m.do(long, chess.White, "e4")
		s.expectError(m.try(long, chess.Black, "e5"), live.ErrTooLong)
		m.do(long, chess.Black, "resign")
	})
}
