package view

import (
	"cmp"
	"errors"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// Answer judges a position, and a move in it. It returns a refusal instead if
// the position is impossible, or if a move that leads to it is illegal.
func (v View) Answer(q wire.Question) (wire.Answer, *wire.Refusal) {
	variant := chess.Standard
	if q.Chess960 {
		variant = chess.Chess960
	}
	setup, err := chess.ParseSetup(cmp.Or(q.FEN, chess.Start().FEN()), variant)
	var line *chess.Line
	if err == nil {
		line, err = setup.Line()
	}
	if err != nil {
		return wire.Answer{}, &wire.Refusal{Reason: string(BadPosition), Explanation: Explanation(v.words.BadPosition(err))}
	}
	for i, text := range q.Moves {
		move, err := line.ParseMove(text, v.words.Notation())
		if err == nil {
			err = line.Play(move)
		}
		if refusal, refused := v.Refusal(err); refused {
			refusal.Text = v.words.Lang().T("server.bad-earlier-move", "Number", i+1, "Move", i18n.Excerpt(text), "Why", refusal.Text)
			return wire.Answer{}, &refusal
		}
	}
	answer := v.describe(line)
	for _, note := range setup.Notes() {
		answer.Notes = append(answer.Notes, wire.Note{Code: string(note.Code), Explanation: Explanation(v.words.Note(note))})
	}
	if q.Move != "" {
		answer.Move = v.verdict(line, q.Move)
	}
	return answer, nil
}

func (v View) describe(line *chess.Line) wire.Answer {
	pos := line.Position()
	answer := wire.Answer{
		FEN:         pos.FEN(),
		Turn:        Side(pos.Turn()),
		Check:       pos.InCheck(),
		CheckSquare: Check(pos),
		Result:      string(arbiter.NoResult),
		Claims:      []string{},
		Notes:       []wire.Note{},
		Spoken:      v.words.Position(pos),
	}
	answer.Legal, answer.Castlings = Legal(pos)
	if ruling, over := arbiter.Judge(line, line.Len()); over {
		answer.Result, answer.Ending = string(ruling.Result), new(string(ruling.Ending))
		answer.Ruling = new(Explanation(v.words.Impersonal().Ruling(line, ruling)))
		return answer
	}
	for _, claim := range arbiter.Arisen(line, line.Len()) {
		answer.Claims = append(answer.Claims, string(claim.Ending))
	}
	return answer
}

func (v View) verdict(line *chess.Line, text string) *wire.Verdict {
	pos := line.Position()
	move, err := line.ParseMove(text, v.words.Notation())
	if fault, illegal := errors.AsType[*chess.MoveError](err); illegal {
		return &wire.Verdict{Reason: string(fault.Reason), Explanation: Explanation(v.words.IllegalMove(fault))}
	}
	return &wire.Verdict{Legal: true, Explanation: Explanation(v.words.Move(pos, move)), Ply: new(v.Ply(pos, move))}
}
