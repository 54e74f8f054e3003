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
func (a Attempt) Question() string {
	return a.say("question." + a.puzzle.Position().Turn().String())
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
			return a, a.refute(pos, m)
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
	return a.puzzle.endsInMate() && a.movesLeft() < tactics.LongestProof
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
	var e narrate.Explanation
	if idea := tactics.FindAfter(a.puzzle.Start, a.line[0], a.line[1:]); !idea.IsZero() {
		e.Text = " " + idea.Played(a.words).Text // its drawing is of an earlier position
	}
	e.Text = a.say("solved") + e.Text
	return e
}

// refute says why the legal move m is not the answer in pos.
func (a Attempt) refute(pos chess.Position, m chess.Move) Feedback {
	feedback, next := Feedback{Verdict: Wrong, Line: []chess.Move{m}}, pos.PlayUnchecked(m)
	if !next.HasLegalMove() {
		feedback.Text, feedback.Lesson = a.say("wrong.stalemate"), "mate"
		return feedback
	}
	replies := tactics.BestLine(next)
	if idea := tactics.FindAfter(pos, m, replies); idea.Mate > 0 || idea.Gain > 1 {
		feedback.Explanation, feedback.Line = idea.Allowed(a.words), append(feedback.Line, idea.Line...)
		return feedback
	}
	// BestLine may have given up, or chosen a reply that runs into the mate.
	reply, key := append(replies, next.LegalMoves()...)[0], "wrong.weaker"
	if a.provable() {
		candidates := append([]chess.Move{reply}, next.LegalMoves()...)
		reply = candidates[slices.IndexFunc(candidates, func(r chess.Move) bool { return tactics.Mate(next.PlayUnchecked(r), a.movesLeft()) == nil })]
		key = a.noMateKey(next)
	} else if idea := tactics.Find(pos, append([]chess.Move{m}, replies...)); idea.Gain > 0 {
		key = "wrong.wins-less"
	}
	feedback.Line = append(feedback.Line, reply)
	feedback.Arrows = []narrate.Arrow{{From: reply.From(), To: reply.To(), Kind: narrate.ThreatArrow}}
	feedback.Text = a.words.Lang().N("puzzles."+key, a.movesLeft(), "Reply", a.words.Spoken(next, reply))
	return feedback
}

func (a Attempt) noMateKey(next chess.Position) string {
	switch {
	case a.movesLeft() > 0:
		return "wrong.escapes"
	case next.InCheck():
		return "wrong.only-check"
	}
	return "wrong.no-check"
}

// Hint fails the attempt, and tells more each time that it is asked on one turn: the
// idea, then the piece, then the move. A solved puzzle has none.
func (a Attempt) Hint() (Attempt, narrate.Explanation) {
	if a.Solved() {
		return a, narrate.Explanation{Text: a.say("finished")}
	}
	pos, m := a.Game().Position(), a.line[a.played]
	a.failed = true
	switch a.hints++; a.hints {
	case 1:
		return a, narrate.Explanation{Text: a.clue()}
	case 2:
		return a, narrate.Explanation{Text: a.say("hint.piece", "Piece", a.words.PieceOn(m.Role(), m.From())), Squares: []chess.Square{m.From()}}
	}
	return a, narrate.Explanation{
		Text:   a.say("hint.move", "Move", a.words.Spoken(pos, m)),
		Arrows: []narrate.Arrow{{From: m.From(), To: m.To(), Kind: narrate.MoveArrow}},
	}
}

// clue gives the idea of what remains to be played.
func (a Attempt) clue() string {
	lang, game := a.words.Lang(), a.Game()
	before, rest := game.At(a.played-1), a.line[a.played-1:]
	themes := tactics.Themes(before, rest)
	switch idea := tactics.FindAfter(before, rest[0], rest[1:]); {
	case a.provable():
		return themes[0].Clue(lang) + clueOf(lang, idea.Theme)
	case a.puzzle.endsInMate():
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
