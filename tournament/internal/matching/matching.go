// Package matching picks a matching of a general graph by a list of criteria, of
// which each only decides among the matchings that tie on all the earlier ones.
//
// Each criterion is solved alone, by Edmonds' primal-dual method. The duals then
// describe all of its best matchings: they use only edges with no slack, cover
// certain vertices, and match all vertices but one inside certain odd sets. The
// other edges are deleted, and a breach of the two conditions costs more than any
// later criterion can. So costs fit in 64 bits however long the list is.
package matching

// None is the mate of a vertex that is left single.
const None = -1

// breach is the cost of leaving the best matchings of the earlier criteria. The
// costs of one criterion, doubled and summed over a matching, must stay below it.
const breach = 1 << 32

// A Matching is the set of matchings that are still in the running, and one of them.
type Matching struct {
	vertices []int
	members  Set
	edges    Graph
	covered  []bool    // the vertices that may not stay single
	within   []*oddSet // the smallest odd set around each vertex
	all      *oddSet   // holds every vertex, and is no condition

	// The criterion being solved. Either may be nil, which costs nothing.
	pairCost   func(low, high int) int
	singleCost func(v int) int
	state      state

	mate []int
	// potential is a vertex's own dual plus those of the blossoms around it.
	potential []int64
	leaf      []blossom
	top       []*blossom
	search    search
}

type state uint8

const (
	unsolved   state = iota // the duals mean nothing
	solved                  // the duals are the best for the costs, of which there are none
	narrowable              // the duals are the best for a criterion that is not yet folded into the conditions
)

// An oddSet is a set of vertices of which exactly one is not matched inside it.
type oddSet struct {
	parent *oddSet
	depth  int64 // the number of odd sets that it is in, itself included
	duals  int64 // their duals, as they were when the sets were found
}

// common returns the smallest set that holds both.
func (s *oddSet) common(other *oddSet) *oddSet {
	for s != other {
		if s.depth < other.depth {
			s, other = other, s
		}
		s = s.parent
	}
	return s
}

// New returns all matchings among the members of a graph, which it does not change.
func New(g Graph, members Set) *Matching {
	size := len(g)
	m := &Matching{
		members: members, edges: make(Graph, size), all: &oddSet{},
		covered: make([]bool, size), within: make([]*oddSet, size), mate: make([]int, size),
		potential: make([]int64, size), leaf: make([]blossom, size), top: make([]*blossom, size),
		search: search{open: NewSet(size), nearest: make([]int, size), slack: make([]int64, size)},
	}
	for v := range members.All() {
		m.vertices = append(m.vertices, v)
	}
	rows := make(Set, len(m.vertices)*len(members))
	for _, v := range m.vertices {
		m.edges[v], rows = rows[:len(members)], rows[len(members):]
		for i, word := range members {
			m.edges[v][i] = g[v][i] & word
		}
		m.within[v], m.mate[v] = m.all, None
	}
	return m
}

// Mate returns the vertex that v is matched with, or [None], in one of the
// matchings left. Which one may change with each call of another method.
func (m *Matching) Mate(v int) int { return m.mate[v] }

// CoverAll keeps the perfect matchings. It must come before any criterion. If there
// is none it reports false, and the Matching is of no further use.
func (m *Matching) CoverAll() bool {
	for _, v := range m.vertices {
		m.covered[v] = true
	}
	m.solve()
	for _, v := range m.vertices {
		if m.mate[v] == None {
			return false
		}
	}
	return true
}

// Minimize keeps the matchings of least cost: that of each pair, given in rising
// order, plus that of each single vertex. No cost is negative. Either may be nil.
func (m *Matching) Minimize(pair func(low, high int) int, single func(v int) int) {
	m.narrow()
	m.pairCost, m.singleCost = pair, single
	m.solve()
	m.state = narrowable
}

// Keep removes the edges that keep refuses, none of which may be matched now.
func (m *Matching) Keep(keep func(low, high int) bool) {
	m.narrow()
	for _, v := range m.vertices {
		m.edges.KeepAt(v, func(u int) bool { return u < v || keep(v, u) })
	}
	m.state = unsolved
}

// Prefer keeps the matchings in which the mate of v, or [None], costs least. It
// goes on from the present duals, and so is far quicker than Minimize.
func (m *Matching) Prefer(v int, cost func(mate int) int) {
	m.narrow()
	if m.state == unsolved {
		m.solve()
	}
	if m.mayImprove(v, cost) {
		m.change(v, func() {
			m.pairCost = func(low, high int) int {
				if low != v && high != v {
					return 0
				}
				return cost(low + high - v)
			}
			m.singleCost = func(u int) int {
				if u != v {
					return 0
				}
				return cost(None)
			}
		})
	}
	least := cost(m.mate[v])
	m.change(v, func() {
		m.pairCost, m.singleCost = nil, nil
		m.edges.KeepAt(v, func(u int) bool { return cost(u) == least })
		m.covered[v] = m.covered[v] || cost(None) != least
	})
}

// mayImprove reports false if the duals prove that v has its cheapest mate: an
// edge with slack is in none of the matchings left.
func (m *Matching) mayImprove(v int, cost func(mate int) int) bool {
	now := cost(m.mate[v])
	if now == 0 {
		return false
	}
	for u := range m.edges[v].All() {
		if cost(u) < now && (m.top[u] == m.top[v] || m.slack(u, v) == 0) {
			return true
		}
	}
	return cost(None) < now && m.room(v) == 0
}

// slack is by how much the cost of an edge exceeds the duals, for an edge that is
// inside no blossom. Costs count double, which keeps the duals whole.
func (m *Matching) slack(u, v int) int64 {
	slack := -m.potential[u] - m.potential[v]
	if a, b := m.within[u], m.within[v]; a != b {
		slack += breach * (a.depth + b.depth - 2*a.common(b).depth)
	}
	if m.pairCost != nil {
		slack += 2 * int64(m.pairCost(min(u, v), max(u, v)))
	}
	return slack
}

// room is by how much the cost of leaving v single exceeds its potential.
func (m *Matching) room(v int) int64 {
	room := breach*m.within[v].depth - m.potential[v]
	if m.covered[v] {
		room += breach
	}
	if m.singleCost != nil {
		room += 2 * int64(m.singleCost(v))
	}
	return room
}

// narrow replaces the last criterion with the conditions that its duals set.
func (m *Matching) narrow() {
	if m.state != narrowable {
		return
	}
	within := make([]*oddSet, len(m.within))
	var collect func(b *blossom, around *oddSet)
	collect = func(b *blossom, around *oddSet) {
		if b.children == nil {
			within[b.base] = around
		} else if b.dual > 0 {
			around = &oddSet{around, around.depth + 1, around.duals + b.dual}
		}
		for _, child := range b.children {
			collect(child, around)
		}
	}
	for b := range m.tops() {
		collect(b, m.all)
	}
	later := append(Set(nil), m.members...)
	for _, v := range m.vertices {
		later.Remove(v)
		for u := range m.edges[v].Shared(later) {
			if m.slack(u, v)+2*within[u].common(within[v]).duals > 0 {
				m.edges.Cut(u, v)
			}
		}
		m.covered[v] = m.room(v) > 0
	}
	m.within, m.pairCost, m.singleCost, m.state = within, nil, nil, unsolved
}
