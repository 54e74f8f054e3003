package tournament

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/tournament/internal/matching"
)

type float int8

const (
	downfloat float = 1
	upfloat   float = -1
)

// An entrant is a player who is present for a Swiss round, as the rules see them.
type entrant struct {
	claim
	id      int
	entries []Entry // of the earlier rounds
	// number is the place by starting number among those who are present, or were paired before.
	number    int
	points    Points
	score     Points   // with the round's virtual points
	floats    [2]float // in the last round, and in the one before
	topscorer bool
	// barredBy is the round whose bye or unplayed win bars the pairing's bye, or 0.
	barredBy int
}

// A field is the entrants of one Swiss round, and who may meet whom. An entrant is
// named by a place in entrants. If their number is odd, one more vertex of the
// graphs stands for the bye.
type field struct {
	entrants []entrant   // by falling score, then by starting number
	place    map[int]int // by ID
	// legal has the games and byes that C1 to C3 leave, and allowed those that [field.restrict] does.
	legal, allowed matching.Graph
	// forbidden and unwanted join the members of each group: those that must be kept
	// apart, and those that are if possible.
	forbidden, unwanted matching.Graph
	// mustMix is set if no pairing avoids all unwanted games.
	mustMix  bool
	byeScore Points
	// plain turns the shortcuts off, for the tests that hold them to the plain method.
	plain bool
}

// present reports whether a player is to be paired in a round, or was.
func (r *record) present(i, round int) bool {
	if round <= len(r.entries[i]) {
		return r.entries[i][round-1].paired()
	}
	return r.Players[i].away(round) == ""
}

func (r *record) field(round int) *field {
	f := &field{entrants: r.entrants(round), place: map[int]int{}}
	for v := range f.entrants {
		f.place[f.entrants[v].id] = v
	}
	size := len(f.entrants) + len(f.entrants)%2
	f.forbidden, f.unwanted = matching.NewGraph(size), matching.NewGraph(size)
	for _, group := range r.Apart {
		if group.holdsIn(round) {
			f.joinGroup(group)
		}
	}
	f.legal = matching.NewGraph(size)
	f.joinLegal()
	return f
}

func (r *record) entrants(round int) []entrant {
	// scores[i][ago] is the score with which player i was paired, ago+1 rounds back.
	scores := make([][2]Points, len(r.Players))
	for i := range scores {
		for ago := range min(2, round-1) {
			past := round - 1 - ago
			scores[i][ago] = total(r.entries[i][:past-1]) + r.Players[i].virtual(past)
		}
	}
	entrants, number := make([]entrant, 0, len(r.Players)), 0
	for i := range r.Players {
		entries, present := r.entries[i][:round-1], r.present(i, round)
		if present || slices.ContainsFunc(entries, func(e Entry) bool { return e.paired() }) {
			number++
		}
		if !present {
			continue
		}
		e := entrant{id: r.Players[i].ID, entries: entries, number: number, points: total(entries)}
		e.score = e.points + r.Players[i].virtual(round)
		e.topscorer = round == cmp.Or(r.Planned, len(r.Rounds)) && 2*e.score > Points(round-1)*r.scoring.Win
		colors := make([]Color, 0, len(entries))
		for past, entry := range entries {
			var floated float
			ago := round - 2 - past
			if entry.met() {
				colors = append(colors, entry.Color)
				if ago < 2 {
					floated = float(cmp.Compare(scores[i][ago], scores[r.index[entry.Opponent]][ago]))
				}
			} else {
				if entry.Points > r.scoring.Loss {
					floated = downfloat
				}
				if entry.Outcome == PairingBye || entry.Points >= r.scoring.Win {
					e.barredBy = past + 1
				}
			}
			if ago < 2 {
				e.floats[ago] = floated
			}
		}
		e.claim = claimOf(colors)
		entrants = append(entrants, e)
	}
	slices.SortFunc(entrants, func(a, b entrant) int { return cmp.Or(int(b.score-a.score), a.number-b.number) })
	return entrants
}

// met reports whether the players sat down to the game.
func (e *Entry) met() bool { return e.Outcome.played() || e.Outcome == Playing }

func (f *field) joinGroup(group Group) {
	g, members := f.forbidden, matching.NewSet(len(f.forbidden))
	if group.IfPossible {
		g = f.unwanted
	}
	for _, id := range group.Players {
		if v, present := f.place[id]; present {
			members.Add(v)
		}
	}
	for v := range members.All() {
		g[v].AddAll(members)
	}
}

func (f *field) joinLegal() {
	everyone := f.span(0, len(f.entrants))
	bound := map[Color]matching.Set{White: f.span(0, 0), Black: f.span(0, 0)}
	for v := range f.entrants {
		if e := &f.entrants[v]; e.bound() {
			bound[e.due].Add(v)
		}
	}
	for v := range f.entrants {
		e, legal := &f.entrants[v], f.legal[v]
		legal.AddAll(everyone)
		legal.Remove(v)
		legal.RemoveAll(f.forbidden[v])
		if e.bound() {
			legal.RemoveAll(bound[e.due])
		}
		for _, entry := range e.entries {
			if u, present := f.place[entry.Opponent]; present && entry.met() {
				legal.Remove(u)
			}
		}
		if f.hasBye() && e.barredBy == 0 {
			f.legal.Join(v, f.bye())
		}
	}
}

// bound reports whether the entrant may not meet another who is bound to the same colour.
func (e *entrant) bound() bool { return e.strength == absolute && !e.topscorer }

func (f *field) hasBye() bool { return len(f.entrants)%2 == 1 }

// bye returns the vertex that stands for the bye.
func (f *field) bye() int { return len(f.entrants) }

// span returns the vertices from first up to end, which is left out.
func (f *field) span(first, end int) matching.Set {
	s := matching.NewSet(len(f.legal))
	for v := first; v < end; v++ {
		s.Add(v)
	}
	return s
}

// scoreEnd returns the place after the entrants who have the score of v. It is v if v is no entrant.
func (f *field) scoreEnd(v int) int {
	end := v
	for end < len(f.entrants) && f.entrants[end].score == f.entrants[v].score {
		end++
	}
	return end
}

// ban returns the rule that keeps two entrants from meeting whatever the rest of
// the round is, as a reason that still needs its code. Its Rule is empty if there is none.
func (f *field) ban(v, u int) Reason {
	a, b := &f.entrants[v], &f.entrants[u]
	r := Reason{Player: a.id, Other: b.id}
	switch met := slices.IndexFunc(a.entries, func(e Entry) bool { return e.Opponent == b.id && e.met() }); {
	case met >= 0:
		r.Rule, r.Round = "C1", met+1
	case f.forbidden[v].Has(u):
		r.Rule = "forbidden"
	case a.bound() && b.bound() && a.due == b.due:
		r.Rule, r.Color = "C3", a.due
	}
	return r
}

// restrict allows what is legal, less the unwanted games if the round can do without them,
// and less the byes that C5 rules out. It reports false if the round has no pairing.
func (f *field) restrict() bool {
	f.allowed = f.legal.Clone()
	for v := range f.allowed {
		f.allowed[v].RemoveAll(f.unwanted[v])
	}
	everyone := f.span(0, len(f.legal))
	m := matching.New(f.allowed, everyone)
	if f.mustMix = !m.CoverAll(); f.mustMix {
		f.allowed = f.legal.Clone()
		if m = matching.New(f.allowed, everyone); !m.CoverAll() {
			return false
		}
		m.Minimize(f.unwantedCost, nil)
	}
	if f.hasBye() {
		lowest := f.entrants[len(f.entrants)-1].score
		m.Prefer(f.bye(), func(v int) int {
			if v == matching.None {
				return 0
			}
			return int(f.entrants[v].score - lowest)
		})
		f.byeScore = f.entrants[m.Mate(f.bye())].score
		f.allowed.KeepAt(f.bye(), func(v int) bool { return f.entrants[v].score <= f.byeScore })
	}
	return true
}

func (f *field) unwantedCost(v, u int) int { return count(f.unwanted[v].Has(u)) }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
