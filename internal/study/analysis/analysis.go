// Package analysis does what the analysis board asks: it edits a game's tree, notes and tags,
// corrects its scoresheet, and has the engine look at a position.
//
// It keeps nothing. A game comes in and goes out as text, so that undoing is going back to an earlier text.
package analysis

import (
	"errors"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// ErrMalformed is the error of an edit that names a place, an action or a value that does not exist.
var ErrMalformed = errors.New("analysis: malformed edit")

// A Document is a game, and the text that it was read from.
type Document struct {
	Text string
	Game *pgn.Game
}

// A Change is the outcome of an edit.
type Change struct {
	Source wire.GameSource
	At     wire.RecordPlace
	Notice string
}

// Edit makes one change, and may alter doc's game on the way. An error is [ErrMalformed], a refusal
// of the rules, or an [*i18n.Error].
//
// Writing a game loses what could not be read of it. So a game with errors is changed
// only in its text, until it is mended or cut.
func Edit(doc Document, edit wire.RecordEdit, n narrate.Narrator) (Change, error) {
	at, faulty := find(doc.Game, edit.At), len(doc.Game.Errors) > 0
	switch {
	case at == nil:
		return Change{}, ErrMalformed
	case edit.Action == wire.EditNothing:
		return Change{Source: edit.Source, At: edit.At}, nil
	case edit.Action == wire.EditWrite:
		return doc.write(edit.Index, edit.Text, n)
	case edit.Action == wire.EditRepair:
		return doc.repair(edit.Index, n)
	case edit.Action == wire.EditCut:
		return doc.cut(n)
	case faulty && edit.Action == wire.EditPlay && at.OnMainLine() && len(edit.Moves) == 1:
		return doc.writePlayed(at, edit.Moves[0], n)
	case faulty:
		return Change{}, i18n.Errorf("analysis.mend-first")
	}
	result := doc.Game.Tags.Get("Result")
	at, err := editGame(doc.Game, at, edit, n)
	if err != nil {
		return Change{}, err
	}
	change := Change{At: placeOf(doc.Game, at)}
	if edit.Action != wire.EditTags && isResult(result) && result != doc.Game.Tags.Get("Result") {
		change.Notice = n.Lang().T("analysis.result-dropped", "Result", i18n.Excerpt(result))
	}
	change.Source, err = written(doc.Game, chess.English)
	return change, err
}

func editGame(game *pgn.Game, at *pgn.Cursor, edit wire.RecordEdit, n narrate.Narrator) (*pgn.Cursor, error) {
	switch edit.Action {
	case wire.EditPlay:
		return play(game, at, edit.Moves, n.Notation())
	case wire.EditPromote:
		at.Promote()
	case wire.EditMainLine:
		for at.Promote() {
		}
	case wire.EditDelete:
		return at.Delete(), nil
	case wire.EditComment:
		setProse(commentsAt(game, at), edit.Text)
	case wire.EditIntro:
		setProse(&branches(game)[edit.At.Branch].Intro, edit.Text)
	case wire.EditGlyph:
		return at, toggleGlyph(at.Node(), edit.Text)
	case wire.EditMark:
		return at, toggleMark(commentsAt(game, at), edit.Mark)
	case wire.EditTags:
		return at, setTags(&game.Tags, edit.Tags, n.Lang())
	default:
		return nil, ErrMalformed
	}
	return at, nil
}

func written(game *pgn.Game, notation chess.Notation) (wire.GameSource, error) {
	var text strings.Builder
	writer := pgn.NewWriter(&text)
	writer.Notation = notation
	err := writer.Write(game)
	return wire.GameSource{PGN: text.String(), Letters: notation.String()}, err
}

// isResult reports whether a Result tag says that the game is over.
func isResult(tag string) bool { return strings.Trim(tag, "*? ") != "" }
