package engine

import "github.com/autrait/autrait/chess"

const (
	correctionLimit = 1024
	correctionBits  = 13
	goldenRatio     = 0x9e3779b97f4a7c15 // 2⁶⁴/φ, whose multiples spread evenly
)

// corrections holds the evaluation's recent errors in positions that share one
// trait: the pawns, White's pieces, Black's pieces, or the last two moves.
type corrections [4][2][1 << correctionBits]int16 // by trait, side to move and hash

func (c *corrections) of(n *node) (pawn, white, black, moves *int16) {
	hash := func(trait chess.SquareSet) chess.SquareSet {
		return (trait ^ trait>>31) * goldenRatio >> (64 - correctionBits)
	}
	p, side := &n.pieces, n.turn&1
	pawns := p.ByRole[chess.Pawn]
	return &c[0][side][hash(pawns+pawns&p.ByColor[chess.White]*goldenRatio)],
		&c[1][side][hash(p.ByColor[chess.White]&^pawns)],
		&c[2][side][hash(p.ByColor[chess.Black]&^pawns)],
		&c[3][side][hash(chess.SquareSet(n.parent.moveIndex<<10+n.parent.parent.moveIndex))]
}

// sum returns how much to add to the evaluation of n.
func (c *corrections) sum(n *node) int {
	const forPawns, forPieces, forMoves = 55, 40, 35 // centipawns, at the limit
	pawn, white, black, moves := c.of(n)
	return (forPawns*int(*pawn) + forPieces*(int(*white)+int(*black)) + forMoves*int(*moves)) / correctionLimit
}

// learn takes in that a search to depth ended miss above n's corrected evaluation.
func (c *corrections) learn(n *node, miss, depth int) {
	bonus := min(max(miss*depth/8, -correctionLimit/4), correctionLimit/4)
	pawn, white, black, moves := c.of(n)
	nudge(pawn, bonus, correctionLimit)
	nudge(white, bonus, correctionLimit)
	nudge(black, bonus, correctionLimit)
	nudge(moves, bonus, correctionLimit)
}
