package canmate

import "github.com/autrait/autrait/chess"

// This file generates the moves of an outline.

// expand tries every move that a position fitting o may have. Only known pieces
// stand in the way, so this is more than the legal moves of any one of them.
func (s *survey) expand(o *outline) {
	s.from, s.walls, s.sky = o, o.walls(), s.skies.at(o.sky)
	s.cover, s.evading = s.sky.cover(), o.checkers(o.turn, o.occupied()) != 0
	ours, occupied := o.of(o.turn), o.occupied()
	for role := chess.Knight; role <= chess.King; role++ {
		piece := chess.NewPiece(o.turn, role)
		for from := range (ours & o.all(role)).All() {
			for to := range (piece.Attacks(from, occupied) &^ ours &^ o.all(chess.King)).All() {
				s.move(piece, from.Set(), to.Set(), s.sky, chess.NoSquare)
			}
		}
	}
	for from := range (ours & o.all(chess.Pawn)).All() {
		s.movePawn(from.Set())
	}
	s.moveClouds()
}

func (s *survey) movePawn(from squares) {
	o, c := s.from, s.from.turn
	pawn, empty := chess.NewPiece(c, chess.Pawn), ^o.occupied()
	if single := forward(c, from) & empty; single != 0 {
		s.advance(from, single, s.sky)
		if double := forward(c, single) & empty; double != 0 && forward(c.Other(), from)&backRanks != 0 {
			crossed := chess.NoSquare
			if sideways(double)&o.all(chess.Pawn)&o.of(c.Other()) != 0 {
				crossed = single.First()
			}
			s.move(pawn, from, double, s.sky, crossed)
		}
	}
	for to := range (pawnCaptures(c, from) &^ o.of(c) &^ o.all(chess.King)).All() {
		if !empty.Has(to) {
			s.advance(from, to.Set(), s.sky)
			continue
		}
		if to == o.enPassant {
			s.move(pawn, from|forward(c.Other(), to.Set()), to.Set(), s.sky, chess.NoSquare)
		}
		for i, prey := range s.sky.clouds() {
			if prey.piece.Color() != c && prey.region.Has(to) {
				clouds := *s.sky
				clouds.remove(i)
				s.advance(from, to.Set(), &clouds)
			}
		}
	}
}

// advance moves a pawn by one rank, with each promotion if that is the last.
func (s *survey) advance(from, to squares, clouds *sky) {
	first, last := chess.Pawn, chess.Pawn
	if to&backRanks != 0 {
		first, last = chess.Knight, chess.Queen
	}
	for role := first; role <= last; role++ {
		s.move(chess.NewPiece(s.from.turn, role), from, to, clouds, chess.NoSquare)
	}
}

// moveClouds tries the captures of known pieces by clouds, and the ways they
// may block a check. One more move stands for all that leave the outline as it is.
func (s *survey) moveClouds() {
	o, mobile := s.from, false
	targets := o.men() &^ o.of(o.turn)
	if o.inCheck {
		for checker := range o.checkers(o.turn, o.occupied()).All() {
			targets |= chess.Between(checker, o.king(o.turn))
		}
	}
	for i, c := range s.sky.clouds() {
		if c.piece.Color() != o.turn {
			continue
		}
		reached := step(c.piece.Role(), c.region&^o.occupied())
		mobile = mobile || reached&^o.occupied() != 0
		for to := range (reached & targets).All() {
			clouds := *s.sky
			clouds.remove(i)
			s.move(c.piece, 0, to.Set(), &clouds, chess.NoSquare)
		}
	}
	if mobile && !o.inCheck {
		s.move(chess.NoPiece, 0, 0, s.sky, chess.NoSquare)
	}
}
