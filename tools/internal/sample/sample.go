// Package sample is the format of the training data that tools/label writes and
// tools/train reads: a file is a run of samples, with no header.
package sample

import (
	"encoding/binary"
	"math/bits"

	"github.com/autrait/autrait/chess"
)

// Size is the length of a sample in bytes.
const Size = 26

// A Sample is a position and its score, as the side to move sees them: when
// that is Black, the ranks are reversed. It holds, low byte first, the occupied
// squares (8 bytes), the Kind of each of their pieces (4 bits each, 16 bytes),
// and the score in centipawns (2 bytes).
type Sample [Size]byte

// A Kind is one of the mover's roles, from 0 for a pawn to 5 for the king, or
// Theirs plus one of the opponent's.
type Kind uint8

// Theirs is the kind of the opponent's pawns.
const Theirs Kind = 6

// New returns the sample of a position of at most 32 pieces.
func New(pos chess.Position, score int16) (s Sample) {
	occupied, flip := uint64(pos.Occupied()), chess.Square(0)
	if pos.Turn() == chess.Black {
		occupied, flip = bits.ReverseBytes64(occupied), 56
	}
	binary.LittleEndian.PutUint64(s[:], occupied)
	for i := 0; occupied != 0; i, occupied = i+1, occupied&(occupied-1) {
		piece := pos.PieceAt(chess.SquareSet(occupied).First() ^ flip)
		kind := Kind(piece.Role()-chess.Pawn) + Theirs*Kind(piece.Color()^pos.Turn())
		s[8+i/2] |= byte(kind) << (i % 2 * 4)
	}
	binary.LittleEndian.PutUint16(s[24:], uint16(score))
	return s
}

// Occupied returns the squares on which a piece stands.
func (s *Sample) Occupied() chess.SquareSet {
	return chess.SquareSet(binary.LittleEndian.Uint64(s[:]))
}

// Kind returns the kind of the piece on the i-th occupied square, counting from 0.
func (s *Sample) Kind(i int) Kind { return Kind(s[8+i>>1] >> (i & 1 * 4) & 15) }

// Score returns the score for the side to move, in the labelling engine's centipawns.
func (s *Sample) Score() int { return int(int16(binary.LittleEndian.Uint16(s[24:]))) }
