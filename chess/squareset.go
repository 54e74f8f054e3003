package chess

import (
	"fmt"
	"iter"
	"math/bits"
)

// A SquareSet is a set of squares, also known as a bitboard: bit n stands for
// Square n. Combine sets with the operators &, |, ^ and &^.
type SquareSet uint64

// Some sets.
const (
	AllSquares   SquareSet = 1<<64 - 1
	LightSquares SquareSet = 0x55aa55aa55aa55aa
	DarkSquares            = AllSquares &^ LightSquares
)

const (
	fileA     SquareSet = 0x0101010101010101
	fileH               = fileA << 7
	rank1     SquareSet = 0xff
	backRanks           = rank1 | rank1<<56
)

// SetOf returns the set of the given squares.
func SetOf(squares ...Square) SquareSet {
	var set SquareSet
	for _, s := range squares {
		set |= s.Set()
	}
	return set
}

// FileSet returns the squares of a file, from 0 for the a-file to 7.
func FileSet(file int) SquareSet { return fileA << (file & 7) }

// RankSet returns the squares of a rank, from 0 for the first to 7.
func RankSet(rank int) SquareSet { return rank1 << (rank & 7 * 8) }

// Has reports whether s is in the set.
func (set SquareSet) Has(s Square) bool { return set>>s&1 != 0 }

// Count returns the number of squares in the set.
func (set SquareSet) Count() int { return bits.OnesCount64(uint64(set)) }

// First returns the lowest square of the set, or NoSquare if it is empty.
func (set SquareSet) First() Square { return Square(bits.TrailingZeros64(uint64(set))) }

// last returns the highest square of a set that is not empty.
func (set SquareSet) last() Square { return Square(bits.Len64(uint64(set)) - 1) }

// several reports whether the set holds more than one square.
func (set SquareSet) several() bool { return set&(set-1) != 0 }

// All iterates over the squares of the set, from A1 to H8.
func (set SquareSet) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// Squares returns the squares of the set, from A1 to H8. It is never nil.
func (set SquareSet) Squares() []Square {
	squares := make([]Square, 0, set.Count())
	for s := range set.All() {
		squares = append(squares, s)
	}
	return squares
}

// String returns a text such as "[e1 g4]".
func (set SquareSet) String() string { return fmt.Sprint(set.Squares()) }

// shifted moves every square by step, which may have wrapped below zero. It is
// a rotation, so the caller must leave out the squares that would fall off the board.
func (set SquareSet) shifted(step Square) SquareSet {
	return SquareSet(bits.RotateLeft64(uint64(set), int(step)))
}
