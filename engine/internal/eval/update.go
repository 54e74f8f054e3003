package eval

import "encoding/binary"

// sums holds a number of 16 bits for each hidden unit. Their order and form are
// the business of the one version of update that a program uses.
type sums [width / 4]uint64

const (
	lanes    = 0x0001_0001_0001_0001 // the low bit of each of a word's four numbers
	lowBytes = 0xff * lanes
	signs    = 0x8000 * lanes
)

// updatePlainly applies at least one change to s, and returns the total of the
// squared levels times their weights. The versions in assembly give the same total.
//
// It works on four units at once: of each eight, the even ones are in one word
// and the odd ones in the next. Borrows between a word's numbers cancel out once
// each is lifted above zero.
func updatePlainly(s *sums, rows *[inputs]row, changes []change, weights *[width]int16) int32 {
	for _, c := range changes {
		on, off := &rows[c.on], &rows[c.off]
		for unit := 0; unit < width; unit += 8 {
			plus, minus := binary.LittleEndian.Uint64(on[unit:]), binary.LittleEndian.Uint64(off[unit:])
			s[unit/4] += plus&lowBytes - minus&lowBytes
			s[unit/4+1] += plus>>8&lowBytes - minus>>8&lowBytes
		}
	}
	var total int64
	for unit := 0; unit < width; unit += 8 {
		even, odd := levelsOf(s[unit/4]), levelsOf(s[unit/4+1])
		w := (*[8]int16)(weights[unit:])
		total += weigh(even, w[0]) + weigh(even>>16, w[2]) + weigh(even>>32, w[4]) + weigh(even>>48, w[6]) +
			weigh(odd, w[1]) + weigh(odd>>16, w[3]) + weigh(odd>>32, w[5]) + weigh(odd>>48, w[7])
	}
	return int32(total)
}

// levelsOf cuts off each of four sums at 0 and hiddenOne, and leaves it in its low byte.
func levelsOf(word uint64) uint64 {
	word += signs
	notNegative, full := word&signs>>8, (word-hiddenOne*lanes)&signs>>8 // as hiddenOne or 0
	partial := notNegative ^ full
	return word&(partial-partial/hiddenOne) | full
}

func weigh(levels uint64, weight int16) int64 {
	level := int64(levels & 0xff)
	return level * level * int64(weight)
}
