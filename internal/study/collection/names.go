package collection

// This file matches names as people type them.

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that have no accent to drop.
var plainLetters = map[rune]string{'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'ı': "i", 'ß': "ss", 'æ': "ae", 'œ': "oe", 'þ': "th", 'ς': "σ"}

// appendFolded appends the words of a text, each after a space, in lower case and without accents.
// Fingerprints depend on it.
func appendFolded(dst []byte, text string) []byte {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			text = norm.NFD.String(text)
			break
		}
	}
	inWord := false
	for _, r := range text {
		switch {
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
		case 'A' <= r && r <= 'Z':
			r += 'a' - 'A'
		case r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r):
			continue
		case r < utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsDigit(r):
			inWord = false
			continue
		default:
			r = unicode.ToLower(r)
		}
		if !inWord {
			dst, inWord = append(dst, ' '), true
		}
		if r < utf8.RuneSelf {
			dst = append(dst, byte(r))
		} else if plain, ok := plainLetters[r]; ok {
			dst = append(dst, plain...)
		} else {
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

func foldedWords(text string) []string { return strings.Fields(string(appendFolded(nil, text))) }

// A pattern finds a name by the beginnings of its words, in any order, or by whole words if it was typed in quotes.
type pattern struct {
	words  []string // the longest first
	joined string
	whole  bool
}

const quotes = `"“”«»`

func newPattern(typed string) pattern {
	words := foldedWords(typed)
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(typed))
	p := pattern{words, strings.Join(words, ""), strings.ContainsRune(quotes, first)}
	slices.SortStableFunc(p.words, func(a, b string) int { return len(b) - len(a) })
	return p
}

// matches finds "O'Kelly" for "okelly" and the reverse, and "Carlsen,M" for "Magnus Carlsen".
func (p pattern) matches(text string) bool {
	return p.matchesFolded(appendFolded(make([]byte, 0, 128), text))
}

func (p pattern) matchesFolded(name []byte) bool {
	if _, found := p.locate(name, p.joined, 0); found || len(p.words) < 2 {
		return found
	}
	var taken uint64
	var missing []string
	for _, word := range p.words {
		if words, found := p.locate(name, word, taken); found {
			taken |= words
		} else if missing = append(missing, word); taken == 0 && len(missing) == len(p.words) {
			return false
		}
	}
	// What is left of the name must be initials, one for each word that is missing.
	for i, word := range bytes.Fields(name) {
		if taken>>i&1 == 0 && len(missing) > 0 {
			at := slices.IndexFunc(missing, func(m string) bool { return utf8.RuneCount(word) == 1 && strings.HasPrefix(m, string(word)) })
			if at < 0 || p.whole {
				return false
			}
			missing = slices.Delete(missing, at, at+1)
		}
	}
	return len(missing) == 0
}

// beginnings has a bit for the first two bytes of each word of a folded text. A word of one runs on into the next.
func beginnings(folded []byte) (bits uint64) {
	for i := 0; i+2 < len(folded); i++ {
		if folded[i] == ' ' {
			second := folded[i+2]
			if second == ' ' {
				second = folded[i+3]
			}
			bits |= 1 << ((folded[i+1]*11 + second) % 64)
		}
	}
	return bits
}

// test returns the test of some fields against the pattern.
func (p pattern) test(fields ...field) test {
	t := test{fields: fields, matches: p.matches}
	if !slices.ContainsFunc(p.words, func(word string) bool { return len(word) < 2 }) {
		t.beginnings = beginnings([]byte(" " + strings.Join(p.words, " ")))
	}
	return t
}

// locate finds a word at the start of one of the name's that is not taken. It may run on over the
// next ones. It returns those that it covers, a bit for each.
func (p pattern) locate(name []byte, word string, taken uint64) (covered uint64, found bool) {
	bit := uint64(1)
	for start := 1; start < len(name); start++ {
		if name[start-1] != ' ' {
			continue
		}
		i, rest := start, word
		for covered = bit; i < len(name) && rest != "" && (name[i] == rest[0] || name[i] == ' '); i++ {
			if name[i] == ' ' {
				covered |= covered << 1
			} else {
				rest = rest[1:]
			}
		}
		// "Leko" is not the beginning of "Le, Kostya": a word that runs on must end with one of the name's.
		if ends := i == len(name) || name[i] == ' '; rest == "" && covered&taken == 0 && (ends || !p.whole && covered == bit) {
			return covered, true
		}
		bit <<= 1
	}
	return 0, false
}
