package canmate

import "github.com/autrait/autrait/chess"

// This file proves that there is no mate by a shallow search of forced lines.

// The limits of a glance.
const (
	glancePlies = 8
	glanceNodes = 48
)

// A glance follows every line for a few moves, and gives up at the first that
// shows no sign of ending.
type glance struct {
	side      chess.Color
	locksmith locksmith
	nodes     int
	// outcome is how the lines so far end, unless mixed.
	outcome ProofKind
	mixed   bool
	line    [glancePlies + 1]chess.Position
	moves   [glancePlies][]chess.Move
}

func (g *glance) at(pos chess.Position, side chess.Color) Answer {
	g.side, g.nodes, g.outcome, g.mixed, g.line[0] = side, 0, "", false, pos
	switch {
	case pos.Turn() != side && pos.IsCheckmate():
		return Answer{Verdict: Yes}
	case !g.ends(0, 0):
		return Answer{}
	case g.nodes > 0 && g.mixed:
		return refuted(Proof{Kind: Forced})
	case g.nodes > 0:
		return refuted(Proof{Kind: Forced, Outcome: g.outcome})
	case g.outcome == Locked:
		return refuted(g.locksmith.proof())
	}
	return refuted(Proof{Kind: g.outcome})
}

// ends reports whether every line from g.line[ply] ends with no mate by g.side.
// free counts the turns in a row at which the mover had a wide choice.
func (g *glance) ends(ply, free int) bool {
	pos := &g.line[ply]
	choice := pos.CountLegalMoves()
	switch {
	case choice == 0 && !pos.InCheck():
		return g.end(Stalemate)
	case choice == 0:
		return pos.Turn() == g.side && g.end(Checkmated)
	case lacksMaterial(pos, g.side):
		return g.end(Material)
	case (ply == 0 || free == 0) && !looksOpen(pos) && g.locksmith.locked(pos, g.side):
		return g.end(Locked)
	}
	if free++; choice <= 2 || pos.InCheck() {
		free = 0
	}
	if g.nodes += choice; free == 2 || ply == glancePlies || g.nodes > glanceNodes {
		return false
	}
	g.moves[ply] = pos.AppendLegalMoves(g.moves[ply][:0])
	for _, m := range g.moves[ply] {
		g.line[ply+1] = pos.PlayUnchecked(m)
		if !g.ends(ply+1, free) {
			return false
		}
	}
	return true
}

func (g *glance) end(how ProofKind) bool {
	g.mixed = g.mixed || g.outcome != "" && g.outcome != how
	g.outcome = how
	return true
}
