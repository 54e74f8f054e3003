package explain

import (
	"regexp"
	"strings"
)

var (
	moveNumber = regexp.MustCompile(`^[0-9]*[.…]+`)
	notAMove   = regexp.MustCompile(`^(|[0-9]|[1-9][0-9]+|e\.p\.?|ep|\(=\)|1-0|0-1|1/2-1/2|½-½|\*)$`)
)

// SplitMoves cuts a text such as "1. e4 e5 2.Nf3" into its moves. It leaves out
// move numbers, a detached "e.p.", draw offers and a result, and nothing else.
func SplitMoves(text string) []string {
	var moves []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if word = moveNumber.ReplaceAllString(word, ""); !notAMove.MatchString(word) {
			moves = append(moves, word)
		}
	}
	return moves
}
