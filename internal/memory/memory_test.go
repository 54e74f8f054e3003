package memory

import (
	"runtime"
	"testing"
)

func TestLargeIsZeroAndOutlivesACollection(t *testing.T) {
	for _, count := range []int{0, 1, 200_000, 1 << 18, 1<<18 + 1} {
		values := Large[int64](count)
		for i := range values {
			Prefetch(&values[i])
			values[i] += int64(i)
		}
		runtime.GC()
		clear(Large[int64](count))
		for i, value := range values {
			if value != int64(i) {
				t.Fatalf("of %d values, number %d is %d", count, i, value)
			}
		}
		if len(values) != count {
			t.Errorf("got %d values, want %d", len(values), count)
		}
	}
}
