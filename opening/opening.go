// Package opening names the opening of a game, in English and in French.
//
// An opening is known by its position, whatever the order of the moves. A game bears the
// name of the last named position that it has passed through. Chess960 has no names.
//
// The 3,397 positions, their codes and their English names are Lichess's list, which is in
// the public domain (CC0). The French names are made from these by a vocabulary and
// rules, which a language model wrote, and a rare nickname stays in English.
//
// The list is read on first use, in a few milliseconds. All is safe for concurrent use.
package opening

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/autrait/autrait/chess"
)

//go:generate go -C ../tools run ./openings -o ../opening/openings.tsv

// rows has an opening a line: its code, its two names and its moves in UCI, between tabs.
//
//go:embed openings.tsv
var rows string

// An Opening is a named position. A name reads "Family: Variation, Subvariation".
type Opening struct {
	ECO     string // the code of the Encyclopaedia of Chess Openings, such as "B90"
	English string
	French  string

	moves string
}

// Name returns the French name for the language code "fr" or one of its locales, such as
// "fr-CA" or "fr_FR.UTF-8", and else the English one.
func (o Opening) Name(language string) string {
	if language == "fr" || strings.HasPrefix(language, "fr-") || strings.HasPrefix(language, "fr_") {
		return o.French
	}
	return o.English
}

// Line returns the usual moves that lead to the opening.
func (o Opening) Line() *chess.Line {
	line := chess.NewLine(chess.Start())
	for text := range strings.FieldsSeq(o.moves) {
		move, _ := line.Position().ParseUCI(text)
		line.Play(move)
	}
	return line
}

// Position returns the position that bears the name.
func (o Opening) Position() chess.Position {
	pos := chess.Start()
	for text := range strings.FieldsSeq(o.moves) {
		move, _ := pos.ParseUCI(text)
		pos = pos.PlayUnchecked(move)
	}
	return pos
}

// All returns every opening, in the order of their codes.
func All() iter.Seq[Opening] {
	return func(yield func(Opening) bool) {
		for row := range strings.Lines(rows) {
			f := strings.Split(strings.TrimSpace(row), "\t")
			if !yield(Opening{f[0], f[1], f[2], f[3]}) {
				return
			}
		}
	}
}

// An index finds openings by the hash of their position.
type index struct {
	openings  []Opening
	positions []chess.Position
	byHash    map[uint64]int32
	fewest    int // pieces in any of the positions
}

var load = sync.OnceValue(func() *index {
	x := &index{openings: slices.Collect(All()), byHash: map[uint64]int32{}, fewest: 32}
	for i, o := range x.openings {
		pos := o.Position()
		x.positions, x.byHash[pos.Hash()], x.fewest = append(x.positions, pos), int32(i), min(x.fewest, pos.Occupied().Count())
	}
	return x
})

// At returns the opening of exactly this position: the same pieces, side to move,
// castling rights and legal capture en passant.
func At(pos chess.Position) (Opening, bool) {
	x := load()
	if pos.Variant() != chess.Standard || pos.Occupied().Count() < x.fewest {
		return Opening{}, false
	}
	if i, ok := x.byHash[pos.Hash()]; ok && x.positions[i].Repeats(pos) {
		return x.openings[i], true
	}
	return Opening{}, false
}

// Of returns the opening of a game: that of the last named position of line.
func Of(line *chess.Line) (Opening, bool) {
	for ply := line.Len(); ply >= 0; ply-- {
		if o, ok := At(line.At(ply)); ok {
			return o, true
		}
	}
	return Opening{}, false
}
