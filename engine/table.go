package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/memory"
)

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	lowerBound bound = 1
	upperBound bound = 2
	exact            = lowerBound | upperBound
)

// An entry is what an earlier search learned about a position. From its low
// bits: a move, a score and the evaluation (16 bits each), the depth (8), the
// bound (2), whether it was on a principal variation (1) and the generation (5).
type entry uint64

const (
	generationShift = 59
	generations     = 32
)

func newEntry(m packedMove, score, static, depth int, kind bound, wasPrincipal bool) entry {
	return entry(m) | entry(uint16(score))<<16 | entry(uint16(static))<<32 | entry(uint8(depth))<<48 |
		entry(kind)<<56 | entry(oneIf(wasPrincipal))<<58
}

func (e entry) move() packedMove   { return packedMove(e) }
func (e entry) score() int         { return int(int16(e >> 16)) }
func (e entry) static() int        { return int(int16(e >> 32)) }
func (e entry) depth() int         { return int(uint8(e >> 48)) }
func (e entry) bound() bound       { return bound(e>>56) & exact }
func (e entry) wasPrincipal() bool { return e>>58&1 != 0 }

// proves reports whether the entry's score, read as score, puts the true one on
// the same side of threshold.
func (e entry) proves(score, threshold int) bool {
	if score >= threshold {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

// A slot is shared without a lock. It holds the key xored with the data, so
// that halves of two different writes do not match any key.
type slot struct{ check, data uint64 }

// A bucket fills one cache line.
type bucket [4]slot

// A table is the transposition table.
type table struct {
	buckets    []bucket
	generation uint8
	shared     bool // by several threads, whose writes must then be atomic
}

func newTable(options Options) *table {
	const bucketsPerMB = 1 << 20 / 64
	return &table{buckets: memory.Large[bucket](options.HashMB * bucketsPerMB), shared: options.Threads > 1}
}

func (t *table) clear() {
	clear(t.buckets)
	t.generation = 0
}

// age starts a new search, whose entries will push out older ones.
func (t *table) age() { t.generation = (t.generation + 1) % generations }

func (t *table) ageOf(e entry) int {
	return int((t.generation - uint8(e>>generationShift)) % generations)
}

func (t *table) bucketOf(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// probe returns the entry for key, if any, and the slot in which to store the next.
func (t *table) probe(key uint64) (data entry, found bool, target *slot) {
	b := t.bucketOf(key)
	least := infinite // a slot's worth, times 4, plus its index
	for i := range b {
		data := entry(atomic.LoadUint64(&b[i].data))
		if atomic.LoadUint64(&b[i].check)^uint64(data) == key {
			return data, true, &b[i]
		}
		least = min(least, (data.depth()-4*t.ageOf(data))*4+i)
	}
	return 0, false, &b[least&3]
}

// store writes e, unless the slot knows much more about the same position.
func (t *table) store(target *slot, key uint64, e entry) {
	if old := entry(atomic.LoadUint64(&target.data)); atomic.LoadUint64(&target.check)^uint64(old) == key {
		if e.bound() != exact && e.depth()+4+2*oneIf(e.wasPrincipal()) <= old.depth() && t.ageOf(old) == 0 {
			return
		}
		if e.move() == 0 {
			e |= entry(old.move())
		}
	}
	data := uint64(e) | uint64(t.generation)<<generationShift
	if t.shared {
		atomic.StoreUint64(&target.data, data)
		atomic.StoreUint64(&target.check, key^data)
	} else {
		target.data, target.check = data, key^data
	}
}

// fullness estimates the thousandths of the table that this search has written.
func (t *table) fullness() (permille int) {
	for i := range 1000 {
		data := atomic.LoadUint64(&t.buckets[i/4][i%4].data)
		permille += oneIf(data != 0 && t.ageOf(entry(data)) == 0)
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
