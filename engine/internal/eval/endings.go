package eval

import "github.com/autrait/autrait/chess"

// Kinds of ending, each with its own scaling weights.
const (
	levelPieces     = iota // the stronger side is at most a minor piece ahead
	extraPieces            // it is further ahead
	loneMinor              // it has one minor piece, or knights and no pawn
	oppositeBishops        // and no other piece
	oppositeAndMore        // opposite bishops among other pieces
	rookEnding
	pawnEnding
	heldCorner // rook's pawns, whose corner the defending king cannot be driven from
	endings
)

// scalingTerm returns the weight that says how winnable the position is for strong.
func scalingTerm(strong, weak *side) int {
	return scaling + endingKind(strong, weak)*9 + min(strong.pieces[chess.Pawn].Count(), 8)
}

func endingKind(strong, weak *side) int {
	ours, theirs := strong.officers(), weak.officers()
	ourBishops, theirBishops := strong.pieces[chess.Bishop], weak.pieces[chess.Bishop]
	opposite := ourBishops.Count() == 1 && theirBishops.Count() == 1 && theirBishops&shadeOf(ourBishops.First()) == 0
	force := strong.force()
	switch {
	case ours == ourBishops && holdsCorner(strong, weak):
		return heldCorner
	case ours|theirs == 0:
		return pawnEnding
	case opposite && ours|theirs == ourBishops|theirBishops:
		return oppositeBishops
	case force == 3 || strong.all&^strong.pieces[chess.Knight] == strong.pieces[chess.King]:
		return loneMinor
	case force-weak.force() > 3:
		return extraPieces
	case opposite:
		return oppositeAndMore
	case force == 5 && weak.force() == 5:
		return rookEnding
	}
	return levelPieces
}

// force counts pieces as beginners are taught to. It only sorts endings into kinds.
func (s *side) force() int {
	minors := s.pieces[chess.Knight] | s.pieces[chess.Bishop]
	return 3*minors.Count() + 5*s.pieces[chess.Rook].Count() + 9*s.pieces[chess.Queen].Count()
}

func holdsCorner(strong, weak *side) bool {
	pawns := strong.pieces[chess.Pawn]
	if pawns == 0 || pawns&^fileA != 0 && pawns&^fileH != 0 {
		return false
	}
	corner := chess.NewSquare(pawns.First().File(), 7) ^ strong.flip
	return strong.pieces[chess.Bishop]&shadeOf(corner) == 0 && distance(weak.king, corner) <= 1
}

const certainWin = 3000

// knownEnding scores, for White, the endings against a bare king whose result
// is known. What matters there is the way to the mate, which is geometry: no
// game result could teach it, since every one of them is a win.
func (e *Evaluator) knownEnding(turn chess.Color) (score int, known bool) {
	strong, weak, sign := &e.sides[0], &e.sides[1], 1
	if strong.all == strong.pieces[chess.King] {
		strong, weak, sign = weak, strong, -1
	}
	if weak.all != weak.pieces[chess.King] {
		return 0, false
	}
	if strong.officers() == 0 && strong.pieces[chess.Pawn].Count() == 1 {
		return sign * lonePawnScore(strong, weak, turn), true
	}
	if !strong.forcesMate() {
		return 0, strong.pieces[chess.Pawn] == 0
	}
	score = certainWin + 500*(strong.force()+strong.pieces[chess.Pawn].Count())
	return sign * (score + cornering(strong, weak)), true
}

func (s *side) forcesMate() bool {
	bishops, knights := s.pieces[chess.Bishop], s.pieces[chess.Knight]
	return s.pieces[chess.Queen]|s.pieces[chess.Rook] != 0 ||
		bishops&chess.LightSquares != 0 && bishops&^chess.LightSquares != 0 ||
		bishops != 0 && knights != 0 || knights.Count() > 2
}

// cornering grows as the kings close in and the bare one nears a corner where
// it can be mated: with bishop and knight, a corner of the bishop's colour.
func cornering(strong, weak *side) int {
	file, rank := weak.king.File(), weak.king.Rank()
	closeness := 30 * (7 - distance(strong.king, weak.king))
	bishops := strong.pieces[chess.Bishop]
	if strong.force() != 6 || bishops.Count() != 1 {
		return closeness + 40*(6-edgeDistance(file)-edgeDistance(rank))
	}
	if bishops&chess.LightSquares != 0 {
		file = 7 - file
	}
	knight := distance(strong.pieces[chess.Knight].First(), weak.king)
	return closeness - 8*knight + 200*max(file+rank-7, 7-file-rank)
}
