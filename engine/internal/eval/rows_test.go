package eval

import (
	"math/rand/v2"
	"testing"
)

// The reference keeps one ordinary integer for each unit.
func TestRowsAgreeWithOrdinaryArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pack := func(lift int) (packed row, units [Width]int) {
		for unit := range units {
			units[unit] = random.IntN(801) - 400
			packed[unit/lanes] += uint64(units[unit]+lift) << (unit % lanes * laneBits)
		}
		return packed, units
	}
	for range 50 {
		var fast, plain [2]row
		bias, want := pack(laneZero)
		for range random.IntN(33) {
			first, _ := pack(0)
			second, units := pack(0)
			sign := random.Int64N(2)*2 - 1
			addRows(&fast, &first, &second, sign)
			addRowsPlainly(&plain, &first, &second, sign)
			for unit := range want {
				want[unit] += int(sign) * units[unit]
			}
		}
		var weights outputWeights
		var totals [2]int32
		for unit, sum := range want {
			weights.mid[unit], weights.end[unit] = int16(random.IntN(6001)-3000), int16(random.IntN(6001)-3000)
			level := int32(min(max(sum, 0), HiddenUnit))
			totals[0] += level * level / HiddenUnit * int32(weights.mid[unit])
			totals[1] += level * level / HiddenUnit * int32(weights.end[unit])
		}
		fastMid, fastEnd := weigh(&fast[1], &bias, &weights)
		plainMid, plainEnd := weighPlainly(&plain[1], &bias, &weights)
		if fast != plain || [2]int32{fastMid, fastEnd} != totals || [2]int32{plainMid, plainEnd} != totals {
			t.Fatalf("got %d and %d, and plainly %d and %d; want %d", fastMid, fastEnd, plainMid, plainEnd, totals)
		}
	}
}
