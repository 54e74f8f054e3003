package pgn

import (
	"regexp"
	"strings"
)

// These bound the search for the game that a title belongs to.
const (
	maxTitleSize  = 4 << 10
	maxTitleLines = 30
)

// startsGame reports whether s starts with a tag, a FEN or a first move.
func startsGame(s string) bool {
	s = s[skipFiller(s, 0):]
	return startsTag(s) || startsFirstMove(s) || startsFEN(s) || lacksOpeningBracket(s)
}

// startsDamagedTag reports whether s starts with a damaged tag that can be the first of a game.
func startsDamagedTag(s string) bool {
	if !strings.HasPrefix(s, "[") && !lacksOpeningBracket(s) {
		return false
	}
	tag, _ := mendedTagAt(s)
	return tag.Name == "Event" || tag.Name == "FEN" // "[White resigns]" is no tag
}

// titleLen returns the length of the lines of prose that start s, if a game
// follows them. Otherwise it returns 0.
func titleLen(s string) int {
	prose := false
	for i, lines := skipSpace(s, 0), 0; i < min(len(s), maxTitleSize) && lines <= maxTitleLines; i, lines = skipSpace(s, i), lines+1 {
		if startsGame(s[i:]) || startsDamagedTag(s[i:]) {
			if prose {
				return i
			}
			return 0
		}
		end := lineEnd(s[:min(len(s), i+maxTitleSize)], i)
		switch s[i] {
		case '{':
			if prose {
				return titleBeforeComment(s, i)
			}
			return 0
		case ';', '%':
		default:
			if !isProse(s[i:end]) {
				return 0
			}
			prose = true
		}
		i = end
	}
	return 0
}

// titleBeforeComment returns i if a game follows the comments from s[i].
func titleBeforeComment(s string, i int) int {
	end, next := min(len(s), i+maxTitleSize), i
	for next < end && s[next] == '{' {
		n, closed := commentLen(s[next:end])
		if !closed {
			return 0
		}
		next = skipSpace(s, next+n)
	}
	if startsGame(s[next:]) {
		return i
	}
	return 0
}

// strayLen returns the length of the text that starts s if it is no move, and a
// tag follows on the same line or the next. It is then a fault among the tags,
// such as the end of a value that was broken over two lines.
func strayLen(s string) int {
	if isDigit(s[0]) || s[0] == '*' {
		return 0
	}
	s = s[:min(len(s), maxTitleSize)]
	n := strings.IndexAny(s, "[\n")
	if n <= 0 || !startsTag(s[skipBlanks(s, n+strings.Count(s[n:n+1], "\n")):]) {
		return 0
	}
	if !isProse(strings.TrimSuffix(trimSpace(s[:n]), "]")) {
		return 0
	}
	return n
}

// moveShape is wider than any real move, so that a mistyped move is reported as
// one and never taken for a title.
var moveShape = regexp.MustCompile(`^(?:[\pL♔-♟]?[a-h]?[1-8]?[-x:×]?[a-z][0-9](?:=?[\pL♔-♟])?|[O0o](?:-[O0o]){1,2})[-+#!?=:,]*$`)

func looksLikeMove(word string) bool {
	const longest = 32
	return len(word) <= longest && strings.ContainsAny(word, "0123456789Oo") && moveShape.MatchString(plainDashes(word))
}

// firstWord returns the word that starts s, after any space.
func firstWord(s string) string {
	s = s[skipSpace(s, 0):]
	return s[:wordLen(s[:min(len(s), maxWordSize)])]
}

// startsFirstMove reports whether s starts with the number 1 and a move by White.
func startsFirstMove(s string) bool {
	number, dots, n := numberAt(s)
	return number == 1 && dots <= 1 && looksLikeMove(firstWord(s[n:]))
}

// startsWithMove reports whether s starts with a move, numbered or not.
func startsWithMove(s string) bool {
	_, _, n := numberAt(s)
	return looksLikeMove(firstWord(s[n:]))
}

// isFooter reports whether s is a few lines of prose and nothing else, such as the
// signature of an e-mail.
func isFooter(s string) bool {
	if len(s) > maxTitleSize || strings.ContainsAny(s, "[{") {
		return false
	}
	for line := range strings.Lines(s) {
		line = trimSpace(line)
		if line != "" && (startsGame(line) || !isProse(line)) || strings.ContainsFunc(line, isBinary) {
			return false
		}
	}
	return trimSpace(s) != ""
}

func isBinary(r rune) bool { return r < ' ' && !isSpace(r) }

// isProse reports whether a line is made of words, not of moves, a result or
// what is left of a tag.
func isProse(line string) bool {
	line = trimSpace(line)
	if _, isResult := parseResult(line); isResult || line == "" || strings.HasSuffix(strings.TrimRight(line, `",;`), `"]`) || line[0] == '$' {
		return false
	}
	if line[0] == '[' && strings.ContainsAny(line, quotes) {
		return false
	}
	moves, words, numbered := 0, 0, false
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return isSpace(r) || r == '(' || r == ')' }) {
		_, dots, n := numberAt(word)
		if numbered && dots > 0 && words > 0 && n == len(word) {
			return false // a second move number
		}
		numbered = numbered || n > 0 && moves+words == 0
		switch _, isResult := parseResult(word); {
		case isResult && numbered && words <= 2:
			return false
		case n == len(word):
		case looksLikeMove(word[n:]):
			if numbered || words == 0 {
				return false
			}
			moves++
		default:
			words++
		}
	}
	return words > moves
}
