package roster

import (
	"testing"
	"time"
)

func TestAgeGroupsChangeInSeptember(t *testing.T) {
	for _, c := range []struct{ day, born, want string }{
		{"2025-09-01", "2018", "U8"}, {"2026-08-31", "2018", "U8"}, {"2026-09-01", "2018", "U10"}, {"2025-10-31", "2021", "U8"},
		{"2026-01-15", "2017", "U10"}, {"2026-01-15", "2016", "U10"}, {"2026-01-15", "2015", "U12"},
		{"2026-01-15", "2006", "U20"}, {"2026-01-15", "2005", ""}, {"2026-01-15", "", ""},
	} {
		day, _ := time.Parse(time.DateOnly, c.day)
		if got := AgeGroup(c.born, day); got != c.want {
			t.Errorf("born in %s, on %s: got %q, want %q", c.born, c.day, got, c.want)
		}
	}
}
