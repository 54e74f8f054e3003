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
		case l.kind == tokenNumber && l.open == 0 && strings.HasPrefix(l.text, "00"):
			moves = append(moves, l.text) // castling with no dash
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
