package cli

import (
	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/opening"
)

type explainOutput struct {
	FEN     string           `json:"fen"`
	Legal   []string         `json:"legal"`
	Check   bool             `json:"check"`
	Result  arbiter.Result   `json:"result"`
	Ending  *arbiter.Ending  `json:"ending"`
	Ruling  *explainRemark   `json:"ruling,omitempty"`
	Claims  []arbiter.Ending `json:"claims"`
	Notes   []explainRemark  `json:"notes"`
	Opening *wire.Opening    `json:"opening,omitempty"`
	Move    *explainMove     `json:"move,omitempty"`
}

// An explainRemark is a note, a ruling, a refusal or the words for a legal move.
type explainRemark struct {
	Code    chess.NoteCode `json:"code,omitempty"`
	Reason  string         `json:"reason,omitempty"`
	Article string         `json:"article,omitempty"`
	Squares []chess.Square `json:"squares"`
	Text    string         `json:"text"`
}

type explainMove struct {
	Legal bool   `json:"legal"`
	UCI   string `json:"uci,omitempty"`
	SAN   string `json:"san,omitempty"`
	explainRemark
}

func remarkJSON(e narrate.Explanation) explainRemark {
	return explainRemark{Article: e.Article, Squares: append([]chess.Square{}, e.Squares...), Text: e.Text}
}

func refusalJSON(reason string, e narrate.Explanation) explainRemark {
	remark := remarkJSON(e)
	remark.Reason = reason
	return remark
}

func reportJSON(r explain.Report, verdict *explain.Verdict, n narrate.Narrator) explainOutput {
	pos := r.Line.Position()
	out := explainOutput{
		FEN: pos.FEN(), Legal: legalTexts(pos, pos.UCI), Check: pos.InCheck(), Result: r.Result(),
		Claims: []arbiter.Ending{}, Notes: []explainRemark{},
	}
	if o, named := opening.Of(r.Line); named {
		out.Opening = &wire.Opening{ECO: o.ECO, Name: o.Name(n.Lang().String())}
	}
	if r.Ruling != nil {
		out.Ending, out.Ruling = &r.Ruling.Ending, new(remarkJSON(r.Ending(n)))
	}
	for _, claim := range r.Claims {
		out.Claims = append(out.Claims, claim.Ending)
	}
	for _, note := range r.Notes {
		remark := remarkJSON(n.Note(note))
		remark.Code = note.Code
		out.Notes = append(out.Notes, remark)
	}
	if verdict != nil {
		out.Move = &explainMove{explainRemark: refusalJSON(string(verdict.Reason), verdict.Explanation)}
		if verdict.Reason == "" {
			out.Move.Legal, out.Move.UCI, out.Move.SAN = true, pos.UCI(verdict.Move), pos.SAN(verdict.Move)
		}
	}
	return out
}
