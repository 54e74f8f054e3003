package tournament

import (
	"context"
	"slices"

	"github.com/autrait/autrait/tournament/internal/matching"
)

// order narrows m, which holds equally good candidates, to the one that FIDE's
// transpositions and exchanges reach first.
func (b *bracket) order(ctx context.Context, m *matching.Matching) error {
	// 1. Which moved-down players are paired, then with whom.
	for _, v := range b.movedDown {
		m.Prefer(v, func(u int) int { return count(!b.holds(u)) })
	}
	paired := slices.DeleteFunc(slices.Clone(b.movedDown), func(v int) bool { return !b.holds(m.Mate(v)) })
	if err := b.giveHighest(ctx, m, paired); err != nil {
		return err
	}

	// 2. Which of the remainder lead, that is, are the higher player of their pair.
	r := b.remainder(m.Mate)
	if err := r.chooseLeaders(ctx, m); err != nil {
		return err
	}
	var leaders []int
	isLeader := b.span(0, 0)
	for _, v := range r.players {
		if r.leads(v, m.Mate(v)) {
			leaders = append(leaders, v)
			isLeader.Add(v)
		}
	}
	m.Keep(func(high, low int) bool { return isLeader.Has(high) == r.leads(high, low) && !isLeader.Has(low) })

	// 3. Whom each leader meets.
	return b.giveHighest(ctx, m, leaders)
}

// giveHighest gives each player in turn the highest opponent that is still possible.
func (b *bracket) giveHighest(ctx context.Context, m *matching.Matching, players []int) error {
	for _, v := range players {
		if err := ctx.Err(); err != nil {
			return err
		}
		m.Prefer(v, func(u int) int {
			if !b.holds(u) {
				return b.end
			}
			return u
		})
		m.Prefer(m.Mate(v), func(u int) int { return count(u != v) })
	}
	return nil
}

// A remainder is the residents who do not meet a moved-down player.
type remainder struct {
	*bracket
	players []int
	// pairs is the number of pairs that they make, and so the size of their upper half.
	pairs int
	// rank is each one's place in players, and -1 for the other members.
	rank []int
}

func (b *bracket) remainder(mateOf func(v int) int) *remainder {
	r := &remainder{bracket: b, rank: slices.Repeat([]int{-1}, b.end)}
	for v := b.first; v < b.end; v++ {
		if u := mateOf(v); u == matching.None || u >= b.first {
			r.rank[v], r.players = len(r.players), append(r.players, v)
			r.pairs += count(r.leads(v, u))
		}
	}
	return r
}

// leads reports whether v is of the remainder, and would lead with u as its mate.
func (r *remainder) leads(v, u int) bool { return v < u && u < r.end && r.rank[v] >= 0 }

func (r *remainder) inUpperHalf(v int) bool { return r.rank[v] >= 0 && r.rank[v] < r.pairs }

// exchange is a criterion on the players who change halves: those of the upper half
// who do not lead, and the others who do.
func (r *remainder) exchange(cost func(v int) int) criterion {
	follows := func(v int) int { return count(r.inUpperHalf(v)) * cost(v) }
	return criterion{end: r.end, leftOver: follows, pair: func(high, low int) int {
		if r.rank[high] < r.pairs {
			return follows(low)
		}
		return cost(high)
	}}
}

func (r *remainder) chooseLeaders(ctx context.Context, m *matching.Matching) error {
	if err := minimize(ctx, m, r.exchange(func(int) int { return 1 })); err != nil {
		return err
	}
	upper, lower, size := slices.Clone(r.players[:r.pairs]), r.players[r.pairs:], 0
	for _, v := range lower {
		size += count(r.leads(v, m.Mate(v)))
	}
	if size == 0 {
		return nil
	}
	// The closest exchange; then the lowest to leave the upper half, and the highest to enter it.
	distance := func(v int) int { return max(r.rank[v]-r.pairs, r.pairs-r.rank[v]) }
	if err := minimize(ctx, m, r.exchange(distance)); err != nil {
		return err
	}
	slices.Reverse(upper)
	for _, half := range [][]int{upper, lower} {
		for i, moved := 0, 0; moved < size; i++ {
			if err := ctx.Err(); err != nil {
				return err
			}
			v := half[i]
			stays := func(u int) int { return count(r.leads(v, u) == r.inUpperHalf(v)) }
			m.Prefer(v, stays)
			moved += 1 - stays(m.Mate(v))
		}
	}
	return nil
}
