package matching

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// allMatchings lists every matching of g, each as the mate of every vertex.
func allMatchings(g Graph) (all [][]int) {
	const undecided = -2
	mate := slices.Repeat([]int{undecided}, len(g))
	var extend func()
	extend = func() {
		v := slices.Index(mate, undecided)
		if v < 0 {
			all = append(all, slices.Clone(mate))
			return
		}
		mate[v] = None
		extend()
		for u := range g[v].All() {
			if mate[u] == undecided {
				mate[u], mate[v] = v, u
				extend()
				mate[u] = undecided
			}
		}
		mate[v] = undecided
	}
	extend()
	return all
}

func cheapest(matchings [][]int, cost func(mate []int) int) [][]int {
	least := cost(slices.MinFunc(matchings, func(a, b []int) int { return cost(a) - cost(b) }))
	return slices.DeleteFunc(matchings, func(mate []int) bool { return cost(mate) > least })
}

func TestEveryStepKeepsExactlyTheCheapestMatchings(t *testing.T) {
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 1))
		size := 1 + r.IntN(11)
		g, members, density := NewGraph(size), NewSet(size), 0.2+0.6*r.Float64()
		for v := range size {
			members.Add(v)
			for u := range v {
				if r.Float64() < density {
					g.Join(u, v)
				}
			}
		}
		m, left := New(g, members), allMatchings(g)
		if r.IntN(3) == 0 {
			left = slices.DeleteFunc(left, func(mate []int) bool { return slices.Contains(mate, None) })
			if got := m.CoverAll(); got != (len(left) > 0) {
				t.Fatalf("seed %d: CoverAll is %v, with %d perfect matchings", seed, got, len(left))
			}
		}
		for step := 0; step < 8 && len(left) > 0; step++ {
			// costs[v][u+1] is the cost of v with u. Most are zero, to leave many ties.
			costs, most, rarity := make([][]int, size), 1+r.IntN(3)*r.IntN(9), 1+r.IntN(5)
			for v := range costs {
				costs[v] = make([]int, size+1)
				for i := range costs[v] {
					if r.IntN(rarity) == 0 {
						costs[v][i] = r.IntN(most + 1)
					}
				}
				if step == 0 {
					costs[v][0] = most
				}
			}
			if v := r.IntN(size); step > 0 && r.IntN(2) == 0 {
				m.Prefer(v, func(u int) int { return costs[v][u+1] })
				left = cheapest(left, func(mate []int) int { return costs[v][mate[v]+1] })
			} else {
				m.Minimize(func(low, high int) int { return costs[low][high+1] }, func(v int) int { return costs[v][0] })
				left = cheapest(left, func(mate []int) (sum int) {
					for v, u := range mate {
						if u == None || u > v {
							sum += costs[v][u+1]
						}
					}
					return sum
				})
			}
			if !slices.ContainsFunc(left, func(mate []int) bool { return slices.Equal(mate, m.mate) }) {
				t.Fatalf("seed %d, step %d: got %v, want one like %v", seed, step, m.mate, left[0])
			}
		}
	}
}
