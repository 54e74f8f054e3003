package review

import (
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// longestMate is the longest that is worth telling a person about.
const longestMate = 5

// findSlip looks for a plain reason why played was bad, in the engine's lines
// before and after it. It returns the zero Slip if they show none.
func findSlip(pos chess.Position, played chess.Move, before, after finding) narrate.Slip {
	mover, next := pos.Turn(), pos.PlayUnchecked(played)
	was, is := before.seenBy(mover), after.seenBy(mover)
	switch {
	case next.IsStalemate():
		return narrate.Slip{Kind: narrate.Stalemates}
	case endsInMate(next, after.line, -is.Mate):
		return narrate.Slip{Kind: narrate.AllowsMate, Line: after.line}
	case endsInMate(pos, before.line, was.Mate):
		return narrate.Slip{Kind: narrate.MissesMate, Line: before.line}
	}

	// Material is the reason only if the two lines differ by it, and the
	// evaluation falls by at least half of what it is worth.
	actual, better := settle(pos, append([]chess.Move{played}, after.line...), -1), settle(pos, before.line, 1)
	explains := func(e exchange) bool {
		return e.pawns > 0 && better.final-actual.final >= e.pawns-e.pawns/3 && was.Centipawns-is.Centipawns >= 50*e.pawns
	}
	switch {
	case explains(actual) && (actual.pawns >= better.pawns || !explains(better)):
		return lossSlip(next, played, actual)
	case explains(better) && (played.To() != better.line[0].To() || !changesMaterial(pos, played)):
		// A player who took the same piece another way did not overlook it.
		return missSlip(pos, better)
	}
	return narrate.Slip{}
}

func endsInMate(pos chess.Position, line []chess.Move, moves int) bool {
	if moves <= 0 || moves > longestMate || len(line) != 2*moves-1 {
		return false
	}
	for _, m := range line {
		pos = pos.PlayUnchecked(m)
	}
	return pos.IsCheckmate()
}

// lossSlip names the way in which the reply to played, from pos, wins e.
func lossSlip(pos chess.Position, played chess.Move, e exchange) narrate.Slip {
	slip := narrate.Slip{Kind: narrate.LosesMaterial, Line: e.line[1:], Won: e.won, Given: e.given}
	reply := slip.Line[0]
	victim, square := pos.Captured(reply)
	switch slip.Targets = forkTargets(pos, slip.Line, e.won); {
	case e.promotes:
		slip.Kind = narrate.AllowsPromotion
	case len(slip.Targets) > 0:
		slip.Kind = narrate.AllowsFork
	case !slices.Contains(e.won, victim.Role()):
	case !isDefended(pos, reply) && len(e.given) == 0:
		slip.Kind, slip.Targets = narrate.LeavesUndefended, []chess.Square{square}
	case worth[reply.Role()] < worth[victim.Role()] && reply.Role() != chess.King && (square != played.To() || len(e.given) == 0 || e.given[0] == reply.Role()):
		slip.Kind, slip.Targets = narrate.LeavesAttacked, []chess.Square{square}
	}
	return slip
}

// missSlip names the way in which the better line, from pos, wins e.
func missSlip(pos chess.Position, e exchange) narrate.Slip {
	slip := narrate.Slip{Kind: narrate.MissesMaterial, Line: e.line, Won: e.won, Given: e.given}
	victim, square := pos.Captured(e.line[0])
	switch slip.Targets = forkTargets(pos, e.line, e.won); {
	case e.promotes:
		slip.Kind = narrate.MissesPromotion
	case len(slip.Targets) > 0:
		slip.Kind = narrate.MissesFork
	case slices.Contains(e.won, victim.Role()) && len(e.given) == 0:
		slip.Kind, slip.Targets = narrate.MissesCapture, []chess.Square{square}
	}
	return slip
}

// isDefended reports whether anything, even a pinned piece, guards the square of a capture.
func isDefended(pos chess.Position, capture chess.Move) bool {
	after := pos.PlayUnchecked(capture)
	return after.Attackers(capture.To(), after.Turn(), after.Occupied()) != 0
}

// forkTargets returns the pieces that the line's first move attacks at once, if
// the same piece goes on to take one of them, and that is what the line wins.
func forkTargets(pos chess.Position, line []chess.Move, won []chess.Role) []chess.Square {
	if len(line) < 3 || line[2].From() != line[0].To() {
		return nil
	}
	after, from := pos.PlayUnchecked(line[0]), line[0].To()
	forker := after.PieceAt(from)
	var targets []chess.Square
	for square := range (forker.Attacks(from, after.Occupied()) & after.ByColor(after.Turn())).All() {
		role := after.PieceAt(square).Role()
		loose := after.Attackers(square, after.Turn(), after.Occupied()) == 0
		if role == chess.King || role != chess.Pawn && (loose || worth[role] > worth[forker.Role()] && forker.Role() != chess.King) {
			targets = append(targets, square)
		}
	}
	taken := line[2].To()
	if len(targets) < 2 || !slices.Contains(targets, taken) || !slices.Contains(won, after.PieceAt(taken).Role()) {
		return nil
	}
	return targets
}
