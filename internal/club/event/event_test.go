package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/tournament"
)

// anyChange returns something that an arbiter might do, sensible or not.
func anyChange(t testing.TB, r *rand.Rand, e *Event) Change {
	player, other, last := 1+r.IntN(len(e.Players)+1), 1+r.IntN(len(e.Players)+1), len(e.Rounds)
	details := Details{Name: fmt.Sprint("Name ", r.IntN(1000)), Rating: r.IntN(3) * (1000 + r.IntN(500)), Club: fmt.Sprint("Club ", r.IntN(3))}
	var at Place
	var seen tournament.Result
	for number, round := range slices.Backward(e.Rounds) {
		for _, b := range round.Boards {
			if at.Round == 0 || b.Result == tournament.Pending || seen != tournament.Pending && r.IntN(9) == 0 {
				at, seen = Place{number + 1, b.White, b.Black}, b.Result
			}
		}
	}
	changes := []Change{
		Add([]Entrant{{details, fmt.Sprint("person ", len(e.Players)+1)}}), Edit(player, details), Remove(player), Withdraw(player, r.IntN(3) == 0),
		SetBye(player, last+1, tournament.HalfBye), Swap(last, player, other), Start(last), Move(at, r.IntN(2) == 0), Undo(last),
		Forget(fmt.Sprint("person ", player)), Rename(fmt.Sprint("person ", player), details.Name),
	}
	switch n := r.IntN(4 * len(changes)); {
	case n < len(changes):
		return changes[n]
	case n%4 == 0:
		return Pair(t.Context(), last+1, true)
	}
	return SetResult(at, results[r.IntN(len(results))], seen)
}

// anyEvent makes random changes, and shows each state, with the one before it, to check.
func anyEvent(t testing.TB, seed uint64, check func(es *Events, before, after *Event)) (*Events, *Event) {
	es, r, settings := &Events{Store: memory.New()}, rand.New(rand.NewPCG(seed, 1)), Defaults("Open")
	settings.System, settings.Planned, settings.ApartRounds = []System{Swiss, Swiss, RoundRobin}[seed%3], 6, int(seed%2)
	e, err := es.Create(t.Context(), "organiser", "", settings)
	for i := 0; err == nil && i < 120; i++ {
		change := anyChange(t, r, e)
		if i < 7 {
			change = Add([]Entrant{{Details{Name: fmt.Sprint("First ", i)}, fmt.Sprint("person ", i+1)}})
		}
		after, refusal := es.Apply(t.Context(), e.ID, "", change)
		if _, refused := errors.AsType[*Refusal](refusal); refusal == nil {
			check(es, e, after)
			e = after
		} else if _, ruled := errors.AsType[tournament.Fault](refusal); !refused && !ruled {
			err = refusal
		}
	}
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return es, e
}

func logOf(t testing.TB, es *Events, id string) []store.Record {
	records, err := es.Store.Read(t.Context(), Kind.Key(id), 0)
	if err != nil {
		t.Fatal(err)
	}
	return records
}

func TestAnyChangesLeaveAnEventThatReplaysRanksAndForgets(t *testing.T) {
	mostRounds := 0
	for seed := range uint64(24) {
		anyEvent(t, seed, func(es *Events, before, after *Event) {
			mostRounds = max(mostRounds, len(after.Rounds))
			if replayed, err := es.Find(t.Context(), after.ID); err != nil || !reflect.DeepEqual(replayed, after) {
				t.Fatalf("seed %d: the log gives\n%+v, not\n%+v (%v)", seed, replayed, after, err)
			}
			if _, err := after.Tournament().Standings(len(after.Rounds)); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for i, round := range before.Rounds[:max(0, min(len(before.Rounds), len(after.Rounds))-1)] {
				sameTwo := func(a, b Board) bool { return a.White == b.White && a.Black == b.Black }
				if !slices.EqualFunc(round.Boards, after.Rounds[i].Boards, sameTwo) && len(after.Rounds) >= len(before.Rounds) {
					t.Fatalf("seed %d: round %d was paired again", seed, i+1)
				}
			}
			for _, old := range before.InOrder() {
				kept := slices.ContainsFunc(after.InOrder(), func(p *Player) bool { return p.Name == old.Name })
				if !kept && slices.ContainsFunc(logOf(t, es, after.ID), func(r store.Record) bool { return strings.Contains(string(r.Body), `"`+old.Name+`"`) }) {
					t.Fatalf("seed %d: the log still has %s", seed, old.Name)
				}
			}
		})
	}
	if mostRounds < 5 {
		t.Errorf("no event went beyond round %d", mostRounds)
	}
}

func TestACorrectedRatingMovesAStartingNumberUntilRoundFour(t *testing.T) {
	for rounds, want := range map[int]int{0: 1, 3: 1, 4: 12} {
		e := &Event{Settings: Defaults("Open"), Origin: Origin{InitialColor: tournament.White}}
		do := func(change Change) {
			entries, err := change(e)
			for i := 0; err == nil && i < len(entries); i++ {
				err = e.apply(entries[i], store.Now())
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		for i := range 12 {
			do(Add([]Entrant{{Details: Details{Name: "A", Rating: 1500 - i}}}))
		}
		for number := 1; number <= rounds; number++ {
			do(Pair(t.Context(), number, false))
			for _, b := range e.Rounds[number-1].Boards {
				do(SetResult(Place{number, b.White, b.Black}, tournament.Draw, ""))
			}
		}
		do(Edit(12, Details{Name: "A", Rating: 2000}))
		if got := slices.Index(e.seeds, 12) + 1; got != want {
			t.Errorf("after %d rounds the number is %d, want %d", rounds, got, want)
		}
	}
}

// A log can come from a backup file, so whatever replays must be safe to show.
func FuzzLog(f *testing.F) {
	for seed := range uint64(3) {
		es, e := anyEvent(f, seed, func(*Events, *Event, *Event) {})
		var lines []string
		for _, record := range logOf(f, es, e.ID) {
			lines = append(lines, string(record.Body))
		}
		f.Add(strings.Join(lines[:30], "\n"))
	}
	f.Fuzz(func(t *testing.T, log string) {
		var e Event
		for line := range strings.Lines(log) {
			var n entry
			if json.Unmarshal([]byte(line), &n) != nil || e.apply(n, store.Now()) != nil {
				return
			}
		}
		index("", &e)
		if standings, err := e.Tournament().Standings(len(e.Rounds)); err == nil {
			e.Teams(standings)
			_, _ = e.Why(t.Context(), i18n.French, len(e.Rounds), 1, 0)
		}
	})
}

func TestCategoriesGoByAge(t *testing.T) {
	e := &Event{}
	for i, category := range []string{"U10", "U8", "U12", "Seniors"} {
		e.Players = append(e.Players, &Player{ID: i + 1, Details: Details{Category: category}})
	}
	var got []string
	for _, group := range e.Groups(ByCategory) {
		got = append(got, group.Name)
	}
	if !slices.Equal(got, []string{"Seniors", "U8", "U10", "U12"}) {
		t.Errorf("got %v", got)
	}
}
