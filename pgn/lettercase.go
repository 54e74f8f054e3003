package pgn

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/autrait/autrait/chess"
)

// This file reads a scoresheet typed with no regard for capitals: "2. cf3 cc6".

var (
	properPieceMove = regexp.MustCompile(`^[A-Z][a-h1-8]?x?[a-h][1-8]`)
	capitalFile     = regexp.MustCompile(`^(?:[A-Za-z][A-Ha-h1-8]?[xX]?)?[A-H][1-8]`)
	smallLetter     = regexp.MustCompile(`^([a-wyz])x?([a-h])[1-8]`)
)

// ignoresCase reports whether the moves show a writer who does not mind capitals. One
// such move among proper ones shows only a slip, which is to be reported.
func ignoresCase(moves []WrittenMove) bool {
	careless, proper := 0, 0
	for _, m := range moves {
		small := smallLetter.FindStringSubmatch(m.Text)
		switch {
		case properPieceMove.MatchString(m.Text):
			proper++
		case capitalFile.MatchString(m.Text), small != nil && !canBePawnCapture(small[1][0], small[2][0]):
			careless++
		}
	}
	return careless > 1 || careless > proper
}

func canBePawnCapture(from, to byte) bool { return from <= 'h' && (from == to+1 || to == from+1) }

// playAnyCase is play for such a sheet. It warns where the first letter in the other
// case would be another legal move, as with bxc3 and Bxc3.
func (r *reading) playAnyCase(b *branch, word string) error {
	move, err := b.pos().ParseMove(word, r.game.Notation)
	if err != nil {
		return err
	}
	first := rune(word[0])
	for _, letter := range [...]rune{unicode.ToLower(first), unicode.ToUpper(first)} {
		if other, err := b.pos().ParseSAN(string(letter)+strings.ToLower(word[1:]), r.game.Notation); err == nil && other != move {
			r.warn(r.faultAt(b, ErrAssumedCase))
		}
	}
	if move.Role() != chess.Pawn && !move.IsCastling() {
		r.letters |= lettersOf(string(unicode.ToUpper(first)) + "  ")
	}
	if move.Promotion() != chess.NoRole {
		r.letters |= lettersOf(" " + r.game.Notation.Letter(move.Promotion()))
	}
	*b.next() = b.pos().PlayUnchecked(move)
	r.add(b, move)
	return nil
}
