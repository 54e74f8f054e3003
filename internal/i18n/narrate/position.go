package narrate

import (
	"errors"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
)

// Position reads pos out, for someone who cannot see the board.
func (n Narrator) Position(pos chess.Position) string {
	return n.Turn(pos) + " " + n.army(pos, chess.White) + " " + n.army(pos, chess.Black)
}

// Turn says who is to move, and what gives check.
func (n Narrator) Turn(pos chess.Position) string {
	text := n.lang.T("position.turn." + pos.Turn().String())
	if pos.InCheck() {
		king := n.coloredPiece(chess.NewPiece(pos.Turn(), chess.King))
		text += " " + n.sentence("position.in-check", "King", king, "Checkers", n.PiecesOn(pos, pos.Checkers()))
	}
	return text
}

func (n Narrator) army(pos chess.Position, c chess.Color) string {
	var groups []string
	for role := chess.King; role >= chess.Pawn; role-- {
		if squares := pos.Pieces(c, role); squares != 0 {
			name := n.lang.N("words.role."+role.String(), squares.Count())
			byFile := slices.Sorted(slices.Values(squareNames(squares)))
			groups = append(groups, name+" "+strings.Join(byFile, ", "))
		}
	}
	return n.lang.T("position.army."+c.String(), "Pieces", strings.Join(groups, n.lang.T("position.separator")))
}

// BadPosition says what is wrong with a FEN or a board, given the error that
// package chess refused it with.
func (n Narrator) BadPosition(err error) Explanation {
	bad, ok := errors.AsType[*chess.PositionError](err)
	if !ok {
		return Explanation{Text: n.lang.Error(err)}
	}
	var e Explanation
	var sentences []string
	for _, fault := range bad.Faults {
		sentences = append(sentences, n.sentenceN("position.fault."+string(fault.Code), fault.Squares.Count(),
			"Text", i18n.Excerpt(fault.Text),
			"Side", n.Side(fault.Color),
			"King", n.coloredPiece(chess.NewPiece(fault.Color, chess.King)),
			"Squares", n.squareList(fault.Squares)))
		e.Squares = append(e.Squares, fault.Squares.Squares()...)
		if fault.Squares != 0 || fault.Code == chess.MissingKing {
			e.Article, e.Lesson = "3.10.3", "irregularities"
		}
	}
	e.Text = strings.Join(sentences, " ")
	return e
}

var noteReferences = map[chess.NoteCode]Explanation{
	chess.CastlingDropped:  {Article: "3.8.2.1", Lesson: "castling"},
	chess.EnPassantDropped: {Article: "3.7.3.1", Lesson: "en-passant"},
	chess.WrongSetup:       {Article: "7.2.1", Lesson: "irregularities"},
	chess.SurplusMaterial:  {Article: "3.10.3", Lesson: "promotion"},
	chess.ImpossibleCheck:  {Article: "3.10.3", Lesson: "check"},
}

// Note words a remark on a board.
func (n Narrator) Note(note chess.Note) Explanation {
	e := noteReferences[note.Code]
	e.Text = n.sentenceN("position.note."+string(note.Code), note.Squares.Count(), "Squares", n.squareList(note.Squares))
	e.Squares = note.Squares.Squares()
	return e
}
