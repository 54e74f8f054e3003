package canmate

import "github.com/autrait/autrait/chess"

// This file holds the cheap entry points, and the signs by which they skip
// ordinary positions.

// Quick answers from what can be seen at once: a game that is over, a lack of
// material, locked pawns, and short forced lines that lead to one of these. It
// takes microseconds at most, and says Unknown for nearly every position in
// which side can mate: its only Yes is a mate already on the board.
func Quick(pos chess.Position, side chess.Color) Answer {
	if looksOrdinary(&pos) && !lacksMaterial(&pos, side) {
		return Answer{}
	}
	g := forcedProvers.Get().(*forcedProver)
	defer forcedProvers.Put(g)
	return g.at(pos, side)
}

// Dead reports whether [Quick] proves that neither side can mate, which ends the
// game in a draw (Article 5.2.2). The proof is the one that explains most. A
// stalemate is dead, and a checkmate is not.
func Dead(pos chess.Position) (Proof, bool) {
	if looksOrdinary(&pos) { // in which case one side at least has the material
		return Proof{}, false
	}
	g := forcedProvers.Get().(*forcedProver)
	defer forcedProvers.Put(g)
	white := g.at(pos, chess.White)
	if white.Verdict != No {
		return Proof{}, false
	}
	black := g.at(pos, chess.Black)
	if black.Verdict != No {
		return Proof{}, false
	}
	return white.Proof.And(black.Proof), true
}

// Disprove reports whether side can be shown never to mate. It is for callers
// that need no mating line, and go through many positions: it runs [Solve] only
// where play looks forced or locked, and elsewhere returns false within a microsecond.
func Disprove(pos chess.Position, side chess.Color, budget int) (Proof, bool) {
	if looksOpen(&pos) && !lacksMaterial(&pos, side) && hasQuietChoices(pos) {
		return Proof{}, false
	}
	answer := Solve(pos, side, budget)
	return answer.Proof, answer.Verdict == No
}

// The signs below only spare work. A wrong one costs time or an Unknown, never a
// wrong answer.

// looksOrdinary is a sign that play is neither forced nor locked: there is no check,
// each side has two things to move, and a knight, a rook or a queen can move.
func looksOrdinary(pos *chess.Position) bool {
	white, black := pos.ByColor(chess.White), pos.ByColor(chess.Black)
	empty, pawns := ^(white | black), pos.ByRole(chess.Pawn)
	pieces := ^pawns &^ pos.ByRole(chess.King) & step(chess.Bishop, empty) & step(chess.Rook, empty)
	return (white&(pieces|pawns&(empty>>8))).Count() > 1 && (black&(pieces|pawns&(empty<<8))).Count() > 1 &&
		hasFreePiece(pos) && !pos.InCheck()
}

// hasFreePiece reports whether a knight, a rook or a queen has a square to go to. Such a
// piece can nearly always break a lock.
func hasFreePiece(pos *chess.Position) bool {
	heavy := pos.ByRole(chess.Rook) | pos.ByRole(chess.Queen)
	return (step(chess.Rook, heavy)|step(chess.Knight, pos.ByRole(chess.Knight)))&^pos.Occupied() != 0
}

// hasRunner reports whether a pawn has nothing in its way but pawns of its own.
func hasRunner(pos *chess.Position) bool {
	white, black := pos.Pieces(chess.White, chess.Pawn), pos.Pieces(chess.Black, chess.Pawn)
	return white&^ahead(chess.Black, pos.Occupied()&^white)|black&^ahead(chess.White, pos.Occupied()&^black) != 0
}

// looksOpen is a sign that a position is not locked: no two pawns face each
// other, or some piece can break through.
func looksOpen(pos *chess.Position) bool {
	return hasFreePiece(pos) || pos.Pieces(chess.White, chess.Pawn)<<8&pos.Pieces(chess.Black, chess.Pawn) == 0 || hasRunner(pos)
}

// hasQuietChoices is a sign that play is not forced: a few quiet moves lead to two
// turns in a row with a real choice, and no check.
func hasQuietChoices(pos chess.Position) bool {
	const plies, realChoice = 6, 3
	var buffer [128]chess.Move
	for ply, free := 0, 0; ply < plies; ply++ {
		moves := pos.AppendQuiets(buffer[:0])
		if len(moves) == 0 {
			return false
		}
		if free++; len(moves) < realChoice || pos.InCheck() {
			free = 0
		} else if free == 2 {
			return true
		}
		pos = pos.PlayUnchecked(moves[len(moves)/2])
	}
	return false
}
