package collection

import "github.com/autrait/autrait/chess"

// An outline holds what a game can never undo, and so tells at a glance most positions that it cannot reach.
type outline struct {
	// departures has four bits for each pawn: how many others left home before it, by moving or
	// being taken, or 15 if it stayed. It is zero for a game that began without them all at home.
	departures uint64
	// fewest is the least that the game ever had of each kind of piece, as a census.
	fewest uint32
}

const homeRanks chess.SquareSet = 0x00ff_0000_0000_ff00

// homePawns returns the pawns that have not moved.
func (b *board) homePawns() (home chess.SquareSet) {
	for file := range chess.Square(8) {
		if b.pieces[8+file] == chess.NewPiece(chess.White, chess.Pawn) {
			home |= 1 << (8 + file)
		}
		if b.pieces[48+file] == chess.NewPiece(chess.Black, chess.Pawn) {
			home |= 1 << (48 + file)
		}
	}
	return home
}

// departureShift returns the place in departures of the pawn that began on a square.
func departureShift(s chess.Square) uint { return 4 * uint(s&7|s>>5<<3) }

// counts holds a number for each piece.
type counts [16]uint8

func (b *board) counts() (c counts) {
	for s := range b.occupied.All() {
		c[b.pieces[s]&15]++
	}
	return c
}

// spareBits are the bits of a census that stand above each number, so that one subtraction compares them all.
const spareBits = 0x9248_9248

// census packs the counts, sixteen bits a side: up to 7 pawns, and 3 of each other kind.
func (c *counts) census() (packed uint32) {
	for side := range chess.Color(2) {
		half := uint32(min(c[chess.NewPiece(side, chess.Pawn)], 7))
		for role := chess.Knight; role <= chess.Queen; role++ {
			half |= uint32(min(c[chess.NewPiece(side, role)], 3)) << (4 + 3*(role-chess.Knight))
		}
		packed |= half << (16 * side)
	}
	return packed
}

// An outliner follows a game, to make its outline.
type outliner struct {
	home        chess.SquareSet
	departures  uint64
	now, fewest counts
}

var startOutliner = newOutliner(&startBoard)

func newOutliner(b *board) outliner {
	o := outliner{now: b.counts(), fewest: b.counts()}
	if b.homePawns() == homeRanks {
		o.home, o.departures = homeRanks, ^uint64(0)
	}
	return o
}

// note takes in a move that is about to be played.
func (o *outliner) note(b *board, m chess.Move) {
	if m.IsZero() || m.IsCastling() {
		return
	}
	if left := o.home & (1<<m.From() | 1<<m.To()); left != 0 {
		o.departures ^= uint64(o.home.Count()-1) << departureShift(left.First()) // from 15 down to the number gone before
		o.home &^= left
	}
	mover := b.pieces[m.From()]
	if taken := b.pieces[m.To()]; taken != chess.NoPiece {
		o.lose(taken)
	} else if m.IsEnPassant() {
		o.lose(chess.NewPiece(mover.Color().Other(), chess.Pawn))
	}
	if m.Promotion() != chess.NoRole {
		o.lose(mover)
		o.now[chess.NewPiece(mover.Color(), m.Promotion())]++
	}
}

func (o *outliner) lose(piece chess.Piece) {
	o.now[piece]--
	o.fewest[piece] = min(o.fewest[piece], o.now[piece])
}

func (o *outliner) outline() outline { return outline{o.departures, o.fewest.census()} }
