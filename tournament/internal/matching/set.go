package matching

import (
	"iter"
	"math/bits"
)

// A Set holds vertices, one bit each. Sets that meet in an operation have one size.
type Set []uint64

// NewSet returns an empty set for the vertices below size.
func NewSet(size int) Set { return make(Set, (size+63)/64) }

// Has reports whether v is in the set.
func (s Set) Has(v int) bool { return s[v>>6]>>(v&63)&1 != 0 }

// Add puts v in the set.
func (s Set) Add(v int) { s[v>>6] |= 1 << (v & 63) }

// Remove takes v out of the set.
func (s Set) Remove(v int) { s[v>>6] &^= 1 << (v & 63) }

// AddAll puts the vertices of other in the set.
func (s Set) AddAll(other Set) {
	for i := range s {
		s[i] |= other[i]
	}
}

// RemoveAll takes the vertices of other out of the set.
func (s Set) RemoveAll(other Set) {
	for i := range s {
		s[i] &^= other[i]
	}
}

// All yields the vertices in rising order.
func (s Set) All() iter.Seq[int] { return s.Shared(s) }

// Shared yields, in rising order, the vertices that are also in other. A change
// to either set during the loop may go unseen.
func (s Set) Shared(other Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s {
			for word := s[i] & other[i]; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// A Graph holds the neighbours of each vertex.
type Graph []Set

// NewGraph returns a graph with no edges.
func NewGraph(size int) Graph {
	words := len(NewSet(size))
	g, all := make(Graph, size), make(Set, size*words)
	for v := range g {
		g[v] = all[v*words:][:words:words]
	}
	return g
}

// Clone returns a copy of the graph.
func (g Graph) Clone() Graph {
	clone := NewGraph(len(g))
	for v := range g {
		copy(clone[v], g[v])
	}
	return clone
}

// Join adds the edge between u and v.
func (g Graph) Join(u, v int) {
	g[u].Add(v)
	g[v].Add(u)
}

// Cut removes the edge between u and v.
func (g Graph) Cut(u, v int) {
	g[u].Remove(v)
	g[v].Remove(u)
}

// KeepAt removes the edges from v to the vertices that keep refuses.
func (g Graph) KeepAt(v int, keep func(u int) bool) {
	for u := range g[v].All() {
		if !keep(u) {
			g.Cut(u, v)
		}
	}
}
