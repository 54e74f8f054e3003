package tournament

import (
	"context"
	"slices"

	"github.com/autrait/autrait/tournament/internal/matching"
)

// mostAlternatives is how many players who were passed over an explanation names, at each step.
const mostAlternatives = 3

// Why explains a player's board, and is the same for both of its players. It gives
// in turn their virtual points, why either moved down or has the bye, why they meet,
// and why they have those colours. Where the rules passed over a more obvious
// choice, it says what stood against that, for the first three.
func (p *Pairing) Why(ctx context.Context, player int) ([]Reason, error) {
	if _, known := p.known[player]; !known {
		return nil, &Error{Fault: unknownPlayer, Other: player}
	}
	if p.field == nil {
		if g, found := p.table.gameOf(player); found {
			return []Reason{{Code: ByTable, Player: g.White, Other: g.Black, Color: White, Round: p.number}}, nil
		}
		return []Reason{{Code: Rests, Player: player, Round: p.number}}, nil
	}
	v, present := p.field.place[player]
	if !present {
		return []Reason{{Code: SitsOut, Player: player}}, nil
	}
	b := p.lastBracket(v)
	high, low := min(v, b.mates[v]), max(v, b.mates[v])
	x := explanation{Pairing: p, ctx: ctx}
	x.virtual(high)
	if low == b.bye() {
		x.floats(high, b)
		x.takesBye(high)
		return x.reasons, x.err
	}
	x.virtual(low)
	x.floats(high, b)
	x.meets(high, low, b)
	x.colors(&b.entrants[high], &b.entrants[low])
	return x.reasons, x.err
}

// WhyNot says why player does not meet other, or does not have the bye if other is 0.
// The higher brackets are taken as they are paired. If the player does meet other,
// or does have the bye, the reason is the zero one.
func (p *Pairing) WhyNot(ctx context.Context, player, other int) (Reason, error) {
	_, known := p.known[player]
	_, otherKnown := p.known[other]
	r := Reason{Code: NotOpponent, Player: player, Other: other}
	switch {
	case !known:
		return Reason{}, &Error{Fault: unknownPlayer, Other: player}
	case other == 0:
		r.Code = NotBye
	case !otherKnown:
		return Reason{}, &Error{Fault: unknownPlayer, Other: other}
	case other == player:
		return Reason{}, &Error{Fault: ownOpponent, Round: p.number, Player: player}
	}
	if p.field == nil {
		if g, found := p.table.gameOf(player); found && g.White+g.Black-player == other || !found && other == 0 {
			return Reason{}, nil
		}
		r.Rule = "table"
		return r, nil
	}
	v, present := p.field.place[player]
	u, otherPresent := p.field.place[other]
	switch {
	case !present || other != 0 && !otherPresent:
		r.Rule = "absent"
		return r, nil
	case other == 0:
		return p.whyNotBye(ctx, v)
	}
	return p.whyNotPair(ctx, v, u)
}

func (r Round) gameOf(player int) (Game, bool) {
	if i := slices.IndexFunc(r.Games, func(g Game) bool { return g.White == player || g.Black == player }); i >= 0 {
		return r.Games[i], true
	}
	return Game{}, false
}

// lastBracket returns the bracket in which an entrant is paired, or left with the bye.
func (p *Pairing) lastBracket(v int) *bracket {
	for _, b := range p.brackets {
		if b.holds(v) && b.holds(b.mates[v]) {
			return b
		}
	}
	return p.brackets[len(p.brackets)-1]
}

func (p *Pairing) whyNotPair(ctx context.Context, v, u int) (Reason, error) {
	if p.lastBracket(v).mates[v] == u {
		return Reason{}, nil
	}
	r := p.field.ban(v, u)
	if r.Code = NotOpponent; r.Rule != "" {
		return r, nil
	} else if !p.field.allowed[v].Has(u) {
		r.Rule = "apart"
		return r, nil
	}
	// The choice was made in the first bracket that held both, or that paired one.
	b := p.brackets[slices.IndexFunc(p.brackets, func(b *bracket) bool {
		return b.holds(max(v, u)) || b.holds(min(v, u)) && b.holds(b.mates[min(v, u)])
	})]
	var err error
	r.Rule, err = b.objectionToPair(ctx, v, u)
	return r, err
}

func (p *Pairing) whyNotBye(ctx context.Context, v int) (r Reason, err error) {
	b, e := p.lastBracket(v), &p.field.entrants[v]
	r = Reason{Code: NotBye, Player: e.id}
	switch {
	case b.mates[v] == b.bye():
		return Reason{}, nil
	case !b.hasBye():
		r.Rule = "C4"
	case e.barredBy != 0:
		r.Rule, r.Round = "C2", e.barredBy
	case e.score > b.byeScore:
		r.Rule = "C5"
	default:
		r.Rule, err = b.objectionToPair(ctx, v, b.bye())
	}
	return r, err
}

func (b *bracket) objectionToPair(ctx context.Context, v, u int) (Rule, error) {
	return b.objection(ctx, func(g matching.Graph) {
		g.KeepAt(v, func(w int) bool { return w == u })
		g.KeepAt(u, func(w int) bool { return w == v })
	})
}

// objection returns the first rule by which the bracket's pairing beats the best one
// that is left when impose has taken edges out of the graph.
func (b *bracket) objection(ctx context.Context, impose func(matching.Graph)) (Rule, error) {
	g := b.graph(b.allowed).Clone()
	impose(g)
	mates, err := b.best(ctx, g, false)
	if err != nil {
		return "", err
	}
	everyone := b.before(len(g))
	apart := criterion{end: len(g), pair: b.unwantedCost}
	fewest := apart.cost(everyone, b.mates)
	if mates != nil && apart.cost(everyone, mates) == fewest {
		for _, c := range slices.Concat(b.sizeCriteria(true), b.qualityCriteria(len(b.floaters(b.mates)))) {
			if c.cost(everyone, mates) != c.cost(everyone, b.mates) {
				return c.rule, nil
			}
		}
		return "order", nil
	}

	// The cause is one of those that shaped the allowed games.
	g, mates = b.graph(b.legal).Clone(), make([]int, len(g))
	impose(g)
	m := matching.New(g, everyone)
	if !m.CoverAll() {
		return "C4", nil
	}
	m.Minimize(apart.pairCost, nil)
	if take(m, everyone, slices.Clone(everyone), mates); apart.cost(everyone, mates) > fewest {
		return "apart", nil
	}
	return "C5", nil
}

// An explanation gathers reasons, and keeps the first error.
type explanation struct {
	*Pairing
	ctx     context.Context
	reasons []Reason
	err     error
}

func (x *explanation) add(reasons ...Reason) { x.reasons = append(x.reasons, reasons...) }

// passedOver adds the reasons against the first few alternatives.
func (x *explanation) passedOver(alternatives []int, whyNot func(v int) (Reason, error)) {
	for _, v := range alternatives[:min(len(alternatives), mostAlternatives)] {
		if x.err == nil {
			var r Reason
			r, x.err = whyNot(v)
			x.add(r)
		}
	}
}

func (x *explanation) virtual(v int) {
	if e := &x.field.entrants[v]; e.score != e.points {
		x.add(Reason{Code: Accelerated, Player: e.id, Points: e.score - e.points})
	}
}

// floats says why v was left over in each bracket before last.
func (x *explanation) floats(v int, last *bracket) {
	for _, b := range x.brackets[:slices.Index(x.brackets, last)] {
		if !b.holds(v) {
			continue
		}
		r := Reason{Code: OddBracket, Player: b.entrants[v].id, Points: b.score(), Count: len(b.members)}
		switch floaters := len(b.floaters(b.mates)); {
		case len(b.members) == 1:
			r.Code = Alone
		case !slices.ContainsFunc(b.members, b.legal[v].Has):
			r.Code = NoneAllowed
		case floaters > 1:
			r.Code, r.Count = TooFewPairs, floaters
		}
		if x.add(r); r.Code == Alone || r.Code == NoneAllowed {
			continue
		}
		lower := slices.DeleteFunc(slices.Clone(b.members), func(u int) bool { return u <= v || !b.holds(b.mates[u]) })
		slices.Reverse(lower)
		x.passedOver(lower, func(u int) (Reason, error) {
			rule, err := b.objection(x.ctx, func(g matching.Graph) { g.KeepAt(u, func(w int) bool { return !b.holds(w) }) })
			return Reason{Code: NotMovedDown, Rule: rule, Player: b.entrants[u].id, Points: b.score()}, err
		})
	}
}

func (x *explanation) takesBye(v int) {
	f := x.field
	x.add(Reason{Code: HasBye, Player: f.entrants[v].id, Points: f.byeScore, Count: len(f.entrants)})
	lower := slices.Collect(f.span(v+1, len(f.entrants)).All())
	slices.Reverse(lower)
	x.passedOver(lower, func(u int) (Reason, error) { return x.whyNotBye(x.ctx, u) })
}

// meets says why high meets low, and not someone higher whom no earlier player took.
func (x *explanation) meets(high, low int, b *bracket) {
	r := Reason{Code: MovedDown, Player: b.entrants[high].id, Other: b.entrants[low].id, Points: b.entrants[high].score}
	candidates, whyNot := b.members[len(b.movedDown):], func(u int) (Reason, error) { return x.whyNotPair(x.ctx, high, u) }
	if high < b.first {
		r.OtherPoints = b.score()
	} else {
		rest := b.remainder(func(v int) int { return b.mates[v] })
		if r.Code, r.Count = Halves, len(rest.players); rest.inUpperHalf(high) == rest.inUpperHalf(low) {
			r.Code = Exchanged
		}
		candidates = rest.players[rest.pairs:]
		// Without the exchange, high would have met the other half.
		if r.Code == Exchanged && rest.inUpperHalf(high) {
			low = b.end
		} else if r.Code == Exchanged {
			x.add(r)
			opposite := rest.players[min(rest.rank[high]-rest.pairs, rest.pairs-1)]
			x.passedOver([]int{opposite}, whyNot)
			return
		}
	}
	x.add(r)
	x.passedOver(slices.DeleteFunc(slices.Clone(candidates), func(u int) bool { return u >= low || b.mates[u] < high }), whyNot)
}

func (x *explanation) colors(high, low *entrant) {
	decision := allot(high, low, x.initial)
	if decision.Code != FromInitialColor {
		x.add(high.reason(high.id), low.reason(low.id))
	}
	x.add(decision)
}
