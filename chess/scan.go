package chess

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A pattern is what the text of a move says, before a position is consulted.
type pattern struct {
	origins   SquareSet // where the piece may come from
	role      Role      // NoRole if the text names two squares and no piece
	to        Square
	promotion Role
	capture   bool // the text marks a capture
}

// trimAnnotations removes the spaces around a move, and what may follow it
// without changing it: check and mate signs, ! and ?, and "e.p.".
func trimAnnotations(text string) string {
	if len(text) > 0 && isRank(text[len(text)-1]) && ' ' < text[0] && text[0] < utf8.RuneSelf {
		return text
	}
	text = strings.TrimRightFunc(text, isAnnotation)
	for _, suffix := range [...]string{"e.p.", "e.p", "e. p.", "ep"} {
		if at := len(text) - len(suffix); at > 0 && strings.EqualFold(text[at:], suffix) {
			text = strings.TrimRightFunc(text[:at], isAnnotation)
			break
		}
	}
	return strings.TrimLeftFunc(text, unicode.IsSpace)
}

func isAnnotation(r rune) bool {
	switch r {
	case '+', '#', '!', '?', '†', '‡', '≠', '‼', '⁇', '⁈', '⁉':
		return true
	}
	return unicode.IsSpace(r)
}

func isRank(b byte) bool { return '1' <= b && b <= '8' }

func isDash(r rune) bool { return r == '-' || '‐' <= r && r <= '―' || r == '−' }

// scanCastling reads O-O and O-O-O, with letters or zeros, and any dashes or none.
func scanCastling(text string) (kingside, ok bool) {
	circles, afterCircle := 0, false
	for _, r := range text {
		switch {
		case r == 'O' || r == '0' || r == 'o':
			circles, afterCircle = circles+1, true
		case afterCircle && isDash(r):
			afterCircle = false
		default:
			return false, false
		}
	}
	return circles == 2, afterCircle && (circles == 2 || circles == 3)
}

// scanSquares reads what follows the piece letter, if role is not NoRole, or
// else a whole move without one. It works from the end, since only the
// destination is sure to be there. With anyCase, files may be capitals.
func scanSquares(text string, role Role, n Notation, anyCase bool) (pat pattern, ok bool) {
	text, promotion := cutPromotion(text)
	if len(text) < 2 || !isRank(text[len(text)-1]) {
		return pat, false
	}
	pat.to = NewSquare(fileOf(text[len(text)-2], anyCase), int(text[len(text)-1]-'1'))
	if pat.to == NoSquare {
		return pat, false
	}
	text, pat.capture = cutSeparator(text[:len(text)-2])
	pat.role, pat.origins = role, AllSquares

	named := len(text)
	if text != "" && fileOf(text[0], anyCase) >= 0 {
		pat.origins, text = FileSet(fileOf(text[0], anyCase)), text[1:]
	}
	if text != "" && isRank(text[0]) {
		pat.origins, text = pat.origins&RankSet(int(text[0]-'1')), text[1:]
	}
	if text != "" || role <= Pawn && named < 2 && !pat.narrowToPawns() {
		return pat, false
	}
	if promotion == 0 {
		return pat, true
	}
	// UCI is the same in every language, and none gives its letters to another promotion.
	if pat.promotion = English.role(promotion); pat.role != NoRole || pat.promotion == NoRole || pat.promotion == Pawn {
		pat.promotion = n.role(promotion)
	}
	return pat, pat.promotion != NoRole
}

// narrowToPawns completes a pawn move that gives at most the file it comes
// from, and reports whether it is well formed.
func (pat *pattern) narrowToPawns() bool {
	own := FileSet(pat.to.File())
	named, hasLetter := pat.origins, pat.role == Pawn
	pat.role = Pawn
	switch {
	case named != AllSquares:
		return named != own && named == FileSet(named.First().File())
	case pat.capture:
		pat.origins = ^own
		return hasLetter
	}
	pat.origins = own
	return true
}

// fileOf returns -1 if b is no file.
func fileOf(b byte, anyCase bool) int {
	if anyCase {
		b = lower(b)
	}
	if b < 'a' || b > 'h' {
		return -1
	}
	return int(b - 'a')
}

// cutPromotion removes a final "Q", "=Q", "/Q" or "(Q)", and returns its symbol or 0.
func cutPromotion(text string) (string, rune) {
	if text == "" || isRank(text[len(text)-1]) {
		return text, 0
	}
	inner, closed := strings.CutSuffix(trimPresentation(text), ")")
	symbol, size := utf8.DecodeLastRuneInString(inner)
	rest := inner[:len(inner)-size]
	switch {
	case symbol == 0 || closed != strings.HasSuffix(rest, "("):
		return text, 0
	case closed || strings.HasSuffix(rest, "=") || strings.HasSuffix(rest, "/"):
		rest = rest[:len(rest)-1]
	}
	return rest, symbol
}

// cutSeparator removes what may stand before the destination.
func cutSeparator(text string) (rest string, capture bool) {
	if text == "" {
		return text, false
	}
	switch last, size := utf8.DecodeLastRuneInString(text); {
	case last == 'x' || last == 'X' || last == ':' || last == '×':
		return text[:len(text)-size], true
	case len(text) > size && (last == ' ' || isDash(last)):
		return text[:len(text)-size], false
	}
	return text, false
}

// Keyboards add these selectors to a figurine, to ask for a glyph or an emoji.
const presentationSelectors = "\ufe0e\ufe0f"

func trimPresentation(text string) string { return strings.TrimRight(text, presentationSelectors) }

// scanPieceMove reads a move that starts with a piece's letter, of either case, or figurine.
func scanPieceMove(text string, n Notation, anyCase bool) (pattern, bool) {
	symbol, size := utf8.DecodeRuneInString(text)
	role := n.role(symbol)
	if role == NoRole {
		return pattern{}, false
	}
	rest := text[size:]
	if size > 1 {
		rest = strings.TrimLeft(rest, presentationSelectors)
	}
	if len(rest) > 0 && rest[0] == '-' {
		rest = rest[1:]
	}
	return scanSquares(rest, role, n, anyCase)
}

// scanRecorded reads a move in which a leading a to h is always a file.
func scanRecorded(text string, n Notation) (pattern, bool) {
	if text != "" && fileOf(text[0], false) >= 0 {
		return scanSquares(text, NoRole, n, false)
	}
	return scanPieceMove(text, n, false)
}

// scanTyped returns the readings of a move typed in any case, the one that
// respects the case of its first letter first.
func scanTyped(text string, n Notation) (readings [2]pattern, count int) {
	add := func(pat pattern, ok bool) {
		if ok {
			readings[count] = pat
			count++
		}
	}
	piece, isPiece := scanPieceMove(text, n, true)
	bare, isBare := scanSquares(text, NoRole, n, true)
	twoSquares := isBare && bare.role == NoRole
	if text != "" && fileOf(text[0], false) >= 0 {
		add(bare, isBare)
		add(piece, isPiece && !twoSquares)
		return readings, count
	}
	add(piece, isPiece)
	// A capital is no pawn's file where it could be a piece, in any language:
	// the French Cxd4 must not pass for cxd4. Nor is B1c3 taken for b1c3.
	if isBare {
		onlySquares := twoSquares && (!isPiece || text == strings.ToUpper(text)) || bare.origins.Has(bare.to)
		add(bare, onlySquares || !isPieceLetter(rune(text[0])))
	}
	return readings, count
}
