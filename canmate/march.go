package canmate

import "github.com/autrait/autrait/chess"

// A march is the guide that brings pieces to the posts of a plan.
type march struct {
	winner chess.Color
	plan   plan
	// costs holds the route to each post, weighted.
	costs [maxPosts]route
}

func (g *march) follow(p plan, routes *routeMap, winner chess.Color) {
	g.plan, g.winner = p, winner
	for i, q := range p.posts[:p.size] {
		g.costs[i] = *routes.to(q)
	}
	// The checking piece waits one move from its post, for it must arrive last.
	checker := p.posts[1]
	if checker.piece.Role() == chess.Pawn {
		g.costs[1].pawn[checker.square] = 5
	} else {
		g.costs[1].piece[checker.square] = 3
	}
}

func (g *march) weight(i int) int {
	switch {
	case i == 0:
		return W[24]
	case i == 1:
		return W[21]
	case g.plan.posts[i].piece.Color() != g.winner:
		return W[25]
	}
	return W[26]
}

func (g *march) rate(pos *chess.Position, moves []chess.Move, changes []int) int {
	var assigned squares
	var postOf [64]uint8
	total := 0
	pawns := pos.ByRole(chess.Pawn)
	for i, p := range g.plan.posts[:g.plan.size] {
		free, route := pos.ByColor(p.piece.Color())&^assigned, &g.costs[i]
		best, nearest := W[20], chess.NoSquare
		for s := range (pos.ByRole(p.piece.Role()) & free &^ pawns).All() {
			if d := int(route.piece[s]); d < best {
				best, nearest = d, s
			}
		}
		for s := range (pawns & free).All() {
			if d := int(route.pawn[s]); d < best {
				best, nearest = d, s
			}
		}
		total += best * g.weight(i)
		if nearest != chess.NoSquare {
			assigned |= nearest.Set()
			postOf[nearest] = uint8(i)
		}
	}
	// The loser's other pieces can only spoil the mate.
	loser := g.winner.Other()
	idle := pos.ByColor(loser) &^ assigned &^ pawns
	total += W[22] * idle.Count()
	king, checker := g.plan.posts[0].square, g.plan.posts[1].square
	line := chess.Between(king, checker) | checker.Set()
	spoilers := line & pos.Occupied() &^ assigned
	for s := range line.All() {
		spoilers |= pos.Attackers(s, loser, pos.Occupied()) &^ assigned
	}
	total += W[27] * spoilers.Count()
	var exposed squares
	if pos.Turn() == loser && idle != 0 {
		exposed = chess.KingAttacks(pos.King(g.winner))
	}

	for i, m := range moves {
		change := 0
		if from := m.From(); assigned.Has(from) {
			post := int(postOf[from])
			route, role := &g.costs[post], g.plan.posts[post].piece.Role()
			change = g.weight(post) * (route.from(m.Role(), m.To()) - route.from(m.Role(), from))
			if m.Promotion() != chess.NoRole && m.Promotion() != role {
				change = W[23]
			}
		} else if spoilers.Has(from) {
			change -= W[28]
		}
		if idle.Has(m.From()) && exposed.Has(m.To()) {
			change -= W[29]
		}
		if assigned.Has(m.To()) {
			change += W[23]
		} else if idle.Has(m.To()) {
			change -= W[22]
		}
		changes[i] = change
	}
	return total + 20
}
