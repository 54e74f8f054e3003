package roster

import (
	"strconv"
	"time"
)

// AgeGroup returns the youth category of a year of birth, from U8 to U20, or "". The season starts in
// September, and U8 means under 8 on the 1 January within it.
func AgeGroup(born string, now time.Time) string {
	year, err := strconv.Atoi(born)
	age := now.AddDate(0, 4, 1-now.Day()).Year() - 1 - year
	if err != nil || age >= 20 {
		return ""
	}
	return "U" + strconv.Itoa(max(8, age+2-age%2))
}
