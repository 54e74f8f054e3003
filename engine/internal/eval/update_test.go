package eval

import (
	"math/rand/v2"
	"testing"
)

// The reference keeps one ordinary integer for each unit.
func TestUpdateAgreesWithOrdinaryArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rows := new([inputs]row)
	for input := range rows {
		for unit := range width {
			rows[input][unit] = uint8(random.IntN(256))
		}
	}
	for range 50 {
		var fast, plain sums
		var reference [width]int
		for range 4 {
			changes := make([]change, 1+random.IntN(1+random.IntN(16)))
			for i := range changes {
				changes[i] = change{uint16(random.IntN(inputs)), uint16(random.IntN(inputs))}
			}
			var weights [width]int16
			var want int32
			for unit := range reference {
				for _, c := range changes {
					reference[unit] += int(rows[c.on][unit]) - int(rows[c.off][unit])
				}
				weights[unit] = int16(random.IntN(511) - 255)
				level := int32(min(max(reference[unit], 0), hiddenOne))
				want += level * level * int32(weights[unit])
			}
			if got, plainly := update(&fast, rows, changes, &weights), updatePlainly(&plain, rows, changes, &weights); got != want || plainly != want {
				t.Fatalf("got %d, and plainly %d; want %d", got, plainly, want)
			}
		}
	}
}
