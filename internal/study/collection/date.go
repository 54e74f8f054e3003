package collection

import (
	"strconv"
	"strings"
	"time"
)

// A period is the days that a date may stand for, each as the number YYYYMMDD.
type period struct{ first, last int }

// readDate reads a year, a month or a day, with any separator, and with question marks for what is unknown.
// The year comes first or last. In "03/04/2018" only the year is sure, and exact is false.
func readDate(text string) (p period, exact, ok bool) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".-/ ,", r) })
	if len(parts) == 1 && len(parts[0]) == 8 {
		parts = []string{parts[0][:4], parts[0][4:6], parts[0][6:]}
	}
	if len(parts) == 0 || len(parts) > 3 {
		return p, false, false
	}
	var numbers [3]int
	for i, part := range parts {
		var err error
		if numbers[i], err = strconv.Atoi(part); err != nil && strings.Trim(part, "?") != "" || numbers[i] < 0 {
			return p, false, false
		}
	}
	year, month, day, exact := numbers[0], numbers[1], numbers[2], true
	switch {
	case len(parts[0]) == 4:
	case len(parts[len(parts)-1]) != 4:
		return p, false, false
	case len(parts) == 2:
		year, month = numbers[1], numbers[0]
	case numbers[1] > 12:
		year, month, day = numbers[2], numbers[0], numbers[1]
	case numbers[0] > 12 || numbers[0] == numbers[1] || numbers[0] == 0:
		year, day = numbers[2], numbers[0]
	default:
		year, month, day, exact = numbers[2], 0, 0, false
	}
	at := 10000*year + 100*month + day
	switch {
	case year == 0:
		return p, false, false
	case month == 0 || month > 12:
		return period{10000*year + 101, 10000*year + 1231}, exact && month+day == 0, true
	case day == 0 || time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Day() != day:
		return period{at - day + 1, at - day + 31}, day == 0, true
	}
	return period{at, at}, true, true
}
