package canmate

import "github.com/autrait/autrait/chess"

// This file proves that there is no mate by a shallow search of forced lines.

// The limits of a forcedProver.
const (
	forcedPlies = 8
	forcedNodes = 48
)

// A forcedProver follows every line for a few moves, and gives up at the first that
// shows no sign of ending.
type forcedProver struct {
	side       chess.Color
	lockProver lockProver
	nodes      int
	// outcome is how the lines so far end, unless mixed.
	outcome ProofKind
	mixed   bool
	line    [forcedPlies + 1]chess.Position
	moves   [forcedPlies][]chess.Move
}

func (g *forcedProver) at(pos chess.Position, side chess.Color) Answer {
	g.side, g.nodes, g.outcome, g.mixed, g.line[0] = side, 0, "", false, pos
	switch {
	case pos.Turn() != side && pos.IsCheckmate():
		return Answer{Verdict: Yes}
	case !g.ends(0, 0):
		return Answer{}
	case g.nodes > 0 && g.mixed:
		return provenNo(Proof{Kind: Forced})
	case g.nodes > 0:
		return provenNo(Proof{Kind: Forced, Outcome: g.outcome})
	case g.outcome == Locked:
		return provenNo(g.lockProver.proof())
	}
	return provenNo(Proof{Kind: g.outcome})
}

// ends reports whether every line from g.line[ply] ends with no mate by g.side.
// free counts the turns in a row at which the mover had a wide choice.
func (g *forcedProver) ends(ply, free int) bool {
	pos := &g.line[ply]
	choice := pos.CountLegalMoves()
	switch {
	case choice == 0 && !pos.InCheck():
		return g.end(Stalemate)
	case choice == 0:
		return pos.Turn() == g.side && g.end(Checkmated)
	case lacksMaterial(pos, g.side):
		return g.end(Material)
	case (ply == 0 || free == 0) && !looksOpen(pos) && g.lockProver.locked(pos, g.side):
		return g.end(Locked)
	}
	if free++; choice <= 2 || pos.InCheck() {
		free = 0
	}
	if g.nodes += choice; free == 2 || ply == forcedPlies || g.nodes > forcedNodes {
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

func (g *forcedProver) end(how ProofKind) bool {
	g.mixed = g.mixed || g.outcome != "" && g.outcome != how
	g.outcome = how
	return true
}
