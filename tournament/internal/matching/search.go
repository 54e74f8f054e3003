package matching

import (
	"math"
	"slices"
)

type label uint8

const (
	unlabelled label = iota
	outer            // an even number of steps from its root
	inner
)

// A tree is what alternating paths with no slack reach from one single vertex.
type tree struct{ blossoms []*blossom }

// A search is the working memory of [Matching.grow].
type search struct {
	waiting []int // outer vertices whose edges are to be looked at
	open    Set   // the vertices that are not inner
	// nearest is, for an open vertex, the outer one in another blossom to which it has
	// the least slack. An edge between outer vertices may be noted at only one end.
	nearest []int
	slack   []int64
	settled bool // some root is a root no more
}

// solve finds a best matching from nothing.
func (m *Matching) solve() {
	for _, v := range m.vertices {
		m.leaf[v] = blossom{base: v}
		m.top[v], m.mate[v], m.potential[v] = &m.leaf[v], None, 0
	}
	single := slices.Clone(m.members)
	for _, v := range m.vertices {
		if !m.isRoot(v) {
			continue
		}
		for u := range m.edges[v].Shared(single) {
			if m.slack(u, v) == 0 {
				m.mate[u], m.mate[v] = v, u
				single.Remove(u)
				single.Remove(v)
				break
			}
		}
	}
	m.settle(slices.Collect(single.All()))
	m.state = solved
}

// isRoot reports whether v is single with no proof, in the duals, that it should be.
func (m *Matching) isRoot(v int) bool { return m.mate[v] == None && m.room(v) > 0 }

// settle searches until none of the vertices is a root.
func (m *Matching) settle(vertices []int) {
	for {
		vertices = slices.DeleteFunc(vertices, func(v int) bool { return !m.isRoot(v) })
		if len(vertices) == 0 {
			return
		}
		m.grow(vertices)
		for _, v := range m.vertices {
			if b := m.top[v]; b.children != nil && b.dual == 0 {
				m.expand(b, 0)
			}
		}
	}
}

// grow builds a tree from each root, and moves the duals whenever it is stuck. It
// returns when it has settled some roots, or when an inner blossom has to be expanded.
func (m *Matching) grow(roots []int) {
	s := &m.search
	s.waiting, s.settled = s.waiting[:0], false
	copy(s.open, m.members)
	for _, v := range m.vertices {
		m.top[v].label, s.slack[v] = unlabelled, math.MaxInt64
	}
	for _, v := range roots {
		m.attach(m.top[v], outer, &tree{}, link{v, None})
	}
	for {
		for len(s.waiting) > 0 {
			v := s.waiting[len(s.waiting)-1]
			s.waiting = s.waiting[:len(s.waiting)-1]
			m.scan(v)
		}
		if s.settled || !m.rescanMerged() && !m.moveDuals() {
			return
		}
	}
}

func (m *Matching) attach(b *blossom, l label, t *tree, up link) {
	b.label, b.tree, b.up = l, t, up
	t.blossoms = append(t.blossoms, b)
	if l == outer {
		b.each(m.queue)
	} else {
		b.each(m.search.open.Remove)
	}
}

func (m *Matching) queue(v int) {
	m.search.open.Add(v)
	m.search.waiting = append(m.search.waiting, v)
}

// scan follows the edges of v that have no slack, and notes the slack of the others.
func (m *Matching) scan(v int) {
	s := &m.search
	if m.top[v].label != outer {
		return
	}
	if m.room(v) == 0 {
		m.augment(v, None)
		return
	}
	s.slack[v] = math.MaxInt64
	for u := range m.edges[v].Shared(s.open) {
		b := m.top[u]
		if b == m.top[v] || b.label == inner {
			continue
		}
		switch slack := m.slack(u, v); {
		case slack == 0:
			if m.follow(v, u); m.top[v].label != outer {
				return
			}
		case b.label == outer && slack < s.slack[v]:
			s.slack[v], s.nearest[v] = slack, u
		case b.label == unlabelled && slack < s.slack[u]:
			s.slack[u], s.nearest[u] = slack, v
		}
	}
}

// follow takes an edge with no slack from the outer vertex v to the open vertex u.
func (m *Matching) follow(v, u int) {
	from, to := m.top[v], m.top[u]
	switch mate := m.mate[to.base]; {
	case to.label == outer && to.tree == from.tree:
		m.shrink(v, u)
	case to.label == outer:
		m.augment(v, u)
		m.augment(u, v)
	case mate == None:
		m.augment(v, u)
		m.rebase(to, u)
		m.mate[u] = v
	default:
		m.attach(to, inner, from.tree, link{u, v})
		m.attach(m.top[mate], outer, from.tree, link{mate, to.base})
	}
}

// augment gives the outer vertex v a new mate, or none, and swaps the matched and
// unmatched edges from there to its root. The tree's blossoms are then free for other trees.
func (m *Matching) augment(v, mate int) {
	t := m.top[v].tree
	for {
		b := m.top[v]
		m.rebase(b, v)
		m.mate[v] = mate
		if b.up.to == None {
			break
		}
		above := m.top[b.up.to]
		mate, v = above.up.from, above.up.to
		m.rebase(above, mate)
		m.mate[mate] = v
	}
	for _, b := range t.blossoms {
		if b.parent == nil && b.label == inner {
			b.each(m.search.open.Add)
		}
		b.label = unlabelled
	}
	m.search.settled = true
}

// shrink makes a blossom of the cycle that the edge between v and u closes in their tree.
func (m *Matching) shrink(v, u int) {
	first := m.meeting(m.top[v], m.top[u])
	b := &blossom{base: first.base, label: outer, tree: first.tree, up: first.up}
	for child := m.top[v]; child != first; child = m.top[child.up.to] {
		b.children, b.links = append(b.children, child), append(b.links, child.up.reversed())
	}
	b.children = append(b.children, first)
	slices.Reverse(b.children)
	slices.Reverse(b.links)
	b.links = append(b.links, link{v, u})
	for child := m.top[u]; child != first; child = m.top[child.up.to] {
		b.children, b.links = append(b.children, child), append(b.links, child.up)
	}
	for _, child := range b.children {
		if child.parent = b; child.label == inner {
			child.each(m.queue)
		}
	}
	b.each(func(v int) { m.top[v] = b })
	b.tree.blossoms = append(b.tree.blossoms, b)
}

// meeting returns the blossom at which the paths from a and b to their root join.
func (m *Matching) meeting(a, b *blossom) *blossom {
	mark := func(passed bool) {
		for at := a; ; at = m.top[at.up.to] {
			if at.passed = passed; at.up.to == None {
				return
			}
		}
	}
	mark(true)
	for !b.passed {
		b = m.top[b.up.to]
	}
	mark(false)
	return b
}

// rescanMerged queues the outer vertices whose nearest vertex has joined their
// blossom, and reports whether there are any.
func (m *Matching) rescanMerged() bool {
	s := &m.search
	for _, v := range m.vertices {
		if m.top[v].label == outer && s.slack[v] != math.MaxInt64 && m.top[s.nearest[v]] == m.top[v] {
			m.queue(v)
		}
	}
	return len(s.waiting) > 0
}

// moveDuals raises the outer duals and lowers the inner ones as far as they can go,
// and queues what that opens. It reports false if an inner blossom's dual is spent.
func (m *Matching) moveDuals() bool {
	s := &m.search
	step := int64(math.MaxInt64)
	for _, v := range m.vertices {
		switch b := m.top[v]; {
		case b.label == outer:
			step = min(step, m.room(v), s.slack[v]/2)
		case b.label == unlabelled:
			step = min(step, s.slack[v])
		case b.children != nil:
			step = min(step, b.dual)
		}
	}
	spent := false
	for _, v := range m.vertices {
		b := m.top[v]
		rise := [...]int64{outer: step, inner: -step}[b.label]
		m.potential[v] += rise
		if b.children != nil && b.base == v {
			b.dual += rise
			spent = spent || b.label == inner && b.dual == 0
		}
		if b.label != inner && s.slack[v] != math.MaxInt64 {
			s.slack[v] -= step + rise
		}
	}
	if spent {
		return false
	}
	for _, v := range m.vertices {
		switch b := m.top[v]; {
		case b.label == outer && (s.slack[v] == 0 || m.room(v) == 0):
			m.queue(v)
		case b.label == unlabelled && s.slack[v] == 0 && !s.settled:
			m.follow(s.nearest[v], v)
		}
	}
	return true
}
