package review

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/tactics"
)

// A Judgement says how much a move gave away. Its text is its code in JSON.
type Judgement string

// The judgements.
const (
	Sound      Judgement = ""
	Inaccuracy Judgement = "inaccuracy"
	Mistake    Judgement = "mistake"
	Blunder    Judgement = "blunder"
)

// The least share of the point that each gives away.
const (
	inaccuracyLoss = 0.06
	mistakeLoss    = 0.12
	blunderLoss    = 0.20
)

// shortMate is the longest mate that a player is blamed for missing or allowing
// in a game that is decided anyway.
const shortMate = 2

// judge compares the mover's prospects before and after a move other than the best.
func judge(before, after Evaluation) Judgement {
	missed := before.Mate > 0 && before.Mate <= shortMate && after.Result == "" && (after.Mate <= 0 || after.Mate >= before.Mate)
	allowed := after.Mate < 0 && after.Mate >= -shortMate && before.Mate >= 0 && before.Centipawns > -won
	// Engines differ most on how much a won game is won.
	stillDecided := after.Mate >= 0 && (after.Chances() >= stillWinning || before.Chances() <= 1-stillWinning)
	switch loss := before.Chances() - after.Chances(); {
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss && !stillDecided:
		return Mistake
	case loss >= inaccuracyLoss || missed || allowed:
		return Inaccuracy
	}
	return Sound
}

// Name returns "Blunder" or "Gaffe", and "" for a Sound move.
func (j Judgement) Name(n narrate.Narrator) string {
	if j == Sound {
		return ""
	}
	return n.Lang().T("review.name." + string(j))
}

// A Move is the engine's opinion of one half-move.
type Move struct {
	Before chess.Position
	Played chess.Move
	// Was and Is are the evaluations before and after it.
	Was, Is   Evaluation
	Judgement Judgement
	// Best is the engine's line from Before; it may begin with Played. It is
	// empty only for a move played after the game was over.
	Best []chess.Move
	// Allowed is the reply that punishes a bad move, and Missed what it passed over. At
	// most one is set, and only if it accounts for the loss.
	Allowed, Missed tactics.Idea
}

// Loss is the share of the point that the move gave away.
func (m Move) Loss() float64 {
	if len(m.Best) == 0 || m.Best[0] == m.Played {
		return 0
	}
	return max(0, m.Was.seenBy(m.Before.Turn()).Chances()-m.Is.seenBy(m.Before.Turn()).Chances())
}

// findReason looks in the engine's lines for what made the move bad.
func (m *Move) findReason(replies []chess.Move) {
	mover := m.Before.Turn()
	was, is := m.Was.seenBy(mover), m.Is.seenBy(mover)
	allowed, missed := tactics.FindAfter(m.Before, m.Played, replies), tactics.Find(m.Before, m.Best)
	// A line may end in a mate that was not forced. What it wins on the way can still be the reason.
	if allowed.Mate > 0 && allowed.Mate != -is.Mate {
		allowed = tactics.FindAfter(m.Before, m.Played, replies[:2*allowed.Mate-2])
	}
	if missed.Mate > 0 && missed.Mate != was.Mate {
		missed = tactics.Find(m.Before, m.Best[:2*missed.Mate-2])
	}
	if allowed.IsZero() && len(replies) > 0 { // the engine's line may leave out the plain recapture
		allowed = tactics.FindAfter(m.Before, m.Played, tactics.LineAfter(m.Before.PlayUnchecked(m.Played), replies[0]))
	}
	// Material is the reason only if the two lines differ by about as much, and the
	// evaluation falls by at least half of what it is worth.
	difference := tactics.Outcome(m.Before, m.Best) - tactics.Outcome(m.Before, append([]chess.Move{m.Played}, replies...))
	explains := func(idea tactics.Idea) bool {
		return idea.Gain > 0 && difference >= idea.Gain-idea.Gain/3 && was.Centipawns-is.Centipawns >= min(50*idea.Gain, 300)
	}
	switch _, solved := exactVerdict(m.Before); {
	case m.stalemates():
	case allowed.Mate > 0 && allowed.Mate == -is.Mate:
		m.Allowed = allowed
	case missed.Mate > 0 && missed.Mate == was.Mate:
		m.Missed = missed
	case solved:
	case explains(allowed) && (allowed.Gain >= missed.Gain || !explains(missed)):
		m.Allowed = allowed
	case explains(missed) && was.Centipawns > -drawMargin && m.Played.To() != m.Best[0].To():
		// Material is no chance missed in a line that loses, nor when it was taken another way.
		m.Missed = missed
	}
}

func (m Move) stalemates() bool { return m.Before.PlayUnchecked(m.Played).IsStalemate() }

// Explain says what was wrong with a move that is not Sound, as far as the
// engine's lines bear it out, and what was better. The drawing is for the board
// after the move: the better move, and the reply if the sentence speaks of it.
func (m Move) Explain(n narrate.Narrator) narrate.Explanation {
	if m.Judgement == Sound {
		return narrate.Explanation{}
	}
	if !m.Missed.IsZero() {
		return m.Missed.Missed(n)
	}
	var e narrate.Explanation
	was, is := m.Was.seenBy(m.Before.Turn()), m.Is.seenBy(m.Before.Turn())
	switch _, solved := exactVerdict(m.Before); {
	case !m.Allowed.IsZero():
		e = m.Allowed.Allowed(n)
	case m.stalemates():
		e.Text, e.Lesson = n.Lang().T("review.stalemates"), "mate"
	case solved && was.Mate > 0 && is.Mate == 0:
		e.Text = n.Lang().T("review.exact.win-lost", "Moves", was.Mate)
	case solved && was.Mate == 0 && is.Mate < 0:
		e.Text = n.Lang().T("review.exact.draw-lost", "Moves", -is.Mate)
	}
	if e.Text != "" {
		e.Text += " "
	}
	e.Text += n.Lang().T("review.better", "Move", m.Before.LocalSAN(m.Best[0], n.Notation()))
	e.Arrows = append([]narrate.Arrow{{From: m.Best[0].From(), To: m.Best[0].To(), Kind: narrate.MoveArrow}}, e.Arrows...)
	return e
}
