package lessons

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// A Scene is all that a learner is shown of an [Attempt].
type Scene struct {
	Question narrate.Explanation
	Note     string // a further fact, such as the moves played
	FEN      string // may be no legal position, such as an empty board
	Spoken   string // the board in words
	View     chess.Color
	Last     string       // in UCI
	Check    chess.Square // of the king in check, or NoSquare
	Clock    clock.Clock  // to be read at Now; its Control is zero if there is none to show
	Now      time.Time

	// Kingless says that the board is no chess position, and that a pawn's arrival asks for no choice.
	Kingless     bool
	Stars, Walls chess.SquareSet

	Input   Input
	Options []Option
	Legal   []string    // in UCI; set only where the board may point them out
	Hand    chess.Piece // to place next, or NoPiece
	Found   []Option
	Wanted  int // the number of answers, where there are several to find
	Solved  bool
	Lost    bool // it can only be begun again
	Earned  int  // from 1 to 3 stars once it is solved, in a course that gives them
}

// Scene returns what to show now.
func (a Attempt) Scene() Scene {
	pos := a.position()
	scene := Scene{
		Question: narrate.Explanation{Text: a.Question(a.words.Lang()), Squares: a.game.Touched()},
		Note:     a.note(),
		FEN:      pos.FEN(),
		Spoken:   a.words.Position(pos),
		View:     a.learner(),
		Check:    chess.NoSquare,
		Clock:    a.game.Clock(),
		Now:      a.now,
		Input:    kinds[a.Kind].input,
		Found:    a.found,
		Solved:   a.solved,
		Lost:     a.lost,
	}
	if !a.last.IsZero() {
		scene.Last = a.last.String()
	}
	if a.solved && (a.lesson.Course == FirstSteps || a.lesson.Course == Endings) {
		scene.Earned = cmp.Or(a.earned, MostStars)
	}
	if a.penalisedClock != (clock.Clock{}) {
		scene.Clock = a.penalisedClock
	}
	if a.View != nil {
		scene.View = *a.View
	}
	if pos.InCheck() {
		scene.Check = pos.King(pos.Turn())
	}
	if a.Guided {
		for _, m := range pos.LegalMoves() {
			scene.Legal = append(scene.Legal, m.String())
		}
	}
	kinds[a.Kind].show(a, &scene)
	if a.game.Ply() > 0 {
		scene.Spoken = join(scene.Spoken, a.say("spoken.last", "From", a.last.From(), "To", a.last.To()))
	}
	scene.Spoken = join(scene.Spoken, describeDrawing(a.words.Lang(), scene.Question))
	return scene
}

// learner is the side that the learner plays.
func (a Attempt) learner() chess.Color { return a.start().position().Turn() }

func (a Attempt) note() string {
	switch {
	case a.Counter:
		return a.say("note.counter", "Count", a.position().HalfMoveClock())
	case a.Record:
		return a.scoresheet(a.game.At(0), a.game.Line().Moves())
	}
	return ""
}

// written spells a move as the Laws do, with zeros for castling.
func (a Attempt) written(pos chess.Position, m chess.Move) string {
	return strings.ReplaceAll(pos.LocalSAN(m, a.words.Notation()), "O", "0")
}

// scoresheet writes out moves played from pos, with their numbers.
func (a Attempt) scoresheet(pos chess.Position, moves []chess.Move) string {
	parts := make([]string, len(moves))
	for i, m := range moves {
		parts[i] = a.written(pos, m)
		if pos.Turn() == chess.White {
			parts[i] = fmt.Sprintf("%d.%s", pos.MoveNumber(), parts[i])
		}
		pos = pos.PlayUnchecked(m)
	}
	return strings.Join(parts, " ")
}

func arrow(m chess.Move, kind narrate.ArrowKind) []narrate.Arrow {
	return []narrate.Arrow{{From: m.From(), To: m.To(), Kind: kind}}
}

func names(squares chess.SquareSet) []string {
	var list []string
	for s := range squares.All() {
		list = append(list, s.String())
	}
	return list
}
