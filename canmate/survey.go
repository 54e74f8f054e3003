package canmate

import "github.com/autrait/autrait/chess"

// This file proves that there is no mate by an exhaustive search of abstract
// positions (outline.go), in which roaming pieces are known only by their region
// (cloud.go). Their moves are in successors.go.

// The limits of a survey, which bound its memory whatever the budget. They fall
// short of a power of two by more than one outline's successors, at which the
// tables would double.
const (
	maxOutlines = 260_000
	maxSkies    = 30_000
)

// A room is the number of squares that a piece must have to become a cloud.
type room struct{ winner, loser int }

// rooms goes from the coarsest survey, which is the smallest, to finer ones. In
// the last, the winner's pieces are all known.
var rooms = []room{{2, 2}, {10, 10}, {65, 2}}

// A survey proves that there is no mate by listing outlines, where positions
// would be too many. It keeps what a reach forgets: whose turn it is, where the
// kings stand, and so checks, stalemates and spare moves.
//
// Each legal move of a position that fits an outline leads to a position that
// fits one of the outline's successors. If no successor may be a mate, none is.
type survey struct {
	side     chess.Color
	room     room
	outlines table[outline, *outline]
	skies    table[sky, *sky]
	weaver   weaver

	// The outline whose moves are being tried, its clouds, their cover and its walls.
	from  *outline
	sky   *sky
	cover squares
	walls squares
	// evading is set if the side to move may be in check from a known piece.
	evading bool
	// doubt is set once a successor may be a mate.
	doubt bool
}

// run returns No, or Unknown with doubt set if more nodes would not help.
// Outlines have no castling, so a position with such a right is in doubt at once.
func (s *survey) run(root *chess.Position, side chess.Color, room room, nodes int) Answer {
	s.side, s.room, s.doubt = side, room, root.CastlingRooks() != 0
	s.outlines.reset()
	s.skies.reset()
	s.start(root)
	limit, next := int32(min(nodes, maxOutlines)), int32(0)
	for ; next < s.outlines.size && s.outlines.size < limit && s.skies.size < maxSkies && !s.doubt; next++ {
		s.expand(s.outlines.at(next))
	}
	answer := Answer{Nodes: min(int(s.outlines.size), nodes)}
	if next == s.outlines.size && !s.doubt {
		answer.Verdict = No
	}
	return answer
}

// start lists the outline of root.
func (s *survey) start(root *chess.Position) {
	o, clouds := outlineOf(root), sky{}
	if !root.InCheck() {
		s.blur(&o, &clouds, o.men())
	}
	s.list(&o, &clouds)
}

// blur turns into clouds those pieces among some that have room to roam. It
// leaves a piece known if all its steps give check: the reply to a known check
// is forced, and that to a cloud's is not.
func (s *survey) blur(o *outline, clouds *sky, among squares) {
	for role := chess.Knight; role < chess.King; role++ {
		for at := range (among & o.all(role)).All() {
			c := o.colorAt(at)
			piece, occupied := chess.NewPiece(c, role), o.occupied()
			harmless := step(role, at.Set()) &^ occupied &^ piece.Attacks(o.king(c.Other()), occupied)
			uncovers := o.checkers(c.Other(), occupied&^at.Set()) != 0
			if harmless != 0 && !uncovers && s.roams(o, piece, at.Set()) && clouds.add(piece, at.Set()) {
				o.clear(at.Set())
				clouds.spread(o.walls())
			}
		}
	}
}

func (s *survey) roams(o *outline, piece chess.Piece, at squares) bool {
	room := flood(piece.Role(), at, ^o.all(chess.Pawn)).Count()
	if piece.Color() == s.side {
		return room >= s.room.winner
	}
	return room >= s.room.loser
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
	o.inCheck = o.checkers(o.turn, o.occupied()|s.cover&^vacated) != 0
	if clouds == s.sky && o.walls() == s.walls && !s.evading {
		s.doubt = mover == s.side && s.mayMate(&o, clouds, vacated, to)
		s.list(&o, nil)
		return
	}
	next := *clouds
	next.spread(o.walls())
	s.doubt = mover == s.side && s.mayMate(&o, &next, vacated, to)
	if o.checkers(o.turn, o.occupied()) == 0 {
		if s.evading {
			to = o.men() // the piece that gave check has been known long enough
		}
		s.blur(&o, &next, to)
	}
	s.list(&o, &next)
}

// list adds an outline, under new clouds unless they are nil. One that leaves
// the side a bare king has no future worth listing.
func (s *survey) list(o *outline, clouds *sky) {
	if clouds != nil {
		if o.of(s.side).Count() == 1 && !clouds.has(s.side) {
			return
		}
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
