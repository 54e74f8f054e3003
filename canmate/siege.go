package canmate

import "github.com/autrait/autrait/chess"

// A siege is the guide for closed play: a hunt that also wants the pawns out of
// the way, and saves the pawn moves that a cramped side needs to avoid stalemate.
type siege struct{ hunt }

func (g *siege) rate(pos *chess.Position, moves []chess.Move, changes []int) int {
	total := g.hunt.rate(pos, moves, changes)
	pawns := pos.ByRole(chess.Pawn)
	total += W[60]*jammedPawns(pos).Count() + W[61]*pawns.Count()
	var preys [2]chess.Square
	pull := [2]int{W[63], W[63]}
	pull[g.winner] = W[62]
	for _, c := range bothSides {
		ours := pawns & pos.ByColor(c)
		theirs := pawns &^ ours
		guarded := pawnCaptures(c.Other(), theirs)
		king, way := pos.King(c), 7
		preys[c] = chess.NoSquare
		for s := range (theirs &^ guarded).All() {
			if d := int(kingSteps[king&63][s]); d < way {
				preys[c], way = s, d
			}
		}
		total += pull[c] * way
		if chess.KingAttacks(king)&^ours&^guarded == 0 {
			total += W[65]
		}
		// Each empty square in front of a pawn is a move in hand.
		total -= W[64] * (ahead(c, ours) &^ pawns &^ ahead(c, theirs)).Count()
	}
	mover := pos.Turn()
	for i, m := range moves {
		if pawns.Has(m.To()) {
			changes[i] -= W[61]
		} else if prey := preys[mover]; m.Role() == chess.King && prey != chess.NoSquare {
			changes[i] += pull[mover] * int(kingSteps[prey][m.To()]-kingSteps[prey][m.From()])
		} else if m.Role() == chess.Pawn {
			changes[i] += W[64]
		}
	}
	return total + 100
}
