package narrate

import (
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
)

// IllegalMove says in one sentence why a move is refused, and draws the try and
// the attacks that forbid it.
func (n Narrator) IllegalMove(e *chess.MoveError) Explanation {
	key, pairs := n.illegalMessage(e)
	return Explanation{
		Text:    n.sentenceN(key, len(e.Causes), append(n.illegalFacts(e), pairs...)...),
		Article: e.Article,
		Lesson:  illegalLesson(e),
		Squares: e.Squares(),
		Arrows:  illegalArrows(e),
	}
}

// moverOf returns the side whose move was refused.
func moverOf(e *chess.MoveError) chess.Color {
	switch {
	case e.Reason == chess.GameOver && len(e.Causes) > 0:
		return e.Causes[0].Piece.Color().Other()
	case e.Reason == chess.NotYourPiece:
		return e.Piece.Color().Other()
	}
	return e.Piece.Color()
}

// illegalFacts returns the values that any message about an illegal move may use.
func (n Narrator) illegalFacts(e *chess.MoveError) []any {
	subject := "you"
	if n.impersonal {
		subject = moverOf(e).String()
	}
	return []any{
		"Cannot", n.lang.T("illegal.cannot." + subject),
		"King", n.moversPiece(chess.NewPiece(moverOf(e), chess.King)),
		"Piece", n.PieceOn(e.Piece.Role(), e.From),
		"Feminine", isFeminine(e.Piece.Role()),
		"From", e.From, "To", e.To, "Attacked", e.Attacked,
		"Causes", n.pieceList(e.Causes),
		"Text", i18n.Excerpt(e.Text),
	}
}

// illegalMessage picks the message that fits best, with the values that only it needs.
func (n Narrator) illegalMessage(e *chess.MoveError) (key string, pairs []any) {
	key = "illegal." + string(e.Reason)
	switch e.Reason {
	case chess.GameOver:
		if len(e.Causes) == 0 {
			return key + ".stalemate", nil
		}
		return key + ".mate", []any{"King", n.coloredPiece(chess.NewPiece(moverOf(e), chess.King))}
	case chess.Unreadable:
		return key + n.unreadableVariant(e), []any{"Example", n.notation.Letter(chess.Knight) + "f3"}
	case chess.Ambiguous:
		return key, []any{"Moves", n.candidateList(e.Candidates)}
	case chess.NoSuchPiece:
		color := n.lang.T("illegal.color."+e.Piece.Color().String(), "Feminine", isFeminine(e.Piece.Role()))
		return key + noPieceVariant(e), []any{"Role", n.Role(e.Piece.Role()), "Color", color}
	case chess.NotYourPiece:
		return key + "." + moverOf(e).String(), nil
	case chess.CastleNoRight:
		if past := e.Earlier; past != nil {
			return key + castlingLossVariant(e), []any{"Origin", past.Move.From(), "Target", past.Move.To(), "Number", past.MoveNumber}
		}
	case chess.OwnPieceOnTarget:
		if e.From == e.To {
			return key + ".same", nil
		}
		return key, []any{"Occupant", n.moversPiece(e.Causes[0].Piece)}
	case chess.WrongShape:
		return key, []any{"Rule", n.lang.T("illegal.shape." + shapeOf(e))}
	case chess.PromotionMissing:
		return key, []any{"Promoted", n.longMove(chess.Pawn, e.From, e.To, chess.Queen)}
	}
	return key + specialCase(e), nil
}

// specialCase returns the suffix of a message that teaches more than the general one, if there is one.
func specialCase(e *chess.MoveError) string {
	isPawn, alone := e.Piece.Role() == chess.Pawn, len(e.Causes) == 1
	switch {
	case e.Reason == chess.Blocked && isPawn && alone && e.Causes[0].Square == e.To:
		return ".pawn"
	case e.Reason == chess.KingIntoCheck && alone && e.Causes[0].Piece.Role() == chess.King:
		return ".kings"
	case e.Reason == chess.StillInCheck && alone && chess.Between(e.Causes[0].Square, e.Attacked) == 0:
		return ".no-block"
	case e.Reason == chess.Pinned && e.Earlier != nil:
		return ".en-passant"
	case e.Reason == chess.PromotionInvalid && (!isPawn || 0 < e.To.Rank() && e.To.Rank() < 7):
		return ".none"
	}
	return ""
}

func (n Narrator) unreadableVariant(e *chess.MoveError) string {
	switch {
	case e.Text == "":
		return ".empty"
	case n.impersonal:
		return ".recorded"
	}
	return ""
}

func noPieceVariant(e *chess.MoveError) string {
	switch {
	case e.Piece == chess.NoPiece:
		return ".square"
	case e.From == chess.NoSquare:
		return ".kind"
	}
	return ".other"
}

func castlingLossVariant(e *chess.MoveError) string {
	switch move := e.Earlier.Move; {
	case e.Earlier.Color != moverOf(e):
		return ".captured"
	case move.IsCastling():
		return ".castled"
	case move.Role() == chess.King:
		return ".king"
	}
	return ".rook"
}

func shapeOf(e *chess.MoveError) string {
	advance := e.To.Rank() - e.From.Rank()
	if e.Piece.Color() == chess.Black {
		advance = -advance
	}
	if e.Piece.Role() == chess.Pawn && advance < 0 {
		return "pawn-backwards"
	}
	if e.Piece.Role() == chess.Pawn && advance == 0 {
		return "pawn-sideways"
	}
	// A beginner who castles long takes the king to the square beside the rook.
	if e.Piece.Role() == chess.King && (e.From == chess.E1 && e.To == chess.B1 || e.From == chess.E8 && e.To == chess.B8) {
		return "king-too-far"
	}
	return e.Piece.Role().String()
}

// longMove writes a move with both its squares, which needs no position: "Nb1-d2".
func (n Narrator) longMove(role chess.Role, from, to chess.Square, promotion chess.Role) string {
	text := n.notation.Letter(role) + from.String() + "-" + to.String()
	if promotion != chess.NoRole {
		text += "=" + n.notation.Letter(promotion)
	}
	return text
}

func (n Narrator) candidateList(moves []chess.Move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = n.longMove(m.Role(), m.From(), m.To(), m.Promotion())
	}
	return n.lang.Choice(texts)
}

var lessonsByReason = map[string][]chess.Reason{
	"mate":       {chess.GameOver},
	"notation":   {chess.Unreadable, chess.Ambiguous, chess.NoSuchPiece},
	"turns":      {chess.NotYourPiece, chess.OwnPieceOnTarget},
	"castling":   {chess.CastleNoRight, chess.CastleBlocked, chess.CastleOutOfCheck, chess.CastleThroughCheck, chess.CastleIntoCheck},
	"en-passant": {chess.EnPassantExpired},
	"check":      {chess.KingIntoCheck, chess.StillInCheck, chess.Pinned},
	"promotion":  {chess.PromotionMissing, chess.PromotionInvalid},
}

func illegalLesson(e *chess.MoveError) string {
	for lesson, reasons := range lessonsByReason {
		if slices.Contains(reasons, e.Reason) {
			return lesson
		}
	}
	if e.Piece.Role() == chess.Pawn {
		return "pawn"
	}
	return "pieces"
}

func illegalArrows(e *chess.MoveError) []Arrow {
	var arrows []Arrow
	if e.From != chess.NoSquare && e.To != chess.NoSquare && e.From != e.To {
		arrows = append(arrows, Arrow{e.From, e.To, TryArrow})
	}
	for _, m := range e.Candidates {
		arrows = append(arrows, Arrow{m.From(), m.To(), MoveArrow})
	}
	if e.Attacked != chess.NoSquare {
		for _, cause := range e.Causes {
			arrows = append(arrows, Arrow{cause.Square, e.Attacked, ThreatArrow})
		}
	}
	return arrows
}
