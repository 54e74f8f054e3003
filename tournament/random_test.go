package tournament

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// A simulation plays out a random Swiss, with some of everything that an event can have.
type simulation struct {
	*Event
	rand                      *rand.Rand
	draws, forfeits, absences float64
}

// calmEvent has rated players, and nothing out of the ordinary but the odd forfeit and bye.
func calmEvent(seed uint64, players, rounds int) *simulation {
	s := &simulation{Event: &Event{Planned: rounds, InitialColor: White}, rand: rand.New(rand.NewPCG(seed, 2)), draws: 0.25, forfeits: 0.02, absences: 0.02}
	for _, i := range s.rand.Perm(players) {
		s.Players = append(s.Players, Player{ID: 3*i + 1, Name: fmt.Sprint("Player ", i), Rating: 1000 + s.rand.IntN(1500)})
	}
	Seed(s.Players, nil)
	return s
}

func randomEvent(seed uint64, players, rounds int) *simulation {
	s := calmEvent(seed, players, rounds)
	r := s.rand
	s.draws, s.forfeits, s.absences = pick(r, 0, 0.25, 0.6, 0.95), pick(r, 0, 0.05, 0.3), pick(r, 0, 0.05, 0.25)
	s.InitialColor = pick(r, White, Black)
	s.Scoring = pick(r, Scoring{}, Scoring{}, Scoring{}, Scoring{Win: 300, Draw: 100, Bye: 300}, Scoring{Win: 100, Draw: 50, Bye: 50}, Scoring{Win: 300, Draw: 200, Loss: 100, Bye: 200})
	switch r.IntN(6) {
	case 0:
		baku(s.Players, rounds, s.Scoring)
	case 1:
		for i := range s.Players {
			for range rounds {
				s.Players[i].Virtual = append(s.Players[i].Virtual, pick[Points](r, 0, 0, 50, 100))
			}
		}
	}
	for range pick(r, 0, 0, 1, 4) {
		group, share := Group{From: 1 + r.IntN(2), To: pick(r, 0, 3), IfPossible: r.IntN(2) == 0}, 0.3
		if group.IfPossible {
			share = 0.8
		}
		for _, i := range r.Perm(players)[:int(share*r.Float64()*float64(players))] {
			group.Players = append(group.Players, s.Players[i].ID)
		}
		s.Apart = append(s.Apart, group)
	}
	return s
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// play pairs and plays each round that can be paired. Before a round is played, it
// calls visit with its number and its pairing, which is nil if the round has none.
func (s *simulation) play(t testing.TB, visit func(round int, p *Pairing)) {
	for round := 1; round <= s.Planned; round++ {
		for i := range s.Players {
			if p := &s.Players[i]; s.rand.Float64() < s.absences/8 && p.Withdrawn == 0 {
				p.Withdrawn = round
			} else if s.rand.Float64() < s.absences {
				if p.Byes == nil {
					p.Byes = map[int]Outcome{}
				}
				p.Byes[round] = pick(s.rand, Absent, Absent, HalfBye, HalfBye, FullBye)
			}
		}
		p, err := s.Pair(context.Background(), round)
		if errors.Is(err, TooFewPlayers) {
			return
		} else if err != nil && !errors.Is(err, NoPairing) {
			t.Fatal(err)
		}
		if visit(round, p); p == nil {
			return
		}
		s.playRound(p.Round)
	}
}

func (s *simulation) playRound(round Round) {
	ratings := map[int]float64{}
	for _, p := range s.Players {
		ratings[p.ID] = float64(p.Rating)
	}
	for i := range round.Games {
		switch g := &round.Games[i]; {
		case s.rand.Float64() < s.forfeits:
			g.Result = pick(s.rand, WhiteForfeit, WhiteForfeit, BlackForfeit, BlackForfeit, BothForfeit)
		case s.rand.Float64() < s.draws:
			g.Result = Draw
		case s.rand.Float64() < 1/(1+math.Pow(10, (ratings[g.Black]-ratings[g.White])/800)):
			g.Result = WhiteWins
		default:
			g.Result = BlackWins
		}
	}
	s.Rounds = append(s.Rounds, round)
}
