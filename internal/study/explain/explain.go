// Package explain judges a position, and a move in it, outside any game. The
// explain command and the page's editor and viewer all ask here.
package explain

import (
	"errors"
	"fmt"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

// A Question gives a position as a start and the moves played from it.
type Question struct {
	FEN      string // empty for the starting position
	Variant  chess.Variant
	Moves    []string
	Notation chess.Notation
	// Thorough spends the solver's full budget on whether the position is dead,
	// which takes up to seconds on a hard one.
	Thorough bool
}

// A Report describes the position that a Question leads to.
type Report struct {
	Line  *chess.Line
	Notes []chess.Note // on the first position
	// Ruling is nil while the game goes on. RuledAt is the ply at which it
	// ended, which is before the last if play went on regardless.
	Ruling  *arbiter.Ruling
	RuledAt int
	Claims  []arbiter.Claim

	notation chess.Notation
}

// A ReplayError says that one of a Question's moves cannot be played.
type ReplayError struct {
	Before chess.Position
	Ply    int // the half-moves played before it
	Err    *chess.MoveError
}

func (e *ReplayError) Error() string { return fmt.Sprintf("after %d half-moves: %v", e.Ply, e.Err) }
func (e *ReplayError) Unwrap() error { return e.Err }

// Replay plays a question's moves, and returns them with the notes on the first
// position. Its error is a [*chess.PositionError] or a [*ReplayError].
func Replay(q Question) (*chess.Line, []chess.Note, error) {
	setup := chess.Start().Setup()
	if setup.Variant = q.Variant; q.FEN != "" {
		var err error
		if setup, err = chess.ParseSetup(q.FEN, q.Variant); err != nil {
			return nil, nil, err
		}
	}
	line, err := setup.Line()
	if err != nil {
		return nil, nil, err
	}
	for _, text := range q.Moves {
		move, err := line.ParseMove(text, q.Notation)
		if err == nil {
			err = line.Play(move)
		}
		if refusal, refused := errors.AsType[*chess.MoveError](err); refused {
			return nil, nil, &ReplayError{line.Position(), line.Len(), refusal}
		}
	}
	return line, setup.Notes(), nil
}

// Examine replays a question and rules on its last position. It has the errors of [Replay].
func Examine(q Question) (Report, error) {
	line, notes, err := Replay(q)
	if err != nil {
		return Report{}, err
	}
	r := Report{Line: line, Notes: notes, notation: q.Notation}
	if r.rule(q.Thorough); r.Ruling == nil {
		r.Claims = arbiter.Arisen(line, line.Len())
	}
	return r, nil
}

// rule finds the ending. That of the last position is the one to tell, unless an
// earlier one had already fixed another result.
func (r *Report) rule(thorough bool) {
	last := r.Line.Len()
	if ruling, over := arbiter.Judge(r.Line, last); over {
		r.Ruling, r.RuledAt = &ruling, last
	} else if thorough {
		r.Ruling, r.RuledAt = provenDead(r.Line.Position()), last
	}
	if r.Ruling != nil && r.Ruling.Result == arbiter.Draw {
		return
	}
	for ply := range last {
		if ruling, over := arbiter.Judge(r.Line, ply); over {
			r.Ruling, r.RuledAt = &ruling, ply
			return
		}
	}
}

// provenDead returns the ruling on a position in which neither side can mate, or nil.
func provenDead(pos chess.Position) *arbiter.Ruling {
	var proof canmate.Proof
	for _, side := range []chess.Color{chess.White, chess.Black} {
		answer := canmate.Solve(pos, side, canmate.DefaultBudget)
		if answer.Verdict != canmate.No {
			return nil
		}
		// A side that lacks only material says less about the position than the other.
		if proof.Kind == "" || answer.Proof.Squares != 0 {
			proof = answer.Proof
		}
	}
	return &arbiter.Ruling{
		Ending: arbiter.DeadPosition, Result: arbiter.Draw, Article: "5.2.2", Side: pos.Turn(),
		Proof: &arbiter.Proof{Kind: proof.Kind, Outcome: proof.Outcome, Squares: proof.Squares.Squares()},
	}
}

// Result returns the score, which is "*" while the game goes on.
func (r Report) Result() arbiter.Result {
	if r.Ruling == nil {
		return arbiter.NoResult
	}
	return r.Ruling.Result
}
