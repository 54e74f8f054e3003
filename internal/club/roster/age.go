package roster

import (
	"cmp"
	"regexp"
	"strconv"
	"time"

	"github.com/autrait/autrait/tournament"
)

func isAdult(born, year int) bool { return year-born > 18 }

var yearInDate = regexp.MustCompile(`\d{4}`)

// ProtectChild leaves a player of a TRF what a list would keep of them, if their date of birth shows a child.
func ProtectChild(p *tournament.Player, year int) {
	born, err := strconv.Atoi(yearInDate.FindString(p.Born))
	if err == nil && !isAdult(born, year) {
		first, _ := splitName(p.Name)
		p.Name, p.Born, p.FIDEID, p.Federation = cmp.Or(first, p.Name), strconv.Itoa(born), "", ""
	}
}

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
