package collection

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// A target is a position to look for: its pieces, and the side to move.
type target struct {
	board
	home   chess.SquareSet // its pawns that have not moved
	count  int             // of its pieces
	census uint32

	// To reach it, the pawns that it lacks at home must have been the first to leave. So adding
	// late to their departures, a byte for each, must carry into none of the bits of gone.
	late uint64
	gone [2]uint64 // for the even pawns, and the odd ones
}

func newTarget(pos chess.Position) *target {
	t := &target{board: boardOf(pos), count: pos.Occupied().Count()}
	t.home, t.census = t.homePawns(), new(t.counts()).census()
	t.late = uint64(t.home.Count()) * 0x0101_0101_0101_0101
	for s := range (homeRanks &^ t.home).All() {
		shift := departureShift(s)
		t.gone[shift/4%2] |= 16 << (shift &^ 7)
	}
	return t
}

// allows reports whether a game with this outline may reach the target.
func (t *target) allows(o outline) bool {
	const evenPawns = 0x0f0f_0f0f_0f0f_0f0f
	tooLate := (o.departures&evenPawns+t.late)&t.gone[0] | (o.departures>>4&evenPawns+t.late)&t.gone[1]
	return tooLate|uint64(^((t.census|spareBits)-o.fewest)&spareBits) == 0
}

// find replays a coded line on b up to the target. It returns the number of half-moves played, and the next one.
func (t *target) find(b *board, line []byte) (ply int, next move, found bool) {
	for line = b.begin(line); ; ply++ {
		if t.isOn(b) {
			next, _ = b.read(line)
			return ply, next, true
		}
		if len(line) == 0 {
			return 0, 0, false
		}
		if line[0] < longForm {
			b.shift(b.short(line[0]))
			b.side ^= mirror
			line = line[1:]
		} else {
			next, line = b.read(line)
			b.play(next)
		}
		if t.isPast(b) {
			return 0, 0, false
		}
	}
}

// findIn is find for a game that has not been coded.
func (t *target) findIn(game *pgn.Game) (ply int, next move, found bool) {
	b := startBoard
	if game.Start != chess.Start() {
		b = boardOf(game.Start)
	}
	for i := range game.Main.Nodes {
		if next = moveOf(game.Main.Nodes[i].Move); t.isOn(&b) {
			return i, next, true
		}
		if b.play(next); t.isPast(&b) {
			return 0, 0, false
		}
	}
	if !t.isOn(&b) {
		return 0, 0, false
	}
	return len(game.Main.Nodes), 0, true
}

func (t *target) isOn(b *board) bool {
	return b.occupied == t.occupied && b.side == t.side && b.pieces == t.pieces
}

// isPast reports whether it is too late: no pawn goes back home, and no piece comes back.
func (t *target) isPast(b *board) bool {
	return t.home&^b.occupied != 0 || b.occupied.Count() < t.count
}
