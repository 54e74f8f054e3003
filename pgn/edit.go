package pgn

import (
	"errors"
	"slices"
	"strconv"

	"github.com/autrait/autrait/chess"
)

var errDeleted = errors.New("pgn: the cursor's move was deleted")

// Add plays a move at c, and returns the place after it. A move that the game already has there
// is followed. A new one continues c's line if that ends at c, and is otherwise its last variation.
//
// The zero Move passes. The error is a [*chess.MoveError] for an illegal move, [ErrNullInCheck],
// or [ErrTooLarge] for a variation nested too deep to be written.
func (c *Cursor) Add(move chess.Move) (*Cursor, error) {
	for _, child := range c.Children() {
		if child.move == move {
			return child, nil
		}
	}
	return c.AddVariation(move)
}

// AddVariation is [Cursor.Add], but adds the move even if the game already has it there.
// Repeating a game's last move so is how PGN goes on with analysis and leaves the game as it is.
func (c *Cursor) AddVariation(move chess.Move) (*Cursor, error) {
	here := c.slot()
	switch {
	case here.variation == nil:
		return nil, errDeleted
	case move.IsZero() && c.pos.InCheck():
		return nil, ErrNullInCheck
	case !move.IsZero():
		if _, err := c.pos.Play(move); err != nil {
			return nil, err
		}
	}
	// Lists are clipped, since those of a game that was read share their memory.
	if next := here.next().node(); next == nil {
		here.variation.Nodes = append(slices.Clip(here.variation.Nodes), Node{Move: move})
		c.game.edited(here.variation)
	} else if c.depth() < maxDepth {
		next.Variations = append(slices.Clip(next.Variations), NewVariation(move))
		c.game.edited(nil)
	} else {
		return nil, ErrTooLarge
	}
	children := c.Children()
	return children[len(children)-1], nil
}

// depth counts the variations that c is in.
func (c *Cursor) depth() (depth int) {
	for ; c.parent != nil; c = c.parent {
		if c.startsVariation() {
			depth++
		}
	}
	return depth
}

func (c *Cursor) startsVariation() bool {
	here := c.slot()
	return here.index == 0 && here.node() != nil && here.variation != &c.game.Main
}

// Promote makes the variation that c is in change places with the line that it branches from,
// which becomes the first variation there. It reports false if c is on the main line, or deleted.
// To make c's line the main line, call it until it does.
//
// No comment is lost: those before the variation's first move join the move before it.
func (c *Cursor) Promote() bool {
	if c.Node() == nil || c.OnMainLine() {
		return false
	}
	for !c.startsVariation() {
		c = c.parent
	}
	lines, i := c.fork()
	c.parent.setFork(slices.Concat(lines[i:i+1], lines[:i], lines[i+1:]))
	c.twin = 0
	return true
}

// Delete removes c's move and all that follows it, and returns the place before it. If other
// moves were given there, the first of them takes over the line. At the start of the game,
// Delete removes every move and returns c.
func (c *Cursor) Delete() *Cursor {
	if c.parent == nil {
		c.setFork(nil)
		return c
	}
	if c.Node() != nil {
		lines, i := c.fork()
		c.parent.setFork(slices.Delete(lines, i, i+1))
	}
	return c.parent
}

// fork returns each line that goes on from c's parent, none holding another, and the index of c's.
func (c *Cursor) fork() (lines []Variation, own int) {
	for i, s := range c.parent.slot().next().withAlternatives(nil) {
		line := Variation{Nodes: slices.Clone(s.variation.Nodes[s.index:])}
		if i > 0 {
			line.Intro, line.Outro = s.variation.Intro, s.variation.Outro
		}
		line.Nodes[0].Comments, line.Nodes[0].Variations = ownComments(&line.Nodes[0]), nil
		if lines = append(lines, line); s == c.slot() {
			own = i
		}
	}
	return lines, own
}

// ownComments returns a node's comments, and those of its variations that have no move.
func ownComments(node *Node) []string {
	comments := node.Comments
	for _, v := range node.Variations {
		if len(v.Nodes) == 0 {
			comments = slices.Concat(comments, v.Intro, v.Outro)
		}
	}
	return comments
}

// setFork replaces all that follows c: the first of lines continues its line, and the others are variations.
func (c *Cursor) setFork(lines []Variation) {
	here, old := c.slot(), c.slot().variation.Nodes
	nodes := slices.Clone(old[:here.index+1])
	if len(lines) > 0 {
		first, before := lines[0], &here.variation.Intro
		if here.index >= 0 {
			before = &nodes[here.index].Comments
		}
		last := &first.Nodes[len(first.Nodes)-1]
		*before, last.Comments = slices.Concat(*before, first.Intro), slices.Concat(last.Comments, first.Outro)
		if len(lines) > 1 {
			first.Nodes[0].Variations = lines[1:]
		}
		nodes = append(nodes, first.Nodes...)
	}
	here.variation.Nodes = nodes
	if slices.EqualFunc(old, nodes, func(a, b Node) bool { return a.Move == b.Move }) {
		c.game.edited(nil)
	} else {
		c.game.edited(here.variation)
	}
}

// edited follows each change of the tree. changed is the variation whose own moves differ, if any.
func (g *Game) edited(changed *Variation) {
	if g.edits++; changed != &g.Main {
		return
	}
	g.End = g.Start
	for i := range g.Main.Nodes {
		g.End = g.Main.Nodes[i].After(g.End)
	}
	result := unfinished
	switch {
	case g.End.IsStalemate():
		result = drawn
	case g.End.IsCheckmate() && g.End.Turn() == chess.White:
		result = blackWins
	case g.End.IsCheckmate():
		result = whiteWins
	}
	g.Tags.Set("Result", result)
	g.Tags.Delete("Termination")
	if g.Tags.index("PlyCount") >= 0 {
		g.Tags.Set("PlyCount", strconv.Itoa(len(g.Main.Nodes)))
	}
}
