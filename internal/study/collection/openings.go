package collection

import (
	"slices"
	"strings"
	"sync"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/opening"
	"github.com/autrait/autrait/pgn"
)

// A nameIndex makes naming a million games cheap.
type nameIndex struct {
	occupied map[chess.SquareSet]bool // of every named position
	french   map[string]string        // by Game.opening
	// No named position has fewer pieces than these, or fewer pawns at home.
	pieces, home int
}

var names = sync.OnceValue(func() nameIndex {
	x := nameIndex{map[chess.SquareSet]bool{}, map[string]string{}, 32, 16}
	for o := range opening.All() {
		b := boardOf(o.Position())
		x.occupied[b.occupied], x.french[o.ECO+" "+o.English] = true, o.French
		x.pieces, x.home = min(x.pieces, b.occupied.Count()), min(x.home, b.homePawns().Count())
	}
	return x
})

// openingOf is [opening.Of], but it builds only the positions up to the last that may have a name.
func openingOf(game *pgn.Game) string {
	x, nodes, last := names(), game.Main.Nodes, 0
	if game.Start.IsZero() {
		return ""
	}
	occupied := game.Start.Occupied()
	home := occupied & homeRanks
	for i := 0; i < len(nodes) && occupied.Count() >= x.pieces && home.Count() >= x.home; i++ {
		m := nodes[i].Move
		if m.IsZero() {
			break
		}
		from, to := chess.SquareSet(1)<<m.From(), chess.SquareSet(1)<<m.To()
		if m.IsCastling() {
			rookFrom, rookTo := m.CastlingRook()
			from, to = from|1<<rookFrom, to|1<<rookTo
		} else if m.IsEnPassant() {
			from |= 1 << (m.From()&^7 | m.To()&7)
		}
		if occupied, home = occupied&^from|to, home&^from; x.occupied[occupied] {
			last = i + 1
		}
	}
	positions := append(make([]chess.Position, 0, 24), game.Start)
	for i := range last {
		positions = append(positions, positions[i].PlayUnchecked(nodes[i].Move))
	}
	for _, pos := range slices.Backward(positions) {
		if o, ok := opening.At(pos); ok {
			return o.ECO + " " + o.English
		}
	}
	return ""
}

// otherNames are what people also call some openings, by the words of the English name.
var otherNames = [][2]string{
	{"Defense", "defence"}, {"Center", "centre"}, {"Ruy Lopez", "spanish"}, {"Russian Game", "petrov petroff"},
	{"Grünfeld", "gruenfeld"}, {"Benko", "volga"}, {"Sämisch", "saemisch"}, {"Queen's Gambit", "de la"},
}

// openingWords gives, for each Game.opening, the folded words of all its names.
var openingWords = sync.OnceValue(func() map[string][]byte {
	words := map[string][]byte{}
	for english, french := range names().french {
		words[english] = appendFolded(nil, english+" "+french)
		for _, other := range otherNames {
			if strings.Contains(english, other[0]) {
				words[english] = appendFolded(words[english], other[1])
			}
		}
	}
	return words
})
