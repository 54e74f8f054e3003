package lessons

import (
	"slices"
	"strconv"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
)

// In a "tactic" exercise a short search judges each move, and plays the best defence.

func judgeTactic(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	if why != nil {
		return a.refuse(*why)
	}
	left, mateIn := a.Within-a.steps, 0
	var defence []chess.Move
	var right bool
	switch next := t.after.position(); {
	case next.IsCheckmate():
		right = true
	case a.Goal == "mate":
		defence, mateIn = tactics.Mated(next, left-1), left
		right = defence != nil
	case a.Goal == "gain":
		defence, right = a.gains(t.before, t.Move, left)
	default:
		return a.judgeSafety(t)
	}
	if !right {
		refutation := puzzles.Refute(a.words, t.before, t.Move, mateIn)
		return a, Feedback{Explanation: refutation.Explanation, Frames: FramesOf(t.before, refutation.Line)}
	}
	if a.gameState = t.after; defence == nil {
		return a.finish(narrate.Explanation{})
	}
	return a.reply(t, defence[0], a.say("right.so-far"))
}

// reply accepts a move, and plays the opponent's answer to it.
func (a Attempt) reply(t allowedMove, answer chess.Move, verdict string) (Attempt, Feedback) {
	a.gameState, _ = t.after.play(answer)
	text := join(verdict, a.say("right.answered", "Move", a.words.Spoken(t.after.position(), answer)))
	return a, Feedback{Right: true, Explanation: narrate.Explanation{Text: text}, Frames: FramesOf(t.before, []chess.Move{t.Move})}
}

// gains reports whether m wins the exercise's material for good, with the capture made within
// that many moves. It returns the best defence, unless m is that capture.
func (a Attempt) gains(pos chess.Position, m chess.Move, moves int) (defence []chess.Move, wins bool) {
	wanted := tactics.Balance(a.start().position(), pos.Turn()) + a.Pawns
	line, next := tactics.LineAfter(pos, m), pos.PlayUnchecked(m)
	switch {
	case tactics.Balance(pos, pos.Turn())+tactics.Outcome(pos, line) < wanted || next.IsStalemate():
		return nil, false
	case tactics.Balance(next, pos.Turn()) >= wanted:
		return nil, true
	case moves == 1 || len(line) < 2:
		return nil, false
	}
	next = next.PlayUnchecked(line[1])
	return line[1:], slices.ContainsFunc(next.LegalMoves(), func(m chess.Move) bool {
		_, wins := a.gains(next, m, moves-1)
		return wins
	})
}

var centre = chess.SetOf(chess.D4, chess.E4, chess.D5, chess.E5)

// judgeSafety accepts a move that loses nothing and, in the opening, keeps to the rule being taught.
func (a Attempt) judgeSafety(t allowedMove) (Attempt, Feedback) {
	isMinor, rim := t.Role() == chess.Knight || t.Role() == chess.Bishop, chess.FileSet(0)|chess.FileSet(7)
	switch idea := tactics.FindAfter(t.before, t.Move, tactics.BestLine(t.after.position())); {
	case !idea.IsZero():
		return a, Feedback{Explanation: idea.Allowed(a.words), Frames: FramesOf(t.before, append([]chess.Move{t.Move}, idea.Line...))}
	case a.Goal == "centre" && (t.Role() != chess.Pawn || !centre.Has(t.To())):
		return a.refuse(narrate.Explanation{Text: a.say("miss.centre"), Squares: centre.Squares()})
	case a.Goal == "develop" && (!isMinor || t.From().Rank() != 7*int(t.before.Turn())):
		return a.decline(t.Move, a.say("miss.develop"))
	case a.Goal == "develop" && rim.Has(t.To()):
		return a.decline(t.Move, a.say("miss.develop.rim"))
	}
	a.gameState = t.after
	return a.finish(narrate.Explanation{})
}

// hanging returns the enemy men that can be taken, with nothing to take back.
func hanging(a Attempt) (squares chess.SquareSet) {
	pos := a.position()
	for _, m := range pos.AppendCaptures(nil) {
		if pos.Occupied().Has(m.To()) && recapturers(pos, m) == 0 {
			squares |= m.To().Set()
		}
	}
	return squares
}

func recapturers(pos chess.Position, capture chess.Move) chess.SquareSet {
	return origins(slices.DeleteFunc(pos.PlayUnchecked(capture).LegalMoves(), func(m chess.Move) bool { return m.To() != capture.To() }))
}

func whyNotHanging(a Attempt, s chess.Square) narrate.Explanation {
	pos := a.position()
	if !pos.ByColor(pos.Turn().Other()).Has(s) {
		return whyNotThatPiece("yours")(a, s)
	}
	for _, m := range pos.LegalMoves() {
		if m.To() == s {
			guard := recapturers(pos, m).First()
			text := a.say("wrong.defended", "Square", s, "Piece", a.words.PiecesOn(pos, guard.Set()))
			return narrate.Explanation{Text: text, Arrows: []narrate.Arrow{{From: guard, To: s, Kind: narrate.ThreatArrow}}}
		}
	}
	return a.about(s, "unattacked")
}

func whitesLead(a Attempt) (string, narrate.Explanation) {
	return strconv.Itoa(tactics.Balance(a.position(), chess.White)), narrate.Explanation{}
}

// whoGains judges a capture by White.
func whoGains(a Attempt) (string, narrate.Explanation) {
	switch gain := tactics.Outcome(a.position(), []chess.Move{a.subjectMove()}); {
	case gain > 0:
		return "white", narrate.Explanation{}
	case gain < 0:
		return "black", narrate.Explanation{}
	}
	return "nobody", narrate.Explanation{}
}
