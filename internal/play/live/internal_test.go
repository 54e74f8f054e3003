package live

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

// OccupySolver fills the solver's lanes from one on, as hard positions would, until release is called.
func OccupySolver(from int) (release func()) {
	each := func(do func(chan struct{})) {
		for _, lane := range lanes[from:] {
			for range cap(lane.places) {
				do(lane.places)
			}
		}
	}
	each(func(places chan struct{}) { places <- struct{}{} })
	return func() { each(func(places chan struct{}) { <-places }) }
}

// TestLostTimeAgreesWithAClockThatStops compares lostTime with a clock that is stepped a second at a time.
func TestLostTimeAgreesWithAClockThatStops(t *testing.T) {
	at := func(second int) time.Time { return time.Unix(int64(1000+second), 0) }
	rapid.Check(t, func(t *rapid.T) {
		outages := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) store.Outage {
			from := rapid.IntRange(-20, 60).Draw(t, "from")
			return store.Outage{From: at(from), To: at(from + rapid.IntRange(0, 20).Draw(t, "length"))}
		}), 0, 5).Draw(t, "outages")
		slices.SortFunc(outages, func(a, b store.Outage) int { return cmp.Or(a.From.Compare(b.From), a.To.Compare(b.To)) })
		left := rapid.IntRange(1, 50).Draw(t, "left")
		down := func(second int) bool {
			return slices.ContainsFunc(outages, func(o store.Outage) bool { return !at(second).Before(o.From) && at(second).Before(o.To) })
		}

		stopped := 0
		for second, remaining := 0, left; remaining > 0; second++ {
			if down(second) {
				stopped++
			} else {
				remaining--
			}
		}
		lost, least := lostTime(outages, at(0), at(left)), time.Duration(stopped)*time.Second
		if lost < least {
			t.Fatalf("gave back %v of %v", lost, least)
		}
		// Far from the flag there is no allowance for reconnecting, so the two agree exactly.
		var total time.Duration
		for second := range 100 {
			if down(second) {
				total += time.Second
			}
		}
		if got := lostTime(outages, at(0), at(1000)); got != total {
			t.Fatalf("gave back %v, want %v", got, total)
		}
	})
}

func TestAFlagThatFellBeforeAnOutageStaysDown(t *testing.T) {
	if lost := lostTime([]store.Outage{{From: time.Unix(20, 0), To: time.Unix(30, 0)}}, time.Unix(10, 0), time.Unix(19, 0)); lost != 0 {
		t.Errorf("gave back %v", lost)
	}
}

// FuzzReplay reads a log of one entry a line. Whatever is stored, a game is either usable or reported as damaged.
func FuzzReplay(f *testing.F) {
	const created = `{"kind":"created","setup":{"config":{"rules":{"name":"friendly"},"clock":"5+3"},"white":{"token":"00"},"invite":"01"}}`
	f.Add(created + `
{"kind":"joined","seat":{"computer":1},"events":[{"type":"started","side":"white"}]}
{"kind":"played","by":"white","events":[{"type":"moved","side":"white","move":"e2e4"}]}
{"kind":"played","events":[{"type":"ended","side":"black","ply":1,"ruling":{"ending":"aborted","result":"*","side":"black"}}]}
{"kind":"rematched","rematch":"aaaaaaaaaaaa"}`)
	f.Add(`{"kind":"played"}`)
	f.Add(`{"kind":"created"}`)
	f.Add(created + "\n" + created)
	f.Fuzz(func(t *testing.T, log string) {
		var records []store.Record
		for line := range strings.Lines(log) {
			records = append(records, store.Record{Seq: len(records) + 1, At: time.Unix(1, 0), Body: []byte(line)})
		}
		if len(records) == 0 {
			return
		}
		s, err := (*Snapshot)(nil).replay("game", records)
		if err != nil {
			return
		}
		if row, err := s.stored(); err != nil || row.Seq != len(records) || row.Ended.IsZero() == s.Over() {
			t.Errorf("summary %+v (%v) after %d records", row, err, len(records))
		}
		_, _ = s.judge(arbiter.Command{Type: arbiter.Move, Side: chess.White, Move: "e4"}, time.Unix(1, 0))
	})
}
