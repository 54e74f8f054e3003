package lessons

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// A question is the goal of an "ask" exercise.
type question struct {
	options []string // or nil, to take the exercise's own as they are written
	// answer returns the right option, and the reason if the rules give one.
	// Without a reason, a wrong choice gets the catalogue's clue for that goal.
	// An exercise's own ".why" in the catalogue takes the place of either, and its
	// ".not.OPTION" says first what is wrong with that very option.
	answer func(a Attempt) (string, narrate.Explanation)
}

var questions = map[string]question{
	"turn":        {[]string{"white", "black"}, whoseTurn},
	"allowed":     {[]string{"yes", "no"}, isAllowed},
	"alive":       {[]string{"yes", "no"}, canAnyoneMate},
	"status":      {[]string{"checkmate", "stalemate", "check"}, status},
	"result":      {[]string{string(arbiter.WhiteWins), string(arbiter.BlackWins), string(arbiter.Draw)}, result},
	"occurrences": {[]string{"1", "2", "3"}, occurrences},
	"penalty":     {[]string{"none", "time", "loss"}, penalty},
	"time-left":   {nil, timeLeft},
	"balance":     {nil, whitesLead},
	"exchange":    {[]string{"white", "black", "nobody"}, whoGains},
	"castling": {[]string{
		string(chess.CastleNoRight), string(chess.CastleBlocked), string(chess.CastleOutOfCheck),
		string(chess.CastleThroughCheck), string(chess.CastleIntoCheck), "allowed",
	}, whatForbids},
}

func (a Attempt) choices() []Option {
	options := a.options(questions[a.Goal].options...)
	for _, text := range a.Options {
		options = append(options, Option{text, text})
	}
	return options
}

func judgeChoice(a Attempt, step string) (Attempt, Feedback) {
	chosen := slices.IndexFunc(a.choices(), func(option Option) bool { return option.ID == step })
	if chosen < 0 {
		return a.wrong("unreadable")
	}
	// The questions speak of White and Black, not of the learner.
	a.words = a.words.Impersonal()
	right, why := questions[a.Goal].answer(a)
	mate := a.possibleMate()
	if step != right {
		if own := a.key + ".why"; a.words.Lang().Has(own) {
			why.Text = a.words.Lang().T(own)
		} else if why.Text == "" {
			why.Text = a.say("clue." + a.Goal)
		}
		opening := a.say("wrong.choice")
		if own := a.key + ".not." + step; a.words.Lang().Has(own) {
			opening = a.words.Lang().T(own)
		}
		why.Text = join(opening, why.Text)
		if a.Goal == "penalty" {
			after, _ := a.run(a.Subject)
			a.penalisedClock = after.game.Clock()
		}
		return a, Feedback{Explanation: why, Mate: mate}
	}
	if a.Subject != "" {
		a.gameState, _ = a.run(a.Subject)
	}
	// The drawing stays, and the closing sentence (".solved") gives the reason.
	why.Text = a.choices()[chosen].Text + "."
	a.solved = true
	return a, Feedback{Right: true, Explanation: why, Mate: mate}
}

// possibleMate returns the mate on which the answer rests, if it rests on one.
// Its moves are many and silly, so a learner is shown only where they lead.
func (a Attempt) possibleMate() *Mate {
	pos := a.position()
	var line []chess.Move
	if ruling, over := a.game.Ruling(); over {
		line = narrate.SurprisingMate(pos, ruling)
	} else if a.Goal == "alive" {
		line = matingLine(pos)
	}
	if line == nil {
		return nil
	}
	for _, m := range line {
		pos = pos.PlayUnchecked(m)
	}
	return &Mate{FEN: pos.FEN(), King: pos.King(pos.Turn()), Spoken: a.words.Position(pos)}
}

// matingLine returns moves that end in a mate by either side, or nil.
func matingLine(pos chess.Position) []chess.Move {
	for _, side := range []chess.Color{chess.Black, chess.White} {
		if answer := canmate.Solve(pos, side, canmate.DefaultBudget); answer.Verdict == canmate.Yes {
			return canmate.Shorten(pos, answer.Line)
		}
	}
	return nil
}

func showQuestion(a Attempt, scene *Scene) {
	scene.Options = a.choices()
	if a.solved {
		return
	}
	// Neither a check nor the time left may give the answer away.
	scene.Check = chess.NoSquare
	if a.Goal == "time-left" {
		scene.Clock = clock.Clock{}
	}
	var s arrowEnds
	if s.UnmarshalText([]byte(a.Subject)) == nil {
		scene.Question.Arrows = []narrate.Arrow{{From: s.from, To: s.to, Kind: narrate.TryArrow}}
	}
}

func whoseTurn(a Attempt) (string, narrate.Explanation) {
	return a.position().Turn().String(), narrate.Explanation{}
}

func isAllowed(a Attempt) (string, narrate.Explanation) {
	_, result := a.run(a.Subject)
	if why, objected := a.objection(result); objected {
		return "no", why
	}
	return "yes", narrate.Explanation{Text: a.say("fact.allowed")}
}

func whatForbids(a Attempt) (string, narrate.Explanation) {
	_, result := a.run(a.Subject)
	if result.refusal == nil {
		return "allowed", narrate.Explanation{Text: a.say("fact.allowed")}
	}
	return string(result.refusal.Reason), a.words.Refusal(result.refusal)
}

func canAnyoneMate(a Attempt) (string, narrate.Explanation) {
	if ruling, over := a.ruling(a.words); over {
		return "no", ruling
	}
	if matingLine(a.position()) == nil {
		return "no", narrate.Explanation{}
	}
	return "yes", narrate.Explanation{Text: a.say("fact.alive")}
}

func status(a Attempt) (string, narrate.Explanation) {
	if ruling, over := a.game.Ruling(); over {
		why, _ := a.ruling(a.words)
		return string(ruling.Ending), why
	}
	pos := a.position()
	if !pos.InCheck() {
		return "", narrate.Explanation{}
	}
	escape := pos.LegalMoves()[0]
	text := a.say("fact.check", "Move", a.words.Spoken(pos, escape))
	return "check", narrate.Explanation{Text: text, Arrows: arrow(escape, narrate.MoveArrow)}
}

func result(a Attempt) (string, narrate.Explanation) {
	ruling, _ := a.game.Ruling()
	surprising := narrate.SurprisingMate(a.position(), ruling) != nil
	ruling.MatingLine = nil // It is shown, not spelt out.
	why := a.words.Ruling(a.game.Line(), ruling)
	if surprising {
		why.Text = join(why.Text, a.say("fact.could-mate"))
	}
	return string(ruling.Result), why
}

func occurrences(a Attempt) (string, narrate.Explanation) {
	return strconv.Itoa(len(a.game.Line().Occurrences())), narrate.Explanation{}
}

func penalty(a Attempt) (string, narrate.Explanation) {
	after, result := a.run(a.Subject)
	why, _ := a.objection(result)
	if _, penalised := result.penalty(); !penalised {
		return "none", why
	}
	if ruling, over := after.ruling(a.words); over {
		return "loss", ruling
	}
	return "time", why
}

// timeLeft is White's.
func timeLeft(a Attempt) (string, narrate.Explanation) {
	seconds := int(a.game.Clock().Left(clock.White, a.now).Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60), narrate.Explanation{}
}
