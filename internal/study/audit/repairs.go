package audit

import (
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/repair"
	"github.com/autrait/autrait/pgn"
)

// A Repair is a way to get past a refused move, with its words.
type Repair struct {
	Ply  int         `json:"ply"`           // the half-move at which the record went wrong
	UCI  string      `json:"uci,omitempty"` // the move really played there, if the repair names it
	Kind repair.Kind `json:"kind"`
	Line int         `json:"line"`
	Text string      `json:"text"` // the change, as the label of a button

	// Change has the place of the move to mark in the game's text, and the edits to make there.
	Change repair.Repair `json:"-"`
}

// offerRepairs adds to the finding on a refused move what was probably played.
func (q *gameAudit) offerRepairs(f *Finding, fault *pgn.ParseError) {
	repairs := repair.Find(q.game, fault)
	if !fault.InVariation && q.offerOtherLetters(f, repairs) || repairs == nil {
		return
	}
	for _, r := range repairs {
		f.Repairs = append(f.Repairs, q.wordRepair(r))
	}
	best := repairs[0]
	key := "audit.likely." + string(best.Kind)
	switch {
	case best.Kind == repair.Miswritten && best.Ply == f.Ply && best.Sure:
		f.Suggestion = best.Before.LocalSAN(best.Played[0], q.game.Notation)
		f.Text += " " + q.lang.T("audit.suggestion", "Move", f.Suggestion)
		return
	case best.Kind == repair.Miswritten && best.Ply == f.Ply:
		var moves []string
		for _, r := range repairs[:min(len(repairs), 3)] {
			if r.Kind == repair.Miswritten && r.Ply == f.Ply {
				moves = append(moves, r.Before.LocalSAN(r.Played[0], q.game.Notation))
			}
		}
		f.Text += " " + q.lang.T("audit.perhaps", "Moves", q.lang.Choice(moves))
		return
	case best.Kind == repair.Missing && len(best.Played) == 1:
		key += "-" + best.Before.Turn().String()
	}
	f.Text += " " + q.lang.T(key, q.repairParts(best)...)
}

func (q *gameAudit) wordRepair(r repair.Repair) Repair {
	worded := Repair{Ply: r.Ply, Kind: r.Kind, Line: r.At.Line, Change: r}
	if len(r.Played) > 0 {
		worded.UCI = r.Before.UCI(r.Played[0])
	}
	worded.Text = q.lang.T("audit.repair."+string(r.Kind), q.repairParts(r)...)
	return worded
}

// repairParts returns the values for a message on a repair.
func (q *gameAudit) repairParts(r repair.Repair) []any {
	var written []string
	for _, m := range r.Written[:min(len(r.Written), 2)] {
		written = append(written, m.Text)
	}
	before := q.renumbered(r.Before)
	return []any{
		"Written", i18n.Excerpt(strings.Join(written, " ")), "Next", i18n.Excerpt(r.At.Text), "Number", before.MoveNumber(),
		"Played", q.words.Variation(before, r.Played[:min(len(r.Played), 2)]),
		"Language", q.lang.T("audit.language." + q.game.Notation.String()),
	}
}

// offerOtherLetters rewrites the finding if the sheet is legal in letters that no known
// language has. One slip that explains the whole sheet is likelier.
func (q *gameAudit) offerOtherLetters(f *Finding, repairs []repair.Repair) bool {
	if len(repairs) > 0 && repairs[0].Complete {
		return false
	}
	letters, r, ok := repair.OtherLetters(q.game)
	known := func(n chess.Notation) bool {
		for role, letter := range letters {
			if letter != "" && letter != n.Letter(chess.Role(role)) {
				return false
			}
		}
		return true
	}
	if !ok || slices.ContainsFunc(chess.Notations(), known) {
		return false
	}
	var meanings []string
	for role := chess.King; role >= chess.Knight; role-- {
		if letters[role] != "" {
			meanings = append(meanings, q.lang.T("audit.letter-for."+role.String(), "Letter", letters[role]))
		}
	}
	f.Code, f.Reason, f.Repairs = "unreadable", "", []Repair{q.wordRepair(r)}
	f.Explanation = narrate.Explanation{Text: q.lang.T("audit.unknown-language", "Meanings", q.lang.List(meanings))}
	return true
}

// renumbered returns pos with the move number that the text gives it.
func (q *gameAudit) renumbered(pos chess.Position) chess.Position {
	if q.game.NumberOffset == 0 {
		return pos
	}
	setup := pos.Setup()
	setup.MoveNumber += q.game.NumberOffset
	if renumbered, err := setup.Position(); err == nil {
		return renumbered
	}
	return pos
}
