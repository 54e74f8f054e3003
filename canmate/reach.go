package canmate

import (
	"math/bits"

	"github.com/autrait/autrait/chess"
)

// This file computes a superset of the squares on which each piece can ever stand.

// A reach bounds all that can ever happen from a position, whoever is to move.
//
// It starts from the claim that nothing moves, and gives way wherever the claim
// allows a move, until it allows no new one. What is left holds by induction
// over any series of legal moves.
type reach struct {
	pos *chess.Position
	// fixed holds the pieces that never move and are never taken.
	fixed squares
	// steady holds the pawns that never take and are never taken.
	steady squares
	sides  [2]sideReach
	// paths holds, for the pawn on each square, where it may go without a capture.
	paths [64]squares
}

type sideReach struct {
	// roles holds the squares on which a piece of each role may ever stand.
	roles [chess.King + 1]squares
	// strikes holds the squares on which the side may ever capture.
	strikes squares
}

// targets returns the squares on which a piece of the side may be taken.
func (s *sideReach) targets() squares {
	return s.roles[chess.Pawn] | s.roles[chess.Knight] | s.roles[chess.Bishop] | s.roles[chess.Rook] | s.roles[chess.Queen]
}

// compute fills r for pos. With stopIfLoose it gives up, and returns false, once
// nothing is fixed or steady: all that remains to tell then is the material.
func (r *reach) compute(pos *chess.Position, stopIfLoose bool) bool {
	r.pos, r.fixed, r.steady, r.sides = pos, pos.Occupied(), pos.ByRole(chess.Pawn), [2]sideReach{}
	for _, c := range bothSides {
		for role := chess.Pawn; role <= chess.King; role++ {
			r.sides[c].roles[role] = pos.Pieces(c, role)
		}
	}
	r.allowEnPassant()
	for {
		fixed, steady, sides := r.fixed, r.steady, r.sides
		for _, c := range bothSides {
			r.allowCastling(c)
			r.movePieces(c)
			r.movePawns(c)
		}
		if stopIfLoose && r.fixed|r.steady == 0 {
			return false
		}
		if r.fixed == fixed && r.steady == steady && r.sides == sides {
			return true
		}
	}
}

// allowEnPassant lets the pawn that has just made a double step be taken on the
// square it crossed. A later double step needs no such care, since a pawn's
// reach holds every square on its way.
func (r *reach) allowEnPassant() {
	crossed, c := r.pos.EnPassant().Set(), r.pos.Turn().Other()
	r.sides[c].roles[chess.Pawn] |= crossed
	r.fixed &^= forward(c, crossed)
	r.steady &^= forward(c, crossed)
}

// allowCastling frees king and rook where no other fixed piece is in their way.
// In Chess960 they may castle though neither has another move.
func (r *reach) allowCastling(c chess.Color) {
	for rook := range (r.pos.CastlingRooks() & r.pos.ByColor(c)).All() {
		king := r.pos.King(c)
		kingTo, rookTo := chess.NewSquare(2, king.Rank()), chess.NewSquare(3, king.Rank())
		if rook > king {
			kingTo, rookTo = chess.NewSquare(6, king.Rank()), chess.NewSquare(5, king.Rank())
		}
		both := king.Set() | rook.Set()
		if (chess.Between(king, rook)|kingTo.Set()|rookTo.Set())&r.fixed&^both == 0 {
			r.fixed &^= both
			r.sides[c].roles[chess.King] |= kingTo.Set()
			r.sides[c].roles[chess.Rook] |= rookTo.Set()
		}
	}
}

// guarded returns the squares that c's fixed pieces attack, whatever else happens.
func (r *reach) guarded(c chess.Color) squares {
	fixed := r.fixed & r.pos.ByColor(c)
	guarded := pawnCaptures(c, fixed&r.pos.ByRole(chess.Pawn))
	if fixed&^r.pos.ByRole(chess.Pawn) != 0 {
		for role := chess.Knight; role <= chess.King; role++ {
			guarded |= step(role, fixed&r.pos.ByRole(role))
		}
	}
	return guarded
}

// open returns the squares that a piece of c, other than a pawn, may step onto.
func (r *reach) open(c chess.Color, role chess.Role) squares {
	closed := r.fixed & (r.pos.ByColor(c) | r.pos.ByRole(chess.King))
	if role == chess.King {
		closed |= r.guarded(c.Other())
	}
	return ^closed
}

func (r *reach) movePieces(c chess.Color) {
	side := &r.sides[c]
	for role := chess.Knight; role <= chess.King; role++ {
		if side.roles[role] == 0 {
			continue
		}
		open := r.open(c, role)
		side.roles[role] = flood(role, side.roles[role], open)
		side.strikes |= step(role, side.roles[role]) & open
		r.fixed &^= r.pos.Pieces(c, role) & step(role, open)
	}
	r.fixed &^= side.strikes & r.pos.ByColor(c.Other()) &^ r.pos.ByRole(chess.King)
}

func (r *reach) movePawns(c chess.Color) {
	side, enemy := &r.sides[c], &r.sides[c.Other()]
	prey := enemy.targets()
	// A pawn on such a square may take or be taken, and so leave its file.
	contested := enemy.strikes | pawnCaptures(c.Other(), prey)
	barriers := r.fixed | r.steady&r.pos.ByColor(c.Other())
	var paths squares
	for pawns := r.pos.Pieces(c, chess.Pawn); pawns != 0; {
		pawn := foremost(c, pawns)
		pawns &^= pawn
		path := pawn | ahead(c, pawn)&^barriers&^ahead(c, ahead(c, pawn)&barriers)
		r.paths[pawn.First()&63] = path
		paths |= path
		if path&contested != 0 {
			r.steady &^= pawn
		}
		if path != pawn || r.steady&pawn == 0 {
			r.fixed &^= pawn
		}
		if r.steady&pawn != 0 && path&backRanks == 0 {
			barriers |= foremost(c, path)
		}
	}
	paths |= r.stray(c, paths)
	side.roles[chess.Pawn] |= paths &^ backRanks
	side.strikes |= pawnCaptures(c, paths)
	r.fixed &^= side.strikes & r.pos.ByColor(c.Other()) &^ r.pos.ByRole(chess.King)

	// A queen goes wherever a rook or a bishop does.
	promotions := paths & backRanks
	side.roles[chess.Queen] |= promotions
	side.roles[chess.Knight] |= promotions
}

// stray returns where pawns of c on from may come to once they have captured.
func (r *reach) stray(c chess.Color, from squares) squares {
	prey := r.sides[c.Other()].targets()
	strays := pawnCaptures(c, from) & prey
	for front := strays; front != 0; strays |= front {
		front = (forward(c, front)&^r.fixed | pawnCaptures(c, front)&prey) &^ strays
	}
	return strays
}

// foremost returns one of the squares of s that are furthest from c's side.
func foremost(c chess.Color, s squares) squares {
	if c == chess.White {
		return 1 << (bits.Len64(uint64(s)) - 1)
	}
	return s & -s
}

// barrier returns the pieces to show as the lock: the fixed ones other than
// kings, and the pawns that can never get past each other.
func (r *reach) barrier() squares {
	barrier := r.fixed &^ r.pos.ByRole(chess.King)
	for pawn := range r.steady.All() {
		if r.paths[pawn]&backRanks == 0 {
			barrier |= pawn.Set()
		}
	}
	return barrier
}
