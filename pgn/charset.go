package pgn

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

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

// An assumption is the first place in a file where text was taken for Windows-1252.
type assumption struct {
	line int
	word string // by which a person can tell whether that was right
}

// firstNonASCIIWord returns the first word of a line that has a character outside ASCII.
func firstNonASCIIWord(line string) string {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r < utf8.RuneSelf && !isLetter(byte(r)) }) {
		if utf8.RuneCountInString(word) < len(word) {
			return word
		}
	}
	return ""
}
