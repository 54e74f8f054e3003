package lessons

import (
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/kingless"
)

// Input says how a step is given, besides by choosing an option.
type Input string

// The inputs.
const (
	NoInput     Input = "none"
	SquareInput Input = "square" // its name
	MoveInput   Input = "move"   // in UCI
	TextInput   Input = "text"   // a move in the narrator's piece letters
)

// A kind is one way of setting and judging an exercise.
type kind struct {
	input Input
	// judge returns what a step leads to. Only a right step's Attempt counts.
	judge func(a Attempt, step string) (Attempt, Feedback)
	// show adds to the plain scene: options, marks, a count of answers.
	show func(a Attempt, scene *Scene)
	// hint is for a kind in which a step may be allowed and yet lead nowhere. Otherwise it is nil.
	hint func(a Attempt) Option
}

var kinds = map[string]kind{
	"find":  {SquareInput, judgeFind, showFind, nil},
	"name":  {NoInput, judgeName, showName, nil},
	"place": {SquareInput, judgePlace, showPlace, nil},
	"move":  {MoveInput, judgeMove, showMove, nil},
	"ways":  {MoveInput, judgeWay, showWays, nil},
	"route": {MoveInput, judgeRoute, showRoute, nil},
	"write": {TextInput, judgeWriting, showWriting, nil},
	"ask":   {NoInput, judgeChoice, showQuestion, nil},
	"claim": {NoInput, judgeClaim, showClaim, nil},
	"play":  {MoveInput, judgePlay, showPlay, nil},

	"task":   {MoveInput, judgeTask, showTask, hintAtTask},
	"game":   {MoveInput, judgeGame, showGame, hintAtGame},
	"tactic": {MoveInput, judgeTactic, func(Attempt, *Scene) {}, nil},
	"ending": {MoveInput, judgeEnding, showEnding, hintAtEnding},
}

// An Attempt is an exercise part-way through. No right step leads to a dead end, but that
// a "game" or an "ending" can be lost.
type Attempt struct {
	*Exercise
	gameState
	words  narrate.Narrator
	steps  int      // right ones so far
	found  []Option // where there are several answers to find
	solved bool
	lost   bool
	earned int // stars, if the kind has counted them
	wasted int // moves by which an ending has been made longer

	task     kingless.Task
	mini     kingless.Game
	lastStep string // the latest move on either of these boards
	together bool   // two people play the game

	// penalisedClock is the clock as a penalty in the latest feedback would leave it.
	penalisedClock clock.Clock
}

// An Option is a step and its wording.
type Option struct {
	ID, Text string
}

// Feedback says whether a step was right, and why.
type Feedback struct {
	Right bool
	narrate.Explanation
	Mate *Mate // to show, where the answer rests on one being possible
	// Frames are to be shown one after the other: a right move before its reply, or a wrong
	// move and its refutation. The drawing of a wrong move that has some is for the first.
	Frames []Frame
}

// A Frame is the board after a move.
type Frame struct {
	FEN, Last string
	Check     chess.Square // of the king in check, or NoSquare
}

// FramesOf plays legal moves from pos.
func FramesOf(pos chess.Position, moves []chess.Move) (frames []Frame) {
	for _, m := range moves {
		pos = pos.PlayUnchecked(m)
		frame := Frame{pos.FEN(), m.String(), chess.NoSquare}
		if pos.InCheck() {
			frame.Check = pos.King(pos.Turn())
		}
		frames = append(frames, frame)
	}
	return frames
}

// A Mate is a checkmate that legal moves can reach from an exercise's position.
type Mate struct {
	FEN    string
	King   chess.Square // the mated one
	Spoken string       // the board in words
}

// Begin returns the exercise with no step taken, in the narrator's language.
func (e *Exercise) Begin(words narrate.Narrator) Attempt {
	return Attempt{Exercise: e, gameState: e.start(), words: words, task: e.firstTask(), mini: kingless.Game{Board: e.Board}}
}

// Try judges a step, which may be any text. A wrong one leaves the attempt as it was,
// except that until the next step its clock shows any penalty that the feedback tells of.
func (a Attempt) Try(step string) (Attempt, Feedback) {
	a.penalisedClock = clock.Clock{}
	if a.solved {
		return a.wrong("finished")
	}
	if a.lost {
		return a.wrong("lost")
	}
	if a.picksUp(step) {
		return a.proceed(a.say("right.picked-up"))
	}
	next, feedback := kinds[a.Kind].judge(a, step)
	if !feedback.Right {
		a.penalisedClock = next.penalisedClock
		return a, feedback
	}
	next.steps++
	if next.solved && a.words.Lang().Has(a.key+".solved") {
		feedback.Text = join(feedback.Text, a.words.Lang().T(a.key+".solved"))
	}
	if feedback.Text == "" {
		feedback.Text = a.say("right.done")
	}
	return next, feedback
}

// Hint returns a right next step, unless the exercise is over.
func (a Attempt) Hint() (Option, bool) {
	if hint := kinds[a.Kind].hint; hint != nil && !a.solved && !a.lost {
		return hint(a), true
	}
	for _, option := range a.candidates() {
		if next, _ := a.Try(option.ID); next.steps > a.steps {
			return option, true
		}
	}
	return Option{}, false
}

// candidates lists every step that could be right, the most natural first.
func (a Attempt) candidates() []Option {
	options, pos := a.Scene().Options, a.position()
	switch kinds[a.Kind].input {
	case SquareInput:
		for _, name := range names(chess.AllSquares) {
			options = append(options, Option{name, name})
		}
	case MoveInput:
		moves := pos.LegalMoves()
		slices.SortStableFunc(moves, func(m, n chess.Move) int { return offCentre(m.To()) - offCentre(n.To()) })
		for _, m := range moves {
			options = append(options, Option{pos.UCI(m), a.words.Spoken(pos, m)})
		}
	case TextInput:
		for _, m := range pos.LegalMoves() {
			options = append(options, Option{a.written(pos, m), a.written(pos, m)})
		}
	}
	return options
}

func offCentre(s chess.Square) int {
	file, rank := 2*s.File()-7, 2*s.Rank()-7
	return file*file + rank*rank
}

func (a Attempt) say(key string, pairs ...any) string {
	return a.words.Lang().T("lessons."+key, pairs...)
}

// options words the ids of options from the catalogue.
func (a Attempt) options(ids ...string) []Option {
	options := make([]Option, len(ids))
	for i, id := range ids {
		options[i] = Option{id, a.say("option." + id)}
	}
	return options
}

func (a Attempt) wrong(key string, pairs ...any) (Attempt, Feedback) {
	return a.refuse(narrate.Explanation{Text: a.say("wrong."+key, pairs...)})
}

func (a Attempt) refuse(why narrate.Explanation) (Attempt, Feedback) {
	return a, Feedback{Explanation: why}
}

// proceed accepts a step after which there is more to do.
func (a Attempt) proceed(text string) (Attempt, Feedback) {
	return a, Feedback{Right: true, Explanation: narrate.Explanation{Text: text}}
}

// finish accepts the last step.
func (a Attempt) finish(why narrate.Explanation) (Attempt, Feedback) {
	a.solved = true
	return a, Feedback{Right: true, Explanation: why}
}

// collect accepts one of several answers, unless it was given before.
func (a Attempt) collect(answer Option, wanted int) (Attempt, Feedback) {
	if slices.Contains(a.found, answer) {
		return a.wrong("again")
	}
	a.found = append(slices.Clip(a.found), answer)
	if len(a.found) == wanted {
		return a.finish(narrate.Explanation{})
	}
	return a.proceed(a.words.Lang().N("lessons.right.more", wanted-len(a.found)))
}
