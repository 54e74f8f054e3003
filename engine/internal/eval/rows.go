package eval

// This file is the network's arithmetic in plain Go. rows_amd64.s gives the
// same numbers faster, and relies on these constants and on Width.

const (
	hiddenBits = 9
	laneBits   = 16
	lanes      = 64 / laneBits
	laneZero   = 1 << (laneBits - 1)
)

// A row holds a number for each hidden unit, four to a word, so that one
// addition sums four. Borrows between lanes cancel out once the bias, which
// lifts each lane by laneZero, is in the sum.
type row [Width / lanes]uint64

type outputWeights struct{ mid, end [Width]int16 }

// addRowsPlainly adds first and second to their sums if sign is 1, and subtracts them if it is -1.
func addRowsPlainly(sums *[2]row, first, second *row, sign int64) {
	for word := range first {
		sums[0][word] += uint64(sign) * first[word]
		sums[1][word] += uint64(sign) * second[word]
	}
}

// weighPlainly activates each unit, and returns the totals of the units times their weights.
func weighPlainly(sums, bias *row, weights *outputWeights) (mid, end int32) {
	for word := range sums {
		packed := sums[word] + bias[word]
		for lane := range lanes {
			level := min(max(int32(uint16(packed))-laneZero, 0), HiddenUnit)
			output := level * level >> hiddenBits
			mid += output * int32(weights.mid[word*lanes+lane])
			end += output * int32(weights.end[word*lanes+lane])
			packed >>= laneBits
		}
	}
	return mid, end
}
