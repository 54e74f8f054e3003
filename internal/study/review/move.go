package review

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// A Judgement says how much a move gave away. Its text is its code in JSON.
type Judgement string

// The judgements, by the share of the point that the move gave away.
const (
	Sound      Judgement = ""           // under 6%
	Inaccuracy Judgement = "inaccuracy" // under 12%
	Mistake    Judgement = "mistake"    // under 20%
	Blunder    Judgement = "blunder"
)

// shortMate is the longest mate that a player is blamed for missing or allowing
// in a game that is decided anyway.
const shortMate = 2

// collapse is a fall, in centipawns, that is a blunder even for a player who was
// already worse, unless by more than this: giving away the queen, say.
const collapse = 600

// judge compares the mover's prospects before and after a move other than the best.
func judge(before, after Evaluation) Judgement {
	missed := before.Mate > 0 && before.Mate <= shortMate && after.Result == "" && (after.Mate <= 0 || after.Mate >= before.Mate)
	allowed := after.Mate < 0 && after.Mate >= -shortMate && before.Mate >= 0
	collapsed := max(before.Centipawns, -before.Centipawns) < collapse && before.Centipawns-after.Centipawns >= collapse
	switch loss := before.Chances() - after.Chances(); {
	case loss >= 0.20 || collapsed:
		return Blunder
	case loss >= 0.12:
		return Mistake
	case loss >= 0.06 || missed || allowed:
		return Inaccuracy
	}
	return Sound
}

// A Move is the engine's opinion of one half-move.
type Move struct {
	Before    chess.Position
	Played    chess.Move
	Judgement Judgement
	// Best is the engine's line from Before; it may begin with Played. It is
	// empty only for a move played after the game was over.
	Best []chess.Move

	slip narrate.Slip
}

// Explain says what was wrong with a move that is not Sound, as far as the
// engine's lines bear it out, and what was better. The drawing is for the board
// after the move: the better move, and the reply if the sentence speaks of it.
func (m Move) Explain(n narrate.Narrator) narrate.Explanation {
	if m.Judgement == Sound {
		return narrate.Explanation{}
	}
	return n.Slip(m.Before, m.Played, m.Best[0], m.slip)
}

// Name returns "Blunder" or "Gaffe", and "" for a Sound move.
func (j Judgement) Name(n narrate.Narrator) string {
	if j == Sound {
		return ""
	}
	return n.Lang().T("review.name." + string(j))
}
