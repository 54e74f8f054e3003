package canmate

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/chess"
)

// This file chooses the mating positions that a planGuide steers for.

// maxPosts counts the losing king, the checking piece and one for each flight.
const maxPosts = 10

// A plan is a mating net to steer for, with the moves it should take.
type plan struct {
	posts [maxPosts]post
	size  int
	moves int
	// approach holds the squares from which the mating move can be played.
	approach squares
}

// A planner picks, among the nets that a netFinder finds, those that are real
// mates and lie nearest.
type planner struct {
	lockProver lockProver
	routes     routeMap
	// flights and best belong to the square of the losing king now being tried.
	flights squares
	best    plan
	plans   []plan
	// moves[n] is the price of the first n+1 posts of the net being built.
	moves [maxPosts + 1]int
}

// kingSquares lists corners, then edges, then the rest: the fewer flights a
// square has, the sooner a net is found there, and its price bounds the others.
var kingSquares = func() [3]squares {
	files := westEdge | eastEdge
	return [3]squares{files & backRanks, files ^ backRanks, ^(files | backRanks)}
}()

// choose returns the best plan for each square of the losing king, nearest first.
// Unless wide, it spares itself the squares that cannot beat the best so far.
func (p *planner) choose(pos *chess.Position, side chess.Color, wide bool) []plan {
	slack, steps := 0, 200
	if wide {
		slack, steps = 4, 600
	}
	l, w := &p.lockProver, &p.lockProver.netFinder
	l.reach.compute(pos, false)
	l.addUnits(side)
	w.planner = p
	p.routes.reset(&l.reach, side)
	p.plans = p.plans[:0]
	bound, loser := 2*noRoute, side.Other()
	for _, group := range kingSquares {
		for king := range (group & l.checkable()).All() {
			if p.flights = l.flights(king); !w.open(king, p.flights) {
				continue
			}
			p.best = plan{moves: bound}
			p.moves[0] = p.routes.to(post{chess.NewPiece(loser, chess.King), king}).from(chess.King, pos.King(loser))
			w.steps = steps
			w.find(king, p.flights, chess.AllSquares)
			if p.best.size > 0 {
				p.plans = append(p.plans, p.best)
				bound = min(bound, p.best.moves+slack)
			}
		}
	}
	slices.SortStableFunc(p.plans, func(a, b plan) int { return cmp.Compare(a.moves, b.moves) })
	return p.plans
}

// admit reports whether sending u to a post may still give a better plan.
func (p *planner) admit(w *netFinder, u *unit, next post) bool {
	n := len(w.posts)
	if next.piece.Color() != w.winner {
		// It is no use if it parries even with every other flight filled.
		crowd := chess.KingAttacks(w.posts[0].square) &^ checkLine(w.posts)
		if parries(w, next, w.walls|w.taken|crowd) {
			return false
		}
	}
	p.moves[n] = p.moves[n-1] + p.routes.to(next).from(u.role, u.home)
	return p.moves[n] < p.best.moves
}

// checkLine returns the squares on which a piece would end a net's check.
func checkLine(net []post) squares {
	return chess.Between(net[0].square, net[1].square) | net[1].square.Set()
}

// parries reports whether a piece of the loser can take the checking piece or step in its way.
func parries(w *netFinder, p post, occupied squares) bool {
	line, checker := checkLine(w.posts), w.posts[1].square
	if p.piece.Role() == chess.Pawn {
		c := p.piece.Color()
		return chess.PawnAttacks(c, p.square).Has(checker) || forward(c, p.square.Set())&line&^checker.Set() != 0
	}
	return p.piece.Attacks(p.square, occupied)&line != 0
}

// consider keeps the finished net if it is a legal mate with only its own pieces and
// the fixed ones on the board.
func (p *planner) consider(w *netFinder) {
	king := w.posts[0].square.Set()
	occupied := w.walls | w.taken
	var denied, threatened, helper squares
	for _, q := range w.posts[1:] {
		switch {
		case q.piece.Color() == w.winner:
			denied |= q.piece.Attacks(q.square, occupied&^king)
		case parries(w, q, occupied):
			return
		default:
			denied |= q.square.Set()
			threatened |= q.piece.Attacks(q.square, occupied)
		}
		if q.piece.Role() == chess.King {
			helper = q.square.Set()
		}
	}
	if (p.flights|king)&^denied != 0 || helper&threatened != 0 {
		return
	}
	if approach := approach(w.posts, occupied); approach != 0 {
		p.best = plan{moves: p.moves[len(w.posts)-1], approach: approach}
		p.best.size = copy(p.best.posts[:], w.posts)
	}
}

// approach returns the squares from which a net's checking piece can play the
// mating move, having given no check before.
func approach(net []post, occupied squares) squares {
	checker := net[1]
	if checker.piece.Role() == chess.Pawn {
		behind := forward(checker.piece.Color().Other(), checker.square.Set())
		return (behind | sideways(behind)) &^ occupied
	}
	return checker.piece.Attacks(checker.square, occupied) &^ occupied &^ checker.piece.Attacks(net[0].square, occupied&^checker.square.Set())
}
