package pgn

import (
	"iter"

	"github.com/autrait/autrait/chess"
)

// A Cursor is a place in a game's tree: its start, or the position after one of its moves.
//
// It stands for the moves that lead there, so it keeps its place through edits made with any
// cursor of the game. Where one move is given twice from a position, the two are told apart by
// their order. After changing Nodes or Variations by hand, start again from [Game.Root].
type Cursor struct {
	game   *Game
	parent *Cursor
	move   chess.Move
	twin   int // how many earlier children of parent have the same move
	pos    chess.Position
	ply    int

	found slot // where the node was after so many edits of the game
	edits int
}

// A slot holds a node. The start of a game has index -1, and a deleted node no variation.
type slot struct {
	variation *Variation
	index     int
}

func (s slot) node() *Node {
	if s.variation == nil || s.index < 0 || s.index >= len(s.variation.Nodes) {
		return nil
	}
	return &s.variation.Nodes[s.index]
}

func (s slot) next() slot { return slot{s.variation, s.index + 1} }

// withAlternatives appends s, if it holds a node, and the first moves of the variations that replace it.
func (s slot) withAlternatives(slots []slot) []slot {
	if node := s.node(); node != nil {
		slots = append(slots, s)
		for i := range node.Variations {
			slots = slot{&node.Variations[i], 0}.withAlternatives(slots)
		}
	}
	return slots
}

// Root returns a cursor at the start of the game.
func (g *Game) Root() *Cursor {
	return &Cursor{game: g, pos: g.Start, found: slot{&g.Main, -1}, edits: g.edits}
}

func (c *Cursor) slot() slot {
	if c.parent != nil && c.edits != c.game.edits {
		c.found, c.edits = slot{}, c.game.edits
		twins := 0
		for _, s := range c.parent.slot().next().withAlternatives(nil) {
			if s.node().Move != c.move {
				continue
			}
			if twins++; twins > c.twin {
				c.found = s
				break
			}
		}
	}
	return c.found
}

// Node returns the move that leads to c, with annotations that may be changed in place. It is
// valid until the next edit of the tree. It is nil at the start of the game, whose
// comments are the Intro of [Game.Main], and once the move is deleted.
func (c *Cursor) Node() *Node { return c.slot().node() }

// Position returns the position at c.
func (c *Cursor) Position() chess.Position { return c.pos }

// Ply returns the number of half-moves that lead to c.
func (c *Cursor) Ply() int { return c.ply }

// Moves returns the moves that lead to c. A null move is the zero Move.
func (c *Cursor) Moves() []chess.Move {
	moves := make([]chess.Move, c.ply)
	for ; c.parent != nil; c = c.parent {
		moves[c.ply-1] = c.move
	}
	return moves
}

// OnMainLine reports whether c is the start of the game, or follows a move of its main line.
func (c *Cursor) OnMainLine() bool { return c.slot().variation == &c.game.Main }

// Parent returns the place before c's move, or nil at the start of the game.
func (c *Cursor) Parent() *Cursor { return c.parent }

// Children returns the places one move after c: first the one that continues its
// line, then the variations.
func (c *Cursor) Children() []*Cursor {
	slots := c.slot().next().withAlternatives(nil)
	children, seen := make([]*Cursor, len(slots)), map[chess.Move]int{}
	for i, s := range slots {
		node := s.node()
		children[i] = &Cursor{
			game: c.game, parent: c, move: node.Move, twin: seen[node.Move],
			pos: node.After(c.pos), ply: c.ply + 1, found: s, edits: c.game.edits,
		}
		seen[node.Move]++
	}
	return children
}

// Walk returns an iterator over the places after each move of the game, in the order in which
// they are written: a move, the variations that replace it, then the next move.
// Annotations may be changed on the way. To edit the tree, collect the cursors first.
func (g *Game) Walk() iter.Seq[*Cursor] {
	return func(yield func(*Cursor) bool) { g.Root().walkOn(yield) }
}

func (c *Cursor) walkOn(yield func(*Cursor) bool) bool {
	for children := c.Children(); len(children) > 0; children = children[0].Children() {
		if _, ok := walkFork(children, yield); !ok {
			return false
		}
	}
	return true
}

// walkFork yields the first of the children, and the variations that replace it. A variation may
// hold the next children in brackets of its own, and walkFork returns those that it did not reach.
func walkFork(children []*Cursor, yield func(*Cursor) bool) (rest []*Cursor, ok bool) {
	first, rest := children[0], children[1:]
	if !yield(first) {
		return nil, false
	}
	for _, variation := range first.found.node().Variations {
		if len(variation.Nodes) == 0 {
			continue
		}
		start := rest[0]
		if rest, ok = walkFork(rest, yield); !ok || !start.walkOn(yield) {
			return nil, false
		}
	}
	return rest, true
}
