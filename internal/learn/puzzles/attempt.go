package puzzles

import (
	"errors"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/tactics"
)

// An Attempt is a puzzle part-way through. It is a value, which each step replaces, so
// a service can rebuild it by taking the same steps again.
type Attempt struct {
	puzzle Puzzle
	words  narrate.Narrator
	// line is the puzzle's moves, unless the solver has found another mate.
	line   []chess.Move
	played int // moves of the line that are on the board
	hints  int // given on this turn
	failed bool
}

// Begin returns the puzzle with the opponent's mistake played.
func (p Puzzle) Begin(words narrate.Narrator) Attempt {
	return Attempt{puzzle: p, words: words, line: p.Moves, played: 1}
}

// Resume takes the right steps again, with the count of hints on the present turn, and any
// failure so far. If a step is not right, it returns its number, from 1.
func (a Attempt) Resume(steps []string, hints int, failed bool) (_ Attempt, wrong int) {
	for i, step := range steps {
		if m, err := a.Game().ParseMove(step, a.words.Notation()); err == nil && a.puzzle.IsMistake() && !a.Solved() {
			a = a.Judged(m, true)
		} else if next, _ := a.Try(step); next.played > a.played {
			a = next
		} else {
			return a, i + 1
		}
	}
	a.hints, a.failed = max(hints, 0), failed
	return a, 0
}

// Judged takes another's verdict on a legal move, which if it is right ends the attempt.
func (a Attempt) Judged(m chess.Move, right bool) Attempt {
	if right {
		a.line, a.played = slices.Concat(a.line[:a.played], []chess.Move{m}), a.played+1
	}
	a.failed = a.failed || !right
	return a
}

// Game returns the moves on the board, from the position before the mistake.
func (a Attempt) Game() *chess.Line {
	game := chess.NewLine(a.puzzle.Start)
	for _, m := range a.line[:a.played] {
		game.Play(m) // each is legal
	}
	return game
}

// Solved reports whether the last move has been found.
func (a Attempt) Solved() bool { return a.played == len(a.line) }

// Failed reports whether there has been a wrong move or a hint. Record the [Result] as
// soon as this or Solved is true, so that a reload cannot wipe a failure out.
func (a Attempt) Failed() bool { return a.failed }

// Question says who is to play, and nothing of the theme.
func (a Attempt) Question() narrate.Explanation {
	pos, played := a.puzzle.Position(), a.puzzle.Played
	if !a.puzzle.IsMistake() {
		return narrate.Explanation{Text: a.say("question." + pos.Turn().String())}
	}
	e := narrate.Explanation{Text: a.say("mistake.question", "Move", a.words.NumberedMove(pos, played))}
	if !a.Solved() {
		e.Arrows = []narrate.Arrow{{From: played.From(), To: played.To(), Kind: narrate.TryArrow}}
	}
	return e
}

// A Verdict is what a step was. Its text is its code in JSON.
type Verdict string

// The verdicts.
const (
	Refused Verdict = "refused" // no legal move, which does not fail the attempt
	Wrong   Verdict = "wrong"
	Right   Verdict = "right" // and there is more to find
	Solved  Verdict = "solved"
)

// Feedback judges a step.
type Feedback struct {
	Verdict Verdict
	narrate.Explanation
	// Line is to be played on the board from the position before the step: the solver's move,
	// then the reply to a right one, or the refutation of a wrong one.
	Line []chess.Move
}

// Try judges a move, in UCI or the narrator's letters. A wrong one stays off the board.
// Any mate solves a puzzle, and where the answer is a short mate so does any as quick.
func (a Attempt) Try(text string) (Attempt, Feedback) {
	if a.Solved() {
		return a, Feedback{Verdict: Refused, Explanation: narrate.Explanation{Text: a.say("finished")}}
	}
	game := a.Game()
	m, err := game.ParseMove(text, a.words.Notation())
	if illegal, refused := errors.AsType[*chess.MoveError](err); refused {
		return a, Feedback{Verdict: Refused, Explanation: a.words.IllegalMove(illegal)}
	}
	pos := game.Position()
	if m != a.line[a.played] {
		defence, mates := a.otherMate(pos.PlayUnchecked(m))
		if !mates {
			a.failed = true
			return a, Refute(a.words, pos, m, a.mateIn())
		}
		a.line = slices.Concat(a.line[:a.played], []chess.Move{m}, defence)
	}
	from := a.played
	a.played, a.hints = min(a.played+2, len(a.line)), 0
	feedback := Feedback{Verdict: Right, Line: a.line[from:a.played]}
	if a.Solved() {
		feedback.Verdict, feedback.Explanation = Solved, a.conclusion()
	} else {
		feedback.Text = a.say("right", "Reply", a.words.Spoken(pos.PlayUnchecked(m), a.line[from+1]))
	}
	return a, feedback
}

// movesLeft counts the solver's moves after the present one.
func (a Attempt) movesLeft() int { return (len(a.line) - a.played) / 2 }

// provable reports whether the answer is a mate so near that every move can be tested for it.
func (a Attempt) provable() bool {
	return a.puzzle.EndsInMate() && a.movesLeft() < tactics.LongestProof
}

// otherMate reports whether the move that led to pos mates, at once or as soon as the
// answer does. It returns the rest of that mate.
func (a Attempt) otherMate(pos chess.Position) (rest []chess.Move, mates bool) {
	if a.provable() {
		rest = tactics.Mated(pos, a.movesLeft())
	}
	return rest, rest != nil || pos.IsCheckmate()
}

func (a Attempt) conclusion() narrate.Explanation {
	if idea := tactics.FindAfter(a.puzzle.Start, a.line[0], a.line[1:]); !idea.IsZero() {
		return narrate.Explanation{Text: idea.Played(a.words).Text} // its drawing is of an earlier position
	}
	return narrate.Explanation{Text: a.say("solved")}
}

// mateIn counts the solver's moves to a mate that is provable, and is otherwise 0.
func (a Attempt) mateIn() int {
	if a.provable() {
		return a.movesLeft() + 1
	}
	return 0
}

// A Hint is a sentence, and the square or the move in UCI that it shows, if any.
type Hint struct{ Text, Shown string }

// Hint fails the attempt, and tells more each time that it is asked on one turn: the
// idea, then the piece, then the move. A solved puzzle has none.
func (a Attempt) Hint() (Attempt, Hint) {
	if a.Solved() {
		return a, Hint{Text: a.say("finished")}
	}
	pos, m := a.Game().Position(), a.line[a.played]
	a.failed = true
	switch a.hints++; a.hints {
	case 1:
		return a, Hint{Text: a.clue()}
	case 2:
		return a, Hint{a.say("hint.piece", "Piece", a.words.PieceOn(m.Role(), m.From())), m.From().String()}
	}
	return a, Hint{a.say("hint.move", "Move", a.words.Spoken(pos, m)), m.String()}
}

// clue gives the idea of what remains to be played.
func (a Attempt) clue() string {
	lang, game := a.words.Lang(), a.Game()
	before, rest := game.At(a.played-1), a.line[a.played-1:]
	themes := tactics.Themes(before, rest)
	switch idea := tactics.FindAfter(before, rest[0], rest[1:]); {
	case a.provable():
		return themes[0].Clue(lang) + clueOf(lang, idea.Theme)
	case a.puzzle.EndsInMate():
		return a.say("hint.mate", "Moves", a.movesLeft()+1)
	case idea.Theme != "":
		return idea.Theme.Clue(lang)
	case len(themes) > 0:
		return themes[0].Clue(lang)
	}
	return a.say("hint.general")
}

func clueOf(lang i18n.Lang, pattern tactics.Theme) string {
	if pattern == "" {
		return ""
	}
	return " " + pattern.Clue(lang)
}

func (a Attempt) say(key string, pairs ...any) string {
	return a.words.Lang().T("puzzles."+key, pairs...)
}
