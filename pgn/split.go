package pgn

import (
	"regexp"
	"strings"
)

// A splitter finds where the first game of a text ends, without reading its
// moves.
type splitter struct {
	text     string
	horizon  int // how far the decision has looked, beyond the end that it found
	firstTag string
	tags     int
	varied   bool // a tag has another name than the first
	bareFEN  bool // a FEN on a line of its own is among them
	gaps     int  // blank lines among the tags
	lastGap  int  // where the tag after the last of them starts
	depth    int  // of open variations
	searched int  // how far there is no second move number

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
		next := skipFiller(s.text, i)
		if next == len(s.text) {
			return next, true
		}
		switch c := s.text[next]; {
		case c == '[' || lacksOpeningBracket(s.text[next:]):
			tag, n, _ := tagAt(s.text[next:])
			if end, found := s.nextGameAt(tag, i, next, next+n); found {
				return end, true
			}
			i = next + n
		case c == '{' || c == ';' || c == '%':
			i = s.comment(next)
		case startsFEN(s.text[next:]):
			if s.bareFEN {
				return next, true
			}
			s.tags, s.bareFEN, i = s.tags+1, true, lineEnd(s.text, next)
		case s.tags == 0 && titleLen(s.text[next:]) > 0:
			i = next + titleLen(s.text[next:])
		case s.bareFEN && titleLen(s.text[next:]) > 0 && startsFEN(s.text[next+titleLen(s.text[next:]):]):
			return next, true
		case s.tags > 0 && strayLen(s.text[next:]) > 0:
			i = next + strayLen(s.text[next:])
		default:
			return next, false
		}
	}
}

// nextGameAt counts the tag from i to end, whose forerunner ends at last. A game with no
// moves and no result runs into the next one's tags. That shows when a standard tag
// comes again after a blank line, or the first tag comes again and brings others back.
func (s *splitter) nextGameAt(tag Tag, last, i, end int) (start int, found bool) {
	if s.tags++; s.tags == 1 {
		s.firstTag = tag.Name
		return 0, false
	}
	if i-last > 1 && strings.Count(s.text[last:i], "\n") > 1 {
		s.gaps, s.lastGap = s.gaps+1, i
	}
	s.varied = s.varied || tag.Name != s.firstTag
	again := tag.Name != "" && tag.Name == s.firstTag && (s.varied || tag.is("FEN") || roster.index(tag.Name) >= 0)
	switch {
	case s.gaps == 1 && (again || s.isStandardBefore(tag, s.lastGap)):
		s.horizon = max(s.horizon, i)
		return s.lastGap, true
	case again && (s.lastGap == i || tag.is("FEN") || s.othersComeAgain(i, end)):
		return i, true
	}
	return 0, false
}

// othersComeAgain reports whether a tag that follows the one from i to end was also before it.
func (s *splitter) othersComeAgain(i, end int) bool {
	before, after := s.text[:min(i, maxTitleSize)], s.text[end:min(len(s.text), end+maxTitleSize)]
	for {
		if after = after[skipSpace(after, 0):]; !startsTag(after) {
			return false
		}
		tag, n, _ := tagAt(after)
		if tag.Name == s.firstTag || strings.Contains(before, "["+tag.Name+" ") {
			return tag.Name != s.firstTag
		}
		after = after[n:]
	}
}

func (s *splitter) isStandardBefore(tag Tag, end int) bool {
	return roster.index(tag.Name) >= 0 && strings.Contains(s.text[:min(end, maxTitleSize)], "["+tag.Name+` "`)
}

// comment returns the end of the comment at i.
func (s *splitter) comment(i int) int {
	n, closed := commentLen(s.text[i:])
	if !closed && !strings.ContainsAny(s.text[i+1:min(len(s.text), i+maxTextSize)], "{}") {
		s.horizon = i + maxTextSize // the closing brace may be still to come
	}
	return i + n
}

// splitStops marks the bytes that can bear on the end of a game. Digits are too
// common to be among them: a result is found by what follows its first digits.
var splitStops = func() (stops [256]bool) {
	for b := range stops {
		stops[b] = b >= 0xC2 || strings.IndexByte("{;[()\n*-:/", byte(b)) >= 0
	}
	return stops
}()

func nextSplitStop(text string, i int) int {
	for i < len(text) && !splitStops[text[i]] {
		i++
	}
	return i
}

// movetext returns the end of the moves that start at i.
func (s *splitter) movetext(i int) int {
	text, start := s.text, i
	for ; i < len(text); i++ {
		if i = nextSplitStop(text, i); i == len(text) {
			break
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
				i += lineCommentLen(text[i+1:])
			} else if s.lineStartsGame(start, i+1) {
				return i + 1
			}
		default:
			if end := resultEnd(text[start:], i-start); end > 0 && (s.depth == 0 || !closesVariation(text[start+end:])) {
				if !columnGoesOn(text[start:], end) {
					return s.afterResult(start + end)
				}
			}
		}
	}
	return len(text)
}

// resultEnd returns the end of the result that starts at i, or whose first score
// comes just before i. It returns 0 if there is none.
func resultEnd(text string, i int) int {
	if text[i] == '*' {
		return i + 1
	}
	start := i
	for start > 0 && text[start-1] <= ' ' && text[start-1] != '\n' {
		start--
	}
	switch before := text[:start]; {
	case strings.HasPrefix(text[i:], "½"):
		start = i
	case strings.HasSuffix(before, "0.5") || strings.HasSuffix(before, "0,5"):
		start -= len("0.5")
	case strings.HasSuffix(before, "0") || strings.HasSuffix(before, "1"):
		start--
	default:
		return 0
	}
	if start > 0 && (isDigit(text[start-1]) || isLetter(text[start-1]) || text[start-1] == '$') {
		return 0
	}
	if _, n := resultAt(text[start:]); n > 0 {
		return start + n
	}
	return 0
}

// lineStartsGame reports whether the line at i begins another game, although the
// moves that began at start have no result.
func (s *splitter) lineStartsGame(start, i int) bool {
	next := skipBlanks(s.text, i)
	if next < len(s.text) && s.text[next] == '\n' {
		return s.paragraphStartsGame(start, i, skipBlanks(s.text, next+1))
	}
	if s.depth > 0 || !strings.HasPrefix(s.text[next:], "1") || !startsFirstMove(s.text[next:]) {
		return false
	}
	found := secondNumber.MatchString(s.text[max(start, s.searched):i])
	s.searched = i
	return found
}

// secondNumber shows that a scoresheet has gone past its first move.
var secondNumber = regexp.MustCompile(`2\.|(?m:^\s*2[-)]?\s)`)

// paragraphStartsGame is lineStartsGame for a blank line, after which the text
// goes on at next.
func (s *splitter) paragraphStartsGame(start, blank, next int) bool {
	rest := s.text[next:]
	if rest == "" || rest[0] == '\n' {
		return false
	}
	if _, _, n := numberAt(rest); n > 0 {
		return startsFirstMove(rest) && s.branchHasMove(start, blank)
	}
	s.paragraphs++
	return s.depth == 0 && s.paragraphs <= maxParagraphs && (startsFEN(rest) || startsDamagedTag(rest) || titleLen(rest) > 0 && !isOutcome(rest))
}

// branchHasMove reports whether the line of play that is open at end starts with
// a move, so that another first move cannot belong to it.
func (s *splitter) branchHasMove(start, end int) bool {
	if s.depth > 0 {
		start = max(start, end-maxTitleSize)
		start += strings.LastIndexByte(s.text[start:end], '(') + 1
	}
	return startsWithMove(s.text[skipSpace(s.text[:end], start):end])
}

// closesVariation reports whether the text after a result shows that it ends
// only a variation.
func closesVariation(rest string) bool {
	i := skipSpace(rest, 0)
	return i < len(rest) && (rest[i] == ')' || rest[i] == '{')
}

// afterResult extends a game over what belongs to it after its result: the rest
// of the line, the comments up to a blank line, and the comments or the footer
// that end the file.
func (s *splitter) afterResult(i int) int {
	for stray := false; ; {
		next := skipFiller(s.text, i)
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
		case breaks > 0 && isFooter(rest):
			return len(s.text)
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
		return lineCommentLen(s), true
	}
	if n := simpleCommentLen(s); n > 0 {
		return n, true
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

// lineCommentLen also stops at the line breaks of a word processor, which
// elsewhere are mere spaces.
func lineCommentLen(s string) int {
	if n := strings.IndexAny(s, "\n\v\f\u0085\u2028\u2029"); n >= 0 {
		return n
	}
	return len(s)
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
