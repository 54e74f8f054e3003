package i18n

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var frenchSpaces = strings.NewReplacer(
	" :", "\u00a0:", " ;", "\u00a0;", " !", "\u00a0!", " ?", "\u00a0?", " %", "\u00a0%",
	"« ", "«\u00a0", " »", "\u00a0»",
)

// typeset gives French its no-break spaces and curly apostrophes, so that the
// catalogue can be typed on any keyboard. Quotes around a word, as in an example
// of a command, stay straight.
func (l Lang) typeset(text string) string {
	if l != French {
		return text
	}
	runes := []rune(frenchSpaces.Replace(text))
	for i := 1; i+1 < len(runes); i++ {
		if runes[i] == '\'' && unicode.IsLetter(runes[i-1]) && (unicode.IsLetter(runes[i+1]) || runes[i+1] == '{') {
			runes[i] = '’'
		}
	}
	return string(runes)
}

// List joins items as a sentence does: "a, b and c".
func (l Lang) List(items []string) string { return l.join(items, "words.and") }

// Choice joins items as alternatives: "a, b or c".
func (l Lang) Choice(items []string) string { return l.join(items, "words.or") }

func (l Lang) join(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + l.T(conjunction) + " " + items[last]
}

// Capitalize returns text with its first letter in upper case.
func Capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Printable makes a user's text safe to show on one line of a terminal: a tab
// or line break becomes a space, and any other control character, direction
// override or invalid byte becomes U+FFFD.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// Excerpt is Printable, cut to a length that fits in a sentence.
func Excerpt(text string) string {
	const longest = 100
	count := 0
	for at := range text {
		if count++; count > longest {
			return Printable(text[:at]) + "…"
		}
	}
	return Printable(text)
}
