package arbiter

import (
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

// Result is the score of a game, as PGN writes it.
type Result string

// The results. NoResult is that of a game in play, or aborted.
const (
	WhiteWins Result = "1-0"
	BlackWins Result = "0-1"
	Draw      Result = "1/2-1/2"
	NoResult  Result = "*"
)

// Winner returns the side that won, if one did.
func (r Result) Winner() (chess.Color, bool) {
	if r == BlackWins {
		return chess.Black, true
	}
	return chess.White, r == WhiteWins
}

func lossFor(side chess.Color) Result {
	if side == chess.White {
		return BlackWins
	}
	return WhiteWins
}

// Ending names the way in which a game ended.
type Ending string

// The endings. Resignation, Timeout, IllegalMoves and Abandonment keep their name
// when the result is a draw because the opponent cannot mate.
const (
	Checkmate        Ending = "checkmate"
	Stalemate        Ending = "stalemate"
	DeadPosition     Ending = "dead-position"
	Fivefold         Ending = "fivefold"
	SeventyFiveMoves Ending = "seventy-five-moves"
	Threefold        Ending = "threefold"
	FiftyMoves       Ending = "fifty-moves"
	Agreement        Ending = "agreement"
	Resignation      Ending = "resignation"
	Timeout          Ending = "timeout"
	IllegalMoves     Ending = "illegal-moves"
	Abandonment      Ending = "abandonment"
	Aborted          Ending = "aborted"
)

// Ruling says how a game ended, under which article, and on what evidence.
type Ruling struct {
	Ending Ending `json:"ending"`
	Result Result `json:"result"`
	// Article is of the Laws or, as in "online 5.4", of FIDE's online regulations. It is
	// empty where neither applies: to an aborted or abandoned game, and to a resignation
	// among friends, which loses even where 5.1.2 would draw.
	Article string `json:"article,omitempty"`
	// Side resigned, ran out of time, offended, left, claimed, accepted or aborted.
	// Where the board alone ends the game, it is the side to move.
	Side chess.Color `json:"side"`
	// Claimed tells a claimed threefold or fifty-move draw from an automatic one.
	Claimed bool `json:"claimed,omitempty"`
	Evidence
	// Proof says why the position is dead, or why Side's opponent cannot mate.
	Proof *Proof `json:"proof,omitempty"`
	// MatingLine, in UCI, shows how Side's opponent could still have mated.
	MatingLine []string `json:"mating_line,omitempty"`
	// Unproven says that neither a mate nor a proof was found within the solver's
	// budget, so that the loss stands.
	Unproven bool `json:"unproven,omitempty"`
}

// Evidence points at the earlier positions on which a draw rests. Ply 0 is the
// game's first position.
type Evidence struct {
	// Repetitions are the plies at which the position stood, in order.
	Repetitions []int `json:"repetitions,omitempty"`
	// QuietPlies counts the half-moves since the last capture or pawn move.
	QuietPlies int `json:"quiet_plies,omitempty"`
	// LastProgress is the ply that this capture or pawn move led to. It is zero if
	// the count began at the game's first position, or before it.
	LastProgress int `json:"last_progress,omitempty"`
}

// Proof is the stored form of a [canmate.Proof].
type Proof struct {
	Kind    canmate.ProofKind `json:"kind"`
	Outcome canmate.ProofKind `json:"outcome,omitempty"`
	Squares []chess.Square    `json:"squares,omitempty"`
}

func storeProof(p canmate.Proof) *Proof {
	proof := &Proof{Kind: p.Kind, Outcome: p.Outcome}
	if p.Squares != 0 {
		proof.Squares = p.Squares.Squares()
	}
	return proof
}

// Canmate returns p as package canmate gave it.
func (p Proof) Canmate() canmate.Proof {
	return canmate.Proof{Kind: p.Kind, Outcome: p.Outcome, Squares: chess.SetOf(p.Squares...)}
}

// Solver answers whether a side can still mate.
type Solver func(pos chess.Position, side chess.Color) canmate.Answer

func solveByDefault(pos chess.Position, side chess.Color) canmate.Answer {
	return canmate.Solve(pos, side, canmate.DefaultBudget)
}

// forfeit rules that side loses, unless the opponent is proven unable to mate.
func forfeit(solve Solver, pos chess.Position, side chess.Color, ending Ending, article string) Ruling {
	ruling := Ruling{Ending: ending, Result: lossFor(side), Article: article, Side: side}
	switch answer := solve(pos, side.Other()); answer.Verdict {
	case canmate.No:
		ruling.Result, ruling.Proof = Draw, storeProof(answer.Proof)
	case canmate.Yes:
		for _, move := range canmate.Shorten(pos, answer.Line) {
			ruling.MatingLine = append(ruling.MatingLine, pos.UCI(move))
			pos = pos.PlayUnchecked(move)
		}
	default:
		ruling.Unproven = true
	}
	return ruling
}
