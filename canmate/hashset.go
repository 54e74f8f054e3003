package canmate

import "slices"

// This file holds the list and the hash set in which the searches keep
// what they have seen.

// A list grows by blocks, so that it never copies or discards what it holds.
type list[T any] struct {
	blocks []*[1 << blockBits]T
	size   int32
}

const blockBits = 10

func (l *list[T]) at(i int32) *T { return &l.blocks[i>>blockBits][i&(1<<blockBits-1)] }

// extend adds an element, which keeps whatever an earlier use left in it.
func (l *list[T]) extend() int32 {
	if int(l.size>>blockBits) == len(l.blocks) {
		l.blocks = append(l.blocks, new([1 << blockBits]T))
	}
	l.size++
	return l.size - 1
}

type keyed[T any] interface {
	*T
	hash() uint32
	same(*T) bool
}

// A hashSet is a list without duplicates. It compares whole items, so that no
// proof rests on a hash, and starts small at each use, so that an easy query
// never pays for clearing what a hard one grew.
type hashSet[T any, K keyed[T]] struct {
	list[T]
	slots []slot
}

// A slot holds the index of an item plus one, or zero if it is empty.
type slot struct {
	hash uint32
	item int32
}

func (t *hashSet[T, K]) reset() {
	t.size = 0
	t.resize(256)
}

func (t *hashSet[T, K]) resize(slots int) {
	t.slots = slices.Grow(t.slots[:0], slots)[:slots]
	clear(t.slots)
	for i := range t.size {
		t.enter(i)
	}
}

// draft returns the place of the next item, to be filled and then kept.
func (t *hashSet[T, K]) draft() *T {
	item := t.at(t.extend())
	t.size--
	return item
}

// keep adds the drafted item if it is new, and returns its index either way.
func (t *hashSet[T, K]) keep() (index int32, fresh bool) {
	if index = t.enter(t.size); index != t.size {
		return index, false
	}
	if t.size++; 2*int(t.size) > len(t.slots) {
		t.resize(2 * len(t.slots))
	}
	return index, true
}

// enter returns the index of the item equal to item i, giving i a slot if none is.
func (t *hashSet[T, K]) enter(i int32) int32 {
	item := K(t.at(i))
	hash, mask := item.hash(), uint32(len(t.slots)-1)
	for probe := hash; ; probe++ {
		switch s := &t.slots[probe&mask]; {
		case s.item == 0:
			*s = slot{hash, i + 1}
			return i
		case s.hash == hash && item.same(t.at(s.item-1)):
			return s.item - 1
		}
	}
}

// mixHash folds a word into a hash. The factor is 2^64 over the golden ratio.
func mixHash(hash uint64, word squares) uint64 {
	hash = (hash ^ uint64(word)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}
