// Package narrate turns the typed verdicts of the rules into sentences and
// drawings. The page, the terminal and the commands all get their words here.
package narrate

import (
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
)

// An Explanation is a sentence, and what to draw on the board beside it.
type Explanation struct {
	Text    string         `json:"text"`
	Article string         `json:"article,omitempty"` // see [Narrator.Citation]
	Lesson  string         `json:"lesson,omitempty"`  // the id of the lesson that teaches the rule
	Squares []chess.Square `json:"squares,omitempty"`
	Arrows  []Arrow        `json:"arrows,omitempty"`
}

// An Arrow joins two squares of a drawing.
type Arrow struct {
	From chess.Square `json:"from"`
	To   chess.Square `json:"to"`
	Kind ArrowKind    `json:"kind"`
}

// An ArrowKind says what an arrow shows.
type ArrowKind string

// The kinds of arrow.
const (
	MoveArrow   ArrowKind = "move"   // a legal move
	ThreatArrow ArrowKind = "threat" // an attack
	TryArrow    ArrowKind = "try"    // the move that was refused
)

// A Narrator speaks one language. It addresses the player to move as "you",
// unless it is [Narrator.Impersonal].
type Narrator struct {
	lang       i18n.Lang
	notation   chess.Notation
	impersonal bool
}

// New returns a narrator that writes moves with the piece letters of lang.
func New(lang i18n.Lang) Narrator {
	notation, _ := chess.ParseNotation(lang.String())
	return Narrator{lang: lang, notation: notation}
}

// WithNotation returns a narrator that writes moves with other piece letters.
func (n Narrator) WithNotation(notation chess.Notation) Narrator {
	n.notation = notation
	return n
}

// Impersonal returns a narrator that speaks of White and Black, for a reader
// who is not the player: a watcher, or someone checking a file.
func (n Narrator) Impersonal() Narrator {
	n.impersonal = true
	return n
}

// IsImpersonal reports whether n speaks of White and Black, and not of "you".
func (n Narrator) IsImpersonal() bool { return n.impersonal }

// Lang returns the language that n speaks.
func (n Narrator) Lang() i18n.Lang { return n.lang }

// Notation returns the piece letters that n writes moves with.
func (n Narrator) Notation() chess.Notation { return n.notation }

// Line returns the text of e followed by its article, for a medium with no drawing.
func (n Narrator) Line(e Explanation) string {
	if e.Article == "" {
		return e.Text
	}
	return e.Text + " (" + n.Citation(e.Article) + ")"
}

// Citation returns "Article 9.2", or "online regulations, Article 5.4" for "online 5.4".
func (n Narrator) Citation(article string) string {
	if number, online := strings.CutPrefix(article, "online "); online {
		return n.lang.T("words.article.online", "Article", number)
	}
	return n.lang.T("words.article", "Article", article)
}

// sentence is a message that may start with a phrase in lower case.
func (n Narrator) sentence(key string, pairs ...any) string {
	return i18n.Capitalize(n.lang.T(key, pairs...))
}

// sentenceN is sentence for a message with plural forms.
func (n Narrator) sentenceN(key string, count int, pairs ...any) string {
	return i18n.Capitalize(n.lang.N(key, count, pairs...))
}
