// Package audit judges recorded games. It words what the PGN reader could not
// read, suggests corrections, and holds each game's result against the Laws.
package audit

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/pgn"
)

// A Severity says whether a finding makes a game faulty.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Finding is something wrong or doubtful in a game. docs/files.md lists the codes.
type Finding struct {
	Code     string   `json:"code"`
	Severity Severity `json:"severity"`
	Line     int      `json:"line"`

	// Ply is the half-move at fault, from 1, or the one that ended the game. It
	// is 0 for a finding on the tags or the first position.
	Ply         int  `json:"ply"`
	InVariation bool `json:"variation,omitempty"`

	narrate.Explanation
	Reason     chess.Reason `json:"reason,omitempty"`     // why a move is illegal
	Token      string       `json:"token,omitempty"`      // the text at fault
	Suggestion string       `json:"suggestion,omitempty"` // the move probably meant, in the game's letters
	Repairs    []Repair     `json:"repairs,omitempty"`    // for a refused move, the likeliest first

	// Shown is the position that Squares and Arrows are about, and ShownPly its ply.
	Shown    chess.Position `json:"-"`
	ShownPly int            `json:"-"`
}

// A Report is the verdict on one game.
type Report struct {
	Plies    int            // of the main line, as far as it is legal
	Last     chess.Position // the position after them
	HasStart bool           // false if the game has no first position, and so no Last
	Findings []Finding      // in the order of the file
}

// A gameAudit gathers the findings on one game.
type gameAudit struct {
	lang  i18n.Lang
	words narrate.Narrator
	game  *pgn.Game
	line  int // on which the game starts
	Report
}

func newGameAudit(lang i18n.Lang, game *pgn.Game, line int) gameAudit {
	words := narrate.New(lang).Impersonal().WithNotation(game.Notation)
	return gameAudit{lang: lang, words: words, game: game, line: line}
}

// Judge audits a game that starts on this line of its file.
func Judge(lang i18n.Lang, game *pgn.Game, line int) Report {
	q := newGameAudit(lang, game, line)
	q.wordReading()
	if q.HasStart = !slices.ContainsFunc(game.Errors, leavesNoStart); q.HasStart {
		q.applyLaws()
	}
	return q.sorted()
}

// Reading returns only the findings on how a game was read, and applies no rule
// to its result.
func Reading(lang i18n.Lang, game *pgn.Game, line int) []Finding {
	q := newGameAudit(lang, game, line)
	q.wordReading()
	return q.sorted().Findings
}

// Describe words one of a game's errors, with its move and its article.
func Describe(lang i18n.Lang, game *pgn.Game, fault *pgn.ParseError) string {
	q := newGameAudit(lang, game, fault.Line)
	return q.words.Line(q.wordFault(fault).Explanation)
}

func (q *gameAudit) sorted() Report {
	slices.SortStableFunc(q.Findings, func(a, b Finding) int { return cmp.Compare(a.Line, b.Line) })
	return q.Report
}
