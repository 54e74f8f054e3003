package canmate

import (
	"math"
	"math/bits"
	"slices"

	"github.com/autrait/autrait/chess"
)

// This file is the best-first search of real positions, which finds every mating
// line. Its three guides are in guide_open.go, guide_blocked.go and guide_plan.go.

// A guide tells a search what to try first. It has no say in what is proved.
type guide interface {
	// rate returns how far pos looks from a mate, and stores in changes what
	// each of its moves should add to that.
	rate(pos *chess.Position, moves []chess.Move, changes []int) int
}

// An attempt describes one search.
type attempt struct {
	guide guide
	nodes int // the positions after which it gives up
	// prune cuts off locked positions, at some cost for each pawn move or capture.
	prune bool
	// repeatCost is added to a move's cost each time its offers double. An offer is an
	// earlier, like position in which the same kind of piece could go to the same square.
	// Without it, a search that gets no nearer to mate tries every arrangement of the
	// idle pieces before it accepts a move that looks worse.
	repeatCost int
	// Positions are alike if they have the same rating or, with byPawns, the same pawns
	// and number of pieces. With byKing, the waiting king must be on the same square too.
	byPawns, byKing bool
}

// The limits of one search, which bound its memory whatever the budget.
const (
	maxNodes    = 1 << 19
	maxFrontier = 1 << 21
	maxOffers   = 1 << 22
)

// A branch is a move from one of a search's nodes.
type branch struct {
	parent int32
	move   chess.Move
}

// A node is a position, with the move that first led there.
type node struct {
	pos chess.Position
	branch
}

func (n *node) hash() uint32          { return uint32(n.pos.Hash()) }
func (n *node) same(other *node) bool { return n.pos.Repeats(other.pos) }

// A search visits the positions that can arise, most promising first and each
// once. It ends on a mate, or proves by running out of moves that there is none.
type search struct {
	attempt
	side       chess.Color
	tree       hashSet[node, *node]
	frontier   frontier
	lockProver lockProver
	// offers counts, by a hash, how often each move has been on offer.
	offers  []uint8
	moves   []chess.Move
	changes []int
}

// run searches from root. The budget may stop it early, but never changes its course.
func (s *search) run(root *chess.Position, side chess.Color, a attempt, budget int) Answer {
	s.attempt, s.side = a, side
	s.tree.reset()
	s.frontier.reset()
	size := min(8<<bits.Len(uint(a.nodes)), maxOffers)
	s.offers = slices.Grow(s.offers[:0], size)[:size]
	clear(s.offers)

	*s.tree.draft() = node{pos: *root}
	s.tree.keep()
	mate, found := s.expand(0)
	for !found {
		next, ok := s.frontier.pop()
		if !ok {
			return Answer{Verdict: No, Nodes: int(s.tree.size)}
		}
		if int(s.tree.size) >= min(a.nodes, budget, maxNodes) || s.frontier.entries.size >= maxFrontier {
			return Answer{Nodes: int(s.tree.size)}
		}
		parent := &s.tree.at(next.parent).pos
		child := s.tree.draft()
		child.pos, child.branch = parent.PlayUnchecked(next.move), next
		if i, fresh := s.tree.keep(); fresh && !s.hopeless(parent, &child.pos) {
			mate, found = s.expand(i)
		}
	}
	return Answer{Verdict: Yes, Line: s.line(mate), Nodes: int(s.tree.size)}
}

// line returns the moves from the root up to and including a branch.
func (s *search) line(last branch) []chess.Move {
	length := 1
	for i := last.parent; i != 0; i = s.tree.at(i).parent {
		length++
	}
	moves := make([]chess.Move, length)
	for i := range slices.Backward(moves) {
		moves[i], last = last.move, s.tree.at(last.parent).branch
	}
	return moves
}

// hopeless reports whether there is provably no mate after pos. It looks only
// where the move from parent may have changed that: after one that cannot be
// undone. A mate on the board never comes here, since expand sees it first.
func (s *search) hopeless(parent, pos *chess.Position) bool {
	if pos.HalfMoveClock() == 0 {
		return lacksMaterial(pos, s.side) || s.prune && s.lockProver.locked(pos, s.side)
	}
	return s.prune && (parent.EnPassant() != chess.NoSquare || parent.CastlingRooks() != pos.CastlingRooks() ||
		parent.Checkers()&parent.ByRole(chess.Pawn) != 0) && s.lockProver.locked(pos, s.side)
}

// expand puts the moves of a node on the frontier, unless one of them mates.
func (s *search) expand(i int32) (mate branch, found bool) {
	pos := &s.tree.at(i).pos
	s.moves = pos.AppendLegalMoves(s.moves[:0])
	if pos.Turn() == s.side {
		if m, ok := mateInOne(pos, s.moves); ok {
			return branch{i, m}, true
		}
	}
	s.changes = slices.Grow(s.changes[:0], len(s.moves))[:len(s.moves)]
	rating := s.guide.rate(pos, s.moves, s.changes)

	context, mask := s.context(pos, rating), uint64(len(s.offers)-1)
	for j, m := range s.moves {
		offers := &s.offers[(context+uint64(m.Role())<<6+uint64(m.To()))&mask]
		s.frontier.push(branch{i, m}, rating+s.changes[j]+s.repeatCost*bits.Len8(*offers))
		if *offers < math.MaxUint8 {
			*offers++
		}
	}
	return branch{}, false
}

// context returns a hash of what positions must share for their offers to be counted together.
func (s *search) context(pos *chess.Position, rating int) uint64 {
	context := mixHash(uint64(rating)<<1, squares(pos.Turn()))
	if s.byPawns {
		context = mixHash(uint64(pos.Occupied().Count())<<1|uint64(pos.Turn()), pos.ByRole(chess.Pawn))
	}
	if s.byKing {
		context = mixHash(context, squares(pos.King(pos.Turn().Other())))
	}
	return context
}

// mateInOne returns one of moves that mates, if there is one.
func mateInOne(pos *chess.Position, moves []chess.Move) (chess.Move, bool) {
	us, occupied := pos.Turn(), pos.Occupied()
	king := pos.King(us.Other())
	diagonals, lines := chess.BishopAttacks(king, occupied), chess.RookAttacks(king, occupied)
	checks := [8]squares{
		chess.Pawn:   chess.PawnAttacks(us.Other(), king) | backRanks | pos.EnPassant().Set(),
		chess.Knight: chess.KnightAttacks(king),
		chess.Bishop: diagonals,
		chess.Rook:   lines,
		chess.Queen:  diagonals | lines,
	}
	// A piece that the king sees may uncover a check, if a slider stands behind.
	screens := (diagonals | lines) & pos.ByColor(us)
	if pos.Attackers(king, us, occupied&^screens) == 0 {
		screens = 0
	}
	for _, m := range moves {
		if (checks[m.Role()].Has(m.To()) || screens.Has(m.From()) || m.IsCastling()) && pos.PlayUnchecked(m).IsCheckmate() {
			return m, true
		}
	}
	return chess.Move{}, false
}
