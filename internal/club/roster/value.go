package roster

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const (
	maxRating = 3500
	maxAge    = 120
)

// nothing is what people write in a cell that has no value, folded.
var nothing = []string{"", "0", "na", "nan", "null", "none", "nc", "nr", "nonclasse", "nonclassee", "unrated", "unr", "aucun", "inconnu", "unknown"}

// ratingForm takes a thousands separator, zero decimals, and the French federation's
// letter for the kind of rating: "1 299,00", "1299 E".
var ratingForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d[ ,.'’]\d{3}|\d{1,4})(?:[.,]0+)? ?[EFNefn]?$`)
})

// ratingOf returns the number that text is, if it has the form of a rating.
func ratingOf(text string) (int, bool) {
	match := ratingForm().FindStringSubmatch(text)
	if match == nil {
		// A cell in scientific format is saved as "1.25E+03".
		n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if err != nil || !strings.Contains(text, "E+") || n < 0 || n > 9999 || n != math.Trunc(n) {
			return 0, false
		}
		return int(n), true
	}
	n, _ := strconv.Atoi(Fold(match[1]))
	return n, true
}

func (r *reader) rating(line int, text string) int {
	n, ok := ratingOf(text)
	if !ok && !slices.Contains(nothing, Fold(text)) || n > maxRating {
		r.fail("roster.bad-rating", line, text, "Most", maxRating)
	}
	return n
}

func (r *reader) isBirthYear(n int) bool { return r.Year-maxAge <= n && n <= r.Year }

// birthYear reads a year, or finds it in a date. The order of day and month does not matter.
func (r *reader) birthYear(line int, text string) int {
	if slices.Contains(nothing, Fold(text)) {
		return 0
	}
	if year, ok := ratingOf(text); ok && r.isBirthYear(year) {
		return year
	}
	for digits := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < '0' || c > '9' }) {
		if year, _ := strconv.Atoi(digits); len(digits) == 4 && r.isBirthYear(year) {
			return year
		}
	}
	r.fail("roster.bad-birth", line, text)
	return 0
}

// sexes and titles give, for what a TRF has, the folded words that mean it.
var (
	sexes = map[string]string{
		"m": "m h g b male man boy homme garcon masculin",
		"w": "f w female woman girl femme fille feminin",
	}
	titles = map[string]string{
		"GM": "gm gmi g", "IM": "im mi m", "FM": "fm mf f", "CM": "cm",
		"WGM": "wgm gmf gf", "WIM": "wim mif", "WFM": "wfm mff ff", "WCM": "wcm cmf",
	}
)

// oneOf returns the value that text means. Text that means none is noted, and left out.
func (r *reader) oneOf(values map[string]string, note string, line int, text string) string {
	value, ok := meaning(values, text)
	if !ok && !slices.Contains(nothing, Fold(text)) {
		r.note(note, line, text)
	}
	return value
}

// meaning looks text up among the folded words of each value.
func meaning[V comparable](values map[V]string, text string) (value V, found bool) {
	word := " " + Fold(text) + " "
	for value, words := range values {
		if strings.Contains(" "+words+" ", word) {
			return value, true
		}
	}
	return value, false
}
