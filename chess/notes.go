package chess

// A NoteCode says what is odd in a [Setup] that can be played from all the
// same. Its text never changes.
type NoteCode string

// The notes.
const (
	CastlingDropped  NoteCode = "castling-dropped"   // the king or that rook is not at home
	EnPassantDropped NoteCode = "en-passant-dropped" // no pawn can just have passed that square
	WrongSetup       NoteCode = "wrong-setup"        // a full army at home, but not in the starting array (Article 7.2.1)
	SurplusMaterial  NoteCode = "surplus-material"   // more pieces than promotions can account for
	ImpossibleCheck  NoteCode = "impossible-check"   // no single move can have given this check
)

// A Note is a remark on a [Setup].
type Note struct {
	Code    NoteCode
	Squares SquareSet // the rooks, the square, or the pieces concerned
}

// Notes returns what [Setup.Position] drops from s, and what else suggests a
// mistake in setting up the board.
func (s Setup) Notes() []Note {
	p := s.unchecked()
	var notes []Note
	note := func(code NoteCode, squares SquareSet) {
		if squares != 0 {
			notes = append(notes, Note{code, squares})
		}
	}
	note(WrongSetup, p.misplaced(White)|p.misplaced(Black))
	note(CastlingDropped, s.CastlingRooks&^p.possibleCastling(s.CastlingRooks))
	if s.EnPassant != 0 && !p.couldHavePassed(s.EnPassant) {
		note(EnPassantDropped, s.EnPassant.Set())
	}
	note(SurplusMaterial, p.surplus(White)|p.surplus(Black))
	note(ImpossibleCheck, p.impossibleCheckers())
	return notes
}

// armySize is indexed by Role.
var armySize = [...]int{Pawn: 8, Knight: 2, Bishop: 2, Rook: 2, Queen: 1, King: 1}

// fullArmyAtHome reports whether c has its sixteen pieces, all on its first two ranks.
func (p *Position) fullArmyAtHome(c Color) bool {
	for role := Pawn; role <= King; role++ {
		if p.Pieces(c, role).Count() != armySize[role] {
			return false
		}
	}
	home := RankSet(c.homeRank())
	return p.ByColor(c) == home|home.shifted(c.forward())
}

// misplaced returns the pieces of a full army at home that break the starting array.
func (p *Position) misplaced(c Color) (wrong SquareSet) {
	if !p.fullArmyAtHome(c) {
		return 0
	}
	if p.variant == Chess960 {
		wrong = p.misplaced960(c)
	} else {
		start := Start()
		for role := Pawn; role <= King; role++ {
			wrong |= p.Pieces(c, role) &^ start.ByRole(role)
		}
	}
	// Knights and rooks can change places by legal moves.
	if p.moveNo > 1 && wrong&^(p.all(Knight)|p.all(Rook)) == 0 {
		return 0
	}
	return wrong
}

// misplaced960 applies Guideline II.2.
func (p *Position) misplaced960(c Color) (wrong SquareSet) {
	bishops, rooks, king := p.Pieces(c, Bishop), p.Pieces(c, Rook), p.Pieces(c, King)
	if (bishops & LightSquares).Count() != 1 {
		wrong |= bishops
	}
	if Between(rooks.First(), rooks.last())&king == 0 {
		wrong |= rooks | king
	}
	if c == Black && p.fullArmyAtHome(White) {
		const mirror = 56
		for s := range p.ByColor(Black).All() {
			if p.roleAt(s) != p.roleAt(s^mirror) {
				wrong |= s.Set()
			}
		}
	}
	return wrong
}

// surplus returns the kinds of piece of which c has too many, given that each
// one beyond the first army costs a pawn.
func (p *Position) surplus(c Color) (squares SquareSet) {
	pawns := p.Pieces(c, Pawn)
	promoted := 0
	count := func(pieces SquareSet, original int) {
		if extra := pieces.Count() - original; extra > 0 {
			promoted, squares = promoted+extra, squares|pieces
		}
	}
	for _, role := range [...]Role{Knight, Rook, Queen} {
		count(p.Pieces(c, role), armySize[role])
	}
	count(p.Pieces(c, Bishop)&LightSquares, 1)
	count(p.Pieces(c, Bishop)&DarkSquares, 1)
	switch {
	case pawns.Count() > armySize[Pawn]:
		return squares | pawns
	case pawns.Count()+promoted > armySize[Pawn]:
		return squares
	}
	return 0
}

// impossibleCheckers returns the pieces that give check, if there are more than
// two, or two of which neither can have been uncovered.
func (p *Position) impossibleCheckers() SquareSet {
	if (p.all(King) & p.us).Count() != 1 {
		return 0
	}
	checkers := p.checkers()
	if checkers.Count() > 2 || (checkers & (p.all(Pawn) | p.all(Knight))).several() {
		return checkers
	}
	return 0
}
