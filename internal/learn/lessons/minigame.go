package lessons

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/kingless"
)

// A "game" exercise is a [kingless.Game], with White against the computer, or between two people.

const twoPlayers = "two-players"

func judgeGame(a Attempt, step string) (Attempt, Feedback) {
	if step == twoPlayers && a.steps == 0 {
		a.together = true
		return a.proceed(a.tell("turn.white"))
	}
	m, ok := kingless.ParseMove(step)
	if !ok {
		return a.wrong("unreadable")
	}
	next, fault, causes := a.mini.Try(m)
	if fault != kingless.NoFault {
		return a, a.explainFault(a.mini.Board, m, fault, causes)
	}
	a.mini, a.lastStep = next, m.String()
	feedback := Feedback{Right: true, Explanation: narrate.Explanation{Text: a.tell("turn." + next.Turn.String())}}
	if _, how := next.Outcome(); how == kingless.NotOver && !a.together {
		reply := next.Choose(kingless.ComputerDepth)
		feedback.Text = a.tell("reply", "Move", a.kinglessOption(next.Board, reply).Text)
		feedback.Frames = []Frame{{FEN: next.String(), Last: m.String(), Check: chess.NoSquare}}
		a.mini, _, _ = next.Try(reply)
		a.lastStep = reply.String()
	}
	if winner, how := a.mini.Outcome(); how != kingless.NotOver {
		feedback.Text = join(a.tell("ending."+string(how)), a.tell("winner."+winner.String()))
		a.solved = winner == chess.White || a.together
		a.lost = !a.solved
	}
	return a, feedback
}

func hintAtGame(a Attempt) Option {
	return a.kinglessOption(a.mini.Board, a.mini.Choose(kingless.HintDepth))
}

func showGame(a Attempt, scene *Scene) {
	a.showKingless(scene, a.mini.Board, a.mini.Turn, a.mini.Moves())
	if a.steps == 0 {
		scene.Options = a.options(twoPlayers)
	}
}
