package canmate

import "github.com/autrait/autrait/chess"

// A march is the guide that brings pieces to the posts of a plan.
type march struct {
	plan   plan
	routes [maxPosts]route
	winner chess.Color
}

func (g *march) follow(p plan, routes *routeMap, winner chess.Color) {
	g.plan, g.winner = p, winner
	for i, q := range p.posts[:p.size] {
		g.routes[i] = *routes.to(q)
	}
}

func (g *march) rate(pos *chess.Position, moves []chess.Move, changes []int) int {
	var assigned squares
	var postOf [64]uint8
	total := 0
	for i, p := range g.plan.posts[:g.plan.size] {
		c, route := p.piece.Color(), &g.routes[i]
		best, nearest := W[20], chess.NoSquare
		for s := range (pos.Pieces(c, p.piece.Role()) &^ pos.ByRole(chess.Pawn) &^ assigned).All() {
			if d := int(route.piece[s]); d < best {
				best, nearest = d, s
			}
		}
		for s := range (pos.Pieces(c, chess.Pawn) &^ assigned).All() {
			if d := int(route.pawn[s]); d < best {
				best, nearest = d, s
			}
		}
		total += best * W[21]
		if nearest != chess.NoSquare {
			assigned |= nearest.Set()
			postOf[nearest] = uint8(i)
		}
	}
	// The loser's other pieces can only spoil the mate.
	idle := pos.ByColor(g.winner.Other()) &^ assigned &^ pos.ByRole(chess.Pawn)
	total += W[22] * idle.Count()

	for i, m := range moves {
		change := 0
		if from := m.From(); assigned.Has(from) {
			route, role := &g.routes[postOf[from]], g.plan.posts[postOf[from]].piece.Role()
			change = W[21] * (route.from(m.Role(), m.To()) - route.from(m.Role(), from))
			if m.Promotion() != chess.NoRole && m.Promotion() != role {
				change = W[23]
			}
		}
		if assigned.Has(m.To()) {
			change += W[23]
		} else if idle.Has(m.To()) {
			change -= W[22]
		}
		changes[i] = change
	}
	return total
}
