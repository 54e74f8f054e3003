package lessons

import (
	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// In the "claim" and "play" exercises the learner gives the arbiter commands, and not only moves.

const nextMove = "next"

func judgeClaim(a Attempt, step string) (Attempt, Feedback) {
	claimed, result := a.run(string(arbiter.ClaimDraw))
	why, objected := a.objection(result)
	switch {
	case step == nextMove && !objected:
		return a.wrong("missed-claim")
	case step == nextMove:
		before := a.position()
		a.gameState, _ = a.run(a.Line[a.steps])
		return a.proceed(a.say("right.next", "Move", a.words.Spoken(before, a.last)))
	case step != string(arbiter.ClaimDraw):
		return a.wrong("unreadable")
	case objected:
		return a.refuse(why)
	}
	return a.endWith(claimed)
}

func showClaim(a Attempt, scene *Scene) {
	scene.Options = a.options(nextMove, string(arbiter.ClaimDraw))
}

// endWith accepts a last step, after which the arbiter may have ended the game.
func (a Attempt) endWith(final gameState) (Attempt, Feedback) {
	a.gameState = final
	ruling, _ := a.ruling(a.words)
	return a.finish(ruling)
}

// A playGoal is the goal of a "play" exercise, in which one command is on offer besides the moves.
type playGoal struct {
	command arbiter.CommandType
	// onMove and onCommand judge what the arbiter has allowed.
	onMove    func(a Attempt, t allowedMove) (Attempt, Feedback)
	onCommand func(a Attempt, after gameState) (Attempt, Feedback)
}

var playGoals = map[string]playGoal{
	"offer":     {arbiter.OfferDraw, moveFirst, offerSecond},
	"press":     {arbiter.Press, moveFirst, Attempt.endWith},
	"win":       {arbiter.AcceptDraw, mateAtOnce, declineToAccept},
	"perpetual": {arbiter.ClaimDraw, keepChecking, Attempt.endWith},
}

func judgePlay(a Attempt, step string) (Attempt, Feedback) {
	goal := playGoals[a.Goal]
	if step == string(goal.command) {
		after, result := a.run(a.learner().String() + " " + string(goal.command))
		if why, objected := a.objection(result); objected {
			if _, penalised := result.penalty(); penalised {
				a.penalisedClock, why.Text = after.game.Clock(), join(why.Text, a.say("wrong.clock-reset"))
			}
			return a.refuse(why)
		}
		return goal.onCommand(a, after)
	}
	if a.position().Turn() != a.learner() {
		return a.wrong("moved")
	}
	t, why := a.submit(step)
	if why != nil {
		return a.refuse(*why)
	}
	return goal.onMove(a, t)
}

func showPlay(a Attempt, scene *Scene) { scene.Options = a.options(string(playGoals[a.Goal].command)) }

func moveFirst(a Attempt, t allowedMove) (Attempt, Feedback) {
	a.gameState = t.after
	return a.proceed(a.say("right.played"))
}

func offerSecond(a Attempt, after gameState) (Attempt, Feedback) {
	if a.position().Turn() == a.learner() {
		return a.wrong("offer-early")
	}
	return a.endWith(after)
}

func mateAtOnce(a Attempt, t allowedMove) (Attempt, Feedback) {
	if !t.ends(arbiter.Checkmate) {
		return a.miss("mate", t)
	}
	a.gameState = t.after
	return a.finish(narrate.Explanation{})
}

func declineToAccept(a Attempt, _ gameState) (Attempt, Feedback) { return a.wrong("accepted") }

// keepChecking accepts a check that leaves one reply, which it then plays.
func keepChecking(a Attempt, t allowedMove) (Attempt, Feedback) {
	pos := t.after.position()
	replies := pos.LegalMoves()
	switch {
	case t.after.game.Over():
		return a.endWith(t.after)
	case !pos.InCheck():
		return a.miss("check", t)
	case len(replies) > 1:
		return a.decline(t.Move, a.say("wrong.not-forcing", "Moves", a.words.Lang().Choice(a.writeEach(pos, replies))))
	case replies[0].To() == t.To():
		return a.decline(t.Move, a.say("wrong.taken"))
	}
	if a.gameState, _ = t.after.play(replies[0]); a.game.Over() {
		return a.endWith(a.gameState)
	}
	return a.proceed(a.say("right.reply", "Move", a.words.Spoken(pos, replies[0])))
}

func (a Attempt) writeEach(pos chess.Position, moves []chess.Move) (texts []string) {
	for _, m := range moves {
		texts = append(texts, a.written(pos, m))
	}
	return texts
}
