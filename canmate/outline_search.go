package canmate

import "github.com/autrait/autrait/chess"

// This file proves that there is no mate by an exhaustive search of abstract
// positions (outline.go), in which roaming pieces are known only by their region
// (roamer.go). Their moves are in outline_moves.go.

// The limits of an outlineSearch, which bound its memory whatever the budget. They fall
// short of a power of two by more than one outline's successors, at which the
// hash sets would double.
const (
	maxOutlines   = 260_000
	maxRoamerSets = 30_000
)

// A threshold is the number of squares that a piece must have to become a roamer.
type threshold struct{ winner, loser int }

// thresholds goes from the coarsest search, which is the smallest, to finer ones. No
// piece has 65 squares, so in the last the winner's pieces are all known.
var thresholds = []threshold{{2, 2}, {10, 10}, {65, 2}}

// An outlineSearch proves that there is no mate by listing outlines, where positions
// would be too many. It keeps what a reach forgets: whose turn it is, where the
// kings stand, and so checks, stalemates and spare moves.
//
// Each legal move of a position that fits an outline leads to a position that
// fits one of the outline's successors. If no successor may be a mate, none is.
type outlineSearch struct {
	side       chess.Color
	threshold  threshold
	outlines   hashSet[outline, *outline]
	roamerSets hashSet[roamerSet, *roamerSet]
	netFinder  netFinder

	// The outline whose moves are being tried, its roamers, their cover and its walls.
	from      *outline
	roamerSet *roamerSet
	cover     squares
	walls     squares
	// evading is set if the side to move may be in check from a known piece.
	evading bool
	// mayBeMate is set once a successor may be a mate.
	mayBeMate bool
}

// run returns No, or Unknown with doubt set if more nodes would not help.
// Outlines have no castling, so a position with such a right is in doubt at once.
func (s *outlineSearch) run(root *chess.Position, side chess.Color, threshold threshold, nodes int) Answer {
	s.side, s.threshold, s.mayBeMate = side, threshold, root.CastlingRooks() != 0
	s.outlines.reset()
	s.roamerSets.reset()
	s.start(root)
	limit, next := int32(min(nodes, maxOutlines)), int32(0)
	for ; next < s.outlines.size && s.outlines.size < limit && s.roamerSets.size < maxRoamerSets && !s.mayBeMate; next++ {
		s.expand(s.outlines.at(next))
	}
	answer := Answer{Nodes: min(int(s.outlines.size), nodes)}
	if next == s.outlines.size && !s.mayBeMate {
		answer.Verdict = No
	}
	return answer
}

// start lists the outline of root.
func (s *outlineSearch) start(root *chess.Position) {
	o, roamers := outlineOf(root), roamerSet{}
	if !root.InCheck() {
		s.untrack(&o, &roamers, o.men())
	}
	s.list(&o, &roamers)
}

// untrack turns into roamers those pieces among some that have enough squares. It
// leaves a piece known if all its steps give check: the reply to a known check
// is forced, and that to a roamer's is not.
func (s *outlineSearch) untrack(o *outline, roamers *roamerSet, among squares) {
	for role := chess.Knight; role < chess.King; role++ {
		for at := range (among & o.all(role)).All() {
			c := o.colorAt(at)
			piece, occupied := chess.NewPiece(c, role), o.occupied()
			harmless := step(role, at.Set()) &^ occupied &^ piece.Attacks(o.king(c.Other()), occupied)
			uncovers := o.checkers(c.Other(), occupied&^at.Set()) != 0
			if harmless != 0 && !uncovers && s.roams(o, piece, at.Set()) && roamers.add(piece, at.Set()) {
				o.clear(at.Set())
				roamers.spread(o.walls())
			}
		}
	}
}

func (s *outlineSearch) roams(o *outline, piece chess.Piece, at squares) bool {
	size := flood(piece.Role(), at, ^o.all(chess.Pawn)).Count()
	if piece.Color() == s.side {
		return size >= s.threshold.winner
	}
	return size >= s.threshold.loser
}

// move lists the outline in which vacated is empty and piece stands on to,
// unless the mover is then certainly in check. A roamer vacates no known square.
func (s *outlineSearch) move(piece chess.Piece, vacated, to squares, roamers *roamerSet, crossed chess.Square) {
	o, mover := *s.from, s.from.turn
	o.turn, o.enPassant = mover.Other(), crossed
	o.clear(vacated)
	if piece != chess.NoPiece {
		o.put(piece, to)
	}
	if s.mayBeMate || o.checkers(mover, o.occupied()|s.cover) != 0 {
		return
	}
	o.inCheck = o.checkers(o.turn, o.occupied()|s.cover&^vacated) != 0
	if roamers == s.roamerSet && o.walls() == s.walls && !s.evading {
		s.mayBeMate = mover == s.side && s.mayMate(&o, roamers, vacated, to)
		s.list(&o, nil)
		return
	}
	next := *roamers
	next.spread(o.walls())
	s.mayBeMate = mover == s.side && s.mayMate(&o, &next, vacated, to)
	if o.checkers(o.turn, o.occupied()) == 0 {
		if s.evading {
			to = o.men() // the piece that gave check has been known long enough
		}
		s.untrack(&o, &next, to)
	}
	s.list(&o, &next)
}

// list adds an outline, under new roamers unless they are nil. One that leaves
// the side a bare king has no future worth listing.
func (s *outlineSearch) list(o *outline, roamers *roamerSet) {
	if roamers != nil {
		if o.of(s.side).Count() == 1 && !roamers.has(s.side) {
			return
		}
		*s.roamerSets.draft() = *roamers
		o.roamerSet, _ = s.roamerSets.keep()
	}
	*s.outlines.draft() = *o
	s.outlines.keep()
}

// mayMate reports whether the move that led to o may have been a mate.
func (s *outlineSearch) mayMate(o *outline, roamers *roamerSet, vacated, to squares) bool {
	king, occupied := o.king(o.turn), o.occupied()
	// A check comes from the piece that moved, or from behind a square it left.
	origins := chess.AllSquares
	if vacated != 0 {
		queen := chess.NewPiece(s.side, chess.Queen)
		origins = queen.Attacks(king, occupied) &^ queen.Attacks(king, occupied|vacated)
	}
	checkers := o.checkers(o.turn, occupied) & (origins | to)
	if checkers == 0 && origins&roamers.cover() == 0 || checkers != 0 && o.surelyTakes(checkers.First(), roamers) {
		return false
	}
	w := &s.netFinder
	w.begin(s.side, occupied&^king.Set())
	for _, c := range roamers.roamers() {
		// The losing king's square stays in, for attacks that pass through it.
		u := unit{anywhere: c.region &^ w.walls}
		u.as[c.piece.Role()] = u.anywhere
		for range c.count {
			w.addUnit(c.piece.Color(), u)
		}
	}
	flights := chess.KingAttacks(king) &^ o.of(o.turn) &^ o.attacks(s.side, w.walls)
	if checkers != 0 {
		return w.findInCheck(king, flights)
	}
	return w.find(king, flights, origins)
}
