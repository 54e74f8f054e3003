package chess

// movementArticles is indexed by Role.
var movementArticles = [8]string{Pawn: "3.7", Knight: "3.6", Bishop: "3.2", Rook: "3.3", Queen: "3.4", King: "3.8.1"}

// An attempt is a move that may be illegal. Its methods say why.
type attempt struct {
	p        *Position
	piece    Piece
	from, to Square
}

func (s attempt) refuse(reason Reason, article string, causes SquareSet) *MoveError {
	err := &MoveError{Reason: reason, Article: article, Piece: s.piece, From: s.from, To: s.to, Attacked: NoSquare}
	switch {
	case s.p.countMoves() != 0:
		err.Causes = s.p.placed(causes)
	case s.p.checkers() != 0:
		err.Reason, err.Article, err.Causes = GameOver, "5.1.1", s.p.placed(s.p.checkers())
	default:
		err.Reason, err.Article = GameOver, "5.2.1"
	}
	return err
}

func (s attempt) refuseAttacked(reason Reason, article string, attacked Square, attackers SquareSet) *MoveError {
	err := s.refuse(reason, article, attackers)
	if err.Reason == reason {
		err.Attacked = attacked
	}
	return err
}

func (p *Position) refuseUnreadable() *MoveError {
	return attempt{p, NoPiece, NoSquare, NoSquare}.refuse(Unreadable, "C.8", 0)
}

// refuseForeign explains a Move that is not one of p's.
func (p *Position) refuseForeign(m Move) *MoveError {
	if m.IsZero() {
		return p.refuseUnreadable()
	}
	if err := p.whyNot(m.From(), m.aim(), m.Promotion()); err != nil {
		return err
	}
	// The squares make a legal move here, but of another kind.
	return attempt{p, NewPiece(p.turn, m.Role()), m.From(), m.To()}.refuse(NoSuchPiece, "3.10.2", 0)
}

// whyNot explains a move that find rejects. It returns nil for one that it accepts.
func (p *Position) whyNot(from, to Square, promotion Role) *MoveError {
	if from >= NoSquare || to >= NoSquare {
		return p.refuseUnreadable()
	}
	s := attempt{p, p.pieceAt(from), from, to}
	switch {
	case s.piece == NoPiece:
		return s.refuse(NoSuchPiece, "3.10.2", 0)
	case s.piece.Color() != p.turn:
		return s.refuse(NotYourPiece, "1.2", from.Set())
	case !p.meansCastling(from, to):
		return s.whyNotOrdinary(promotion)
	}
	if err := p.whyNotCastle(to > from); err != nil {
		return err
	}
	return s.whyNotPromote(promotion)
}

func (p *Position) whyNotCastle(kingside bool) *MoveError {
	king, rook := p.ourKing(), p.castlingRook(kingside)
	s := attempt{p, p.pieceAt(king), king, NewSquare(C1.File(), p.turn.homeRank())}
	if kingside {
		s.to = NewSquare(G1.File(), p.turn.homeRank())
	}
	if rook == NoSquare {
		return s.refuse(CastleNoRight, "3.8.2.1", 0)
	}
	if blockers := pathsOfCastling(king, rook).empty & p.occupied(); blockers != 0 {
		return s.refuse(CastleBlocked, "3.8.2.2", blockers)
	}
	if checkers := p.checkers(); checkers != 0 {
		return s.refuseAttacked(CastleOutOfCheck, "3.8.2.2", king, checkers)
	}
	for crossed := range Between(king, s.to).All() {
		if attackers := p.attackers(crossed, p.turn.Other(), p.occupied()); attackers != 0 {
			return s.refuseAttacked(CastleThroughCheck, "3.8.2.2", crossed, attackers)
		}
	}
	_, rookTo := castlingTargets(king, rook)
	after := p.occupied()&^SetOf(king, rook) | rookTo.Set()
	if attackers := p.attackers(s.to, p.turn.Other(), after); attackers != 0 {
		return s.refuseAttacked(CastleIntoCheck, "3.8.2.2", s.to, attackers)
	}
	return nil
}

// whyNotOrdinary explains any move but castling, by a piece of the side to move.
func (s attempt) whyNotOrdinary(promotion Role) *MoveError {
	victim := s.to
	if s.p.isEnPassant(s.piece.Role(), s.from, s.to) {
		victim -= s.p.turn.forward()
	} else if !s.p.reach(s.piece.Role(), s.from).Has(s.to) {
		return s.whyOutOfReach()
	}
	if err := s.whyUnsafe(victim); err != nil {
		return err
	}
	return s.whyNotPromote(promotion)
}

func (s attempt) whyOutOfReach() *MoveError {
	role, forward := s.piece.Role(), s.p.turn.forward()
	obstacles := Between(s.from, s.to) & s.p.occupied()
	onItsLines := s.piece.Attacks(s.from, 0).Has(s.to)
	switch {
	case s.p.us.Has(s.to):
		return s.refuse(OwnPieceOnTarget, "3.1", s.to.Set())
	case onItsLines && role == Pawn:
		return s.refuse(PawnNeedsCapture, "3.7.3", 0)
	case onItsLines:
		return s.refuse(Blocked, "3.5", obstacles)
	case role != Pawn || s.to != s.from+forward && s.to != s.from+2*forward:
		return s.refuse(WrongShape, movementArticles[role], 0)
	case s.to == s.from+forward:
		return s.refuse(Blocked, "3.7.1", s.to.Set())
	case (s.from - forward).Rank() != s.p.turn.homeRank():
		return s.refuse(PawnDoubleStep, "3.7.2", 0)
	}
	return s.refuse(Blocked, "3.7.2", obstacles|s.to.Set()&s.p.occupied())
}

// whyUnsafe returns nil if the mover's king is safe once the move has taken what is on victim.
func (s attempt) whyUnsafe(victim Square) *MoveError {
	attackers := s.p.kingAttackersAfter(s.from, s.to, victim)
	switch checkers := s.p.checkers(); {
	case attackers == 0:
		return nil
	case s.piece.Role() == King:
		return s.refuseAttacked(KingIntoCheck, "3.9.2", s.to, attackers)
	case attackers&checkers != 0:
		// Both pieces of a double check are the cause, even if the move stops one.
		return s.refuseAttacked(StillInCheck, "3.9.2", s.p.ourKing(), checkers)
	}
	return s.refuseAttacked(Pinned, "3.9.2", s.p.ourKing(), attackers)
}

func (s attempt) whyNotPromote(promotion Role) *MoveError {
	switch {
	case promotionFits(s.piece.Role(), s.to, promotion):
		return nil
	case promotion == NoRole:
		return s.refuse(PromotionMissing, "3.7.3.3", 0)
	}
	return s.refuse(PromotionInvalid, "3.7.3.3", 0)
}
