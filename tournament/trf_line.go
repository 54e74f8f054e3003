package tournament

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A trfLine reads the fields of one record, and keeps the first fault. Columns are
// counted in characters, from 1.
type trfLine struct {
	number     int
	code, text string
	runes      []rune // the text, if it is not ASCII
	// shift is how far the fields after a player's name stand from their columns.
	shift int
	err   *Error
}

// splitColumns must come before any field is read by its columns.
func (l *trfLine) splitColumns() {
	if utf8.RuneCountInString(l.text) != len(l.text) {
		l.runes = []rune(l.text)
	}
}

func (l *trfLine) width() int {
	if l.runes != nil {
		return len(l.runes) - l.shift
	}
	return len(l.text)
}

// raw returns what the line has of the columns from first to last.
func (l *trfLine) raw(first, last int) string {
	from, to := min(first-1, l.width()), min(last, l.width())
	if l.runes != nil {
		return string(l.runes[from+l.shift : to+l.shift])
	}
	return l.text[from:to]
}

// field returns the text of some columns, which must have a blank on each side. So a
// line that is out of its columns is refused, and not misread.
func (l *trfLine) field(first, last int) string {
	if strings.TrimSpace(l.raw(first-1, first-1)) != "" || strings.TrimSpace(l.raw(last+1, last+1)) != "" {
		l.fail(first, l.raw(first-1, last+1))
	}
	return strings.TrimSpace(l.raw(first, last))
}

func (l *trfLine) fail(column int, text string) {
	if l.err == nil {
		l.err = &Error{Fault: badField, Line: l.number, Column: column + l.shift, Text: strings.TrimSpace(text)}
	}
}

func (l *trfLine) fault() error {
	if l.err == nil {
		return nil
	}
	return l.err
}

// A word is a field, with the column at which it starts.
type word struct {
	column int
	text   string
}

func (l *trfLine) at(first, last int) word { return word{first, l.field(first, last)} }

// words returns the fields after the record's code, for a record that needs no columns.
func (l *trfLine) words() (words []word) {
	column := 0
	for rest := l.text[3:]; ; {
		start := strings.IndexFunc(rest, func(r rune) bool { return !unicode.IsSpace(r) })
		if start < 0 {
			return words
		}
		end := start + strings.IndexFunc(rest[start:], unicode.IsSpace)
		if end < start {
			end = len(rest)
		}
		words = append(words, word{4 + column + utf8.RuneCountInString(rest[:start]), rest[start:end]})
		column, rest = column+utf8.RuneCountInString(rest[:end]), rest[end:]
	}
}

// integer reads a whole number from least to most. A blank is 0.
func (l *trfLine) integer(w word, least, most int) int {
	n, err := strconv.ParseUint(w.text, 10, 31)
	if err != nil && w.text != "" || int(n) < least || int(n) > most {
		l.fail(w.column, w.text)
		return least
	}
	return int(n)
}

// score reads what one round can be worth.
func (l *trfLine) score(w word) Points {
	p, ok := parsePoints(w.text)
	if !ok || !isScore(p) {
		l.fail(w.column, w.text)
		return 0
	}
	return p
}

// parsePoints reads a number with up to two decimals, after a point or a comma.
func parsePoints(text string) (Points, bool) {
	whole, decimals, _ := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	if len(decimals) > 2 || whole+decimals == "" {
		return 0, false
	}
	n, err := strconv.ParseUint(whole+(decimals + "00")[:2], 10, 31)
	return Points(n), err == nil
}
