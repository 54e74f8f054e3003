// Package words says in French or English why a move or a command is refused, how a game
// ended, what a move does, and why a tournament is paired and ranked as it is. These are the
// sentences that the program autrait shows.
//
// The rules give typed reasons, and this package turns them into text:
//
//	_, err := line.ParseMove("Ne4", chess.English)
//	why, _ := words.New("fr").Refusal(err)
//	fmt.Println(why.Text)
//
// The wording may improve from one release to the next, so a program should decide on the
// reason codes, and only show the text.
package words

import (
	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// A Speaker words things in one language. It is safe for concurrent use. The zero Speaker
// speaks English, and addresses the player to move as "you".
type Speaker struct{ narrator narrate.Narrator }

// New returns a speaker of the first of these languages that is French or English, or else of
// English. Each is a code such as "fr", a locale such as "fr_CA.UTF-8", or an Accept-Language
// header. Moves are written with the piece letters of that language.
func New(languages ...string) Speaker { return Speaker{narrate.New(i18n.Match(languages...))} }

// Language returns "en" or "fr".
func (s Speaker) Language() string { return s.narrator.Lang().String() }

// WithNotation returns a speaker that writes moves with other piece letters.
func (s Speaker) WithNotation(notation chess.Notation) Speaker {
	return Speaker{s.narrator.WithNotation(notation)}
}

// Impersonal returns a speaker that says "White" and "Black" and never "you", for a reader
// who is not the player.
func (s Speaker) Impersonal() Speaker { return Speaker{s.narrator.Impersonal()} }

// An Explanation is one or more sentences, with what to draw on a board beside them.
type Explanation struct {
	Text string
	// Citation is the rule that it rests on, such as "Article 3.9.2". It may be empty.
	Citation string
	// Squares are those of the pieces that it speaks of.
	Squares []chess.Square
	Arrows  []Arrow
}

// An Arrow joins two squares.
type Arrow struct {
	From, To chess.Square
	// Kind is "move" for a legal move, "try" for a refused one, and "threat" for an attack.
	Kind string
}

// String returns the text, and then the citation in parentheses.
func (e Explanation) String() string {
	if e.Citation == "" {
		return e.Text
	}
	return e.Text + " (" + e.Citation + ")"
}

func (s Speaker) explanation(e narrate.Explanation) Explanation {
	public := Explanation{Text: e.Text, Squares: e.Squares}
	if e.Article != "" {
		public.Citation = s.narrator.Citation(e.Article)
	}
	for _, arrow := range e.Arrows {
		public.Arrows = append(public.Arrows, Arrow{arrow.From, arrow.To, string(arrow.Kind)})
	}
	return public
}

// Refusal says why the rules refused something. It takes any error that is or wraps
// an [*arbiter.Refusal], a [*chess.MoveError], a [*chess.PositionError] or the error of
// a time control, as that of an illegal move in a PGN file does. It reports false for any other.
func (s Speaker) Refusal(err error) (Explanation, bool) {
	_, e, ok := s.narrator.Refused(err)
	return s.explanation(e), ok
}

// Ruling says how a game ended, with the evidence. The line must end at the position that was
// ruled on, as that of [arbiter.Game.Line] does.
func (s Speaker) Ruling(line *chess.Line, ruling arbiter.Ruling) Explanation {
	return s.explanation(s.narrator.Ruling(line, ruling))
}

// Outcome returns the headline of a ruling: "White wins", "Draw".
func (s Speaker) Outcome(ruling arbiter.Ruling) string { return s.narrator.Outcome(ruling) }

// Move says what a move does in pos or, if it is illegal there, why.
func (s Speaker) Move(pos chess.Position, move chess.Move) Explanation {
	if _, err := pos.Play(move); err != nil {
		why, _ := s.Refusal(err)
		return why
	}
	return s.explanation(s.narrator.Move(pos, move))
}

// Spoken returns a move as one says it aloud: "knight f6, check". It is empty for an illegal move.
func (s Speaker) Spoken(pos chess.Position, move chess.Move) string {
	if !pos.IsLegal(move) {
		return ""
	}
	return s.narrator.Spoken(pos, move)
}

// Position reads a position out, for someone who cannot see the board.
func (s Speaker) Position(pos chess.Position) string { return s.narrator.Position(pos) }
