package view

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/live/livetest"
	"github.com/autrait/autrait/internal/wire"
)

// randomGame returns each snapshot of a game of moves, mixed with that share of
// other commands which the view offers. It fails if one of those is refused.
func randomGame(t testing.TB, hub *live.Hub, rules arbiter.Rules, seed uint64, steps int, others float64) []*live.Snapshot {
	dice := rand.New(rand.NewPCG(seed, 0))
	control, _ := clock.Parse("60+5")
	ticket, err := hub.Create(t.Context(), live.NewGame{Config: arbiter.Config{Rules: rules, Control: control}, Seats: live.BothSeats})
	if err != nil {
		t.Fatal(err)
	}
	s, _ := hub.Game(t.Context(), ticket.ID)
	history := []*live.Snapshot{s}
	for len(history) < steps && !s.Over() {
		pos, moves := s.Game.Position(), s.Game.AllowedMoves()
		side, move := pos.Turn(), moves[dice.IntN(len(moves))]
		play := arbiter.Command{Type: arbiter.Move, Move: pos.UCI(move)}
		if dice.Float64() < others || s.Game.Clock().Paused() {
			side = colors[dice.IntN(2)]
			can := commands(s, side)
			play.Type, play.Square = arbiter.CommandType(can[dice.IntN(len(can))]), move.From()
			if play.Type == arbiter.Resign || play.Type == arbiter.Abort {
				continue
			}
		}
		if s, err = hub.Do(t.Context(), ticket.ID, live.Holder{Token: ticket.Token}, live.Command{ID: strconv.Itoa(len(history)), Play: play, Side: &side}); err != nil {
			t.Fatalf("seed %d: %s was offered: %v", seed, play.Type, err)
		}
		history = append(history, s)
	}
	return history
}

func TestAnUpdateFromAnyEarlierStateGivesTheLaterOne(t *testing.T) {
	hub, v, now := livetest.NewHub(t), New(i18n.French, chess.French), time.Now()
	takebacks := 0
	for seed := range uint64(9) {
		history := randomGame(t, hub, arbiter.RuleSets()[seed%3], seed, 40, 0.5)
		states := make([]wire.State, len(history))
		for to, later := range history {
			states[to] = v.State(later, now)
			for from, state := range states[:to+1] {
				update := v.Update(later, state.Seq, now)
				if update.Keep < state.Ply {
					takebacks++
				}
				if state.Apply(&update); !reflect.DeepEqual(state, states[to]) {
					t.Fatalf("seed %d, from step %d to %d:\n got %+v\nwant %+v", seed, from, to, state, states[to])
				}
			}
		}
	}
	if takebacks == 0 {
		t.Error("no game had a takeback")
	}
}

func BenchmarkUpdate(b *testing.B) {
	history, v := randomGame(b, livetest.NewHub(b), arbiter.Friendly(), 1, 100, 0), New(i18n.English, chess.English)
	steps, size := 0, 0
	for ; b.Loop(); steps++ {
		s := history[1+steps%(len(history)-1)]
		data, _ := json.Marshal(v.Update(s, s.Seq-1, s.Updated))
		size += len(data)
	}
	b.ReportMetric(float64(size)/float64(steps), "bytes/update")
}
