package narrate

import (
	"strings"

	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

// maxForcedMoves is the most legal moves that a proof names and draws.
const maxForcedMoves = 3

// CannotMate says why side can never checkmate from pos.
func (n Narrator) CannotMate(pos chess.Position, side chess.Color, proof canmate.Proof) Explanation {
	if proof.Kind == canmate.Material {
		return n.lackOfMaterial(pos, side)
	}
	return n.proof(pos, proof, "side", "Side", n.Side(side))
}

// DeadPosition says why neither side can ever checkmate from pos.
func (n Narrator) DeadPosition(pos chess.Position, proof canmate.Proof) Explanation {
	if proof.Kind != canmate.Material {
		return n.proof(pos, proof, "both")
	}
	left := pos.Occupied() &^ pos.ByRole(chess.King)
	key := "proof.dead.bishops"
	if left == 0 {
		key = "proof.dead.kings"
	} else if left.Count() == 1 {
		key = "proof.dead." + pos.PieceAt(left.First()).Role().String()
	}
	return Explanation{Text: n.sentence(key), Squares: squaresOrNone(left), Lesson: "dead-position"}
}

// CanMate says that side can still checkmate from pos, and gives the line.
func (n Narrator) CanMate(pos chess.Position, side chess.Color, line []chess.Move) Explanation {
	if len(line) == 0 {
		return Explanation{Text: n.sentence("proof.mated", "Side", n.Side(side))}
	}
	return Explanation{Text: n.sentence("proof.can-mate", "Side", n.Side(side), "Line", n.Variation(pos, line))}
}

// proof words any kind of proof but a lack of material. The subject is "side",
// with the side's name among the facts, or "both".
func (n Narrator) proof(pos chess.Position, proof canmate.Proof, subject string, facts ...any) Explanation {
	e := Explanation{Squares: squaresOrNone(proof.Squares), Lesson: "dead-position"}
	var opening string
	key := "proof." + string(proof.Kind)
	switch proof.Kind {
	case canmate.Stalemate, canmate.Checkmated:
		e.Text = n.sentence(key, "Side", n.Side(pos.Turn()))
		e.Squares, e.Lesson = []chess.Square{pos.King(pos.Turn())}, "mate"
		return e
	case canmate.Forced:
		opening, e.Arrows = n.forcedMoves(pos)
		if proof.Outcome != "" {
			key += "." + string(proof.Outcome)
		}
	default:
		opening = n.barrier(pos, proof)
	}
	e.Text = strings.TrimSpace(opening + " " + n.sentence(key+"."+subject, facts...))
	return e
}

// forcedMoves names and draws the legal moves of pos, if they are few.
func (n Narrator) forcedMoves(pos chess.Position) (text string, arrows []Arrow) {
	moves := pos.LegalMoves()
	if len(moves) > maxForcedMoves {
		return "", nil
	}
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = pos.LocalSAN(m, n.notation)
		arrows = append(arrows, Arrow{m.From(), m.To(), MoveArrow})
	}
	return n.sentenceN("proof.only-moves", len(moves), "Side", n.Side(pos.Turn()), "Moves", n.lang.List(names)), arrows
}

// barrier names the pieces that bar the way.
func (n Narrator) barrier(pos chess.Position, proof canmate.Proof) string {
	pawns := proof.Squares & pos.ByRole(chess.Pawn)
	var subjects []string
	if pawns != 0 {
		subjects = append(subjects, n.lang.N("proof.pawns", pawns.Count(), "Squares", n.squareList(pawns)))
	}
	if pieces := proof.Squares &^ pawns; pieces != 0 {
		subjects = append(subjects, n.PiecesOn(pos, pieces))
	}
	if len(subjects) == 0 {
		return ""
	}
	pieces := subjects[0]
	if len(subjects) == 2 {
		pieces = n.lang.T("proof.along-with", "Pawns", subjects[0], "Pieces", subjects[1])
	}
	return n.sentenceN("proof.barrier."+string(proof.Kind), proof.Squares.Count(), "Pieces", pieces)
}

func (n Narrator) lackOfMaterial(pos chess.Position, side chess.Color) Explanation {
	ours := pos.ByColor(side) &^ pos.ByRole(chess.King)
	key := "proof.material.bishops"
	if ours == 0 {
		key = "proof.material.king"
	} else if ours.Count() == 1 {
		key = "proof.material." + pos.PieceAt(ours.First()).Role().String()
	}
	text := n.sentence(key, "Side", n.Side(side))
	return Explanation{Text: text, Squares: pos.ByColor(side).Squares(), Lesson: "dead-position"}
}

func squaresOrNone(set chess.SquareSet) []chess.Square {
	if set == 0 {
		return nil
	}
	return set.Squares()
}
