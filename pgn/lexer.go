package pgn

import (
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	tokenEnd     tokenKind = iota
	tokenWord              // a move, a glyph or something unknown
	tokenNumber            // a move number
	tokenComment           // its text is what the delimiters hold
	tokenOpen
	tokenClose
	tokenResult // its text is in the standard spelling
	tokenUnclosedComment
	tokenTooLarge
)

// A lexer reads the tokens of one game. Its fields describe the current token.
type lexer struct {
	src    string
	start  int // of the token
	pos    int // the end of the token
	line   int // on which the token starts
	kind   tokenKind
	text   string
	number int // of a tokenNumber
	dots   int // after that number
	breaks int // line breaks inside the token
	open   int // parentheses, up to and with the token

	// Where the moves stand in columns, src ends with the current cell of whole.
	whole string
	cells []cell // those still to be read
}

// wordStops marks the bytes that can end a word.
var wordStops = func() (stops [256]bool) {
	for b := range stops {
		stops[b] = b <= ' ' || b >= utf8.RuneSelf || strings.IndexByte("{}();$*[", byte(b)) >= 0
	}
	return stops
}()

// wordLen returns the length of the word that starts s.
func wordLen(s string) int {
	for i := 0; i < len(s); i++ {
		if c := s[i]; wordStops[c] && (c >= ' ' && c < utf8.RuneSelf || spaceLen(s[i:]) > 0) {
			return i
		}
	}
	return len(s)
}

func (l *lexer) skipSpace() {
	l.line += l.breaks
	l.breaks = 0
	for l.pos < len(l.src) {
		switch c := l.src[l.pos]; {
		case c == ' ':
			l.pos++
		case c == '\n':
			l.pos++
			l.line++
		case c == '[' || c == '<' || c == '`':
			n := wrapperLen(l.src[l.pos:])
			if n == 0 {
				return
			}
			l.pos += n
		case isVisibleASCII(c):
			return
		default:
			n := spaceLen(l.src[l.pos:])
			if n == 0 {
				return
			}
			l.pos += n
		}
	}
}

func (l *lexer) take(kind tokenKind, length int) {
	l.kind, l.start, l.text = kind, l.pos, l.src[l.pos:l.pos+length]
	l.pos += length
}

// next moves to the next token.
func (l *lexer) next() {
	l.skipSpace()
	for ; l.pos == len(l.src) && len(l.cells) > 0; l.cells = l.cells[1:] {
		l.src, l.pos, l.line = l.whole[:l.cells[0].end], l.cells[0].start, l.cells[0].line
		l.skipSpace()
	}
	rest := l.src[l.pos:]
	if rest == "" {
		l.take(tokenEnd, 0)
		return
	}
	switch c := rest[0]; {
	case isLetter(c):
		l.word(rest)
	case isDigit(c) || c == '*' || c == 0xC2:
		l.numeric(rest)
	case c == '{' || c == ';' || c == '%' && (l.pos == 0 || l.src[l.pos-1] == '\n'):
		l.comment()
	case c == '(':
		l.parenthesis(rest)
	case c == ')':
		l.take(tokenClose, 1)
		l.open = max(0, l.open-1)
	default:
		if _, n := dotsAt(rest); n > 0 {
			l.take(tokenNumber, n)
			l.number = noNumber
			return
		}
		l.word(rest)
	}
}

// noNumber stands for dots with no number before them.
const noNumber = -1

func (l *lexer) word(rest string) {
	n := 1 + wordLen(rest[1:])
	if n > maxWordSize {
		l.take(tokenTooLarge, n)
		return
	}
	if n > 4 && rest[n-1]-'0' <= 2 {
		n = beforeResult(rest[:n])
	}
	if n < len(rest) && rest[n] == '(' && promotionInParentheses(rest[n-1:]) {
		n += len("(Q)") + wordLen(rest[n+len("(Q)"):])
		l.take(tokenWord, n)
		l.text = strings.NewReplacer("(", "=", ")", "").Replace(l.text)
		return
	}
	l.take(tokenWord, n)
}

// promotionInParentheses reports whether s starts like the end of "e8(Q)".
func promotionInParentheses(s string) bool {
	return len(s) >= len("8(Q)") && (s[0] == '1' || s[0] == '8') && s[2]-'A' <= 'Z'-'A' && s[3] == ')'
}

// beforeResult returns the length of word without the result that touches it, as
// in "Qh4#0-1".
func beforeResult(word string) int {
	if i := strings.LastIndexAny(word, "#+!?"); i >= 0 {
		if _, ok := parseResult(word[i+1:]); ok {
			return i + 1
		}
	}
	return len(word)
}

func (l *lexer) numeric(rest string) {
	if c := rest[0]; c <= '1' || c == 0xC2 {
		if result, n := resultAt(rest); n > 0 {
			l.take(tokenResult, n)
			l.text = result
			return
		}
	}
	number, dots, n := numberAt(rest)
	if n == 0 || rest[n-1] == ')' && l.open > 0 || number == 0 && dots == 0 && n > 1 { // "00" is castling
		l.word(rest)
		return
	}
	l.take(tokenNumber, n)
	l.number, l.dots = number, dots
}

// asides are written in parentheses, but are no variations.
var asides = [...]struct {
	text string
	kind tokenKind
}{{"(=)", tokenComment}, {"(e.p.)", tokenWord}, {"(ep)", tokenWord}}

func (l *lexer) parenthesis(rest string) {
	for _, aside := range asides {
		if strings.HasPrefix(rest, aside.text) {
			l.take(aside.kind, len(aside.text))
			return
		}
	}
	l.take(tokenOpen, 1)
	l.open++
}

func (l *lexer) comment() {
	n, closed := commentLen(l.src[l.pos:])
	l.take(tokenComment, n)
	l.breaks = strings.Count(l.text, "\n")
	switch {
	case !closed:
		l.kind = tokenUnclosedComment
	case n > maxTextSize:
		l.kind = tokenTooLarge
	case l.text[0] == '{':
		l.text = trimSpace(l.text[1 : n-1])
	default:
		l.text = trimSpace(l.text[1:])
	}
}

func trimSpace(s string) string {
	s = strings.Trim(s, " ")
	if s != "" && isVisibleASCII(s[0]) && isVisibleASCII(s[len(s)-1]) {
		return s
	}
	return strings.TrimFunc(s, isSpace)
}
