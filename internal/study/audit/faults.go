package audit

import (
	"errors"
	"regexp"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/pgn"
)

// EncodingAssumed is the code of a finding on a file that is not Unicode, and names no encoding.
const EncodingAssumed = "encoding-assumed"

// causes gives the code and the message of what the reader reports.
var causes = map[error]struct{ code, key string }{
	pgn.ErrToken:             {"unreadable", "audit.token"},
	pgn.ErrTag:               {"unreadable", "audit.tag"},
	pgn.ErrUnclosedComment:   {"unreadable", "audit.unclosed-comment"},
	pgn.ErrUnopenedComment:   {"unreadable", "audit.stray-brace"},
	pgn.ErrUnclosedVariation: {"unreadable", "audit.unclosed-variation"},
	pgn.ErrStrayVariation:    {"unreadable", "audit.stray-variation"},
	pgn.ErrNullInCheck:       {"illegal-move", "audit.null-in-check"},
	pgn.ErrVariant:           {"unsupported-variant", "audit.variant"},
	pgn.ErrAmbiguousNotation: {"ambiguous-notation", "audit.ambiguous-notation"},
	pgn.ErrResultMismatch:    {"result-mismatch", "audit.result-mismatch"},
	pgn.ErrMoveNumber:        {"move-number", "audit.move-number"},
	pgn.ErrRepeatedTag:       {"repeated-tag", "audit.repeated-tag"},
	pgn.ErrAssumedNotation:   {"notation-assumed", "audit.notation-assumed"},
	pgn.ErrAssumedCharset:    {EncodingAssumed, "audit.encoding-assumed"},
	pgn.ErrMovesInComment:    {"moves-in-comment", "audit.moves-in-comment"},
	pgn.ErrCutShort:          {"cut-short", "audit.cut-short"},
	pgn.ErrMendedTag:         {"malformed-tag", "audit.mended-tag"},
	pgn.ErrShortFEN:          {"short-fen", "audit.short-fen"},
	pgn.ErrAssumedChess960:   {"chess960-assumed", "audit.chess960-assumed"},
	pgn.ErrAssumedCase:       {"case-assumed", "audit.case-assumed"},
	pgn.ErrTrailingText:      {"trailing-text", "audit.trailing-text"},
}

func leavesNoStart(fault *pgn.ParseError) bool {
	_, badPosition := errors.AsType[*chess.PositionError](fault)
	return badPosition || fault.Err == pgn.ErrVariant
}

// wordReading adds the findings that come from the reader.
func (q *gameAudit) wordReading() {
	for _, fault := range q.game.Errors {
		q.Findings = append(q.Findings, q.wordFault(fault))
	}
	for _, doubt := range q.game.Warnings {
		finding := q.wordFault(doubt)
		finding.Severity = Warning
		q.Findings = append(q.Findings, finding)
	}
	q.noteSetup()
}

func (q *gameAudit) wordFault(fault *pgn.ParseError) Finding {
	f := Finding{Severity: Error, Line: fault.Line, Ply: fault.Ply, InVariation: fault.InVariation, Token: fault.Token}
	if f.Shown = q.game.Start; fault.Ply > 0 {
		f.Shown, f.ShownPly = fault.Position, fault.Ply-1
	}
	token := i18n.Excerpt(fault.Token)
	if refusal, ok := errors.AsType[*chess.MoveError](fault); ok {
		q.wordRefusal(&f, fault, refusal)
	} else if fault.Token == ")" {
		f.Code, f.Text = "unreadable", q.lang.T("audit.stray-parenthesis")
	} else if fault.Err == pgn.ErrTooLarge {
		f.Code, f.Text = "too-large", q.wordLimit(fault.Limit)
	} else if cause, ok := causes[fault.Err]; ok {
		f.Code = cause.code
		f.Text = q.lang.T(cause.key, "Token", token, "Result", q.game.Result())
	} else {
		f.Code, f.Explanation = "bad-position", q.words.BadPosition(fault.Err)
		f.Text = q.lang.T("audit.bad-position", "Reason", f.Text)
	}
	if fault.Ply > 0 {
		f.Text = q.lang.T(placeKey(fault), "Number", fault.Position.MoveNumber()+q.game.NumberOffset, "Text", f.Text)
	}
	return f
}

func (q *gameAudit) wordLimit(limit pgn.Limit) string {
	const mebibyte = 1 << 20
	if limit.Most%mebibyte == 0 {
		limit.Most /= mebibyte
	}
	return q.lang.T("audit.too-large."+limit.Name, "Most", limit.Most)
}

func placeKey(fault *pgn.ParseError) string {
	key := "audit.at." + fault.Position.Turn().String()
	if fault.InVariation {
		key += "-in-variation"
	}
	return key
}

func (q *gameAudit) wordRefusal(f *Finding, fault *pgn.ParseError, refusal *chess.MoveError) {
	token := i18n.Excerpt(fault.Token)
	switch refusal.Reason {
	case chess.Unreadable:
		f.Code, f.Text = "unreadable", q.wordUnreadable(fault.Token)
	case chess.Ambiguous:
		f.Code, f.Reason, f.Explanation = "ambiguous-move", refusal.Reason, q.words.IllegalMove(refusal)
	default:
		refusal = q.withHistory(fault, refusal)
		f.Code, f.Reason, f.Explanation = "illegal-move", refusal.Reason, q.words.IllegalMove(refusal)
		f.Text = q.lang.T("audit.illegal", "Token", token, "Reason", f.Text)
	}
	q.offerRepairs(f, fault)
}

var (
	descriptiveMove = regexp.MustCompile(`^(?:P|N|Kt|B|R|Q|K)-[KQ]?(?:N|Kt|B|R|Q|K)[1-8]`)
	foreignMove     = regexp.MustCompile(`^\p{Lu}\p{Ll}?[1-8]?[x:]?[a-h][1-8][+#!?]*$`)
)

func (q *gameAudit) wordUnreadable(token string) string {
	key := "audit.token"
	switch {
	case strings.ContainsFunc(token, func(r rune) bool { return r < ' ' }):
		key = "audit.binary"
	case strings.HasPrefix(token, "<"):
		key = "audit.html"
	case strings.HasPrefix(token, ">"):
		key = "audit.quoted"
	case descriptiveMove.MatchString(token):
		key = "audit.descriptive"
	case q.isMoveElsewhere(token):
		key = "audit.other-language"
	case foreignMove.MatchString(token):
		key = "audit.unknown-letter"
	}
	return q.lang.T(key, "Token", i18n.Excerpt(token), "Language", q.lang.T("audit.language."+q.game.Notation.String()))
}

// isMoveElsewhere reports whether token reads as a move, legal or not, in some language.
func (q *gameAudit) isMoveElsewhere(token string) bool {
	for _, notation := range chess.Notations() {
		if _, err := chess.Start().ParseSAN(token, notation); !errors.Is(err, chess.Unreadable) {
			return true
		}
	}
	return false
}

// withHistory asks again with the moves that led to the fault, which can tell a
// late capture en passant, or when the right to castle was lost.
func (q *gameAudit) withHistory(fault *pgn.ParseError, refusal *chess.MoveError) *chess.MoveError {
	if refusal.Reason != chess.CastleNoRight && refusal.Reason != chess.PawnNeedsCapture {
		return refusal
	}
	line := chess.NewLine(q.game.Start)
	if reach(line, &q.game.Main, fault.Ply-1, fault.Position) {
		_, err := line.ParseSAN(refusal.Text, q.game.Notation)
		if better, ok := errors.AsType[*chess.MoveError](err); ok {
			return better
		}
	}
	return refusal
}

// reach extends line along v, or a variation of it, until it has pos at ply. If
// it cannot, it leaves line as it was.
func reach(line *chess.Line, v *pgn.Variation, ply int, pos chess.Position) bool {
	start, played := line.Len(), 0
	for played < len(v.Nodes) && line.Len() < ply && line.Play(v.Nodes[played].Move) == nil {
		played++
	}
	if line.Len() == ply && line.Position() == pos {
		return true
	}
	for i := played - 1; i >= 0; i-- {
		line.Truncate(start + i)
		for j := range v.Nodes[i].Variations {
			if reach(line, &v.Nodes[i].Variations[j], ply, pos) {
				return true
			}
		}
	}
	return false
}

// noteSetup reports what was dropped from the FEN tag, or is odd in it.
func (q *gameAudit) noteSetup() {
	fen := q.game.Tags.Get("FEN")
	if fen == "" || len(q.game.Errors) > 0 && leavesNoStart(q.game.Errors[len(q.game.Errors)-1]) {
		return
	}
	setup, err := chess.ParseSetup(fen, q.game.Start.Variant())
	if err != nil {
		return
	}
	for _, note := range setup.Notes() {
		f := Finding{Code: string(note.Code), Severity: Warning, Line: q.line, Explanation: q.words.Note(note), Shown: q.game.Start}
		if note.Code == chess.WrongSetup && q.game.Start.Variant() == chess.Standard {
			f.Text += " " + q.lang.T("audit.maybe-chess960")
		}
		q.Findings = append(q.Findings, f)
	}
}
