package class

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/tournament"
)

// A Round is a game on screens for every two pupils who are present. Its JSON is stored.
type Round struct {
	Games []Game `json:"games"`
	// LeftOver is the odd pupil.
	LeftOver string    `json:"left_over,omitempty"`
	Clock    string    `json:"clock,omitempty"`
	Paired   time.Time `json:"-"`
}

// A Game is one of a round. Its JSON is stored.
type Game struct {
	ID    string `json:"id"`
	White string `json:"white"`
	Black string `json:"black"`
}

// pupils returns each place where the round names a pupil.
func (r *Round) pupils() []*string {
	ids := []*string{&r.LeftOver}
	for i := range r.Games {
		ids = append(ids, &r.Games[i].White, &r.Games[i].Black)
	}
	return ids
}

// forgetFormerPupils does to the state what erasing does to the log.
func (c *Class) forgetFormerPupils() {
	present := map[string]bool{}
	for _, id := range c.Pupils {
		present[id] = true
	}
	for i := range c.Rounds {
		for _, id := range c.Rounds[i].pupils() {
			if !present[*id] {
				*id = ""
			}
		}
	}
}

// Last returns the latest round, or the zero one.
func (c *Class) Last() Round {
	if len(c.Rounds) == 0 {
		return Round{}
	}
	return c.Rounds[len(c.Rounds)-1]
}

// PairEveryone pairs the pupils who are not absent, by lot. As few as can be meet a recent opponent again,
// White goes to whoever has had it less, and the pupil left over is one who has been so least often.
func PairEveryone(ctx context.Context, absent []string, clock string) Change {
	return func(c *Class) ([]entry, error) {
		pupils := slices.DeleteFunc(slices.Clone(c.Pupils), func(id string) bool { return slices.Contains(absent, id) })
		if len(pupils) < 2 {
			return nil, ErrTooFew
		}
		rand.Shuffle(len(pupils), func(i, j int) { pupils[i], pupils[j] = pupils[j], pupils[i] })
		whites, rests := map[string]int{}, map[string]int{}
		for _, r := range c.Rounds {
			rests[r.LeftOver]++
			for _, g := range r.Games {
				whites[g.White]++
				whites[g.Black]--
			}
		}
		round := Round{Clock: clock}
		if len(pupils)%2 == 1 {
			slices.SortStableFunc(pupils, func(a, b string) int { return rests[a] - rests[b] })
			round.LeftOver, pupils = pupils[0], pupils[1:]
		}
		pairing, err := c.firstRound(pupils).Pair(ctx, 1)
		if err != nil {
			return nil, err
		}
		for _, g := range pairing.Games {
			white, black := pupils[g.White-1], pupils[g.Black-1]
			if whites[white] > whites[black] {
				white, black = black, white
			}
			round.Games = append(round.Games, Game{store.NewID(), white, black})
		}
		return []entry{{Kind: paired, Round: round}}, nil
	}
}

// firstRound returns a Swiss that has yet to begin, in which recent opponents are kept apart. It looks back
// over fewer rounds than would use up anyone's opponents.
func (c *Class) firstRound(pupils []string) *tournament.Event {
	t, numbers := &tournament.Event{Planned: 1, InitialColor: tournament.White}, map[string]int{}
	for i, id := range pupils {
		t.Players, numbers[id] = append(t.Players, tournament.Player{ID: i + 1}), i+1
	}
	for _, r := range c.Rounds[max(0, len(c.Rounds)-(len(pupils)-2)):] {
		for _, g := range r.Games {
			if white, black := numbers[g.White], numbers[g.Black]; white > 0 && black > 0 {
				t.Apart = append(t.Apart, tournament.Group{Players: []int{white, black}, From: 1, IfPossible: true})
			}
		}
	}
	return t
}
