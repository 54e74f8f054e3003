package tournament

import (
	"context"
	"fmt"
	"reflect"
	"testing"
	"time"
)

// BenchmarkSlowestRound plays random events of 1,000 players, a new one each time,
// and pairs each round with the shortcuts and without. It reports the slowest of
// each, and fails if they differ.
func BenchmarkSlowestRound(b *testing.B) {
	var slowest, sum [2]time.Duration
	var where [2]string
	seed, rounds := *firstSeed, 0
	for ; b.Loop(); seed++ {
		s := randomEvent(seed, 1000-int(seed%2), 9)
		s.play(b, func(round int, want *Pairing) {
			rounds++
			for i, plain := range []bool{false, true} {
				start := time.Now()
				p, err := s.pair(context.Background(), round, plain)
				took := time.Since(start)
				if sum[i] += took; took > slowest[i] {
					slowest[i], where[i] = took, fmt.Sprintf("seed %d, round %d", seed, round)
				}
				if err != nil || !reflect.DeepEqual(p.Round, want.Round) {
					b.Fatalf("seed %d, round %d: the pairings differ (%v)", seed, round, err)
				}
			}
		})
	}
	for i, name := range []string{"", "plain-"} {
		b.ReportMetric(sum[i].Seconds()*1000/float64(rounds), name+"mean-ms")
		b.ReportMetric(slowest[i].Seconds()*1000, name+"slowest-ms")
	}
	b.Logf("%d rounds; the slowest is %s, and %s by the plain method", rounds, where[0], where[1])
}

// BenchmarkEvent pairs the nine rounds of an ordinary event, and reports the slowest.
func BenchmarkEvent(b *testing.B) {
	for _, players := range []int{100, 1000, MaxPlayers} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			s := calmEvent(1, players, 9)
			s.play(b, func(int, *Pairing) {})
			var slowest time.Duration
			for b.Loop() {
				for round := range s.Rounds {
					start := time.Now()
					mustPair(b, s.Event, round+1)
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

// BenchmarkWhy explains every board of round 3 of 1,000 players.
func BenchmarkWhy(b *testing.B) {
	s := calmEvent(1, 1000, 3)
	s.play(b, func(int, *Pairing) {})
	p := mustPair(b, s.Event, 3)
	for b.Loop() {
		for _, g := range p.Games {
			if _, err := p.Why(context.Background(), g.White); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkOneBracket pairs 1,000 players who all have one score, in the ways that
// cost most: the plain method then has no smaller graph to fall back on.
func BenchmarkOneBracket(b *testing.B) {
	ids := func(keep func(id int) bool) (ids []int) {
		for id := 1; id <= 1000; id++ {
			if keep(id) {
				ids = append(ids, id)
			}
		}
		return ids
	}
	for _, c := range []struct {
		name   string
		draws  int // rounds played before, with every game drawn
		groups []Group
	}{
		{"round-1", 0, nil},
		{"eight-draws", 8, nil},
		{"one-exchange", 0, []Group{{Players: ids(func(id int) bool { return id == 1 || id > 501 })}, {Players: []int{1, 501}}}},
		{"halves-apart", 0, []Group{{Players: ids(func(id int) bool { return id <= 250 || id > 750 })}, {Players: ids(func(id int) bool { return id > 250 && id <= 750 })}}},
		{"many-exchanges", 2, []Group{{Players: ids(func(id int) bool { return id <= 100 || id > 600 })}}},
		{"one-large-school", 3, []Group{{Players: ids(func(id int) bool { return id%3 != 0 }), IfPossible: true}}},
		{"odd-thirds", 0, []Group{{Players: ids(func(id int) bool { return id%3 == 0 })}, {Players: ids(func(id int) bool { return id%3 == 1 })}, {Players: ids(func(id int) bool { return id%3 == 2 })}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			e := numbered(1000, 9)
			e.Apart = c.groups
			for range c.draws {
				playNext(b, e, Draw)
			}
			for b.Loop() {
				mustPair(b, e, c.draws+1)
			}
		})
	}
}
