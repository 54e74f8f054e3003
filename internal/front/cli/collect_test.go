package cli

import "testing"

func TestOnlyALargeHeapThatHasGrownIsCollectedEarly(t *testing.T) {
	for _, c := range []struct {
		name             string
		live, used, goal uint64 // in MiB
		want             bool
	}{
		{"a family's server", 5, 19, 20, false},
		{"a busy one, just collected", 50, 60, 200, false},
		{"a busy one, later", 50, 130, 200, true},
		{"just collected, under a tight GOMEMLIMIT", 180, 181, 200, false},
		{"over that limit", 220, 230, 200, false},
	} {
		if got := collectionIsNear(c.live<<20, c.used<<20, c.goal<<20); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
