package engine

import "fmt"

// A Score is the worth of a position to the side to move.
type Score struct {
	// Centipawns is the advantage in hundredths of a pawn. When there is a
	// mate it is beyond ±30000, so that it orders any two scores.
	Centipawns int
	// Mate is the number of moves to a forced mate: positive if the side to
	// move gives it, negative if it suffers it, and 0 if none was found.
	Mate int
}

// String returns a text such as "+0.35", "-1.20", "#3" or "#-2".
func (s Score) String() string {
	if s.Mate != 0 {
		return fmt.Sprintf("#%d", s.Mate)
	}
	return fmt.Sprintf("%+.2f", float64(s.Centipawns)/100)
}

// Inside the search a score is one integer, and a mate n plies from the root
// is worth mate - n.
const (
	maxPly    = 128
	maxDepth  = 100
	draw      = 0
	mate      = 32000
	mateBound = mate - 2*maxPly
	infinite  = mate + 1
	noScore   = -infinite - 1
)

func isMate(score int) bool { return abs(score) >= mateBound }

func publicScore(score int) Score {
	switch {
	case score >= mateBound:
		return Score{score, (mate - score + 1) / 2}
	case score <= -mateBound:
		return Score{score, -(mate + score) / 2}
	}
	return Score{Centipawns: score}
}

func abs(n int) int { return max(n, -n) }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
