package review

import (
	"fmt"
	"math"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

// An Evaluation is the worth of a position to White.
type Evaluation struct {
	// Centipawns is beyond ±30000 when there is a mate, on the board or to come.
	Centipawns int
	// Mate counts the moves to a forced mate; it is negative if Black gives it.
	Mate int
	// Result is set if the game is over on the board.
	Result arbiter.Result
}

const (
	checkmated = 32000
	// chanceScale is the advantage that makes a person e times likelier to win
	// than to lose. It is a choice: people convert less surely than the engine.
	chanceScale = 250
)

func evaluationOf(score engine.Score, toMove chess.Color) Evaluation {
	return Evaluation{Centipawns: score.Centipawns, Mate: score.Mate}.seenBy(toMove)
}

func finalEvaluation(result arbiter.Result) Evaluation {
	if winner, won := result.Winner(); won {
		return Evaluation{Centipawns: checkmated, Result: result}.seenBy(winner)
	}
	return Evaluation{Result: result}
}

// seenBy converts between White's point of view and side's.
func (e Evaluation) seenBy(side chess.Color) Evaluation {
	if side == chess.Black {
		e.Centipawns, e.Mate = -e.Centipawns, -e.Mate
	}
	return e
}

// Chances returns White's expected share of the point, from 0 to 1. It is what a graph should plot.
func (e Evaluation) Chances() float64 { return 1 / (1 + math.Exp(-float64(e.Centipawns)/chanceScale)) }

// String returns a text such as "+0.35", "#-2" or "1-0".
func (e Evaluation) String() string {
	if e.Result != "" {
		return string(e.Result)
	}
	return engine.Score{Centipawns: e.Centipawns, Mate: e.Mate}.String()
}

// command returns the argument of PGN's [%eval] command, which has no form for checkmate.
func (e Evaluation) command() (argument string, ok bool) {
	if e.Mate != 0 {
		return e.String(), true
	}
	_, won := e.Result.Winner()
	return fmt.Sprintf("%.2f", float64(e.Centipawns)/100), !won
}
