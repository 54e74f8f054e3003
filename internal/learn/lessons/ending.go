package lessons

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/endgame"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// An "ending" exercise is played out against perfect play. Only a move that changes the result is
// refused. The goal "win" ends with mate or a promotion, and "hold" with a draw or after its moves.

func verdictOn(pos chess.Position, m chess.Move) endgame.Verdict {
	verdict, _ := endgame.AfterWithPair(pos, m)
	return verdict
}

// perfectMove returns a best move. Among equals it takes the one that leaves most ways to go
// wrong in a drawn ending, and then the nearest to the centre.
func perfectMove(pos chess.Position) chess.Move {
	pitfalls := func(m chess.Move) (count int) {
		next := pos.PlayUnchecked(m)
		for _, reply := range next.LegalMoves() {
			if verdictOn(pos, m).Outcome == endgame.Draw && verdictOn(next, reply).Outcome == endgame.Loss {
				count++
			}
		}
		return count
	}
	return slices.MaxFunc(pos.LegalMoves(), func(m, n chess.Move) int {
		if better := verdictOn(pos, m).Compare(verdictOn(pos, n)); better != 0 {
			return better
		}
		return cmp.Or(pitfalls(m)-pitfalls(n), offCentre(n.To())-offCentre(m.To()), int(m.To())-int(n.To()), int(m.From())-int(n.From()))
	})
}

func hintAtEnding(a Attempt) Option {
	pos := a.position()
	m := perfectMove(pos)
	return Option{pos.UCI(m), a.words.Spoken(pos, m)}
}

func judgeEnding(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	if why != nil {
		return a.refuse(*why)
	}
	best, got := verdictOn(t.before, perfectMove(t.before)), verdictOn(t.before, t.Move)
	if got.Outcome < best.Outcome {
		return a, a.spoils(t)
	}
	a.gameState = t.after
	a.wasted += got.Moves() - best.Moves()
	if a.Goal == "win" && (t.ends(arbiter.Checkmate) || t.Promotion() != chess.NoRole) {
		return a.win(got)
	}
	verdict := a.words.Lang().T("endings.holds")
	if a.Goal == "win" {
		verdict = a.pace(best, got)
	}
	feedback := Feedback{Right: true}
	if !a.game.Over() {
		a, feedback = a.reply(t, perfectMove(a.position()), verdict)
	}
	ruling, over := a.ruling(a.words)
	switch {
	case a.Goal == "hold" && over:
		a.solved, feedback.Explanation = true, ruling
	case a.Goal == "hold" && a.steps+1 == a.Within:
		a.solved, feedback.Text = true, a.words.Lang().T("endings.held")
	case over:
		a.lost, feedback.Explanation = true, ruling
	case a.position().HalfMoveClock() >= 100:
		a.lost, feedback.Explanation = true, narrate.Explanation{Text: a.words.Lang().T("endings.fifty-moves"), Article: "9.3", Lesson: "fifty-moves"}
	}
	return a, feedback
}

// pace compares a winning move with the best. Both counts include the move.
func (a Attempt) pace(best, got endgame.Verdict) string {
	if got == best {
		return a.words.Lang().N("endings.best", got.Moves()-1)
	}
	return a.words.Lang().T("endings.slower", "Best", best.Moves(), "Got", got.Moves())
}

func (a Attempt) win(last endgame.Verdict) (Attempt, Feedback) {
	lang, start := a.words.Lang(), a.start().position()
	par := verdictOn(start, perfectMove(start)).Moves()
	a.earned = starsFor(a.wasted, par/2, 2*par)
	text := lang.T("endings.mated.par")
	if last.Plies > 1 {
		text = lang.N("endings.promoted", last.Moves()-1)
	} else if a.wasted > 0 {
		text = lang.T("endings.mated.slow", "Moves", a.steps+1, "Par", par)
	}
	return a.finish(narrate.Explanation{Text: text})
}

// spoils says how a move changes the result for the worse.
func (a Attempt) spoils(t allowedMove) Feedback {
	lang, next := a.words.Lang(), t.after.position()
	if ruling, over := t.after.ruling(a.words); over {
		ruling.Text = join(ruling.Text, lang.T("endings.spoilt.try-again"))
		return Feedback{Explanation: ruling, Frames: FramesOf(t.before, []chess.Move{t.Move})}
	}
	reply := perfectMove(next)
	key, them, us := "spoilt.win", reply.To(), next.King(t.before.Turn())
	if captures := next.AppendCaptures(nil); a.Goal == "win" && len(captures) > 0 {
		reply = captures[0] // even if the other rook would still win
	}
	switch victim, _ := next.Captured(reply); {
	case victim != chess.NoPiece:
		key = "spoilt.taken"
	case a.Goal == "hold":
		key = "spoilt.draw"
	case reply.Role() == chess.King && them.File() == us.File() && chess.Between(them, us).Count() == 1:
		key = "spoilt.opposition"
	}
	why := narrate.Explanation{Text: lang.T("endings."+key, "Reply", a.words.Spoken(next, reply)), Arrows: arrow(reply, narrate.ThreatArrow)}
	return Feedback{Explanation: why, Frames: FramesOf(t.before, []chess.Move{t.Move, reply})}
}

func showEnding(a Attempt, scene *Scene) {
	if pos := a.position(); a.Goal == "win" && a.steps == 0 && pos.ByRole(chess.Pawn) == 0 {
		scene.Note = a.words.Lang().N("endings.par", verdictOn(pos, perfectMove(pos)).Moves())
	} else if pos.HalfMoveClock() >= 60 {
		scene.Note = a.say("note.counter", "Count", pos.HalfMoveClock())
	}
}
