package matching

import (
	"iter"
	"slices"
)

// A blossom is one vertex, or an odd cycle of blossoms that is matched inside
// itself but for its base.
type blossom struct {
	parent   *blossom
	children []*blossom // the first holds the base
	links    []link     // links[i] goes from children[i] to the next; the odd ones are matched
	base     int
	dual     int64
	dissolve bool

	// The place of a top-level blossom in a search.
	label  label
	tree   *tree
	up     link // from this blossom towards the root
	passed bool
}

type link struct{ from, to int }

func (l link) reversed() link { return link{l.to, l.from} }

// each calls visit with every vertex of the blossom.
func (b *blossom) each(visit func(v int)) {
	if b.children == nil {
		visit(b.base)
	}
	for _, child := range b.children {
		child.each(visit)
	}
}

// tops yields the top-level blossoms.
func (m *Matching) tops() iter.Seq[*blossom] {
	return func(yield func(*blossom) bool) {
		for _, v := range m.vertices {
			if b := m.top[v]; b.base == v && !yield(b) {
				return
			}
		}
	}
}

// rebase matches the inside of b again so that v is its base. The caller gives v its mate.
func (m *Matching) rebase(b *blossom, v int) {
	for child := &m.leaf[v]; child != b; child = child.parent {
		cycle := child.parent
		at, size := slices.Index(cycle.children, child), len(cycle.children)
		// One way round from child to the old base has an even number of links.
		first, end := 0, at
		if at%2 == 1 {
			first, end = at+1, size
		}
		for i := first; i < end; i += 2 {
			l := cycle.links[i]
			m.rebase(cycle.children[i], l.from)
			m.rebase(cycle.children[(i+1)%size], l.to)
			m.mate[l.from], m.mate[l.to] = l.to, l.from
		}
		rotate(cycle.children, at)
		rotate(cycle.links, at)
		cycle.base = v
	}
}

// rotate brings s[at] to the front.
func rotate[T any](s []T, at int) {
	slices.Reverse(s[:at])
	slices.Reverse(s[at:])
	slices.Reverse(s)
}

// expand puts b at the top level, or its parts if it has no dual or is to
// dissolve. lost is the sum of the duals that dissolved around it.
func (m *Matching) expand(b *blossom, lost int64) {
	if b.children != nil && (b.dual == 0 || b.dissolve) {
		for _, child := range b.children {
			m.expand(child, lost+b.dual)
		}
		return
	}
	b.parent, b.label = nil, unlabelled
	b.each(func(v int) {
		m.top[v] = b
		m.potential[v] -= lost
	})
}

// change takes v out of the matching and of its blossoms, lets edit change the edges
// and costs of v alone, and makes the matching the best again.
func (m *Matching) change(v int, edit func()) {
	b := m.top[v]
	left := m.mate[b.base]
	if left != None {
		m.mate[left] = None
	}
	m.rebase(b, v)
	m.mate[v] = None
	for around := m.leaf[v].parent; around != nil; around = around.parent {
		around.dissolve = true
	}
	m.expand(b, 0)

	edit()
	least := m.room(v)
	for u := range m.edges[v].All() {
		least = min(least, m.slack(u, v))
	}
	m.potential[v] += least
	if left != None && m.edges[v].Has(left) && m.slack(left, v) == 0 {
		m.mate[v], m.mate[left] = left, v
	}
	// One at a time: two roots whose potentials differ in parity could need half a unit.
	m.settle([]int{v})
	if left != None {
		m.settle([]int{left})
	}
}
