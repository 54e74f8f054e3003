package canmate

import (
	"math/bits"
	"slices"

	"github.com/autrait/autrait/chess"
)

// A guide tells a search what to try first. It has no say in what is proved.
type guide interface {
	// rate returns how far pos looks from a mate, and stores in changes what
	// each of its moves should add to that.
	rate(pos *chess.Position, moves []chess.Move, changes []int) int
}

// An attempt describes one search.
type attempt struct {
	guide guide
	nodes int
	// prune cuts off locked positions, at some cost for each pawn move or capture.
	prune bool
	// restless is the weight of boredom: the surcharge on a move that was already
	// on offer in other positions of the same rating.
	restless int
	// byStructure starts boredom afresh after each pawn move or capture.
	byStructure bool
	byKing      bool
	haste       int
}

// The limits of one search, which bound its memory whatever the budget.
const (
	maxNodes    = 1 << 20
	maxFrontier = 1 << 22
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
	side      chess.Color
	tree      table[node, *node]
	frontier  frontier
	locksmith locksmith
	offers    []uint8
	moves     []chess.Move
	changes   []int
}

func (s *search) run(root *chess.Position, side chess.Color, a attempt) Answer {
	s.attempt, s.side = a, side
	s.tree.reset()
	s.frontier.reset()
	size := 1 << min(bits.Len(uint(a.nodes))+3, 22)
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
		if int(s.tree.size) >= min(a.nodes, maxNodes) || s.frontier.entries.size >= maxFrontier {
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
		return lacksMaterial(pos, s.side) || s.prune && s.locksmith.locked(pos, s.side)
	}
	return s.prune && (parent.EnPassant() != chess.NoSquare || parent.CastlingRooks() != pos.CastlingRooks() ||
		parent.Checkers()&parent.ByRole(chess.Pawn) != 0) && s.locksmith.locked(pos, s.side)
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

	context := uint64(2*rating + int(pos.Turn()))
	if s.byStructure {
		context = uint64(pos.ByRole(chess.Pawn))*scramble>>20 + uint64(pos.Occupied().Count())<<1 + uint64(pos.Turn())
	}
	if s.byKing {
		context = context<<6 + uint64(pos.King(pos.Turn().Other()))
	}
	rating += s.haste * (pos.MoveNumber() - s.tree.at(0).pos.MoveNumber()) / 4
	context = context * scramble >> 32
	for j, m := range s.moves {
		offers := &s.offers[(context+uint64(m.Role())<<6+uint64(m.To()))&uint64(len(s.offers)-1)]
		s.frontier.push(branch{i, m}, rating+s.changes[j]+s.restless*bits.Len8(*offers))
		if *offers < 255 {
			*offers++
		}
	}
	return branch{}, false
}

// scramble is 2^64 divided by the golden ratio, which spreads keys evenly.
const scramble = 0x9e3779b97f4a7c15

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
