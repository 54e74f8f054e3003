package eval

import (
	"math/bits"

	"github.com/autrait/autrait/chess"
)

type set = chess.SquareSet

const (
	fileA        set = 0x0101010101010101
	fileH        set = fileA << 7
	centralFiles set = 0x3c3c3c3c3c3c3c3c
	centre       set = 0x0000001818000000

	// As White sees the board; side.view turns them round for Black.
	thirdRank    set = 0x0000000000ff0000
	homeRanks    set = 0x00000000ffffff00
	outpostRanks set = 0x0000ffffff000000
	campRanks    set = 0x000000ffffffffff
)

func west(s set) set   { return s &^ fileA >> 1 }
func east(s set) set   { return s &^ fileH << 1 }
func beside(s set) set { return west(s) | east(s) }

// around returns the squares a king's step away from any of s.
func around(s set) set {
	row := s | beside(s)
	return beside(s) | row<<8 | row>>8
}

func fileOf(sq chess.Square) set { return fileA << (sq & 7) }

func edgeDistance(line int) int { return min(line, 7-line) }

// distance counts a king's steps between two squares.
func distance(a, b chess.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files, ranks, -ranks)
}

// forward and backward wrap round the board: they are for pawns' squares.
func (s *side) forward(squares set) set  { return set(bits.RotateLeft64(uint64(squares), s.up)) }
func (s *side) backward(squares set) set { return set(bits.RotateLeft64(uint64(squares), -s.up)) }

// ahead returns every square in front of the given ones.
func (s *side) ahead(squares set) set {
	squares = s.view(squares) << 8
	squares |= squares << 8
	squares |= squares << 16
	return s.view(squares | squares<<32)
}

// view converts between the board and the board as this side sees it.
func (s *side) view(squares set) set {
	if s.flip != 0 {
		return set(bits.ReverseBytes64(uint64(squares)))
	}
	return squares
}

func (s *side) rank(sq chess.Square) int { return (sq ^ s.flip).Rank() }

// officers are the pieces other than king and pawns.
func (s *side) officers() set { return s.all &^ s.pieces[chess.Pawn] &^ s.pieces[chess.King] }

func (s *side) place(role chess.Role, sq chess.Square) {
	s.add(placement + int(role-chess.Pawn)*64 + int(sq^s.mirror))
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
