package canmate

import "github.com/autrait/autrait/chess"

// This file generates the moves of an outline.

// expand tries every move that a position fitting o may have. Only known pieces
// stand in the way, so this is more than the legal moves of any one of them.
func (s *outlineSearch) expand(o *outline) {
	s.from, s.walls, s.roamerSet = o, o.walls(), s.roamerSets.at(o.roamerSet)
	s.cover, s.evading = s.roamerSet.cover(), o.checkers(o.turn, o.occupied()) != 0
	ours, occupied := o.of(o.turn), o.occupied()
	for role := chess.Knight; role <= chess.King; role++ {
		piece := chess.NewPiece(o.turn, role)
		for from := range (ours & o.all(role)).All() {
			for to := range (piece.Attacks(from, occupied) &^ ours &^ o.all(chess.King)).All() {
				s.move(piece, from.Set(), to.Set(), s.roamerSet, chess.NoSquare)
			}
		}
	}
	for from := range (ours & o.all(chess.Pawn)).All() {
		s.movePawn(from.Set())
	}
	s.moveRoamers()
}

func (s *outlineSearch) movePawn(from squares) {
	o, c := s.from, s.from.turn
	pawn, empty := chess.NewPiece(c, chess.Pawn), ^o.occupied()
	if single := forward(c, from) & empty; single != 0 {
		s.advance(from, single, s.roamerSet)
		if double := forward(c, single) & empty; double != 0 && forward(c.Other(), from)&backRanks != 0 {
			crossed := chess.NoSquare
			if sideways(double)&o.all(chess.Pawn)&o.of(c.Other()) != 0 {
				crossed = single.First()
			}
			s.move(pawn, from, double, s.roamerSet, crossed)
		}
	}
	for to := range (pawnCaptures(c, from) &^ o.of(c) &^ o.all(chess.King)).All() {
		if !empty.Has(to) {
			s.advance(from, to.Set(), s.roamerSet)
			continue
		}
		if to == o.enPassant {
			s.move(pawn, from|forward(c.Other(), to.Set()), to.Set(), s.roamerSet, chess.NoSquare)
		}
		for i, prey := range s.roamerSet.roamers() {
			if prey.piece.Color() != c && prey.region.Has(to) {
				roamers := *s.roamerSet
				roamers.remove(i)
				s.advance(from, to.Set(), &roamers)
			}
		}
	}
}

// advance moves a pawn by one rank, with each promotion if that is the last.
func (s *outlineSearch) advance(from, to squares, roamers *roamerSet) {
	first, last := chess.Pawn, chess.Pawn
	if to&backRanks != 0 {
		first, last = chess.Knight, chess.Queen
	}
	for role := first; role <= last; role++ {
		s.move(chess.NewPiece(s.from.turn, role), from, to, roamers, chess.NoSquare)
	}
}

// moveRoamers tries the captures of known pieces by roamers, and the ways they
// may block a check. One more move stands for all that leave the outline as it is.
func (s *outlineSearch) moveRoamers() {
	o, mobile := s.from, false
	targets := o.men() &^ o.of(o.turn)
	if o.inCheck {
		for checker := range o.checkers(o.turn, o.occupied()).All() {
			targets |= chess.Between(checker, o.king(o.turn))
		}
	}
	for i, c := range s.roamerSet.roamers() {
		if c.piece.Color() != o.turn {
			continue
		}
		reached := step(c.piece.Role(), c.region&^o.occupied())
		mobile = mobile || reached&^o.occupied() != 0
		for to := range (reached & targets).All() {
			roamers := *s.roamerSet
			roamers.remove(i)
			s.move(c.piece, 0, to.Set(), &roamers, chess.NoSquare)
		}
	}
	if mobile && !o.inCheck {
		s.move(chess.NoPiece, 0, 0, s.roamerSet, chess.NoSquare)
	}
}
