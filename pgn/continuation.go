package pgn

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// This file reads a bracket that goes on from the last move, where PGN would have it
// replace that move: "5. Nc3 (5... O-O 6. O-O)".

// continues reports whether the variation that has just opened starts with the number
// of parent's next move, and with a move that is legal there.
func (r *reading) continues(parent *branch) bool {
	l := r.lexer
	for l.next(); l.kind == tokenComment || l.kind == tokenWord && l.text[0] == '$'; {
		l.next()
	}
	if l.kind != tokenNumber || !r.numbered || l.number != parent.pos().MoveNumber()+r.numberShift {
		return false
	}
	forBlack := l.dots > 1
	for l.next(); l.kind == tokenNumber && l.number == noNumber; l.next() {
		forBlack = true // "5. ... O-O"
	}
	if l.kind != tokenWord || forBlack != (parent.pos().Turn() == chess.Black) {
		return false
	}
	word, _ := bareWord(l.text)
	_, err := parent.pos().ParseMove(word, r.game.Notation)
	return err == nil
}

// A continuation is such a bracket, as an index among the variations of a node of the stack.
type continuation struct{ node, variation int }

// placeContinuations makes each of b's continuations an alternative to the next move.
// After the last move there is none, so there the variation repeats that move.
func (r *reading) placeContinuations(b *branch) {
	for _, c := range slices.Backward(b.continuations) {
		node := &r.stack[c.node]
		v := node.Variations[c.variation]
		if c.node+1 == len(r.stack) {
			node.Variations[c.variation].Nodes = slices.Concat([]Node{{Move: node.Move, Line: node.Line}}, v.Nodes)
			continue
		}
		next := &r.stack[c.node+1]
		node.Variations = slices.Delete(node.Variations, c.variation, c.variation+1)
		next.Variations = slices.Concat([]Variation{v}, next.Variations)
	}
}
