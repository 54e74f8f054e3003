package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// CompareNames sorts names as a reader expects, whatever their case, accents and
// punctuation. It is for [tournament.Seed], and for lists by name.
func CompareNames(a, b string) int { return strings.Compare(Fold(a), Fold(b)) }

// spelledOut has the letters that do not come apart into a plain one and an accent.
var spelledOut = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss", "ø", "o", "ł", "l", "đ", "d")

// Fold returns the letters and digits of text, in lower case and without accents.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, spelledOut.Replace(norm.NFD.String(strings.ToLower(text))))
}

// clean returns a cell on one line, with single spaces and nothing invisible. It drops
// what only keeps the cell text in a spreadsheet.
func clean(cell string) string {
	cell = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) || strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r) {
			return -1
		}
		return r
	}, cell)), " ")
	if quoted, ok := strings.CutPrefix(cell, `="`); ok && strings.HasSuffix(quoted, `"`) {
		return strings.TrimSuffix(quoted, `"`)
	}
	if rest, ok := strings.CutPrefix(cell, "'"); ok && strings.IndexFunc(rest, unicode.IsLetter) != 0 {
		return rest
	}
	return cell
}

// name returns a child's first name, or an adult's "Surname, First name".
func (r *reader) name(line int, cells map[field]string, adult bool) string {
	first, last := cells[firstName], cells[surname]
	if whole := cells[wholeName]; first == "" && last == "" {
		if first, last = splitName(whole); first == "" {
			if !adult && len(nameWords(whole)) > 1 {
				r.note("roster.note.whole-name", line, whole)
			}
			return whole
		}
	}
	switch {
	case first == "":
		r.note("roster.note.no-first-name", line, last)
		return last
	case adult && last != "":
		return last + ", " + first
	}
	return first
}

// nameWords returns the words of a name, less initials and numbers.
func nameWords(name string) []string {
	return slices.DeleteFunc(strings.Fields(name), func(word string) bool {
		return len([]rune(Fold(word))) < 2 || !strings.ContainsFunc(word, unicode.IsLetter)
	})
}

func inCapitals(text string) bool {
	return len(nameWords(text)) > 0 && strings.ContainsFunc(text, unicode.IsUpper) && !strings.ContainsFunc(text, unicode.IsLower)
}

// particles may stand in lower case before a surname in capitals.
var particles = []string{"de", "du", "des", "la", "le", "van", "von", "der", "den", "da", "di", "el", "al"}

// splitName parts a whole name where a comma or capitals show which is the surname:
// "Dupont, Léa", "DUPONT Léa", "Léa de LA TOUR". Otherwise it returns nothing.
func splitName(whole string) (first, last string) {
	if last, first, found := strings.Cut(whole, ","); found {
		return strings.TrimSpace(first), strings.TrimSpace(last)
	}
	var firsts, lasts []string
	for word := range strings.FieldsSeq(whole) {
		if inCapitals(strings.TrimPrefix(strings.TrimPrefix(word, "d'"), "d’")) || slices.Contains(particles, word) {
			lasts = append(lasts, word)
		} else {
			firsts = append(firsts, word)
		}
	}
	first, last = strings.Join(firsts, " "), strings.Join(lasts, " ")
	if len(nameWords(first)) == 0 || !strings.ContainsFunc(last, unicode.IsUpper) {
		return "", ""
	}
	return first, last
}
