package tournament

import (
	"context"
	"slices"

	"github.com/autrait/autrait/tournament/internal/matching"
)

// A bracket is the entrants on one score, its residents, and those whom the
// brackets above left over.
type bracket struct {
	*field
	movedDown []int
	// The residents are from first up to end, and those on the next score go on to nextEnd.
	first, end, nextEnd int
	members             []int // movedDown, then the residents
	// mates pairs the members as they are to play, and everyone lower in some legal
	// way that is best for the next bracket.
	mates []int
}

// pairBrackets pairs the brackets from the top down. The round must have a pairing.
func (f *field) pairBrackets(ctx context.Context) ([]*bracket, error) {
	var brackets []*bracket
	var movedDown []int
	for first := 0; first < len(f.entrants); first = f.scoreEnd(first) {
		b := &bracket{field: f, movedDown: movedDown, first: first, end: f.scoreEnd(first)}
		b.nextEnd = f.scoreEnd(b.end)
		b.members = slices.AppendSeq(slices.Clone(movedDown), f.span(b.first, b.end).All())
		var err error
		if b.mates, err = b.best(ctx, b.graph(f.allowed), true); err != nil {
			return nil, err
		}
		brackets, movedDown = append(brackets, b), b.floaters(b.mates)
	}
	return brackets, nil
}

func (b *bracket) score() Points { return b.entrants[b.first].score }

// mayHoldBye reports whether no lower resident can take the bye.
func (b *bracket) mayHoldBye() bool { return b.hasBye() && b.score() <= b.byeScore }

// before returns the vertices before end that are still to be paired.
func (b *bracket) before(end int) matching.Set {
	s := b.span(b.first, end)
	for _, v := range b.movedDown {
		s.Add(v)
	}
	return s
}

// graph returns one of the field's graphs as it stands from here down: two moved-down
// players never meet. The two share the other players' edges.
func (b *bracket) graph(of matching.Graph) matching.Graph {
	g, movedDown := slices.Clone(of), b.before(b.first)
	for _, v := range b.movedDown {
		g[v] = slices.Clone(g[v])
		g[v].RemoveAll(movedDown)
	}
	return g
}

// holds reports whether v, which is still to be paired or is [matching.None], is a member.
func (b *bracket) holds(v int) bool { return v != matching.None && v < b.end }

// floaters returns the members that mates does not pair inside the bracket.
func (b *bracket) floaters(mates []int) []int {
	return slices.DeleteFunc(slices.Clone(b.members), func(v int) bool { return b.holds(mates[v]) })
}

// best returns a pairing of everyone left, in g, that is best for this bracket on all
// criteria, and the first in FIDE's order if ordered is set. It is nil if there is none.
//
// The plain method solves on everyone left. It is quicker to solve on the bracket
// alone, or with the next score, and with no duty to pair the rest. That is a looser
// problem, so its best is the true best if it turns out to fit the rest.
func (b *bracket) best(ctx context.Context, g matching.Graph, ordered bool) ([]int, error) {
	mates := make([]int, len(g))
	for _, end := range slices.Compact([]int{b.end, b.nextEnd}) {
		if b.plain || b.mustMix || b.mayHoldBye() || end == len(g) {
			break
		}
		m := matching.New(g, b.before(end))
		if err := b.choose(ctx, m, end > b.end, ordered); err != nil {
			return nil, err
		}
		left := b.before(len(g))
		take(m, b.before(end), left, mates)
		if (end > b.end || b.fillsNext(g, left, mates)) && complete(g, left, mates) {
			return mates, nil
		}
	}
	everyone := b.before(len(g))
	m := matching.New(g, everyone)
	if !m.CoverAll() {
		return nil, nil
	}
	err := b.choose(ctx, m, true, ordered)
	take(m, everyone, slices.Clone(everyone), mates)
	return mates, err
}

// take copies the pairs that m makes among its vertices to mates, and removes them from left.
func take(m *matching.Matching, vertices, left matching.Set, mates []int) {
	for v := range vertices.All() {
		if mates[v] = m.Mate(v); mates[v] != matching.None {
			left.Remove(v)
		}
	}
}

// complete pairs all who are left, and reports whether it could.
func complete(g matching.Graph, left matching.Set, mates []int) bool {
	m := matching.New(g, left)
	if !m.CoverAll() {
		return false
	}
	take(m, left, slices.Clone(left), mates)
	return true
}

// fillsNext pairs the next bracket, and reports whether it leaves over at most one
// player, a resident. No other choice of floaters can then do better under C8.
func (b *bracket) fillsNext(g matching.Graph, left matching.Set, mates []int) bool {
	next := slices.Clone(left)
	next.RemoveAll(b.span(b.nextEnd, len(g)))
	cost := criterion{end: b.nextEnd, leftOver: func(v int) int { return 1 + count(b.holds(v)) }}
	m := matching.New(g, next)
	m.Minimize(nil, cost.singleCost)
	take(m, next, left, mates)
	return cost.cost(next, mates) <= 1
}

// choose narrows m to the bracket's best candidates, and to the first of them if ordered is set.
func (b *bracket) choose(ctx context.Context, m *matching.Matching, lookAhead, ordered bool) error {
	if err := minimize(ctx, m, b.sizeCriteria(lookAhead)...); err != nil {
		return err
	}
	floaters := 0
	for _, v := range b.members {
		floaters += count(!b.holds(m.Mate(v)))
	}
	if err := minimize(ctx, m, b.qualityCriteria(floaters)...); err != nil || !ordered {
		return err
	}
	return b.order(ctx, m)
}

func minimize(ctx context.Context, m *matching.Matching, criteria ...criterion) error {
	for _, c := range criteria {
		if err := ctx.Err(); err != nil {
			return err
		}
		m.Minimize(c.pairCost, c.singleCost)
	}
	return nil
}
