package tournament

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func roundRobin(t *testing.T, system System, players int) *Event {
	e := numbered(players, 0)
	for e.System = system; len(e.Rounds) < e.planned(); {
		playNext(t, e, Draw)
	}
	return e
}

func TestBergerTableForSix(t *testing.T) {
	var got []string
	for _, round := range roundRobin(t, RoundRobin, 6).Rounds {
		for _, g := range round.Games {
			got = append(got, fmt.Sprintf("%d-%d", g.White, g.Black))
		}
	}
	if want := "1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestRoundRobinsAreCompleteAndFair(t *testing.T) {
	for players := 2; players <= 24; players++ {
		for _, system := range []System{RoundRobin, DoubleRoundRobin} {
			e := roundRobin(t, system, players)
			if _, err := e.Pair(context.Background(), len(e.Rounds)+1); !errors.Is(err, EventOver) {
				t.Errorf("%s of %d goes on: %v", system, players, err)
			}
			for _, row := range mustRank(t, e) {
				games, colors := map[string]bool{}, ""
				for _, entry := range row.Entries {
					if entry.Outcome != Rest {
						games[fmt.Sprint(entry.Opponent, strings.Repeat(string(entry.Color), system.cycles()-1))] = true
					}
					colors += string(entry.Color + "-")[:1]
				}
				want := system.cycles() * (players - 1)
				lead := strings.Count(colors, "w") - strings.Count(colors, "b")
				if len(games) != want || row.Points != Points(want)*Point/2 || strings.Count(colors, "-") != system.cycles()*(players%2) || lead*lead > 1 {
					t.Errorf("%s of %d: player %d has %v", system, players, row.Player, row.Entries)
				}
				// No order of the rounds avoids it for four players.
				if players > 4 && (strings.Contains(colors, "www") || strings.Contains(colors, "bbb")) {
					t.Errorf("%s of %d: player %d has the colours %s", system, players, row.Player, colors)
				}
			}
		}
	}
}

func TestLeavingARoundRobin(t *testing.T) {
	for withdrawn, want := range map[int][]Points{3: {200, 200, 200, 200, 200, 100}, 4: {300, 300, 250, 250, 250, 150}} {
		e := numbered(6, 0)
		e.System, e.Players[0].Withdrawn = RoundRobin, withdrawn
		for range 5 {
			playNext(t, e, Draw)
		}
		standings := mustRank(t, e)
		var got []Points
		for _, row := range standings {
			got = append(got, row.Points)
		}
		last := standings[5]
		if !slices.Equal(got, want) || last.Player != 1 || (last.Why == Reason{Code: Struck, Player: 1, Count: 2} && last.Rank == 0) != (withdrawn == 3) {
			t.Errorf("withdrawn from round %d: points %v, and last is %+v", withdrawn, got, last)
		}
	}
}

func TestReasonsInARoundRobin(t *testing.T) {
	e := roundRobin(t, RoundRobin, 3)
	p, ctx := mustPair(t, e, 1), context.Background()
	rests, _ := p.Why(ctx, 1)
	plays, _ := p.Why(ctx, 3)
	meets, _ := p.WhyNot(ctx, 3, 2)
	other, _ := p.WhyNot(ctx, 3, 1)
	e.Rounds[0] = e.Rounds[1]
	warnings, _ := e.Warnings(1)
	if got, want := slices.Concat(rests, plays, []Reason{meets, other}, warnings), []Reason{
		{Code: Rests, Player: 1, Round: 1}, {Code: ByTable, Player: 2, Other: 3, Color: White, Round: 1},
		{}, {Code: NotOpponent, Rule: "table", Player: 3, Other: 1}, {Code: BadGame, Rule: "table", Player: 1, Other: 2},
	}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
