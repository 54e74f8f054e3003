package chess

import "strings"

// ParseMove reads a move as a person types it, with the piece letters of n. It
// takes all that [Position.ParseSAN] does, and letters of the wrong case where
// that leaves one meaning: "bb5", "NF3", "E2E4". The exact spelling comes first:
// if a pawn on b2 attacks a piece on c3, "bxc3" and "bc3" are its move, legal or
// not, and never a bishop's.
//
// The error is a [*MoveError]. For a text that fits no legal move, it explains
// the move that comes nearest: "Ne4" with a pinned knight names the pin.
func (p Position) ParseMove(text string, n Notation) (Move, error) {
	body := trimAnnotations(text)
	if kingside, ok := scanCastling(body); ok {
		return p.resolveCastling(kingside, text)
	}
	readings, count := scanTyped(body, n)
	switch count {
	case 0:
		return Move{}, p.refuseUnreadable().of(text)
	case 1:
		return p.resolve(readings[0], text)
	}
	return p.resolveEither(readings[0], readings[1], text)
}

// ParseSAN reads a move as files and scoresheets record it, with the piece
// letters of n. Beside Standard Algebraic Notation it takes figurines, "0-0",
// "ed5", "exd6 e.p.", "d8Q", "Ng1-f3", UCI, and any trailing "+", "#", "!" and
// "?". Those signs and the "x" are not checked against the position. A leading
// lower-case a to h is always a file. The error is a [*MoveError].
func (p Position) ParseSAN(text string, n Notation) (Move, error) {
	if m, ok := p.plainMove(text, n); ok {
		return m, nil
	}
	body := trimAnnotations(text)
	if pat, ok := scanRecorded(body, n); ok {
		return p.resolve(pat, text)
	}
	if kingside, ok := scanCastling(body); ok {
		return p.resolveCastling(kingside, text)
	}
	return Move{}, p.refuseUnreadable().of(text)
}

// Advance reads a move as [Position.ParseSAN] does, and replaces *p with the
// position after it. After an error, *p is as it was. It spares the copies of
// ParseSAN and [Position.PlayUnchecked], a tenth of the time of reading a database.
func (p *Position) Advance(text string, n Notation) (m Move, err error) {
	m, ok := p.plainMove(text, n)
	if !ok {
		if m, err = p.ParseSAN(text, n); err != nil {
			return Move{}, err
		}
	}
	p.play(m)
	return m, nil
}

// ParseUCI reads a move in UCI notation and nothing else, such as "e2e4" or
// "e7e8q". It takes both ways of writing castling. The error is a [*MoveError].
func (p Position) ParseUCI(text string) (Move, error) {
	pat, ok := scanSquares(text, NoRole, English, false)
	if !ok || pat.role != NoRole || len(text) > len("e7e8q") || text[2:4] != pat.to.String() {
		return Move{}, p.refuseUnreadable().of(text)
	}
	return p.resolve(pat, text)
}

// of records the text that was refused. It copies it, so that the caller's
// string need not escape to the heap.
func (e *MoveError) of(text string) *MoveError {
	e.Text = strings.Clone(text)
	return e
}

func (p *Position) resolveCastling(kingside bool, text string) (Move, error) {
	if m, ok := p.findCastling(kingside); ok {
		return m, nil
	}
	return Move{}, p.whyNotCastle(kingside).of(text)
}

func (p *Position) resolve(pat pattern, text string) (Move, error) {
	if m, ok := p.match(pat); ok {
		return m, nil
	}
	return Move{}, p.whyNoMatch(pat).of(text)
}

// resolveEither settles a text with two readings, of which exact respects its case.
func (p *Position) resolveEither(exact, loose pattern, text string) (Move, error) {
	if m, ok := p.match(exact); ok {
		return m, nil
	}
	err := p.whyNoMatch(exact)
	if exact.plainlyMeant(err.Reason) {
		return Move{}, err.of(text)
	}
	if m, ok := p.match(loose); ok {
		return m, nil
	}
	if looseErr := p.whyNoMatch(loose); looseErr.nearerThan(err) {
		err = looseErr
	}
	return Move{}, err.of(text)
}

// plainlyMeant reports whether a reading that is refused for that reason fits the
// board too well to be a slip of case. The French "dxe4" with a pinned pawn on d3
// must name the pin, and not give the capture to the queen.
func (pat pattern) plainlyMeant(reason Reason) bool {
	switch reason {
	case Pinned, StillInCheck, PromotionMissing, Ambiguous:
		return true
	}
	return reason == PawnNeedsCapture && pat.capture
}

// match returns the legal move that pat fits, if there is exactly one.
func (p *Position) match(pat pattern) (Move, bool) {
	if !pat.origins.several() {
		from := pat.origins.First()
		if pat.role != NoRole && pat.role != p.roleAt(from) {
			return Move{}, false
		}
		return p.find(from, pat.to, pat.promotion)
	}
	origins := p.possibleOrigins(pat)
	if origins.several() {
		origins = p.legalOrigins(pat)
	}
	if origins == 0 || origins.several() {
		return Move{}, false
	}
	return p.findOrdinary(pat.role, origins.First(), pat.to, pat.promotion)
}

// possibleOrigins looks backwards from the destination, which spares listing every move.
func (p *Position) possibleOrigins(pat pattern) SquareSet {
	if pat.role != Pawn {
		return p.piecesReaching(pat.role, pat.origins, pat.to)
	}
	behind := pat.to - p.turn.forward()
	return pat.origins & p.us & p.all(Pawn) & (PawnAttacks(p.turn.Other(), pat.to) | behind.Set() | (behind - p.turn.forward()).Set())
}

// piecesReaching returns the mover's pieces of a role, not pawns, that attack to from among origins.
func (p *Position) piecesReaching(role Role, origins SquareSet, to Square) SquareSet {
	return seeing(origins&p.us&p.all(role)&openAttacks[role&7][to&63], to, p.occupied())
}

func (p *Position) legalOrigins(pat pattern) SquareSet {
	origins := p.possibleOrigins(pat)
	for from := range origins.All() {
		if _, ok := p.findOrdinary(pat.role, from, pat.to, pat.promotion); !ok {
			origins &^= from.Set()
		}
	}
	return origins
}

// whyNoMatch explains a pattern that match rejects.
func (p *Position) whyNoMatch(pat pattern) *MoveError {
	wanted := NewPiece(p.turn, pat.role)
	if !pat.origins.several() {
		from := pat.origins.First()
		if pat.role == NoRole || p.pieceAt(from) == wanted || p.them.Has(from) {
			return p.whyNot(from, pat.to, pat.promotion)
		}
		return attempt{p, wanted, from, pat.to}.refuse(NoSuchPiece, "3.10.2", 0)
	}

	var fitting []Move
	var nearest *MoveError
	for from := range (pat.origins & p.us & p.all(pat.role)).All() {
		if m, ok := p.findOrdinary(pat.role, from, pat.to, pat.promotion); ok {
			fitting = append(fitting, m)
		} else if err := (attempt{p, wanted, from, pat.to}).whyNotOrdinary(pat.promotion); nearest == nil || err.nearerThan(nearest) {
			nearest = err
		}
	}
	switch {
	case fitting != nil:
		return p.refuseAmbiguous(fitting...)
	case nearest != nil:
		return nearest
	}
	return attempt{p, wanted, NoSquare, pat.to}.refuse(NoSuchPiece, "3.10.2", 0)
}

func (p *Position) refuseAmbiguous(candidates ...Move) *MoveError {
	var origins SquareSet
	for _, m := range candidates {
		origins |= m.From().Set()
	}
	err := attempt{p, NoPiece, NoSquare, candidates[0].To()}.refuse(Ambiguous, "C.10", origins)
	err.Candidates = candidates
	return err
}
