package tournament

import (
	"context"
	"slices"
	"testing"
)

// slowWhyNot is [Pairing.WhyNot] by brute force. u is -1 for the bye.
func slowWhyNot(brackets []*slowBracket, v, u int) Rule {
	last := brackets[len(brackets)-1]
	a := last.players[v]
	switch {
	case last.taken[v] == u:
		return ""
	case u < 0 && len(last.players)%2 == 0:
		return "C4"
	case u < 0 && a.noBye:
		return "C2"
	case u < 0 && a.score > last.players[slices.Index(last.taken, -1)].score:
		return "C5"
	case u >= 0 && slices.Contains(a.met, last.players[u].id):
		return "C1"
	case u >= 0 && last.grouped(a, last.players[u], false):
		return "forbidden"
	case u >= 0 && !last.mayMeet(a, last.players[u]):
		return "C3"
	case u >= 0 && last.grouped(a, last.players[u], true) && last.grade(last.taken)["apart"] == nil:
		return "apart"
	}
	for _, b := range brackets {
		holds := func(v int) bool { return slices.Contains(b.movedDown, v) || slices.Contains(b.residents, v) }
		if holds(v) && (holds(u) || holds(b.taken[v])) || holds(u) && holds(b.taken[u]) {
			return b.objection(func(pairing []int) bool { return pairing[v] == u })
		}
	}
	panic("no bracket pairs the player")
}

func TestReasonsAgreeWithBruteForce(t *testing.T) {
	seen := map[Rule]bool{}
	check := func(seed uint64) {
		s := randomEvent(seed, 5+int(seed%5), 3+int(seed%4))
		s.play(t, func(round int, p *Pairing) {
			if p == nil {
				return
			}
			slow := newSlowRound(s.Event)
			brackets := slow.brackets()
			for v, a := range slow.players {
				for u := -1; u < v; u++ {
					other := 0
					if u >= 0 {
						other = slow.players[u].id
					}
					got, err := p.WhyNot(context.Background(), a.id, other)
					if want := slowWhyNot(brackets, v, u); err != nil || got.Rule != want {
						t.Fatalf("seed %d, round %d: %d against %d: got %+v, %v, want %q", seed, round, a.id, other, got, err, want)
					}
					seen[got.Rule] = true
				}
				reasons, err := p.Why(context.Background(), a.id)
				if err != nil {
					t.Fatal(err)
				}
				for _, r := range reasons {
					if !holdsSlowly(brackets, r) {
						t.Fatalf("seed %d, round %d: untrue: %+v", seed, round, r)
					}
				}
			}
		})
	}
	forSeeds(130, check)
	for _, rare := range []uint64{102, 119, 379, 1138} { // C20, C11, C21 and C10 decide in these
		check(rare)
	}
	for _, rule := range append([]Rule{"C1", "C2", "C3", "C4", "forbidden", "order"}, slices.DeleteFunc(slices.Clone(ruleOrder), func(r Rule) bool { return r == "C8 number" })...) {
		if !seen[rule] {
			t.Errorf("%s never decided", rule)
		}
	}
}

// holdsSlowly reports whether a reason is true of the round that brute force paired.
func holdsSlowly(brackets []*slowBracket, r Reason) bool {
	last := brackets[len(brackets)-1]
	place := func(id int) int {
		return slices.IndexFunc(last.players, func(p *slowPlayer) bool { return p.id == id })
	}
	v, u := place(r.Player), place(r.Other)
	player := last.players[v]
	due, strength := player.wish()
	_, isWhite := last.boards(last.taken)[r.Player]
	switch r.Code {
	case Accelerated:
		return r.Points > 0 && slices.ContainsFunc(last.event.Players, func(p Player) bool { return p.ID == r.Player && p.Virtual[last.round-1] == r.Points })
	case NotOpponent, NotBye:
		return r.Rule != "" && r.Rule == slowWhyNot(brackets, v, u)
	case HasBye:
		return last.taken[v] == -1 && r.Points == player.score && r.Count == len(last.players)
	case Halves, Exchanged:
		return last.taken[v] == u && r.Points == player.score && r.Points == last.players[u].score
	case MovedDown:
		return last.taken[v] == u && r.Points == player.score && r.OtherPoints == last.players[u].score && r.Points > r.OtherPoints
	case DueNothing:
		return player.colors == ""
	case DueToBalance:
		return due == string(r.Color[:1]) && player.difference() == map[Color]int{White: -r.Count, Black: r.Count}[r.Color]
	case DueAfterTwo, DueToAlternate:
		return due == string(r.Color[:1]) && strength == map[Code]int{DueAfterTwo: 3, DueToAlternate: 1}[r.Code]
	case AsDue, StrongerClaim, LargerImbalance, LastDifference, HigherPlayer, FromInitialColor:
		otherDue, _ := last.players[u].wish()
		return last.taken[v] == u && isWhite == (r.Color == White) && (r.Code == AsDue) == (due != otherDue) &&
			(r.Code == FromInitialColor || due == string(r.Color[:1]))
	}
	b := brackets[slices.IndexFunc(brackets, func(b *slowBracket) bool { return b.players[b.residents[0]].score == r.Points })]
	members := slices.Concat(b.movedDown, b.residents)
	floats := func(pairing []int) bool { return slices.Contains(members, v) && !slices.Contains(members, pairing[v]) }
	switch floaters := len(b.grade(b.taken)["C6"]); r.Code {
	case NotMovedDown:
		return !floats(b.taken) && r.Rule == b.objection(floats)
	case Alone:
		return slices.Equal(members, []int{v})
	case NoneAllowed:
		return floats(b.taken) && !slices.ContainsFunc(members, func(u int) bool { return u != v && b.mayMeet(player, b.players[u]) })
	case OddBracket:
		return floats(b.taken) && floaters == 1 && r.Count == len(members)
	default:
		return r.Code == TooFewPairs && floats(b.taken) && r.Count == floaters
	}
}

func TestWhyTellsABoardInOrder(t *testing.T) {
	e := numbered(7, 5)
	playNext(t, e, WhiteWins) // 1, 5 and 3 win, and 7 has the bye
	e.Players[1].Byes = map[int]Outcome{2: HalfBye}
	e.Apart = []Group{{Players: []int{1, 5}}}
	p := mustPair(t, e, 2)
	for player, want := range map[int][]Reason{
		2: {{Code: SitsOut, Player: 2}},
		7: {
			{Code: Halves, Player: 1, Other: 7, Points: 100, Count: 4},
			{Code: NotOpponent, Rule: "forbidden", Player: 1, Other: 5},
			{Code: DueToBalance, Player: 1, Color: Black, Count: 1},
			{Code: DueNothing, Player: 7},
			{Code: AsDue, Player: 1, Other: 7, Color: Black},
		},
		3: {
			{Code: Halves, Player: 3, Other: 5, Points: 100, Count: 4},
			{Code: DueToBalance, Player: 3, Color: Black, Count: 1},
			{Code: DueToBalance, Player: 5, Color: Black, Count: 1},
			{Code: HigherPlayer, Player: 3, Other: 5, Color: Black},
		},
	} {
		if got, err := p.Why(context.Background(), player); err != nil || !slices.Equal(got, want) {
			t.Errorf("player %d: got %+v, %v", player, got, err)
		}
	}
	if got, _ := p.WhyNot(context.Background(), 1, 2); got.Rule != "absent" {
		t.Errorf("against an absent player: %+v", got)
	}
	if _, err := p.Why(context.Background(), 9); err == nil {
		t.Error("a player who is not in the event has reasons")
	}
}
