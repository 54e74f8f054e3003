package chess

// A magic turns the pieces that block a slider into an index of its attacks.
type magic struct {
	blockers SquareSet
	factor   SquareSet
}

// A squareAttacks holds what every kind of piece attacks from one square. Keeping
// it together lets a lookup compute one address instead of several.
type squareAttacks struct {
	bishop, rook magic
	king         SquareSet
	pawn         [2]SquareSet
	// lines are the attacks from this square on an empty board, nearLines those
	// from any square next to it, and castlingLines add those that a king would castle over.
	lines, nearLines, castlingLines lines

	square Square

	bishopAttacks [1 << bishopIndexBits]SquareSet
	rookAttacks   [1 << rookIndexBits]SquareSet
}

// lines holds the squares from which a piece would attack some place on an empty board.
type lines struct{ knight, diagonal, straight SquareSet }

func (l lines) union(m lines) lines {
	return lines{l.knight | m.knight, l.diagonal | m.diagonal, l.straight | m.straight}
}

func linesTo(squares SquareSet) (l lines) {
	for s := range squares.All() {
		l = l.union(attacksFrom[s].lines)
	}
	return l
}

var (
	attacksFrom [64]squareAttacks

	// openAttacks gives, by role and square, what a piece attacks on an empty board.
	openAttacks [King + 2][64]SquareSet

	between [64][64]SquareSet
	// towards[a][b] runs from a, left out, through b to the edge of the board.
	towards [64][64]SquareSet
)

// deBruijn has different top six bits at each of its 64 shifts.
const deBruijn = 0x03f79d71b4ca8b09

var attacksByBit [64]*squareAttacks

// firstAttacks returns the attacks of the lowest square of a set that is not empty.
// It multiplies instead of scanning the bits, which many AMD processors do slowly.
func firstAttacks(set SquareSet) *squareAttacks { return attacksByBit[set&-set*deBruijn>>58] }

// PawnAttacks returns the squares that a pawn of colour c attacks from s.
func PawnAttacks(c Color, s Square) SquareSet { return attacksFrom[s&63].pawn[c&1] }

// KnightAttacks returns the squares that a knight attacks from s.
func KnightAttacks(s Square) SquareSet { return attacksFrom[s&63].lines.knight }

// KingAttacks returns the squares next to s.
func KingAttacks(s Square) SquareSet { return attacksFrom[s&63].king }

// BishopAttacks returns the squares that a bishop attacks from s, up to and
// including the first occupied one in each direction.
func BishopAttacks(s Square, occupied SquareSet) SquareSet {
	return attacksFrom[s&63].bishopReach(occupied)
}

func (t *squareAttacks) bishopReach(occupied SquareSet) SquareSet {
	return t.bishopAttacks[occupied&t.bishop.blockers*t.bishop.factor>>(64-bishopIndexBits)]
}

// RookAttacks returns the squares that a rook attacks from s, up to and
// including the first occupied one in each direction.
func RookAttacks(s Square, occupied SquareSet) SquareSet {
	return attacksFrom[s&63].rookReach(occupied)
}

func (t *squareAttacks) rookReach(occupied SquareSet) SquareSet {
	return t.rookAttacks[occupied&t.rook.blockers*t.rook.factor>>(64-rookIndexBits)]
}

// Attacks returns the squares that p attacks from s.
func (p Piece) Attacks(s Square, occupied SquareSet) SquareSet {
	switch p.Role() {
	case Pawn:
		return PawnAttacks(p.Color(), s)
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case King:
		return KingAttacks(s)
	}
	return 0
}

// Between returns the squares strictly between a and b, or none if they share
// no rank, file or diagonal.
func Between(a, b Square) SquareSet { return between[a&63][b&63] }

// seeing returns those of pieces that have nothing between them and target.
// With openAttacks it answers for one square without the sliders' attack sets, which
// a replay of games uses too sparsely to keep in the processor's cache.
func seeing(pieces SquareSet, target Square, occupied SquareSet) SquareSet {
	for rest := pieces; rest != 0; rest &= rest - 1 {
		if Between(target, rest.First())&occupied != 0 {
			pieces &^= rest & -rest
		}
	}
	return pieces
}

type offset struct{ files, ranks int }

func (o offset) from(s Square) Square { return NewSquare(s.File()+o.files, s.Rank()+o.ranks) }

func init() {
	diagonals := [4]offset{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	straights := [4]offset{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	for s := range NoSquare {
		t := &attacksFrom[s]
		t.square, attacksByBit[s.Set()*deBruijn>>58] = s, t
		t.pawn[White] = diagonals[0].from(s).Set() | diagonals[1].from(s).Set()
		t.pawn[Black] = diagonals[2].from(s).Set() | diagonals[3].from(s).Set()
		for i, d := range diagonals {
			t.king |= d.from(s).Set() | straights[i].from(s).Set()
			t.lines.knight |= offset{2 * d.files, d.ranks}.from(s).Set() | offset{d.files, 2 * d.ranks}.from(s).Set()
		}
		t.bishop, t.rook = bishopMagics[s], rookMagics[s]
		t.lines.diagonal = initSlider(s, diagonals, t.bishop, t.bishopAttacks[:], bishopIndexBits)
		t.lines.straight = initSlider(s, straights, t.rook, t.rookAttacks[:], rookIndexBits)
	}
	for s := range NoSquare {
		attacksFrom[s].nearLines = linesTo(attacksFrom[s].king)
		for role := Knight; role <= King; role++ {
			openAttacks[role][s] = Piece(role).Attacks(s, 0)
		}
	}
	initCastlingPaths()
}

// initSlider fills the attack sets of one slider on s, and returns its attacks on an
// empty board. The first two directions lead to higher squares, the others to lower.
func initSlider(s Square, directions [4]offset, m magic, table []SquareSet, indexBits uint) SquareSet {
	var rays [4]SquareSet
	for i, d := range directions {
		for to := d.from(s); to != NoSquare; to = d.from(to) {
			between[s][to] = rays[i]
			rays[i] |= to.Set()
		}
		for to := range rays[i].All() {
			towards[s][to] = rays[i]
		}
	}
	upTo := func(ray, occupied SquareSet) SquareSet { return ray & (ray&occupied ^ (ray&occupied - 1)) }
	downTo := func(ray, occupied SquareSet) SquareSet { return ray & -(ray&occupied | 1).last().bit() }
	for occupied := m.blockers; ; occupied = (occupied - 1) & m.blockers {
		attacks := upTo(rays[0], occupied) | upTo(rays[1], occupied) | downTo(rays[2], occupied) | downTo(rays[3], occupied)
		table[occupied*m.factor>>(64-indexBits)] = attacks
		if occupied == 0 {
			return attacks
		}
	}
}
