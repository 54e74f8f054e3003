package pgn

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// This file reads a scoresheet laid out as on paper, in columns:
//
//	1. e4 e5      3. Bb5 a6
//	2. Nf3 Nc6    4. Ba4 Nf6

// A cell is the text from one move number to the next.
type cell struct {
	number     int
	start, end int
	line       int
	hasMove    bool
}

// cellsInOrder returns the cells of the moves that l is about to read, by their
// numbers and with the result last. It returns nil unless they stand in columns.
func cellsInOrder(l lexer) []cell {
	cells := []cell{{start: l.pos, line: l.line, hasMove: true}}
	for l.next(); l.kind != tokenEnd && len(cells) <= maxNodes; l.next() {
		switch {
		case l.open > 0:
		case l.kind == tokenNumber && l.number > 0 && l.dots < 2:
			cells = append(cells, cell{number: l.number, start: l.start, line: l.line})
		case l.kind == tokenResult:
			cells = append(cells, cell{number: math.MaxInt, start: l.start, line: l.line, hasMove: true})
		default:
			cells[len(cells)-1].hasMove = true
		}
	}
	for i := range cells {
		if cells[i].end = len(l.src); i+1 < len(cells) {
			cells[i].end = cells[i+1].start
		}
	}
	if !inColumns(cells[1:]) {
		return nil
	}
	// A printed sheet has numbers left over after the last move.
	cells = slices.DeleteFunc(cells, func(c cell) bool { return !c.hasMove })
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(a.number, b.number) })
	return cells
}

// inColumns reports whether the second move stands under the first, with a later one beside it.
func inColumns(cells []cell) bool {
	under := slices.IndexFunc(cells, func(c cell) bool { return c.line > cells[0].line })
	return under > 1 && cells[under].number == cells[0].number+1 && cells[1].number > cells[under].number
}

// columnGoesOn reports whether a result that ends at end stands in a right-hand column,
// with the left-hand one going on below it.
func columnGoesOn(text string, end int) bool {
	below := text[skipBlanks(text, end):]
	if !strings.HasPrefix(below, "\n") {
		return false
	}
	below = below[skipBlanks(below, 1):]
	next, _, _ := numberAt(below)
	if next < 2 {
		return false
	}
	number, _, _ := numberAt(text[skipBlanks(text, strings.LastIndexByte(text[:end], '\n')+1):])
	return next == number+1 && startsWithMove(below)
}
