package view

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/opening"
)

// Verdict describes the judgement of a move in a position.
func (v View) Verdict(pos chess.Position, verdict explain.Verdict) *wire.Verdict {
	described := &wire.Verdict{Legal: verdict.Reason == "", Reason: string(verdict.Reason), Explanation: Explanation(verdict.Explanation)}
	if described.Legal {
		described.Ply = new(v.Ply(pos, verdict.Move))
	}
	return described
}

// Answer describes a position that has been examined.
func (v View) Answer(report explain.Report) wire.Answer {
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
		Opening:     v.named(opening.Of(report.Line)),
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
