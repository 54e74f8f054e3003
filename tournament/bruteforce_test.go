package tournament

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
)

// This file reads the Dutch system as literally as it can: it lists every pairing of
// the round, and every transposition and exchange. It shares no code with the package.

type slowPlayer struct {
	id, number, unplayed int
	score                Points
	colors               string // "w" and "b"
	met                  []int
	floats               []int // by round: 1 down, -1 up
	noBye, top           bool
}

func (p *slowPlayer) difference() int { return 2*strings.Count(p.colors, "w") - len(p.colors) }

// wish returns the colour that the player wants, and how much: 1 mild, 2 strong, 3 absolute.
func (p *slowPlayer) wish() (color string, strength int) {
	switch d := p.difference(); {
	case p.colors == "":
		return "", 0
	case d >= 2, d > -2 && strings.HasSuffix(p.colors, "ww"):
		return "b", 3
	case d <= -2, strings.HasSuffix(p.colors, "bb"):
		return "w", 3
	case d == 1:
		return "b", 2
	case d == -1:
		return "w", 2
	}
	return opposite(p.colors[len(p.colors)-1:]), 1
}

func opposite(color string) string { return map[string]string{"w": "b", "b": "w"}[color] }

// A slowRound is the present players in order. A pairing gives each one's opponent, or -1 for the bye.
type slowRound struct {
	event   *Event
	round   int
	players []*slowPlayer
	all     [][]int // the pairings that C1 to C3 allow
}

func newSlowRound(e *Event) *slowRound {
	s := &slowRound{event: e, round: len(e.Rounds) + 1}
	scoring := cmp.Or(e.Scoring, Scoring{Win: 100, Draw: 50, Bye: 100})
	worth := map[string]Points{"1": scoring.Win, "1/2": scoring.Draw, "0": scoring.Loss, "+": scoring.Win, "-": scoring.Absence}
	byID, points, everPaired := map[int]*slowPlayer{}, map[int]Points{}, map[int]bool{}
	setScores := func(round int) {
		for _, p := range e.Players {
			byID[p.ID] = cmp.Or(byID[p.ID], &slowPlayer{id: p.ID})
			byID[p.ID].score = points[p.ID] + append(slices.Clone(p.Virtual), make([]Points, round)...)[round-1]
		}
	}
	unplayed := func(id int, gain Points) {
		p := byID[id]
		points[id] += gain
		p.unplayed, p.noBye, p.floats = p.unplayed+1, p.noBye || gain >= scoring.Win, append(p.floats, max(0, cmp.Compare(gain, scoring.Loss)))
	}
	for i, round := range e.Rounds {
		setScores(i + 1)
		for _, g := range round.Games {
			ids, marks := [2]int{g.White, g.Black}, strings.Split(string(g.Result), "-")
			forfeit := g.Result[1] == '/' && g.Result[0] != '1'
			if forfeit {
				marks = strings.Split(string(g.Result), "/")
			}
			for side, id := range ids {
				if everPaired[id] = true; forfeit {
					unplayed(id, worth[marks[side]])
					continue
				}
				p, opponent := byID[id], byID[ids[1-side]]
				points[id] += worth[marks[side]]
				p.colors, p.met, p.floats = p.colors+"wb"[side:side+1], append(p.met, opponent.id), append(p.floats, cmp.Compare(p.score, opponent.score))
			}
		}
		for _, id := range round.LeftOver {
			unplayed(id, scoring.Bye)
			byID[id].noBye, everPaired[id] = true, true
		}
		for _, p := range e.Players {
			if len(byID[p.ID].floats) == i {
				unplayed(p.ID, map[Outcome]Points{FullBye: scoring.Win, HalfBye: scoring.Draw}[p.Byes[i+1]])
			}
		}
	}
	setScores(s.round)
	number := 0
	for _, p := range e.Players {
		present := p.Byes[s.round] == "" && (p.Withdrawn == 0 || p.Withdrawn > s.round)
		if present || everPaired[p.ID] {
			number++
		}
		if q := byID[p.ID]; present {
			q.number, q.top = number, s.round == e.Planned && 2*q.score > Points(len(e.Rounds))*scoring.Win
			s.players = append(s.players, q)
		}
	}
	slices.SortStableFunc(s.players, func(a, b *slowPlayer) int { return cmp.Compare(b.score, a.score) })
	s.extend(slices.Repeat([]int{-2}, len(s.players)))
	return s
}

func (s *slowRound) extend(pairing []int) {
	v := slices.Index(pairing, -2)
	if v < 0 {
		s.all = append(s.all, slices.Clone(pairing))
		return
	}
	if len(pairing)%2 == 1 && !slices.Contains(pairing, -1) && !s.players[v].noBye {
		pairing[v] = -1
		s.extend(pairing)
	}
	for u := v + 1; u < len(pairing); u++ {
		if pairing[u] == -2 && s.mayMeet(s.players[v], s.players[u]) {
			pairing[v], pairing[u] = u, v
			s.extend(pairing)
			pairing[u] = -2
		}
	}
	pairing[v] = -2
}

func (s *slowRound) grouped(a, b *slowPlayer, ifPossible bool) bool {
	return slices.ContainsFunc(s.event.Apart, func(g Group) bool {
		return g.IfPossible == ifPossible && g.From <= s.round && s.round <= cmp.Or(g.To, s.round) &&
			slices.Contains(g.Players, a.id) && slices.Contains(g.Players, b.id)
	})
}

func (s *slowRound) mayMeet(a, b *slowPlayer) bool {
	colorA, strengthA := a.wish()
	colorB, strengthB := b.wish()
	return !slices.Contains(a.met, b.id) && !s.grouped(a, b, false) && (colorA != colorB || strengthA+strengthB < 6 || a.top || b.top)
}

// A slowBracket is one step: the pairings that are open to it, and which of them it took.
type slowBracket struct {
	*slowRound
	movedDown, residents, next []int
	open                       [][]int
	taken                      []int
}

// A grade has a list for each rule. The lower list is the better.
type grade map[Rule][]Points

var ruleOrder = []Rule{"apart", "C5", "C6", "C7", "C8 number", "C8", "C9", "C10", "C11", "C12", "C13", "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21"}

// compare returns the first rule on which the grades differ, and which is the better.
func (g grade) compare(other grade) (Rule, int) {
	for _, rule := range ruleOrder {
		if order := slices.Compare(g[rule], other[rule]); order != 0 {
			return Rule(strings.TrimSuffix(string(rule), " number")), order
		}
	}
	return "order", 0
}

func (b *slowBracket) grade(pairing []int) grade {
	g, members := grade{}, slices.Concat(b.movedDown, b.residents)
	note := func(rule Rule, holds bool, value Points) {
		if holds {
			g[rule] = append(g[rule], value)
		}
	}
	had := func(v, ago, float int) bool {
		floats := b.players[v].floats
		return len(floats) >= ago && floats[len(floats)-ago] == float
	}
	for v, u := range pairing {
		note("apart", u > v && b.grouped(b.players[v], b.players[u], true), 1)
		note("C5", u < 0, b.players[v].score)
	}
	for _, v := range slices.Concat(members, b.next) {
		left := !slices.Contains(members, pairing[v]) && !slices.Contains(b.next, pairing[v]) && len(b.next) > 0
		note("C8 number", left, 1)
		note("C8", left, b.players[v].score)
	}
	for _, v := range members {
		p, u, resident := b.players[v], pairing[v], slices.Contains(b.residents, v)
		floats := !slices.Contains(members, u)
		note("C6", floats, 1)
		note("C7", floats, p.score)
		for ago, rules := range map[int][4]Rule{1: {"C14", "C15", "C18", "C19"}, 2: {"C16", "C17", "C20", "C21"}} {
			note(rules[0], floats && resident && had(v, ago, 1), 1)
			note(rules[1], !floats && !resident && had(u, ago, -1), 1)
			note(rules[2], floats && had(v, ago, 1), p.score)
			note(rules[3], !floats && !resident && had(u, ago, -1), p.score)
		}
		if floats || u < v {
			continue
		}
		q := b.players[u]
		color, strengthP := p.wish()
		other, strengthQ := q.wish()
		clash, twice := color != "" && color == other, strings.Repeat(opposite(color), 2)
		imbalanceP, imbalanceQ := max(p.difference(), -p.difference()), max(q.difference(), -q.difference())
		note("C10", clash && imbalanceP >= 2 && imbalanceQ >= 2, 1)
		note("C11", clash && strengthP+strengthQ == 6 && (imbalanceP < imbalanceQ && strings.HasSuffix(p.colors, twice) ||
			imbalanceQ < imbalanceP && strings.HasSuffix(q.colors, twice) ||
			imbalanceP == imbalanceQ && p.colors[len(p.colors)-2:] == q.colors[len(q.colors)-2:] && p.colors[len(p.colors)-2] == p.colors[len(p.colors)-1]), 1)
		note("C12", clash, 1)
		note("C13", clash && strengthP >= 2 && strengthQ >= 2 && strengthP+strengthQ < 6, 1)
	}
	if taker := slices.Index(pairing, -1); taker >= 0 && len(g["C6"]) == 1 && b.players[b.residents[0]].score <= b.players[taker].score {
		note("C9", true, Points(b.players[taker].unplayed))
	}
	return g
}

// best returns the best of some pairings, and their grade.
func (b *slowBracket) best(pairings [][]int) (best [][]int, top grade) {
	for _, pairing := range pairings {
		g := b.grade(pairing)
		if _, order := g.compare(top); best == nil || order < 0 {
			best, top = [][]int{pairing}, g
		} else if order == 0 {
			best = append(best, pairing)
		}
	}
	return best, top
}

// brackets pairs the round. The last bracket's choice is the pairing.
func (s *slowRound) brackets() (brackets []*slowBracket) {
	groups := map[Points][]int{}
	for v, p := range s.players {
		groups[-p.score] = append(groups[-p.score], v)
	}
	scores := append(slices.Sorted(maps.Keys(groups)), 1)
	open, movedDown := s.all, []int(nil)
	for i := range len(groups) {
		b := &slowBracket{slowRound: s, movedDown: movedDown, residents: groups[scores[i]], next: groups[scores[i+1]], open: open}
		members := slices.Concat(b.movedDown, b.residents)
		best, top := b.best(open)
		for pairs := range b.candidates((len(members) - len(top["C6"])) / 2) {
			has := func(pairing []int) bool {
				return !slices.ContainsFunc(pairs, func(p [2]int) bool { return pairing[p[0]] != p[1] })
			}
			if at := slices.IndexFunc(best, has); at >= 0 {
				b.taken = best[at]
				movedDown = slices.DeleteFunc(slices.Clone(members), func(v int) bool { return slices.Contains(members, b.taken[v]) })
				open = slices.DeleteFunc(slices.Clone(open), func(pairing []int) bool {
					return !has(pairing) || slices.ContainsFunc(movedDown, func(v int) bool { return slices.Contains(movedDown, pairing[v]) })
				})
				break
			}
		}
		brackets = append(brackets, b)
	}
	return brackets
}

// candidates yields the bracket's candidates of so many pairs, in FIDE's order.
func (b *slowBracket) candidates(pairs int) iter.Seq[[][2]int] {
	return func(yield func([][2]int) bool) {
		for paired := min(pairs, len(b.movedDown)); paired >= 0; paired-- {
			for _, s1 := range subsets(b.movedDown, paired) {
				for _, first := range transpositions(s1, b.residents) {
					remainder := slices.DeleteFunc(slices.Clone(b.residents), func(v int) bool {
						return slices.ContainsFunc(first, func(p [2]int) bool { return p[1] == v })
					})
					for s1, s2 := range exchanges(remainder, pairs-paired) {
						for _, rest := range transpositions(s1, s2) {
							if !yield(slices.Concat(first, rest)) {
								return
							}
						}
					}
				}
			}
		}
	}
}

func subsets(of []int, size int) (all [][]int) {
	if size == 0 {
		return [][]int{nil}
	}
	for i, v := range of {
		for _, rest := range subsets(of[i+1:], size-1) {
			all = append(all, append([]int{v}, rest...))
		}
	}
	return all
}

func without(all, some []int) []int {
	return slices.DeleteFunc(slices.Clone(all), func(v int) bool { return slices.Contains(some, v) })
}

func transpositions(s1, s2 []int) (all [][][2]int) {
	if len(s1) == 0 {
		return [][][2]int{nil}
	}
	for _, u := range s2 {
		for _, rest := range transpositions(s1[1:], without(s2, []int{u})) {
			all = append(all, append([][2]int{{s1[0], u}}, rest...))
		}
	}
	return all
}

// exchanges yields the halves after each exchange: the smallest first, then the closest,
// then that which takes the lowest players from S1, then the highest from S2.
func exchanges(players []int, size int) iter.Seq2[[]int, []int] {
	return func(yield func(s1, s2 []int) bool) {
		s1, s2 := slices.Clone(players[:size]), players[size:]
		slices.Reverse(s1)
		for moved := range size + 1 {
			var all [][2][]int
			for _, out := range subsets(s1, moved) {
				for _, in := range subsets(s2, moved) {
					all = append(all, [2][]int{out, in})
				}
			}
			distance := func(x [2][]int) (sum int) {
				for i := range moved {
					sum += slices.Index(players, x[1][i]) - slices.Index(players, x[0][i])
				}
				return sum
			}
			slices.SortStableFunc(all, func(a, b [2][]int) int { return distance(a) - distance(b) })
			for _, x := range all {
				upper := slices.Sorted(slices.Values(append(without(s1, x[0]), x[1]...)))
				if !yield(upper, without(players, upper)) {
					return
				}
			}
		}
	}
}

// whiteOf returns which of two has White. The first is the higher.
func (s *slowRound) whiteOf(high, low *slowPlayer) int {
	holder := map[string]int{"w": high.id, "b": low.id} // by the higher player's colour
	ours, strength := high.wish()
	theirs, theirStrength := low.wish()
	imbalance := high.difference()*high.difference() - low.difference()*low.difference()
	switch {
	case ours == "" && theirs == "" && (high.number%2 == 1) == (s.event.InitialColor == White):
		return high.id
	case ours == "" && theirs == "":
		return low.id
	case ours != "" && (ours != theirs || strength > theirStrength || strength+theirStrength == 6 && imbalance > 0):
		return holder[ours]
	case strength < theirStrength || strength == 3 && imbalance < 0:
		return holder[opposite(theirs)]
	}
	for i, j := len(high.colors)-1, len(low.colors)-1; min(i, j) >= 0; i, j = i-1, j-1 {
		if high.colors[i] != low.colors[j] {
			return holder[low.colors[j:j+1]]
		}
	}
	return holder[ours]
}

// boards returns a pairing as Black by White, with 0 for the bye's opponent.
func (s *slowRound) boards(pairing []int) map[int]int {
	boards := map[int]int{}
	for v, u := range pairing {
		if u < 0 {
			boards[s.players[v].id] = 0
		} else if u > v {
			white := s.whiteOf(s.players[v], s.players[u])
			boards[white] = s.players[v].id + s.players[u].id - white
		}
	}
	return boards
}

// objection returns the rule by which the bracket's choice beats every pairing that has a property.
func (b *slowBracket) objection(has func(pairing []int) bool) Rule {
	best, top := b.best(slices.DeleteFunc(slices.Clone(b.open), func(pairing []int) bool { return !has(pairing) }))
	if best == nil {
		return "C4"
	}
	rule, _ := top.compare(b.grade(b.taken))
	return rule
}
