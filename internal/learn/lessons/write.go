package lessons

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// In a "write" exercise the learner writes down the move that an arrow shows.

func judgeWriting(a Attempt, step string) (Attempt, Feedback) {
	// A player would be told that two squares make a move, which is not so here.
	a.words = a.words.Impersonal()
	step, subject := strings.TrimSpace(step), a.subjectMove()
	m, why := a.read(step, a.words.Notation())
	var rule string
	if m == subject {
		rule = a.misspelt(step, m)
	} else {
		rule = a.nearMiss(step, subject)
	}
	switch {
	case rule != "":
		return a.wrong("spelling", "Rule", a.say("spelling."+rule, "Square", subject.To(), "Letter", a.words.Notation().Letter(subject.Role())))
	case why != nil:
		return a.refuse(*why)
	case m != subject:
		return a.decline(m, a.say("wrong.other-move", "Move", a.written(a.position(), m)))
	}
	written := a.written(a.position(), m)
	a.gameState, _ = a.play(m)
	return a.finish(narrate.Explanation{Text: a.say("right.written", "Move", written)})
}

// misspelt names the rule of notation that a text for the move m breaks, if any. The
// parser takes more than a scoresheet does, such as "f1b5", and believes no sign. A
// sign that is left out is no fault (C.13).
func (a Attempt) misspelt(text string, m chess.Move) string {
	first, size := utf8.DecodeRuneInString(text)
	victim, _ := a.position().Captured(m)
	next := a.position().PlayUnchecked(m)
	switch {
	case m.IsCastling() && !strings.ContainsRune("0Oo", first):
		return "castling"
	case m.Role() == chess.Pawn && strings.ContainsRune("Pp♙♟", first):
		return "pawn"
	case m.Role() != chess.Pawn && !m.IsCastling() && !unicode.IsSymbol(first) && string(first) != a.words.Notation().Letter(m.Role()):
		return "piece"
	case !strings.Contains(text, m.To().String()) && !m.IsCastling(), m.Role() == chess.Pawn && unicode.IsUpper(first):
		return "square"
	case victim == chess.NoPiece && strings.ContainsAny(text[size:], "xX×:"):
		return "capture"
	case !next.IsCheckmate() && (strings.ContainsAny(text, "#‡≠") || strings.Contains(text, "++")):
		return "mate"
	case !next.InCheck() && strings.ContainsAny(text, "+†"):
		return "check"
	case !m.IsEnPassant() && strings.ContainsAny(text[size:], "pP"):
		return "en-passant"
	}
	return ""
}

// nearMiss names the rule broken by a text that does not read as the move m, but is
// plainly meant for it.
func (a Attempt) nearMiss(text string, m chess.Move) string {
	bareSquare := strings.TrimLeft(text, "xX×") == m.To().String()
	switch {
	case m.IsCastling():
		return ""
	case bareSquare && m.Role() == chess.Pawn:
		return "pawn-file"
	case bareSquare:
		return "piece"
	}
	for _, notation := range chess.Notations() {
		if read, err := a.position().ParseSAN(text, notation); err == nil && read == m && m.Role() != chess.Pawn {
			return "language"
		}
	}
	return ""
}

func showWriting(a Attempt, scene *Scene) {
	scene.Question.Arrows = arrow(a.subjectMove(), narrate.MoveArrow)
}
