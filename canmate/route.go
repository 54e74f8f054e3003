package canmate

import "github.com/autrait/autrait/chess"

// This file estimates how many moves a piece needs to reach a square.

// A route estimates the moves needed to take up a post, from each square, for
// a piece that has the post's role and for a pawn. It guides; it proves nothing.
type route struct {
	piece, pawn [64]uint8
}

const (
	noRoute = 60
	// The surcharges, in moves, for getting a jammed pawn out of the way and for
	// finding a pawn something to capture.
	jamToll     = 4
	captureToll = 3
)

// A routeMap makes the routes of one position as they are asked for.
type routeMap struct {
	reach  *reach
	jammed squares
	// needed is the winner's piece if it has only one, which no pawn may then take.
	needed squares
	made   [16]squares // indexed by piece
	routes [16][64]route
}

func (m *routeMap) reset(r *reach, winner chess.Color) {
	m.reach, m.jammed, m.made = r, jammedPawns(r.pos), [16]squares{}
	if m.needed = r.pos.ByColor(winner) &^ r.pos.ByRole(chess.King); m.needed.Count() > 1 {
		m.needed = 0
	}
}

// jammedPawns returns the pawns that face an enemy pawn, or queue behind one that does.
func jammedPawns(pos *chess.Position) squares {
	white, black := pos.Pieces(chess.White, chess.Pawn), pos.Pieces(chess.Black, chess.Pawn)
	jammed := white&(black>>8) | black&(white<<8)
	for {
		next := jammed | white&(jammed>>8) | black&(jammed<<8)
		if next == jammed {
			return jammed
		}
		jammed = next
	}
}

func (m *routeMap) to(p post) *route {
	r := &m.routes[p.piece&15][p.square&63]
	if !m.made[p.piece&15].Has(p.square) {
		m.made[p.piece&15] |= p.square.Set()
		m.trace(r, p.piece, p.square.Set())
	}
	return r
}

// trace fills r with the way to the nearest of some goals.
func (m *routeMap) trace(r *route, piece chess.Piece, goals squares) {
	*r = unreachable
	if piece.Role() != chess.Pawn {
		m.tracePiece(r, piece, goals)
	}
	if piece.Role() != chess.King {
		m.tracePawn(r, piece, goals)
	}
}

var unreachable = func() (r route) {
	for s := range r.piece {
		r.piece[s], r.pawn[s] = noRoute, noRoute
	}
	return r
}()

// tracePiece spreads out from the goals, one move at a time. Crossing a square
// that a jammed pawn holds or denies delays the wave by jamToll.
func (m *routeMap) tracePiece(r *route, piece chess.Piece, goals squares) {
	c, role := piece.Color(), piece.Role()
	open, slow := m.reach.open(c, role), m.jammed&m.reach.pos.ByColor(c)
	if role == chess.King {
		slow |= pawnCaptures(c.Other(), m.jammed&^slow)
	}
	var waves [noRoute + jamToll + 1]squares
	waves[0] = goals
	var seen squares
	for moves, last := 0, 0; moves <= last && moves < noRoute; moves++ {
		for s := range (waves[moves] &^ seen).All() {
			r.piece[s] = uint8(moves)
			seen |= s.Set()
			if open.Has(s) {
				next := moves + 1
				if slow.Has(s) {
					next += jamToll
				}
				waves[next] |= piece.Attacks(s, m.reach.fixed|m.jammed)
				last = max(last, next)
			}
		}
	}
}

// tracePawn works back from the last rank, where a pawn takes on the piece's role.
func (m *routeMap) tracePawn(r *route, piece chess.Piece, goals squares) {
	c := piece.Color()
	pos := m.reach.pos
	prey := m.reach.sides[c.Other()].targets()
	if m.needed&pos.ByColor(c.Other()) != 0 {
		prey = 0
	}
	obstacles := pos.Pieces(c.Other(), chess.Pawn) | m.jammed
	rank := chess.RankSet(7 - 7*int(c))
	for s := range rank.All() {
		r.pawn[s] = r.piece[s]
	}
	for range 6 {
		rank = forward(c.Other(), rank)
		for s := range rank.All() {
			best := noRoute
			if next := forward(c, s.Set()); next&m.reach.fixed == 0 {
				best = int(r.pawn[next.First()]) + 1 + jamToll*(next&obstacles).Count()
			}
			for to := range (chess.PawnAttacks(c, s) & prey).All() {
				best = min(best, int(r.pawn[to])+1+captureToll)
			}
			if piece.Role() == chess.Pawn && goals.Has(s) {
				best = 0
			}
			r.pawn[s] = uint8(min(best, noRoute))
		}
	}
}

// from returns the moves that a piece of some role needs from s.
func (r *route) from(role chess.Role, s chess.Square) int {
	if role == chess.Pawn {
		return int(r.pawn[s&63])
	}
	return int(r.piece[s&63])
}
