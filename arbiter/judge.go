package arbiter

import (
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

const (
	fiftyMovePlies       = 100
	seventyFiveMovePlies = 150
)

// Judge returns the ruling that ends a game at that ply of a line, whatever the
// players want: checkmate, stalemate, a dead position, fivefold repetition or 75
// moves, in that order. It does not look at whether the game had ended earlier.
// The ply must be from 0 to line.Len().
func Judge(line *chess.Line, ply int) (Ruling, bool) {
	return linePosition{line, ply, line.At(ply)}.judge()
}

// Arisen lists the draws that the side to move can claim at that ply of a line
// with no move declared: threefold repetition, then fifty moves.
func Arisen(line *chess.Line, ply int) []Claim {
	return linePosition{line, ply, line.At(ply)}.claims(chess.Move{})
}

// linePosition is a position with its past. The position need not be on the line yet;
// those before it are.
type linePosition struct {
	line *chess.Line
	ply  int
	pos  chess.Position
}

func (s linePosition) after(move chess.Move) linePosition {
	return linePosition{s.line, s.ply + 1, s.pos.PlayUnchecked(move)}
}

func (s linePosition) judge() (Ruling, bool) {
	ruling := Ruling{Result: Draw, Side: s.pos.Turn()}
	if !s.pos.HasLegalMove() {
		ruling.Ending, ruling.Article = Stalemate, "5.2.1"
		if s.pos.InCheck() {
			ruling.Ending, ruling.Article, ruling.Result = Checkmate, "5.1.1", lossFor(ruling.Side)
		}
	} else if proof, dead := canmate.Dead(s.pos); dead {
		ruling.Ending, ruling.Article, ruling.Proof = DeadPosition, "5.2.2", storeProof(proof)
	} else if earlier := s.earlierOccurrences(); len(earlier) >= 4 {
		ruling.Ending, ruling.Article, ruling.Repetitions = Fivefold, "9.6.1", append(earlier, s.ply)
	} else if s.pos.HalfMoveClock() >= seventyFiveMovePlies {
		ruling.Ending, ruling.Article, ruling.Evidence = SeventyFiveMoves, "9.6.2", s.quietMoves()
	} else {
		return Ruling{}, false
	}
	return ruling, true
}

// claims lists the draws that have arisen here, for a claimant who declared the
// move that led here, or none.
func (s linePosition) claims(declared chess.Move) []Claim {
	repetition, fifty := "9.2.1", "9.3.1"
	if declared.IsZero() {
		repetition, fifty = "9.2.2", "9.3.2"
	}
	var claims []Claim
	if earlier := s.earlierOccurrences(); len(earlier) >= 2 {
		claims = append(claims, Claim{Threefold, repetition, declared, Evidence{Repetitions: append(earlier, s.ply)}})
	}
	if s.pos.HalfMoveClock() >= fiftyMovePlies {
		claims = append(claims, Claim{FiftyMoves, fifty, declared, s.quietMoves()})
	}
	return claims
}

// shortfall is the evidence against a claim that is wrong.
func (s linePosition) shortfall() Evidence {
	evidence := s.quietMoves()
	evidence.Repetitions = append(s.earlierOccurrences(), s.ply)
	return evidence
}

// nearerArticle cites the draw that a claim with this shortfall came nearer to, as a
// share of three occurrences or of fifty moves.
func (e Evidence) nearerArticle() string {
	if 3*e.QuietPlies > fiftyMovePlies*len(e.Repetitions) {
		return "9.3"
	}
	return "9.2"
}

// earlierOccurrences lists the earlier plies with the same position (9.2.3).
func (s linePosition) earlierOccurrences() []int { return s.line.OccurrencesBefore(s.ply, s.pos) }

func (s linePosition) quietMoves() Evidence {
	quiet := s.pos.HalfMoveClock()
	return Evidence{QuietPlies: quiet, LastProgress: max(0, s.ply-quiet)}
}
