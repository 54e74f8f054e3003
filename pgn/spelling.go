package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file holds the small spellings that the scanner and the lexer must agree
// on: spaces, dashes, results and move numbers.

// The results.
const (
	whiteWins  = "1-0"
	blackWins  = "0-1"
	drawn      = "1/2-1/2"
	unfinished = "*"
)

func isDigit(b byte) bool  { return b-'0' <= 9 }
func isLetter(b byte) bool { return (b|0x20)-'a' <= 'z'-'a' }

func isVisibleASCII(b byte) bool { return b-'!' <= '~'-'!' }

// isSpace also counts what is invisible in an editor: byte order marks,
// zero-width spaces, soft hyphens, direction marks and the end mark of DOS.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == 0x1A || r >= 0xAD && unicode.Is(unicode.Cf, r)
}

// spaceLen returns the length of the space that starts s, or 0.
func spaceLen(s string) int {
	if s == "" || isVisibleASCII(s[0]) {
		return 0
	}
	return rareSpaceLen(s)
}

// rareSpaceLen is apart so that spaceLen is small enough to be inlined.
func rareSpaceLen(s string) int {
	if r, size := utf8.DecodeRuneInString(s); isSpace(r) {
		return size
	}
	return 0
}

// skipSpace returns the index of the first thing in s from i that is no space.
func skipSpace(s string, i int) int {
	for i < len(s) && (s[i] == ' ' || s[i] == '\n') {
		i++
	}
	for n := spaceLen(s[i:]); n > 0; n = spaceLen(s[i:]) {
		i += n
	}
	return i
}

// skipBlanks is skipSpace, but stops at the end of the line.
func skipBlanks(s string, i int) int {
	for i < len(s) && s[i] != '\n' {
		n := spaceLen(s[i:])
		if n == 0 {
			break
		}
		i += n
	}
	return i
}

// lineEnd returns the index of the first line break in s from i, or len(s).
func lineEnd(s string, i int) int {
	if n := strings.IndexByte(s[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(s)
}

func isDash(r rune) bool { return r == '-' || r == '−' || '‐' <= r && r <= '―' }

// plainDashes undoes a word processor's dashes. An em dash alone is what it makes
// of "--".
func plainDashes(word string) string {
	if word == "—" {
		return "--"
	}
	return strings.Map(func(r rune) rune {
		if isDash(r) {
			return '-'
		}
		return r
	}, word)
}

// scoreAt reads one side's score, in half points.
func scoreAt(s string) (halves, length int) {
	for _, half := range [...]string{"1/2", "½", "0.5", "0,5", "1⁄2"} {
		if strings.HasPrefix(s, half) {
			return 1, len(half)
		}
	}
	if s != "" && s[0]-'0' <= 1 {
		return 2 * int(s[0]-'0'), 1
	}
	return 0, 0
}

// resultAt reads the result that starts s; length is 0 if there is none. A draw
// may be one half alone.
func resultAt(s string) (result string, length int) {
	switch {
	case strings.HasPrefix(s, unfinished):
		return unfinished, 1
	case len(s) < 2 || s[0] == '1' && (s[1] == '.' || isDigit(s[1])):
		return "", 0 // the usual case, a move number
	}
	white, first := scoreAt(s)
	if first == 0 {
		return "", 0
	}
	i := skipBlanks(s, first)
	if r, size := utf8.DecodeRuneInString(s[i:]); isDash(r) || r == ':' {
		i = skipBlanks(s, i+size)
		black, second := scoreAt(s[i:])
		if second == 0 || white+black != 2 || continuesNumber(s[i+second:]) {
			return "", 0
		}
		return [...]string{blackWins, drawn, whiteWins}[white], i + second
	}
	if white == 1 && s[0] != '0' && (i > first || i == len(s) || s[i] == '\n') {
		return drawn, first
	}
	return "", 0
}

func continuesNumber(s string) bool { return s != "" && (isDigit(s[0]) || isLetter(s[0])) }

// parseResult reads a whole text as a result.
func parseResult(text string) (string, bool) {
	text = trimSpace(text)
	result, n := resultAt(text)
	return result, n > 0 && n == len(text)
}

// numberAt reads the move number that starts s: digits, then dots or a space. A
// scoresheet's "1) " and "1- " have no dots.
func numberAt(s string) (number, dots, length int) {
	i := 0
	for ; i < len(s) && i < 9 && isDigit(s[i]); i++ {
		number = number*10 + int(s[i]-'0')
	}
	if i == 0 {
		return 0, 0, 0
	}
	dots, n := dotsAt(s[i:])
	switch {
	case n > 0 || i == len(s) || spaceLen(s[i:]) > 0:
		return number, dots, i + n
	case (s[i] == ')' || s[i] == '-') && number > 0 && spaceLen(s[i+1:]) > 0:
		return number, 0, i + 1
	}
	return 0, 0, 0
}

// dotsAt counts the dots that start s, an ellipsis being three.
func dotsAt(s string) (dots, length int) {
	for length < len(s) {
		switch {
		case s[length] == '.':
			dots, length = dots+1, length+1
		case s[length] >= utf8.RuneSelf && strings.HasPrefix(s[length:], "…"):
			dots, length = dots+3, length+len("…")
		default:
			return dots, length
		}
	}
	return dots, length
}
