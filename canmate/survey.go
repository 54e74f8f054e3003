package canmate

import "github.com/autrait/autrait/chess"

// maxOutlines bounds the memory of a survey.
const maxOutlines = 1 << 18

// A survey proves that there is no mate by listing outlines, where positions
// would be too many. It keeps what a reach forgets: whose turn it is, where the
// kings stand, and so checks, stalemates and spare moves.
//
// Each legal move of a position that fits an outline leads to a position that
// fits one of the outline's successors. If no successor may be a mate, none is.
type survey struct {
	side chess.Color
	// room is the number of squares that a piece must have to become a cloud.
	room     [2]int
	outlines table[outline, *outline]
	skies    table[sky, *sky]
	weaver   weaver

	// The outline whose moves are being tried, its clouds and their cover.
	from  *outline
	sky   *sky
	cover squares
	// evading is set if the side to move may be in check from a known piece.
	evading bool
	// doubt is set once a successor may be a mate.
	doubt bool
}

// run returns No, or Unknown with doubt set if more nodes would not help.
func (s *survey) run(root *chess.Position, side chess.Color, room [2]int, nodes int) Answer {
	s.side, s.room, s.doubt = side, room, root.CastlingRooks() != 0
	s.outlines.reset()
	s.skies.reset()
	s.start(root)
	next, limit := int32(0), int32(min(nodes, maxOutlines))
	for ; next < s.outlines.size && !s.doubt; next++ {
		if s.outlines.size >= limit || s.skies.size >= maxOutlines/4 {
			return Answer{Nodes: min(int(s.outlines.size), nodes)}
		}
		s.expand(s.outlines.at(next))
	}
	if s.doubt {
		if Debug != nil {
			Debug(s)
		}
		return Answer{Nodes: min(int(s.outlines.size), nodes)}
	}
	return Answer{Verdict: No, Nodes: int(s.outlines.size)}
}

// start lists the outline of root.
func (s *survey) start(root *chess.Position) {
	o, clouds := outlineOf(root), sky{}
	if !root.InCheck() {
		s.blur(&o, &clouds, o.walls())
	}
	s.list(&o, &clouds)
}

// blur turns into clouds those pieces among some that have room to roam. It
// leaves a piece known if all its steps give check: the reply to a known check
// is forced, and that to a cloud's is not.
func (s *survey) blur(o *outline, clouds *sky, among squares) {
	for role := chess.Knight; role < chess.King; role++ {
		for at := range (among & o.all(role)).All() {
			c := chess.Black
			if o.white.Has(at) {
				c = chess.White
			}
			piece, occupied := chess.NewPiece(c, role), o.occupied()
			harmless := step(role, at.Set()) &^ occupied &^ piece.Attacks(o.king(c.Other()), occupied)
			if harmless != 0 && o.checkers(c.Other(), occupied&^at.Set()) == 0 && s.roams(o, piece, at.Set()) && clouds.add(piece, at.Set()) {
				o.clear(at.Set())
				clouds.spread(o.walls())
			}
		}
	}
}

func (s *survey) roams(o *outline, piece chess.Piece, at squares) bool {
	return flood(piece.Role(), at, ^o.all(chess.Pawn)).Count() >= s.room[piece.Color()^s.side]
}

func (s *survey) expand(o *outline) {
	if o.of(s.side).Count() == 1 && !s.hasCloud(s.skies.at(o.sky), s.side) {
		return
	}
	s.from, s.sky = o, s.skies.at(o.sky)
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

func (s *survey) hasCloud(clouds *sky, c chess.Color) bool {
	for _, cloud := range clouds.clouds() {
		if cloud.piece.Color() == c {
			return true
		}
	}
	return false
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

// moveClouds tries the captures of known pieces by clouds, then one move that
// stands for all those that leave the outline as it is.
func (s *survey) moveClouds() {
	o, mobile := s.from, false
	for i, c := range s.sky.clouds() {
		if c.piece.Color() != o.turn {
			continue
		}
		reached := step(c.piece.Role(), c.region&^o.occupied())
		mobile = mobile || reached&^o.occupied() != 0
		for to := range (reached & o.walls() &^ o.of(o.turn)).All() {
			clouds := *s.sky
			clouds.remove(i)
			s.move(c.piece, 0, to.Set(), &clouds, chess.NoSquare)
		}
	}
	if mobile {
		s.move(chess.NoPiece, 0, 0, s.sky, chess.NoSquare)
	}
}

// move lists the outline in which vacated is empty and piece stands on to,
// unless the mover is then certainly in check. A cloud vacates no known square.
func (s *survey) move(piece chess.Piece, vacated, to squares, clouds *sky, crossed chess.Square) {
	o, mover := *s.from, s.from.turn
	o.turn, o.enPassant = mover.Other(), crossed
	o.clear(vacated)
	if piece != chess.NoPiece {
		o.put(piece, to)
	}
	if s.doubt || o.checkers(mover, o.occupied()|s.cover) != 0 {
		return
	}
	if clouds == s.sky && o.walls() == s.from.walls() && !s.evading {
		s.doubt = mover == s.side && s.mayMate(&o, clouds, vacated, to)
		s.list(&o, nil)
		return
	}
	next := *clouds
	next.spread(o.walls())
	s.doubt = mover == s.side && s.mayMate(&o, &next, vacated, to)
	if o.checkers(o.turn, o.occupied()) == 0 {
		if s.evading {
			to = o.walls()
		}
		s.blur(&o, &next, to)
	}
	s.list(&o, &next)
}

// list adds an outline, under new clouds unless they are nil.
func (s *survey) list(o *outline, clouds *sky) {
	if clouds != nil {
		*s.skies.draft() = *clouds
		o.sky, _ = s.skies.keep()
	}
	*s.outlines.draft() = *o
	s.outlines.keep()
}

// mayMate reports whether the move that led to o may have been a mate.
func (s *survey) mayMate(o *outline, clouds *sky, vacated, to squares) bool {
	king, occupied := o.king(o.turn), o.occupied()
	// A check comes from the piece that moved, or from behind a square it left.
	origins := chess.AllSquares
	if vacated != 0 {
		queen := chess.NewPiece(s.side, chess.Queen)
		origins = queen.Attacks(king, occupied) &^ queen.Attacks(king, occupied|vacated)
	}
	checkers := o.checkers(o.turn, occupied) & (origins | to)
	if checkers == 0 && origins&clouds.cover() == 0 || checkers != 0 && o.surelyTakes(checkers.First(), clouds) {
		return false
	}
	w := &s.weaver
	w.begin(s.side, occupied&^king.Set())
	for _, c := range clouds.clouds() {
		// The losing king's square stays in, for attacks that pass through it.
		u := unit{anywhere: c.region &^ w.walls}
		u.as[c.piece.Role()] = u.anywhere
		for range c.count {
			w.enlist(c.piece.Color(), u)
		}
	}
	flights := chess.KingAttacks(king) &^ o.of(o.turn) &^ o.attacks(s.side, w.walls)
	if checkers != 0 {
		return w.enclose(king, flights)
	}
	return w.weave(king, flights, origins)
}

var Debug func(*survey)
