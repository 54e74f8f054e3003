package narrate

import (
	"strings"

	"github.com/autrait/autrait/chess"
)

// Move says what the legal move m does in pos.
func (n Narrator) Move(pos chess.Position, m chess.Move) Explanation {
	e, special := n.Surprise(pos, m)
	if !special {
		key := "move.goes"
		victim, _ := pos.Captured(m)
		if victim != chess.NoPiece {
			key = "move.takes"
		}
		e = Explanation{
			Text:   n.sentence(key, "Piece", n.PieceOn(m.Role(), m.From()), "To", m.To(), "Victim", n.PieceOn(victim.Role(), m.To())),
			Arrows: []Arrow{{m.From(), m.To(), MoveArrow}},
		}
	}
	if effect := effectOf(pos, m); effect != "" {
		e.Text += " " + n.lang.T("move."+effect)
	}
	return e
}

// Surprise explains a legal move that beginners take for a fault: en passant,
// castling or a promotion. It reports false for any other.
func (n Narrator) Surprise(pos chess.Position, m chess.Move) (Explanation, bool) {
	var e Explanation
	switch {
	case m.IsEnPassant():
		_, victim := pos.Captured(m)
		e = Explanation{Article: "3.7.3.1", Lesson: "en-passant", Squares: []chess.Square{victim}}
		e.Text = n.lang.T("move.en-passant", "Piece", n.PieceOn(chess.Pawn, m.From()), "Victim", n.PieceOn(chess.Pawn, victim), "To", m.To())
	case m.IsCastling():
		rookFrom, rookTo := m.CastlingRook()
		e = Explanation{Article: "3.8.2", Lesson: "castling", Squares: []chess.Square{m.To(), rookTo}}
		e.Text = n.lang.T("move.castles."+wingOf(m), "To", m.To(), "RookTo", rookTo)
		if rookFrom != rookTo {
			e.Arrows = []Arrow{{rookFrom, rookTo, MoveArrow}}
		}
	case m.Promotion() != chess.NoRole:
		e = Explanation{Article: "3.7.3.3", Lesson: "promotion", Squares: []chess.Square{m.To()}}
		e.Text = n.lang.T("move.promotes", "To", m.To(), "New", n.lang.T("words.a."+m.Promotion().String()))
	default:
		return Explanation{}, false
	}
	if m.From() != m.To() {
		e.Arrows = append(e.Arrows, Arrow{m.From(), m.To(), MoveArrow})
	}
	return e, true
}

// Spoken returns the legal move m as one says it aloud: "cavalier f6, échec".
func (n Narrator) Spoken(pos chess.Position, m chess.Move) string {
	action := "goes"
	switch victim, _ := pos.Captured(m); {
	case m.IsCastling():
		action = wingOf(m)
	case m.IsEnPassant():
		action = "en-passant"
	case victim != chess.NoPiece:
		action = "takes"
	}
	mover := n.Role(m.Role())
	if needsOrigin(pos, m) {
		mover += " " + m.From().String()
	}
	parts := []string{n.lang.T("move.spoken."+action, "Role", mover, "To", m.To().String())}
	if m.Promotion() != chess.NoRole {
		parts = append(parts, n.lang.T("move.spoken.promotes", "Role", n.Role(m.Promotion())))
	}
	if effect := effectOf(pos, m); effect != "" {
		parts = append(parts, n.lang.T("move.spoken."+effect))
	}
	return strings.Join(parts, ", ")
}

// needsOrigin reports whether another piece of the same kind could make the move.
func needsOrigin(pos chess.Position, m chess.Move) bool {
	for twin := range (pos.Pieces(pos.Turn(), m.Role()) &^ m.From().Set()).All() {
		if _, ok := pos.FindMove(twin, m.To(), m.Promotion()); ok {
			return true
		}
	}
	return false
}

func wingOf(castling chess.Move) string {
	if rook, _ := castling.CastlingRook(); rook > castling.From() {
		return "kingside"
	}
	return "queenside"
}

// effectOf returns "check", "mate", "stalemate" or nothing.
func effectOf(pos chess.Position, m chess.Move) string {
	switch next := pos.PlayUnchecked(m); {
	case next.IsCheckmate():
		return "mate"
	case next.InCheck():
		return "check"
	case next.IsStalemate():
		return "stalemate"
	}
	return ""
}

// Variation returns legal moves from pos with their numbers: "12...Nf6 13.e5 Nd5".
func (n Narrator) Variation(pos chess.Position, moves []chess.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		if words[i] = pos.LocalSAN(m, n.notation); i == 0 || pos.Turn() == chess.White {
			words[i] = n.NumberedMove(pos, m)
		}
		pos = pos.PlayUnchecked(m)
	}
	return strings.Join(words, " ")
}
