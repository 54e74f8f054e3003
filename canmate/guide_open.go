package canmate

import "github.com/autrait/autrait/chess"

// This file orders the moves of a search in open positions.

// An openGuide is the guide for open play: get a queen, and close in on the king,
// which comes to meet it on an edge.
type openGuide struct {
	winner  chess.Color
	weights *guideWeights

	// What rate has seen in the current position.
	king, ourKing chess.Square
	ours, theirs  squares
	attacked      squares
	// leader is the queen, or else a rook, that is to mate. With no queen,
	// runner is the pawn that is to become one.
	leader, runner squares
}

// guideWeights prices what stands between a position and a mate.
type guideWeights struct {
	// For each king's step between the losing king and a piece of the winner.
	nearness [8]int
	leader   int // on top of nearness

	flight     int // for each square that the losing king can flee to
	centrality int // for each unit of that king's distance from a corner
	defender   int // for each piece of the loser, pawns apart
	noQueen    int
	noLeader   int
	runner     int // for each step of the runner to promotion

	// These price moves, not positions.
	take  int // a reward for the winner's capture
	offer int // a reward for the loser's putting a piece where it can be taken
	loss  int // a charge for the loser's capture
}

// openWeights was fitted to the last positions of games lost on time.
var openWeights = guideWeights{
	nearness: [8]int{chess.Knight: 3, chess.Bishop: 3, chess.Rook: 1, chess.Queen: 1, chess.King: 4},
	leader:   3, flight: 1, centrality: 3, defender: 3, noQueen: 20, noLeader: 30, runner: 16,
	take: 3, offer: 2, loss: 3,
}

// openFloor keeps ratings above zero, since every piece that comes near lowers them.
const openFloor = 100

// centrality[s] grows with the distance of s from the edges and the corners.
var centrality = func() (values [64]int8) {
	for s := range chess.NoSquare {
		file, rank := min(s.File(), 7-s.File()), min(s.Rank(), 7-s.Rank())
		values[s] = int8(2*min(file, rank) + min(max(file, rank), 1))
	}
	return values
}()

func (g *openGuide) reset(winner chess.Color) { g.winner, g.weights = winner, &openWeights }

func (g *openGuide) rate(pos *chess.Position, moves []chess.Move, changes []int) int {
	g.ours, g.theirs = pos.ByColor(g.winner), pos.ByColor(g.winner.Other())
	kings := pos.ByRole(chess.King)
	g.king, g.ourKing = (kings & g.theirs).First(), (kings & g.ours).First()
	rating := openFloor + g.ratePressure(pos) + g.rateForce(pos)
	if pos.Turn() == g.winner {
		for i, m := range moves {
			changes[i] = g.winnersMove(m)
		}
	} else {
		for i, m := range moves {
			changes[i] = g.losersMove(m)
		}
	}
	return rating
}

// ratePressure prices the freedom of the losing king.
func (g *openGuide) ratePressure(pos *chess.Position) int {
	w, pawns := g.weights, pos.ByRole(chess.Pawn)
	rating := w.centrality*int(centrality[g.king&63]) + w.nearness[chess.King]*distance(g.king, g.ourKing) + w.defender*(g.theirs&^pawns).Count()
	g.attacked = pawnCaptures(g.winner, pawns&g.ours) | chess.KingAttacks(g.ourKing)
	obstacles := (g.ours | g.theirs) &^ g.king.Set()
	roles := [...]squares{chess.Knight: pos.ByRole(chess.Knight), pos.ByRole(chess.Bishop), pos.ByRole(chess.Rook), pos.ByRole(chess.Queen)}
	for role := chess.Knight; role <= chess.Queen; role++ {
		for s := range (roles[role] & g.ours).All() {
			g.attacked |= chess.NewPiece(g.winner, role).Attacks(s, obstacles)
			rating -= w.nearness[role] * (7 - distance(g.king, s))
		}
	}
	return rating + w.flight*(chess.KingAttacks(g.king)&^g.attacked&^g.theirs).Count()
}

// rateForce prices the lack of a strong piece at close quarters.
func (g *openGuide) rateForce(pos *chess.Position) (rating int) {
	w := g.weights
	g.leader, g.runner = g.ours&pos.ByRole(chess.Queen), 0
	if g.leader == 0 {
		var way int
		g.runner, way = bestRunner(pos, g.winner)
		g.leader, rating = g.ours&pos.ByRole(chess.Rook), w.noQueen+w.runner*way
	}
	if g.leader == 0 {
		return rating + w.noLeader
	}
	g.leader &= -g.leader
	return rating + w.leader*distance(g.king, g.leader.First())
}

func (g *openGuide) winnersMove(m chess.Move) int {
	w, retreat := g.weights, retreat(m, g.king)
	change := w.nearness[m.Role()] * retreat
	switch {
	case g.leader.Has(m.From()):
		change += w.leader * retreat
	case m.Promotion() == chess.Queen:
		change -= w.noQueen
	case g.runner.Has(m.From()) && m.Promotion() == chess.NoRole:
		change -= w.runner
	}
	if g.theirs.Has(m.To()) {
		change -= w.take
	}
	return change
}

func (g *openGuide) losersMove(m chess.Move) (change int) {
	w, to := g.weights, m.To()
	if m.Role() == chess.King {
		change = w.centrality*int(centrality[to]-centrality[m.From()]) + w.nearness[chess.King]*retreat(m, g.ourKing)
	} else if g.attacked.Has(to) {
		change = -w.offer
	}
	if g.ours.Has(to) {
		change += w.loss
	}
	if (g.leader | g.runner).Has(to) {
		change += w.noLeader
	}
	if m.Promotion() != chess.NoRole {
		change += w.defender
	}
	return change
}

// bestRunner returns the pawn of c that looks nearest to promotion, and how far
// it is. A piece in its way counts for a step, and a pawn for three.
func bestRunner(pos *chess.Position, c chess.Color) (runner squares, way int) {
	way = 12
	occupied, pawns := pos.Occupied(), pos.ByRole(chess.Pawn)
	for s := range (pawns & pos.ByColor(c)).All() {
		path := ahead(c, s.Set())
		if steps := path.Count() + (path & occupied).Count() + 2*(path&pawns).Count(); steps < way {
			runner, way = s.Set(), steps
		}
	}
	return runner, way
}
