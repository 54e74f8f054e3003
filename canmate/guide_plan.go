package canmate

import "github.com/autrait/autrait/chess"

// This file orders the moves of a search towards one chosen mate (plan.go).

// A planGuide is the guide that brings pieces to the posts of a plan. It finds the
// mates that need the loser's help in detail, such as those by a lone knight.
type planGuide struct {
	winner  chess.Color
	plan    plan
	routes  [maxPosts]route
	weights [maxPosts]int // for each move on the way to a post

	// What rate has seen in the current position: the pieces that have a post,
	// the loser's other pieces, and those that would spoil the check.
	assigned, idle, spoilers squares
	postOf                   [64]uint8
}

// The prices of a planGuide. The losing king goes first, since the others could shut it out.
const (
	planFloor   = 20
	planKing    = 10
	planBlocker = 7
	planChecker = 5
	planHelper  = 4
	planIdle    = 9  // for each piece of the loser with no post, pawns apart
	planSpoiler = 7  // for each piece that could parry the check
	planLost    = 25 // the moves counted for a post that no piece can reach

	// These price moves, not positions.
	planOffer   = 4  // a reward for bringing an idle piece to be taken by the king
	planClear   = 2  // a reward for moving a spoiler
	planBlunder = 40 // a charge for taking a needed piece, or a wrong promotion
)

func (g *planGuide) follow(p plan, routes *routeMap, winner chess.Color) {
	g.plan, g.winner = p, winner
	for i, q := range p.posts[:p.size] {
		g.routes[i], g.weights[i] = *routes.to(q), planBlocker
		if q.piece.Color() == winner {
			g.weights[i] = planHelper
		}
	}
	g.weights[0], g.weights[1] = planKing, planChecker
	// The checking piece must arrive last, so it waits one move away.
	routes.trace(&g.routes[1], p.posts[1].piece, p.approach)
}

func (g *planGuide) rate(pos *chess.Position, moves []chess.Move, changes []int) int {
	rating := planFloor + g.assign(pos)
	loser := g.winner.Other()
	g.idle = pos.ByColor(loser) &^ g.assigned &^ pos.ByRole(chess.Pawn)
	line := checkLine(g.plan.posts[:])
	g.spoilers = line & pos.Occupied()
	for s := range line.All() {
		g.spoilers |= pos.Attackers(s, loser, pos.Occupied())
	}
	g.spoilers &^= g.assigned

	nearKing := chess.KingAttacks(pos.King(g.winner))
	for i, m := range moves {
		changes[i] = g.rateMove(m)
		if g.idle.Has(m.From()) && nearKing.Has(m.To()) {
			changes[i] -= planOffer
		}
	}
	return rating + planIdle*g.idle.Count() + planSpoiler*g.spoilers.Count()
}

// assign gives each post the nearest free piece, and prices the way left.
func (g *planGuide) assign(pos *chess.Position) (rating int) {
	g.assigned = 0
	pawns := pos.ByRole(chess.Pawn)
	for i, p := range g.plan.posts[:g.plan.size] {
		able := pos.ByColor(p.piece.Color()) & (pawns | pos.ByRole(p.piece.Role())) &^ g.assigned
		chosen, way := chess.NoSquare, planLost
		for s := range able.All() {
			role := p.piece.Role()
			if pawns.Has(s) {
				role = chess.Pawn
			}
			if moves := g.routes[i].from(role, s); moves < way {
				chosen, way = s, moves
			}
		}
		if rating += way * g.weights[i]; chosen != chess.NoSquare {
			g.assigned |= chosen.Set()
			g.postOf[chosen] = uint8(i)
		}
	}
	return rating
}

func (g *planGuide) rateMove(m chess.Move) (change int) {
	if g.assigned.Has(m.From()) {
		i := g.postOf[m.From()]
		change = g.weights[i] * (g.routes[i].from(m.Role(), m.To()) - g.routes[i].from(m.Role(), m.From()))
		if m.Promotion() != chess.NoRole && m.Promotion() != g.plan.posts[i].piece.Role() {
			change = planBlunder
		}
	} else if g.spoilers.Has(m.From()) {
		change = -planClear
	}
	if g.assigned.Has(m.To()) {
		change += planBlunder
	} else if g.idle.Has(m.To()) {
		change -= planIdle
	}
	return change
}
