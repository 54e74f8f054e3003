package view

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
)

// Answer judges a position, and a move in it. It returns a refusal instead if
// the position is impossible, or if a move that leads to it is illegal.
func (v View) Answer(q wire.Question) (wire.Answer, *wire.Refusal) {
	question := explain.Question{FEN: q.FEN, Moves: q.Moves, Notation: v.words.Notation()}
	if q.Chess960 {
		question.Variant = chess.Chess960
	}
	report, err := explain.Examine(question)
	if err != nil {
		reason, why := explain.Failure(err, v.words)
		return wire.Answer{}, &wire.Refusal{Reason: reason, Explanation: Explanation(why)}
	}
	answer := v.describe(report)
	if q.Move != "" {
		verdict := report.Try(q.Move, v.words)
		answer.Move = &wire.Verdict{Legal: verdict.Reason == "", Reason: string(verdict.Reason), Explanation: Explanation(verdict.Explanation)}
		if answer.Move.Legal {
			answer.Move.Ply = new(v.Ply(report.Line.Position(), verdict.Move))
		}
	}
	return answer, nil
}

func (v View) describe(report explain.Report) wire.Answer {
	pos := report.Line.Position()
	answer := wire.Answer{
		FEN:         pos.FEN(),
		Turn:        Side(pos.Turn()),
		Check:       pos.InCheck(),
		CheckSquare: Check(pos),
		Result:      string(report.Result()),
		Claims:      []string{},
		Notes:       v.Notes(report.Notes),
		Spoken:      v.words.Position(pos),
	}
	answer.Legal, answer.Castlings = Legal(pos)
	if report.Ruling != nil {
		answer.Ending, answer.Ruling = new(string(report.Ruling.Ending)), new(Explanation(report.Ending(v.words.Impersonal())))
	}
	for _, claim := range report.Claims {
		answer.Claims = append(answer.Claims, string(claim.Ending))
	}
	return answer
}

// Notes words the remarks on a position. It never returns nil.
func (v View) Notes(notes []chess.Note) []wire.Note {
	worded := make([]wire.Note, len(notes))
	for i, note := range notes {
		worded[i] = wire.Note{Code: string(note.Code), Explanation: Explanation(v.words.Note(note))}
	}
	return worded
}
