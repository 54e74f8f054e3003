package engine

import "github.com/autrait/autrait/chess"

const (
	historyLimit    = 16384
	correctionLimit = 1024
	correctionBits  = 13
	goldenRatio     = 0x9e3779b97f4a7c15 // 2⁶⁴/φ, whose multiples spread evenly
)

type pieceToTable [12][64]int16

// history remembers which moves have caused cutoffs, and how far the evaluation
// has been from the search's result.
type history struct {
	quiets    [2][2][2][64][64]int16 // by side, whether each square is threatened, and squares
	captures  [chess.King]pieceToTable
	replies   [12][64]pieceToTable // by an earlier move
	afterPass pieceToTable
	errors    [3][2][1 << correctionBits]int16 // by pawns, white pieces and black pieces, then side
}

func pieceIndex(side chess.Color, m chess.Move) int { return int(side)*6 + int(m.Role()) - 1 }

// A candidate is a move, with what the search wants to know before playing it.
type candidate struct {
	move     chess.Move
	captured chess.Role
	quiet    bool
	history  int
}

func (w *worker) describe(n *node, m chess.Move) candidate {
	c := candidate{move: m, captured: capturedBy(&n.pos, m)}
	if c.quiet = c.captured == chess.NoRole && m.Promotion() == chess.NoRole; c.quiet {
		quiets := w.history.at(n)
		c.history = quiets.of(m)
	} else {
		c.history = int(*w.history.ofCapture(n, m, c.captured))
	}
	return c
}

// quietHistory is the part of the history that bears on one node's quiet moves.
type quietHistory struct {
	side               chess.Color
	threats            chess.SquareSet
	squares            *[2][2][64][64]int16
	replies, followUps *pieceToTable
}

func (h *history) at(n *node) quietHistory {
	return quietHistory{n.turn, n.threats(), &h.quiets[n.turn&1], n.parent.replies, n.parent.parent.replies}
}

func (q *quietHistory) counters(m chess.Move) (bySquares, asReply, asFollowUp *int16) {
	piece, from, to := pieceIndex(q.side, m), m.From(), m.To()
	return &q.squares[q.threats>>from&1][q.threats>>to&1][from][to], &q.replies[piece][to], &q.followUps[piece][to]
}

func (q *quietHistory) of(m chess.Move) int {
	bySquares, asReply, asFollowUp := q.counters(m)
	return int(*bySquares) + int(*asReply) + int(*asFollowUp)
}

func (h *history) ofCapture(n *node, m chess.Move, captured chess.Role) *int16 {
	return &h.captures[captured][pieceIndex(n.turn, m)][m.To()]
}

// reward credits the move that caused a cutoff, and debits those tried before it.
func (h *history) reward(n *node, best candidate, failed []candidate, depth int) {
	bonus := min(250*depth-100, 2200)
	if best.quiet {
		n.killer = best.move
	}
	h.credit(n, best, bonus)
	for _, c := range failed {
		if best.quiet || !c.quiet {
			h.credit(n, c, -bonus)
		}
	}
}

func (h *history) credit(n *node, c candidate, bonus int) {
	if !c.quiet {
		nudge(h.ofCapture(n, c.move, c.captured), bonus, historyLimit)
		return
	}
	quiets := h.at(n)
	bySquares, asReply, asFollowUp := quiets.counters(c.move)
	nudge(bySquares, bonus, historyLimit)
	nudge(asReply, bonus, historyLimit)
	nudge(asFollowUp, bonus, historyLimit)
}

// nudge adds bonus to value, less so the nearer value is to ±limit.
func nudge(value *int16, bonus, limit int) {
	*value += int16(bonus - int(*value)*abs(bonus)/limit)
}

func (h *history) errorsOf(pos *chess.Position) (pawn, white, black *int16) {
	index := func(squares chess.SquareSet) chess.SquareSet {
		return (squares ^ squares>>31) * goldenRatio >> (64 - correctionBits)
	}
	pawns, whites, side := pos.ByRole(chess.Pawn), pos.ByColor(chess.White), pos.Turn()&1
	return &h.errors[0][side][index(pawns+pawns&whites*goldenRatio)],
		&h.errors[1][side][index(whites&^pawns)],
		&h.errors[2][side][index(pos.ByColor(chess.Black)&^pawns)]
}

// correction returns how much to add to the evaluation of pos.
func (h *history) correction(pos *chess.Position) int {
	pawn, white, black := h.errorsOf(pos)
	return (3*int(*pawn) + 2*int(*white) + 2*int(*black)) / 56
}

func (h *history) learnError(pos *chess.Position, miss, depth int) {
	bonus := min(max(miss*depth/8, -correctionLimit/4), correctionLimit/4)
	pawn, white, black := h.errorsOf(pos)
	nudge(pawn, bonus, correctionLimit)
	nudge(white, bonus, correctionLimit)
	nudge(black, bonus, correctionLimit)
}

// threats returns the squares that the waiting side attacks.
func (n *node) threats() chess.SquareSet {
	if n.threatened == 0 {
		n.threatened = attackedBy(&n.pos, n.turn.Other())
	}
	return n.threatened
}

func attackedBy(pos *chess.Position, side chess.Color) chess.SquareSet {
	own, occupied, queens := pos.ByColor(side), pos.Occupied(), pos.ByRole(chess.Queen)
	pawns := own & pos.ByRole(chess.Pawn)
	if side == chess.White {
		pawns <<= 8
	} else {
		pawns >>= 8
	}
	attacked := pawns&^chess.FileSet(0)>>1 | pawns&^chess.FileSet(7)<<1 | chess.KingAttacks(pos.King(side))
	for rest := own & pos.ByRole(chess.Knight); rest != 0; rest &= rest - 1 {
		attacked |= chess.KnightAttacks(rest.First())
	}
	for rest := own & (pos.ByRole(chess.Bishop) | queens); rest != 0; rest &= rest - 1 {
		attacked |= chess.BishopAttacks(rest.First(), occupied)
	}
	for rest := own & (pos.ByRole(chess.Rook) | queens); rest != 0; rest &= rest - 1 {
		attacked |= chess.RookAttacks(rest.First(), occupied)
	}
	return attacked
}
