package pgn

import (
	"regexp"
	"strings"
)

// annotationWord matches the words beside a move that say nothing of which move it is.
var annotationWord = regexp.MustCompile(`^(?i:|\$\d+|[+#†‡]+|\(?e\.?p\.?\)?|e\.|p\.|ch|mat[et]?)$`)

// SplitMoves cuts a text such as "1. e4 e5 2.Nf3" into its moves, and does not judge
// them. It leaves out move numbers, glyphs, comments, variations, a detached "e.p."
// and results. Whatever else it cannot read comes back among the moves, to be refused there.
func SplitMoves(text string) (moves []string) {
	l := lexer{src: strings.NewReplacer(",", " ", ";", " ").Replace(text)}
	for wasOpen := 0; ; wasOpen = l.open {
		l.next()
		switch {
		case l.kind == tokenEnd && wasOpen > 0:
			return append(moves, "(")
		case l.kind == tokenEnd:
			return moves
		case l.kind == tokenUnclosedComment, l.kind == tokenTooLarge, l.kind == tokenClose && wasOpen == 0:
			moves = append(moves, l.text)
		case l.kind == tokenWord && l.open == 0:
			if word, _ := bareWord(l.text); !annotationWord.MatchString(word) || l.text == "N" {
				moves = append(moves, l.text)
			}
		}
	}
}

// bareWord returns a word without its punctuation and glyphs, and these.
func bareWord(text string) (string, []NAG) { return cutGlyphs(plainDashes(withoutPunctuation(text))) }

// A WrittenMove is a move of the main line as the text has it, legal or not.
type WrittenMove struct {
	Text       string // without its glyphs, and with plain dashes
	Start, End int    // where that stands in the Text of the game's [Record], in bytes
	Through    int    // the end of the glyphs, comments and variations that follow it
	Line       int
	Number     int // the move number just before it, or 0
}

// WrittenMoves returns the main line of a game that was read, as it is written and to
// its end, whatever its errors. A word that is no annotation counts as a move.
func (g *Game) WrittenMoves() (moves []WrittenMove) {
	l, number := g.movetext, 0
	annotate := func() {
		if len(moves) > 0 && number == 0 {
			moves[len(moves)-1].Through = l.pos
		}
	}
	for l.next(); l.kind != tokenEnd && len(moves) < maxNodes; l.next() {
		switch {
		case l.open > 0 || l.kind == tokenClose || l.kind == tokenComment:
			annotate()
		case l.kind == tokenResult:
			return moves
		case l.kind == tokenNumber && l.number != noNumber:
			number = l.number
		case l.kind == tokenWord:
			word, _ := bareWord(l.text)
			if annotationWord.MatchString(word) {
				annotate()
				continue
			}
			if _, n := outcomeAt(l.src[l.start:]); n > 0 || l.text == g.Tags.Get("Result") && number == 0 && skipFiller(l.src, l.pos) == len(l.src) {
				return moves
			}
			end := l.pos
			if strings.HasPrefix(l.src[l.start:], word) {
				end = l.start + len(word)
			}
			moves, number = append(moves, WrittenMove{word, l.start, end, l.pos, l.line, number}), 0
		}
	}
	return moves
}
