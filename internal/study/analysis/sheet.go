package analysis

import (
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// Sheet returns the main line of a game as it is written, with the repairs of its report.
func Sheet(game *pgn.Game, report audit.Report) *wire.Scoresheet {
	sheet := &wire.Scoresheet{Moves: []wire.SheetMove{}, Repairs: []wire.SheetRepair{}}
	moves, side, number := game.WrittenMoves(), game.Start.Turn(), game.Start.MoveNumber()+game.NumberOffset
	for _, move := range moves {
		sheet.Moves = append(sheet.Moves, wire.SheetMove{Text: move.Text, Number: number, Side: wire.Side(side.String())})
		if side = side.Other(); side == chess.White {
			number++
		}
	}
	for _, r := range repairsOf(report) {
		sheet.Repairs = append(sheet.Repairs, wire.SheetRepair{Text: r.Text, Move: slices.Index(moves, r.Change.At), Complete: r.Change.Complete})
	}
	return sheet
}

func repairsOf(report audit.Report) []audit.Repair {
	for _, finding := range report.Findings {
		if !finding.InVariation && finding.Repairs != nil {
			return finding.Repairs
		}
	}
	return nil
}

// retyped returns a change of the text. Its letters stay those that it was read in, so that one move cannot turn the others into another language.
func (doc Document) retyped(text string, ply int, notice string) Change {
	return Change{wire.GameSource{PGN: text, Letters: doc.Game.Notation.String()}, wire.RecordPlace{Moves: ply}, notice}
}

func (doc Document) repair(index int, n narrate.Narrator) (Change, error) {
	repairs := repairsOf(audit.Judge(n.Lang(), doc.Game, 1))
	if index < 0 || index >= len(repairs) {
		return Change{}, ErrMalformed
	}
	r := repairs[index]
	return doc.retyped(r.Change.Apply(doc.Text), r.Ply-1+len(r.Change.Played), n.Lang().T("analysis.repaired", "Repair", r.Text)), nil
}

// write replaces one written move. A game with no error is shown in the reader's letters, so it is first written in those.
func (doc Document) write(index int, text string, n narrate.Narrator) (Change, error) {
	if len(doc.Game.Errors) == 0 {
		source, err := written(doc.Game, n.Notation())
		if err != nil {
			return Change{}, err
		}
		doc.Text = source.PGN
		doc.Game, _ = (&pgn.Parser{Notations: []chess.Notation{n.Notation()}}).Parse(pgn.Record{Text: doc.Text, Line: 1})
	}
	text = strings.Join(strings.Fields(text), " ")
	typed, moves := pgn.SplitMoves(text), doc.Game.WrittenMoves()
	if text != "" && (len(typed) == 0 || strings.ContainsAny(text, "{}[];*%")) {
		return Change{}, i18n.Errorf("analysis.not-a-move", "Text", i18n.Excerpt(text))
	}
	doc.Game.Notation = doc.letters(n)
	var start, end int
	switch {
	case index < 0 || index > len(moves):
		return Change{}, ErrMalformed
	case index < len(moves):
		start, end = moves[index].Start, moves[index].End
	case index > 0:
		start, end, text = moves[index-1].Through, moves[index-1].Through, " "+text
	case len(doc.Game.Errors) == 0:
		start = strings.LastIndex(doc.Text, doc.Game.Result())
		end, text = start, text+" "
	default:
		return Change{}, i18n.Errorf("analysis.mend-first")
	}
	return doc.retyped(doc.Text[:start]+text+doc.Text[end:], index+len(typed), ""), nil
}

// letters returns the language of a sheet's piece letters: the reader's, if it has none yet.
func (doc Document) letters(n narrate.Narrator) chess.Notation {
	hasLetter := func(m pgn.WrittenMove) bool { return strings.Trim(m.Text, "abcdefgh12345678x+#Oo0-") != "" }
	if moves := doc.Game.WrittenMoves(); slices.ContainsFunc(moves, hasLetter) || strings.Contains(doc.Text, "(") {
		return doc.Game.Notation
	}
	return n.Notation()
}

// writePlayed writes a move that was made on the board over the one that the sheet has there.
func (doc Document) writePlayed(at *pgn.Cursor, text string, n narrate.Narrator) (Change, error) {
	move, err := lineTo(doc.Game, at).ParseMove(text, n.Notation())
	if err != nil {
		return Change{}, err
	}
	played := at.Position().LocalSAN(move, doc.letters(n))
	change, err := doc.write(at.Ply(), played, n)
	if moves := doc.Game.WrittenMoves(); at.Ply() < len(moves) {
		change.Notice = n.Lang().T("analysis.rewritten", "Played", played, "Written", i18n.Excerpt(moves[at.Ply()].Text))
	}
	return change, err
}

// cut keeps what could be read.
func (doc Document) cut(n narrate.Narrator) (Change, error) {
	game := doc.Game
	if !audit.Judge(n.Lang(), game, 1).HasStart {
		return Change{}, i18n.Errorf("analysis.mend-first")
	}
	end := wire.RecordPlace{Moves: len(game.Main.Nodes)}
	if moves := game.WrittenMoves(); end.Moves < len(moves) {
		comments := commentsAt(game, find(game, end))
		rest := restOf(doc.Text, moves[end.Moves:])
		*comments = append(*comments, n.Lang().T("analysis.rest", "Moves", rest))
	}
	source, err := written(game, chess.English)
	return Change{Source: source, At: end}, err
}

// restOf returns moves with their notes, as text that can stand in a comment.
func restOf(text string, moves []pgn.WrittenMove) string {
	var parts []string
	for _, move := range moves {
		if move.Number > 0 {
			parts = append(parts, strconv.Itoa(move.Number)+".")
		}
		parts = append(parts, text[move.Start:move.Through])
	}
	return strings.NewReplacer("{", "(", "}", ")", "[%", "[").Replace(strings.Join(parts, " "))
}
