package pgn

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// This file reads the lines that are not UTF-8. Nothing in a file names their
// character set, so it can only notice when Windows-1252 makes no sense of them.

// appendLegacy decodes a line in an 8-bit character set. A byte that the set
// lacks becomes the control character of the same number, as in a browser.
func appendLegacy(dst, line []byte, charset *charmap.Charmap) []byte {
	damaged := isMostlyUTF8(line)
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		if size == 1 || !damaged {
			if r, size = charset.DecodeByte(line[0]), 1; r == utf8.RuneError {
				r = rune(line[0])
			}
		}
		dst, line = utf8.AppendRune(dst, r), line[size:]
	}
	return dst
}

// isMostlyUTF8 tells UTF-8 with a stray byte, as when a program cuts a name in the
// middle of a letter, from 8-bit text in which some bytes happen to form a character.
func isMostlyUTF8(line []byte) bool {
	lead := 0
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		if size > 1 {
			lead++
		} else if r == utf8.RuneError {
			lead--
		}
		line = line[size:]
	}
	return lead > 0
}

// notWestern matches what Windows-1252 makes of other character sets, and hardly
// of any Western word.
var notWestern = regexp.MustCompile(strings.Join([]string{
	`[\x{80}-\x{9f}]`, // a byte that it lacks
	`[À-ÖØ-öø-ÿ]{4}`,  // Cyrillic or Greek
	`[a-z][£¥¼¾¹³¿¶±‚ƒ„†‡ˆ‰][a-z]`, // a sign in a word: Polish, Slovak, or the sets of DOS
	`[a-z]{2}[ŠŽŸ]`,                              // a capital in a word: the old Macintosh
	`^£[a-z]{4}|ñsk|[aeiouy]³aw`,                 // Polish Ł, ń and ł
	`ø[áíì]|[áí]ø|(?i:[bdmnptv])ì[a-z]`,          // Czech ř and ě
	`^[A-ZŠŽ]..+i[æè]$|^È[a-z]{3}|[aáeií]è[eo]k`, // ć and č in names
}, "|"))

// A vocabulary holds words that seem Western, so that a file's common ones are
// matched against notWestern only once.
type vocabulary map[string]bool

// foreignWord returns the first word of a line read as Windows-1252 that seems to
// be in another character set, or "".
func (known vocabulary) foreignWord(line string) string {
	const mostWords, longestWord = 1 << 15, 64
	for word := range strings.FieldsFuncSeq(line, endsWord) {
		switch {
		case utf8.RuneCountInString(word) == len(word) || known[word]:
		case notWestern.MatchString(word):
			return word
		case len(known) < mostWords && len(word) <= longestWord:
			known[strings.Clone(word)] = true
		}
	}
	return ""
}

func endsWord(r rune) bool {
	return r < utf8.RuneSelf && !isLetter(byte(r)) || unicode.Is(unicode.Zs, r)
}

// A misreading is a word that was probably decoded in the wrong character set.
type misreading struct {
	line int
	word string
}
