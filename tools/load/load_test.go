package main

import (
	"strings"
	"testing"
	"time"
)

func TestARunPlaysAndChecksItsGames(t *testing.T) {
	o := options{games: 8, duration: 500 * time.Millisecond, nodes: 1}
	c, err := newCluster(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	defer c.close()
	var report strings.Builder
	if err := measurePlay(t.Context(), c, o, &report); err != nil || !strings.Contains(report.String(), "lost       none of") {
		t.Fatalf("%v\n%s", err, &report)
	}

	b := c.boards(1)[0]
	if err := b.begin(t.Context(), gameLength); err != nil {
		t.Fatal(err)
	}
	if err := b.finish(); err != nil {
		t.Fatal(err)
	}
	b.current().moves = b.script[:1] // as if a move had been acknowledged and not stored
	if err := verify(t.Context(), c, []*board{b}, &report); err == nil || !strings.Contains(err.Error(), "were acknowledged") {
		t.Errorf("a lost move gave: %v", err)
	}

	c.kill()
	o.stored = crowd + 10
	if err := measureArchive(t.Context(), c, o, &report); err != nil || !strings.Contains(report.String(), "stored     74 games") {
		t.Errorf("%v\n%s", err, &report)
	}
}

func TestARunIsBounded(t *testing.T) {
	for _, o := range []options{
		{games: 10_001, duration: time.Second, nodes: 1},
		{games: 1, duration: time.Hour, nodes: 1},
		{games: 1, duration: time.Second, nodes: 3},
	} {
		if o.check() == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}

func TestPercentiles(t *testing.T) {
	var times []time.Duration
	for ms := 200; ms > 0; ms-- {
		times = append(times, time.Duration(ms)*time.Millisecond)
	}
	if got, want := percentiles(times), "median 100.0 ms, p99 198.0 ms, longest 200.0 ms"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
