package tournament

import (
	"context"
	"errors"
	"flag"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the seed of the first random event")
	effort    = flag.Uint64("effort", 1, "how many times the usual number of random events to play")
)

// forSeeds calls run with so many seeds, or more if -effort asks.
func forSeeds(count uint64, run func(seed uint64)) {
	for i := range count * *effort {
		run(*firstSeed + i)
	}
}

func boardsOf(round Round) map[int]int {
	boards := map[int]int{}
	for _, g := range round.Games {
		boards[g.White] = g.Black
	}
	for _, id := range round.LeftOver {
		boards[id] = 0
	}
	return boards
}

func trfOf(t testing.TB, e *Event) string {
	var text strings.Builder
	if err := e.WriteTRF(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestSmallEventsAgreeWithBruteForce(t *testing.T) {
	paired, refused := 0, 0
	forSeeds(500, func(seed uint64) {
		s := randomEvent(seed, 2+int(seed%9), 3+int(seed%5))
		s.play(t, func(round int, p *Pairing) {
			slow := newSlowRound(s.Event)
			if (p == nil) != (len(slow.all) == 0) {
				t.Fatalf("seed %d, round %d: paired: %v, with %d legal pairings", seed, round, p != nil, len(slow.all))
			} else if p == nil {
				refused++
				return
			}
			brackets := slow.brackets()
			if got, want := boardsOf(p.Round), slow.boards(brackets[len(brackets)-1].taken); !maps.Equal(got, want) {
				t.Fatalf("seed %d, round %d: got %v, want %v", seed, round, got, want)
			}
			paired++
		})
	})
	if t.Logf("%d rounds paired, %d refused", paired, refused); paired < 1000 || refused < 50 {
		t.Error("the events are too alike")
	}
}

// With everyone on one score and most games forbidden, the order of exchanges decides.
func TestExchangesComeInFIDEsOrder(t *testing.T) {
	forSeeds(120, func(seed uint64) {
		s := calmEvent(seed, 7+int(seed%5), 1)
		s.absences = 0
		for i, a := range s.Players {
			for j, b := range s.Players[:i] {
				across := (2*i >= len(s.Players)-1) != (2*j >= len(s.Players)-1)
				if chance := s.rand.Float64(); chance < 0.35 || across && chance < 0.85 {
					s.Apart = append(s.Apart, Group{Players: []int{a.ID, b.ID}})
				}
			}
		}
		s.play(t, func(_ int, p *Pairing) {
			if slow := newSlowRound(s.Event); p != nil {
				if got, want := boardsOf(p.Round), slow.boards(slow.brackets()[0].taken); !maps.Equal(got, want) {
					t.Fatalf("seed %d: got %v, want %v", seed, got, want)
				}
			}
		})
	})
}

func TestShortcutsChangeNoPairing(t *testing.T) {
	rounds := 0
	forSeeds(25, func(seed uint64) {
		s := randomEvent(seed, 11+int(seed*37%130), 4+int(seed%9))
		s.play(t, func(round int, p *Pairing) {
			plain, err := s.pair(context.Background(), round, true)
			if (p == nil) != errors.Is(err, NoPairing) || p != nil && !reflect.DeepEqual(p.Round, plain.Round) {
				t.Fatalf("seed %d, round %d: the plain method pairs otherwise (%v)", seed, round, err)
			}
			rounds++
		})
	})
	t.Logf("%d rounds", rounds)
}

func TestPairingsAreLegal(t *testing.T) {
	forSeeds(40, func(seed uint64) {
		s := randomEvent(seed, 5+int(seed*13%70), 5+int(seed%7))
		s.play(t, func(int, *Pairing) {})
		standings, err := s.Standings(len(s.Rounds))
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range standings {
			player := s.Players[slices.IndexFunc(s.Players, func(p Player) bool { return p.ID == row.Player })]
			colors, met, hadBye := "", map[int]bool{}, false
			for i, e := range row.Entries {
				fail := func(fault string) { t.Fatalf("seed %d, round %d: player %d %s", seed, i+1, row.Player, fault) }
				if away := player.Byes[i+1] != "" || player.Withdrawn != 0 && i+1 >= player.Withdrawn; away == e.paired() {
					fail("is paired while away, or left out")
				}
				if e.Outcome == PairingBye && hadBye {
					fail("has a second bye")
				}
				hadBye = hadBye || e.Outcome == PairingBye || e.Outcome == WonByForfeit || e.Outcome == FullBye
				if !e.Outcome.played() {
					continue
				} else if met[e.Opponent] {
					fail("meets someone again")
				}
				met[e.Opponent], colors = true, colors+string(e.Color[:1])
				lead := 2*strings.Count(colors, "w") - len(colors)
				if i+1 < s.Planned && (lead > 2 || lead < -2 || strings.HasSuffix(colors, "www") || strings.HasSuffix(colors, "bbb")) {
					fail("has the colours " + colors)
				}
			}
		}
		for round := range s.Rounds {
			warnings, err := s.Warnings(round + 1)
			if err != nil || slices.ContainsFunc(warnings, func(r Reason) bool { return r.Rule != "apart" }) {
				t.Fatalf("seed %d, round %d: %v, %v", seed, round+1, warnings, err)
			}
			if again := mustPair(t, s.Event, round+1); !maps.Equal(boardsOf(again.Round), boardsOf(s.Rounds[round])) {
				t.Fatalf("seed %d: round %d is paired otherwise once it has been played", seed, round+1)
			}
		}
	})
}

func mustPair(t testing.TB, e *Event, round int) *Pairing {
	t.Helper()
	p, err := e.Pair(context.Background(), round)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// numbered returns a Swiss whose players have the IDs from 1, and falling ratings.
func numbered(players, rounds int) *Event {
	e := &Event{Planned: rounds, InitialColor: White}
	for id := 1; id <= players; id++ {
		e.Players = append(e.Players, Player{ID: id, Rating: max(1, 2100-100*id)})
	}
	return e
}

// playNext pairs the next round, and gives every game one result.
func playNext(t testing.TB, e *Event, result Result) Round {
	t.Helper()
	round := mustPair(t, e, len(e.Rounds)+1).Round
	for i := range round.Games {
		if round.Games[i].Result == Pending {
			round.Games[i].Result = result
		}
	}
	e.Rounds = append(e.Rounds, round)
	return round
}

func TestBoardsGoByRealPoints(t *testing.T) {
	e := numbered(8, 8)
	baku(e.Players, e.Planned, e.Scoring)
	if got, want := playNext(t, e, Draw).Games, []Game{{1, 3, Draw, false, false}, {4, 2, Draw, false, false}, {5, 7, Draw, false, false}, {8, 6, Draw, false, false}}; !slices.Equal(got, want) {
		t.Fatalf("round 1 is %v", got)
	}
	e.Rounds[0].Games[3].Result = WhiteWins
	if first := mustPair(t, e, 2).Games[0]; first.Black != 8 {
		t.Errorf("board 1 is %v, and should have the only winner", first)
	}
}

func TestBaku(t *testing.T) {
	e := numbered(10, 9)
	baku(e.Players, e.Planned, e.Scoring)
	if got := e.Players[5].Virtual; !slices.Equal(got, []Points{100, 100, 100, 50, 50}) || e.Players[6].Virtual != nil {
		t.Errorf("the sixth has %v, and the seventh %v", got, e.Players[6].Virtual)
	}
}

func TestSeed(t *testing.T) {
	players := []Player{{ID: 1, Name: "Zoé"}, {ID: 2, Name: "Ali"}, {ID: 3, Name: "Bob", Rating: 2400, Title: "FM"}, {ID: 4, Name: "Eve", Rating: 2400, Title: "WGM"}, {ID: 5, Name: "Ada", Rating: 2400}, {ID: 6, Name: "Ali"}}
	Seed(players, nil)
	var ids []int
	for _, p := range players {
		ids = append(ids, p.ID)
	}
	if !slices.Equal(ids, []int{4, 3, 5, 2, 6, 1}) {
		t.Errorf("got %v", ids)
	}
}

func TestAnUndoneRoundLeavesNoTrace(t *testing.T) {
	e := numbered(6, 3)
	e.Players[1].Byes = map[int]Outcome{1: HalfBye}
	first := playNext(t, e, WhiteWins)
	e.Rounds = e.Rounds[:0]
	if again := playNext(t, e, WhiteWins); !reflect.DeepEqual(again, first) || !slices.Equal(first.LeftOver, []int{6}) {
		t.Errorf("got %v, then %v", first, again)
	}
}

func TestALateEntryLeavesEarlierRoundsAsTheyWere(t *testing.T) {
	e := numbered(6, 3)
	first := playNext(t, e, WhiteWins)
	e.Players = append(e.Players, Player{ID: 7, Rating: 2500})
	Seed(e.Players, nil)
	if again := mustPair(t, e, 1); !maps.Equal(boardsOf(again.Round), boardsOf(first)) {
		t.Errorf("round 1 was %v, and is now %v", first, again.Round)
	}
	if _, plays := mustPair(t, e, 2).gameOf(7); !plays {
		t.Error("the late entry has no game")
	}
}

func TestASchoolIsKeptApartAsFarAsCanBe(t *testing.T) {
	e := numbered(8, 3)
	e.Apart = []Group{{Players: []int{1, 2, 3, 5, 6}, IfPossible: true}, {Players: []int{4, 8}, IfPossible: true}}
	playNext(t, e, Draw)
	if warnings, _ := e.Warnings(1); len(warnings) != 1 || warnings[0].Rule != "apart" {
		t.Errorf("five of eight make one game among themselves, and no more: %v", warnings)
	}
	e.Apart[0].IfPossible = false
	if _, err := e.Pair(context.Background(), 1); !errors.Is(err, NoPairing) {
		t.Errorf("a ban that must hold gives %v", err)
	}
}

func TestWarningsOfAPairingByHand(t *testing.T) {
	e := numbered(7, 5)
	e.Apart = []Group{{Players: []int{5, 7}, From: 3}}
	e.Players[4].Withdrawn = 3
	e.Rounds = []Round{
		{Games: []Game{{White: 1, Black: 2, Result: Draw}, {White: 3, Black: 4, Result: Draw}, {White: 7, Black: 5, Result: Draw}}, LeftOver: []int{6}},
		{Games: []Game{{White: 1, Black: 4, Result: Draw}, {White: 3, Black: 6, Result: Draw}, {White: 5, Black: 2, Result: Draw}}, LeftOver: []int{7}},
		{Games: []Game{{White: 1, Black: 3}, {White: 5, Black: 7}, {White: 6, Black: 4}}, LeftOver: []int{2}},
	}
	check := func(want ...Reason) {
		t.Helper()
		if got, err := e.Warnings(3); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %+v, %v\nwant %+v", got, err, want)
		}
	}
	check(Reason{Code: BadGame, Rule: "C3", Player: 1, Other: 3, Color: Black}, Reason{Code: BadGame, Rule: "C1", Player: 5, Other: 7, Round: 1},
		Reason{Code: BadColor, Player: 4, Color: White}, Reason{Code: NotPresent, Player: 5})
	e.Rounds[0].Games[2].Result = BlackForfeit
	e.Rounds[2] = Round{Games: []Game{{White: 1, Black: 2}, {White: 5, Black: 7}}, LeftOver: []int{6}}
	check(Reason{Code: BadGame, Rule: "C1", Player: 1, Other: 2, Round: 1}, Reason{Code: BadColor, Player: 1, Color: Black}, Reason{Code: BadColor, Player: 2, Color: White},
		Reason{Code: BadGame, Rule: "forbidden", Player: 5, Other: 7}, Reason{Code: BadBye, Rule: "C2", Player: 6, Round: 1}, Reason{Code: NotPresent, Player: 5})
}

func TestPairRefuses(t *testing.T) {
	for _, c := range []struct {
		edit func(e *Event)
		want Error
	}{
		{func(e *Event) { e.Rounds[0].Games[1].Result = Pending }, Error{Fault: ResultMissing, Round: 1, Player: 4, Other: 2}},
		{func(e *Event) { e.Rounds = nil }, Error{Fault: NoSuchRound, Round: 2}},
		{func(e *Event) { e.Planned = 1 }, Error{Fault: EventOver, Round: 1}},
		{func(e *Event) { e.Planned = 0 }, Error{Fault: NoRoundCount}},
		{func(e *Event) { e.Planned = MaxRounds + 1 }, Error{Fault: TooManyRounds}},
		{func(e *Event) { e.InitialColor = "" }, Error{Fault: NoInitialColor}},
		{func(e *Event) { e.InitialColor = "red" }, Error{Fault: badValue, Text: "InitialColor"}},
		{func(e *Event) { e.System = Teams }, Error{Fault: TeamEvent}},
		{func(e *Event) { e.System = OtherSwiss }, Error{Fault: OtherSystem}},
		{func(e *Event) { e.System = RoundRobin }, Error{Fault: NotBerger, Round: 1, Player: 1, Other: 3}},
		{func(e *Event) { e.Scoring = Scoring{Win: 100, Draw: 25} }, Error{Fault: badValue, Text: "Scoring"}},
		{func(e *Event) { e.Players[1].ID = 1 }, Error{Fault: repeatedPlayer, Player: 1}},
		{func(e *Event) { e.Players[1].Byes = map[int]Outcome{2: Won} }, Error{Fault: badValue, Player: 2, Text: "Byes"}},
		{func(e *Event) { e.Players = e.Players[:3] }, Error{Fault: unknownPlayer, Round: 1, Player: 2, Other: 4}},
		{func(e *Event) { e.Players = make([]Player, MaxPlayers+1) }, Error{Fault: TooManyPlayers}},
		{func(e *Event) { e.Apart = []Group{{Players: []int{1, 9}}} }, Error{Fault: unknownPlayer, Other: 9}},
		{func(e *Event) { e.Apart = []Group{{Players: []int{1, 2, 4}}} }, Error{Fault: NoPairing, Round: 2}},
		{func(e *Event) { e.Rounds[0].Games[0].Black = 1 }, Error{Fault: ownOpponent, Round: 1, Player: 1}},
		{func(e *Event) { e.Rounds[0].LeftOver = []int{3} }, Error{Fault: pairedTwice, Round: 1, Player: 3}},
		{func(e *Event) { e.Rounds[0].Games[0].Result = "2-0" }, Error{Fault: badValue, Round: 1, Player: 1, Text: "Result"}},
	} {
		e := numbered(4, 3)
		playNext(t, e, Draw)
		c.edit(e)
		_, err := e.Pair(context.Background(), 2)
		if got, ok := errors.AsType[*Error](err); !ok || *got != c.want {
			t.Errorf("got %v, want %v", err, &c.want)
		}
	}
}

// A countdown is a context that is cancelled once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestPairingStopsWheneverItIsCancelled(t *testing.T) {
	s := calmEvent(1, 31, 4)
	s.play(t, func(int, *Pairing) {})
	for asked := 0; ; asked++ {
		ctx := &countdown{context.Background(), asked}
		p, err := s.Pair(ctx, 4)
		if ctx.left >= 0 {
			if asked < len(s.Rounds[3].Games) || !maps.Equal(boardsOf(p.Round), boardsOf(s.Rounds[3])) {
				t.Errorf("after %d looks at the context: %v", asked, p.Round)
			}
			return
		} else if p != nil || !errors.Is(err, context.Canceled) || ctx.left < -1 {
			t.Fatalf("cancelled at look %d: %v, and %d more looks", asked, err, -1-ctx.left)
		}
	}
}
