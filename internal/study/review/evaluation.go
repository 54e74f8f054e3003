package review

import (
	"fmt"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/endgame"
	"github.com/autrait/autrait/internal/study/tactics"
)

// An Evaluation is the worth of a position to White.
type Evaluation struct {
	// Centipawns is at most ten pawns either way. Past that a game is simply won, and an
	// engine's number counts nothing that is on the board.
	Centipawns int
	// Mate counts the moves to a forced mate; it is negative if Black gives it.
	Mate int
	// Result is set if the game is over on the board.
	Result arbiter.Result
}

const (
	won = 1000 // centipawns
	// With at most fewMen, a search that finds no more than drawMargin has found a draw,
	// such as a rook's pawn with the wrong bishop.
	fewMen, drawMargin = 5, 150
)

// EvaluationOf turns an engine's score for pos into what a person should be shown: the
// exact verdict with three men, a draw where it has found one, and at most ten pawns.
func EvaluationOf(pos chess.Position, score engine.Score) Evaluation {
	e := Evaluation{Centipawns: min(max(score.Centipawns, -won), won), Mate: score.Mate}
	if verdict, solved := exactVerdict(pos); solved {
		e = Evaluation{Centipawns: won * int(verdict.Outcome), Mate: verdict.Moves() * int(verdict.Outcome)}
	} else if pos.Occupied().Count() <= fewMen && max(e.Centipawns, -e.Centipawns) <= drawMargin {
		e = Evaluation{}
	}
	return e.seenBy(pos.Turn())
}

// exactVerdict leaves to the engine a win that the fifty-move rule might cut short.
func exactVerdict(pos chess.Position) (endgame.Verdict, bool) {
	verdict, solved := endgame.Probe(pos)
	return verdict, solved && (verdict.Outcome == endgame.Draw || pos.HalfMoveClock()+verdict.Plies <= 100)
}

// FinalEvaluation is the worth of a position in which the game is over.
func FinalEvaluation(result arbiter.Result) Evaluation {
	if winner, decisive := result.Winner(); decisive {
		return Evaluation{Centipawns: won, Result: result}.seenBy(winner)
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
func (e Evaluation) Chances() float64 { return tactics.Chances(e.Centipawns) }

// String returns a text such as "+0.35", ">+10", "#-2" or "1-0".
func (e Evaluation) String() string {
	switch {
	case e.Result != "":
		return string(e.Result)
	case e.Mate == 0 && e.Centipawns >= won:
		return ">+10"
	case e.Mate == 0 && e.Centipawns <= -won:
		return "<-10"
	}
	return engine.Score{Centipawns: e.Centipawns, Mate: e.Mate}.String()
}

// command returns the argument of PGN's [%eval] command, which has no form for checkmate.
func (e Evaluation) command() (argument string, ok bool) {
	if e.Mate != 0 {
		return e.String(), true
	}
	_, decisive := e.Result.Winner()
	return fmt.Sprintf("%.2f", float64(e.Centipawns)/100), !decisive
}
