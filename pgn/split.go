package pgn

import "strings"

// A splitter finds where the first game of a text ends, without reading its
// moves.
type splitter struct {
	text     string
	horizon  int // how far the decision has looked, beyond the end that it found
	firstTag string
	tags     int
	depth    int  // of open variations
	pastOne  bool // the main line has reached its second move

	paragraphs int // that were examined for being the next game's title
}

// maxParagraphs keeps a file of prose from costing a search at each blank line.
const maxParagraphs = 2000

// gameLen returns the length of the first game of text. The answer is final only
// if text goes on for some way past horizon, or ends the file.
func gameLen(text string) (length, horizon int) {
	s := splitter{text: text}
	i, ended := s.header()
	if !ended {
		i = s.movetext(i)
	}
	return i, max(i, s.horizon)
}

// header passes the title, tags and comments. It reports whether the game ends
// there, because the next game's tags begin.
func (s *splitter) header() (end int, ended bool) {
	i := 0
	for {
		next := skipSpace(s.text, i)
		if next == len(s.text) {
			return next, true
		}
		switch c := s.text[next]; {
		case c == '[':
			tag, n, _ := tagAt(s.text[next:])
			if s.startsNextGame(tag, s.text[i:next]) {
				return next, true
			}
			i = next + n
		case c == '{' || c == ';' || c == '%':
			i = s.comment(next)
		case s.tags == 0 && titleLen(s.text[next:]) > 0:
			i = next + titleLen(s.text[next:])
		case s.tags > 0 && strayLen(s.text[next:]) > 0:
			i = next + strayLen(s.text[next:])
		default:
			return next, false
		}
	}
}

// startsNextGame counts a tag, and reports whether it repeats the first one, as
// it does after a game that has no moves and no result.
func (s *splitter) startsNextGame(tag Tag, gap string) bool {
	if s.tags++; s.tags == 1 {
		s.firstTag = tag.Name
		return false
	}
	return tag.Name != "" && tag.Name == s.firstTag && (s.tags > 2 || strings.Count(gap, "\n") > 1)
}

// comment returns the end of the comment at i.
func (s *splitter) comment(i int) int {
	n, closed := commentLen(s.text[i:])
	if !closed && !strings.ContainsAny(s.text[i+1:min(len(s.text), i+maxTextSize)], "{}") {
		s.horizon = i + maxTextSize // the closing brace may be still to come
	}
	return i + n
}

// splitStops marks the bytes that can bear on the end of a game.
var splitStops = func() (stops [256]bool) {
	for _, b := range []byte("{;[()*01\n\xC2") {
		stops[b] = true
	}
	return stops
}()

// movetext returns the end of the moves that start at i.
func (s *splitter) movetext(i int) int {
	text, start := s.text, i
	for ; i < len(text); i++ {
		if !splitStops[text[i]] {
			continue
		}
		switch text[i] {
		case '{', ';':
			i = s.comment(i) - 1
		case '(':
			s.depth++
		case ')':
			s.depth = max(0, s.depth-1)
		case '[':
			if startsTag(text[i:]) {
				return i
			}
		case '\n':
			if strings.HasPrefix(text[i+1:], "%") {
				i = lineEnd(text, i+1) - 1
			} else if s.lineStartsGame(start, i+1) {
				return i + 1
			}
		default:
			if text[i] != '*' && i > 0 && (isDigit(text[i-1]) || isLetter(text[i-1]) || text[i-1] == '$') {
				continue
			}
			if _, n := resultAt(text[i:]); n > 0 && (s.depth == 0 || !closesVariation(text[i+n:])) {
				return s.afterResult(i + n)
			}
		}
	}
	return len(text)
}

// lineStartsGame reports whether the line at i begins another game, although the
// moves that began at start have no result.
func (s *splitter) lineStartsGame(start, i int) bool {
	if s.depth > 0 {
		return false
	}
	next := skipBlanks(s.text, i)
	if next < len(s.text) && s.text[next] == '\n' {
		after := skipBlanks(s.text, next+1)
		if after == len(s.text) || s.text[after] == '\n' || isDigit(s.text[after]) {
			return false
		}
		s.paragraphs++
		return s.paragraphs <= maxParagraphs && titleLen(s.text[after:]) > 0
	}
	if !strings.HasPrefix(s.text[next:], "1.") || !startsFirstMove(s.text[next:]) {
		return false
	}
	s.pastOne = s.pastOne || strings.Contains(s.text[start:min(i, start+maxTitleSize)], "2.")
	return s.pastOne
}

// closesVariation reports whether the text after a result shows that it ends
// only a variation.
func closesVariation(rest string) bool {
	i := skipSpace(rest, 0)
	return i < len(rest) && (rest[i] == ')' || rest[i] == '{')
}

// afterResult extends a game over what belongs to it after its result: the rest
// of the line, and the comments up to a blank line or the end of the file.
func (s *splitter) afterResult(i int) int {
	for stray := false; ; {
		next := skipSpace(s.text, i)
		s.horizon = max(s.horizon, next)
		if next == len(s.text) {
			return next
		}
		breaks := strings.Count(s.text[i:next], "\n")
		rest := s.text[next:]
		switch {
		case rest[0] == '{' || rest[0] == ';' || rest[0] == '%' && breaks > 0:
			if breaks > 1 {
				return s.commentsAtEnd(i)
			}
			i = s.comment(next)
		case breaks > 0 || rest[0] == '[' || startsFirstMove(rest) || !stray && looksLikeMove(firstWord(rest)):
			return i
		default:
			i, stray = next+max(1, wordLen(rest)), true
		}
	}
}

// commentsAtEnd returns the end of the text if only comments follow i, else i.
func (s *splitter) commentsAtEnd(i int) int {
	for next := skipSpace(s.text, i); ; next = skipSpace(s.text, s.comment(next)) {
		s.horizon = max(s.horizon, next)
		if next == len(s.text) {
			return next
		}
		if !strings.Contains("{;%", s.text[next:next+1]) {
			return i
		}
	}
}

// commentLen returns the length of the comment that starts s. Braces do not
// nest, so a lost closing brace would swallow the games up to the next comment:
// a comment that runs over a tag and then into another "{" ends, unclosed, at
// that tag.
func commentLen(s string) (length int, closed bool) {
	if s[0] != '{' {
		return lineEnd(s, 0), true
	}
	for from := 1; ; {
		end := len(s)
		if n := strings.IndexByte(s[from:], '{'); n >= 0 {
			end = from + n
		}
		if n := strings.IndexByte(s[from:end], '}'); n >= 0 {
			return from + n + 1, true
		}
		if tag := tagLineIn(s[from:end]); tag >= 0 {
			return from + tag, false
		}
		if end == len(s) {
			return end, false
		}
		from = end + 1
	}
}

// tagLineIn returns the index of the first line of s that starts with a tag, or -1.
func tagLineIn(s string) int {
	for i := lineEnd(s, 0) + 1; i < len(s); i = lineEnd(s, i) + 1 {
		if startsTag(s[i:]) {
			return i
		}
	}
	return -1
}
