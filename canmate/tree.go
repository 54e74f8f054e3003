package canmate

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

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

// A branch is a move from one of a tree's nodes.
type branch struct {
	parent int32
	move   chess.Move
}

type node struct {
	pos chess.Position
	branch
}

// A tree holds each position that a search has met, once, with the move that
// led there. It compares whole positions: a proof never rests on a hash.
type tree struct {
	nodes list[node]
	slots []slot
}

// A slot of the hash table holds the number of a node plus one, or zero.
type slot struct {
	hash uint32
	node int32
}

const firstSlots = 256

func (t *tree) reset() {
	t.nodes.size = 0
	t.resize(firstSlots)
}

func (t *tree) resize(slots int) {
	t.slots = slices.Grow(t.slots[:0], slots)[:slots]
	clear(t.slots)
	for i := range t.nodes.size {
		pos := &t.nodes.at(i).pos
		hash := uint32(pos.Hash())
		*t.find(pos, hash) = slot{hash, i + 1}
	}
}

// find returns the slot that holds pos, or the empty one where it belongs.
func (t *tree) find(pos *chess.Position, hash uint32) *slot {
	mask := uint32(len(t.slots) - 1)
	for i := hash; ; i++ {
		s := &t.slots[i&mask]
		if s.node == 0 || s.hash == hash && t.nodes.at(s.node-1).pos.Repeats(*pos) {
			return s
		}
	}
}

// add returns the number of a new node for pos, or false if it has one already.
func (t *tree) add(pos *chess.Position, from branch) (int32, bool) {
	hash := uint32(pos.Hash())
	s := t.find(pos, hash)
	if s.node != 0 {
		return 0, false
	}
	i := t.nodes.extend()
	*t.nodes.at(i) = node{*pos, from}
	*s = slot{hash, i + 1}
	if 2*int(t.nodes.size) > len(t.slots) {
		t.resize(4 * len(t.slots))
	}
	return i, true
}

// line returns the moves from the root up to and including a branch.
func (t *tree) line(last branch) []chess.Move {
	length := 1
	for i := last.parent; i != 0; i = t.nodes.at(i).parent {
		length++
	}
	moves := make([]chess.Move, length)
	for i := range slices.Backward(moves) {
		moves[i], last = last.move, t.nodes.at(last.parent).branch
	}
	return moves
}
