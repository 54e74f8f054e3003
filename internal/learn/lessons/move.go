package lessons

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// An allowedMove is a move that the arbiter has allowed, and where it leads.
type allowedMove struct {
	chess.Move
	before chess.Position
	after  gameState
}

// moveGoals holds the goals of a "move" exercise. The catalogue says how each is missed.
var moveGoals = map[string]func(a Attempt, t allowedMove) bool{
	"any":        func(Attempt, allowedMove) bool { return true },
	"capture":    func(_ Attempt, t allowedMove) bool { return t.captures() },
	"quiet":      func(_ Attempt, t allowedMove) bool { return !t.captures() },
	"en-passant": func(_ Attempt, t allowedMove) bool { return t.IsEnPassant() },
	"castling":   func(_ Attempt, t allowedMove) bool { return t.IsCastling() },
	"promotion":  func(_ Attempt, t allowedMove) bool { return t.Promotion() != chess.NoRole && !t.after.game.Over() },
	"check":      func(_ Attempt, t allowedMove) bool { return t.after.position().InCheck() },
	"mate":       func(_ Attempt, t allowedMove) bool { return t.ends(arbiter.Checkmate) },
	"dead":       func(_ Attempt, t allowedMove) bool { return t.ends(arbiter.DeadPosition) },
	"reset":      func(_ Attempt, t allowedMove) bool { return t.after.position().HalfMoveClock() == 0 },
	"written":    func(a Attempt, t allowedMove) bool { return t.Move == a.subjectMove() },
	"unmatable": func(_ Attempt, t allowedMove) bool {
		return canmate.Solve(t.after.position(), t.before.Turn().Other(), canmate.DefaultBudget).Verdict == canmate.No
	},
}

func (t allowedMove) captures() bool {
	victim, _ := t.before.Captured(t.Move)
	return victim != chess.NoPiece
}

func (t allowedMove) ends(ending arbiter.Ending) bool {
	ruling, _ := t.after.game.Ruling()
	return ruling.Ending == ending
}

// subjectMove is the legal move that the exercise is about.
func (a Attempt) subjectMove() chess.Move {
	m, _ := a.start().position().ParseSAN(a.Subject, chess.English)
	return m
}

// read finds the move that a text stands for, or explains why there is none.
func (a Attempt) read(text string, notation chess.Notation) (chess.Move, *narrate.Explanation) {
	m, err := a.game.Line().ParseMove(text, notation)
	if illegal, refused := errors.AsType[*chess.MoveError](err); refused {
		return m, new(a.words.IllegalMove(illegal))
	}
	return m, nil
}

// submit puts a step to the arbiter as a move, and returns any objection.
func (a Attempt) submit(step string) (allowedMove, *narrate.Explanation) {
	m, why := a.read(step, chess.English)
	if why != nil {
		return allowedMove{}, why
	}
	after, result := a.play(m)
	if why, objected := result.objection(a.words); objected {
		return allowedMove{}, &why
	}
	return allowedMove{m, a.position(), after}, nil
}

// decline turns down a legal move that is not what was asked for.
func (a Attempt) decline(m chess.Move, text string) (Attempt, Feedback) {
	return a.refuse(narrate.Explanation{Text: text, Arrows: arrow(m, narrate.TryArrow)})
}

func judgeMove(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	switch {
	case why != nil:
		return a.refuse(*why)
	case !moveGoals[a.Goal](a, t):
		return a.decline(t.Move, a.miss(a.Goal, t))
	case a.All:
		return a.collect(Option{t.before.UCI(t.Move), a.written(t.before, t.Move)}, a.countAnswers())
	}
	a.gameState = t.after
	return a.finish(narrate.Explanation{})
}

// miss says how a legal move falls short of a goal.
func (a Attempt) miss(goal string, t allowedMove) string {
	written, next := a.written(t.before, t.Move), t.after.position()
	if ruling, over := t.after.ruling(a.words); over && goal != "written" {
		return join(a.say("miss.ends", "Move", written), ruling.Text)
	}
	if goal == "mate" {
		if !next.InCheck() {
			return a.say("miss.check")
		}
		written = a.words.Spoken(next, next.LegalMoves()[0])
	}
	return a.say("miss."+goal, "Move", written)
}

func (a Attempt) countAnswers() (count int) {
	for _, m := range a.game.AllowedMoves() {
		if after, _ := a.play(m); moveGoals[a.Goal](a, allowedMove{m, a.position(), after}) {
			count++
		}
	}
	return count
}

func showMove(a Attempt, scene *Scene) {
	if a.All {
		scene.Wanted = a.countAnswers()
	}
}

// waysOut counts the ways out of check: to flee, to capture and to block.
const waysOut = 3

func judgeWay(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	if why != nil {
		return a.refuse(*why)
	}
	way := "block"
	if _, victim := t.before.Captured(t.Move); t.captures() && t.before.Checkers().Has(victim) {
		way = "capture"
	} else if t.Role() == chess.King {
		way = "flee"
	}
	answer := Option{t.before.UCI(t.Move), a.say("way." + way)}
	if slices.ContainsFunc(a.found, func(found Option) bool { return found.Text == answer.Text }) {
		return a.decline(t.Move, a.say("wrong.way-again"))
	}
	return a.collect(answer, waysOut)
}

func showWays(_ Attempt, scene *Scene) { scene.Wanted = waysOut }

func judgeWriting(a Attempt, step string) (Attempt, Feedback) {
	// A player would be told that two squares make a move, which is not so here.
	a.words = a.words.Impersonal()
	m, why := a.read(step, a.words.Notation())
	if why != nil {
		return a.refuse(*why)
	}
	written := a.written(a.position(), m)
	if m != a.subjectMove() {
		return a.decline(m, a.say("wrong.other-move", "Move", written))
	}
	if rule := a.misspelt(step, m); rule != "" {
		return a.wrong("spelling", "Rule", a.say("spelling."+rule))
	}
	a.gameState, _ = a.play(m)
	return a.finish(narrate.Explanation{Text: a.say("right.written", "Move", written)})
}

// misspelt names the rule of notation that a readable text breaks, if any: the
// parser takes more than a scoresheet does, such as "f1b5" and "e1c1".
func (a Attempt) misspelt(text string, m chess.Move) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	switch {
	case m.IsCastling() && !strings.ContainsRune("0Oo", first):
		return "castling"
	case m.IsCastling() || m.Role() == chess.Pawn || unicode.IsSymbol(first): // a figurine
		return ""
	case string(first) != a.words.Notation().Letter(m.Role()):
		return "piece"
	}
	return ""
}

func showWriting(a Attempt, scene *Scene) {
	scene.Question.Arrows = arrow(a.subjectMove(), narrate.MoveArrow)
}
