package collection

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/chess"
)

// A Score counts games by their result. Games includes those that have none.
type Score struct{ Games, White, Draws, Black int }

// A Tree counts the games that a filter lets through, by the move that each played when it first
// reached the position. The zero value is empty.
type Tree struct {
	moves []counted
	// recent remembers where in moves the last one with the same hash is.
	recent [256]uint16
}

type counted struct {
	move  move // zero for the games that played none
	games [len(results)]int
}

func (t *Tree) add(m move, r result) { t.of(m).games[r%4]++ }

func (t *Tree) of(m move) *counted {
	recent := &t.recent[uint32(m)*0x9e37_79b1>>24]
	if int(*recent) >= len(t.moves) || t.moves[*recent].move != m {
		at := slices.IndexFunc(t.moves, func(c counted) bool { return c.move == m })
		if at < 0 {
			at, t.moves = len(t.moves), append(t.moves, counted{move: m})
		}
		*recent = uint16(at)
	}
	return &t.moves[*recent]
}

// Merge adds the games of another tree.
func (t *Tree) Merge(other *Tree) {
	for _, c := range other.moves {
		for r, games := range c.games {
			t.of(c.move).games[r] += games
		}
	}
}

func (s *Score) add(c counted) {
	s.Games += c.games[0] + c.games[1] + c.games[2] + c.games[3]
	s.White, s.Draws, s.Black = s.White+c.games[1], s.Draws+c.games[2], s.Black+c.games[3]
}

// Score counts every game, including those that ended in the position.
func (t *Tree) Score() (total Score) {
	for _, c := range t.moves {
		total.add(c)
	}
	return total
}

// A Branch is a move of a tree.
type Branch struct {
	// Before is the position that was searched for, with the right to castle or take en passant that the move needs.
	Before chess.Position
	Move   chess.Move
	Score
}

// Branches returns the moves of a tree that this filter has made, the most played first.
func (f *Filter) Branches(t *Tree) (branches []Branch) {
	for _, c := range t.moves {
		before := f.position
		played, legal := before.FindMove(c.move.from(), c.move.to(), c.move.promotion())
		if !legal && c.move != 0 {
			before = f.allowing(c.move)
			played, legal = before.FindMove(c.move.from(), c.move.to(), c.move.promotion())
		}
		if legal {
			branch := Branch{Before: before, Move: played}
			branch.add(c)
			branches = append(branches, branch)
		}
	}
	slices.SortFunc(branches, func(a, b Branch) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Move.String(), b.Move.String())) })
	return branches
}

// allowing returns the filter's position with the right that a game had there, and that the query left out.
func (f *Filter) allowing(m move) chess.Position {
	setup := f.position.Setup()
	if !f.target.castles(m) {
		setup.EnPassant = m.to()
	} else if setup.CastlingRooks = m.to().Set(); m.from().File() != 4 || m.to().File()%7 != 0 {
		setup.Variant = chess.Chess960
	}
	if pos, err := setup.Position(); err == nil {
		return pos
	}
	return f.position
}
