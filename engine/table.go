package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/autrait/autrait/chess"
)

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	noBound    bound = 0
	lowerBound bound = 1
	upperBound bound = 2
	exact            = lowerBound | upperBound
)

// An entry is what an earlier search learned about a position.
type entry struct {
	move   packedMove
	score  int16
	static int16
	depth  uint8
	flags  uint8 // the bound, then a bit for a principal variation, then the generation
}

const (
	principalFlag   = 4
	generationShift = 3
	generations     = 32
)

func (e entry) bound() bound       { return bound(e.flags) & exact }
func (e entry) wasPrincipal() bool { return e.flags&principalFlag != 0 }

// proves reports whether the entry's score, read as score, puts the true one on
// the same side of threshold.
func (e entry) proves(score, threshold int) bool {
	if score >= threshold {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

func (e entry) pack() uint64 {
	return uint64(e.move) | uint64(uint16(e.score))<<16 | uint64(uint16(e.static))<<32 |
		uint64(e.depth)<<48 | uint64(e.flags)<<56
}

func unpack(data uint64) entry {
	return entry{packedMove(data), int16(data >> 16), int16(data >> 32), uint8(data >> 48), uint8(data >> 56)}
}

// A slot is shared without a lock. It holds the key xored with the data, so
// that halves of two different writes do not match any key.
type slot struct{ check, data atomic.Uint64 }

// A bucket fills one cache line.
type bucket [4]slot

// A table is the transposition table.
type table struct {
	buckets    []bucket
	generation uint8
}

func newTable(megabytes int) *table {
	const bucketsPerMB = 1 << 20 / 64
	return &table{buckets: make([]bucket, megabytes*bucketsPerMB)}
}

func (t *table) clear() {
	clear(t.buckets)
	t.generation = 0
}

// age starts a new search, whose entries will push out older ones.
func (t *table) age() { t.generation = (t.generation + 1) % generations }

func (t *table) ageOf(e entry) int {
	return int((t.generation - e.flags>>generationShift) % generations)
}

// probe returns the entry for key, if any, and the slot in which to store the next.
func (t *table) probe(key uint64) (e entry, found bool, target *slot) {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	b := &t.buckets[index]
	least := infinite
	for i := range b {
		data := b[i].data.Load()
		if b[i].check.Load()^data == key {
			return unpack(data), true, &b[i]
		}
		if old := unpack(data); int(old.depth)-4*t.ageOf(old) < least {
			least, target = int(old.depth)-4*t.ageOf(old), &b[i]
		}
	}
	return entry{}, false, target
}

// store writes e, unless the slot knows much more about the same position.
func (t *table) store(target *slot, key uint64, e entry) {
	if data := target.data.Load(); target.check.Load()^data == key {
		old := unpack(data)
		if e.bound() != exact && e.depth+4 <= old.depth && t.ageOf(old) == 0 {
			return
		}
		if e.move == 0 {
			e.move = old.move
		}
	}
	e.flags |= t.generation << generationShift
	data := e.pack()
	target.data.Store(data)
	target.check.Store(key ^ data)
}

// fullness estimates the thousandths of the table that this search has written.
func (t *table) fullness() (permille int) {
	for i := range 1000 {
		data := t.buckets[i/4][i%4].data.Load()
		permille += oneIf(data != 0 && t.ageOf(unpack(data)) == 0)
	}
	return permille
}

// shiftMate moves the origin from which a mate's distance is counted: the table
// counts from the position, and the search from the root.
func shiftMate(score, plies int) int {
	switch {
	case score >= mateBound:
		return score + plies
	case score <= -mateBound:
		return score - plies
	}
	return score
}

// A packedMove is a move's squares and promotion, with castling as king takes rook.
type packedMove uint16

func packMove(m chess.Move) packedMove {
	to := m.To()
	if m.IsCastling() {
		to, _ = m.CastlingRook()
	}
	return packedMove(m.From()) | packedMove(to)<<6 | packedMove(m.Promotion())<<12
}

// in returns the legal move of pos that p stands for, or the zero Move.
func (p packedMove) in(pos *chess.Position) chess.Move {
	if p != 0 {
		if m, ok := pos.FindMove(chess.Square(p&63), chess.Square(p>>6&63), chess.Role(p>>12)); ok {
			return m
		}
	}
	return chess.Move{}
}
