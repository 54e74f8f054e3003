package engine

import "github.com/autrait/autrait/chess"

const historyLimit = 16384

// byMove holds a number for each piece and destination.
type byMove [12 * 64]int16

func moveIndex(side chess.Color, m chess.Move) int {
	return (int(side)*6+int(m.Role())-1)*64 + int(m.To())
}

// history remembers which moves have caused cutoffs, and how far the evaluation
// has been from the search's result.
type history struct {
	quiets      [2][2][2][64][64]int16 // by side, whether each square is threatened, and squares
	captures    [chess.King]byMove     // by the role captured
	after       [12 * 64]byMove        // quiet moves, by a move 1, 2 or 4 plies earlier
	afterPass   byMove
	corrections corrections
}

// A candidate is a move, with what the search wants to know before playing it.
type candidate struct {
	move     chess.Move
	captured chess.Role
	quiet    bool
	history  int
}

func (h *history) describe(n *node, m chess.Move) candidate {
	c := candidate{move: m, captured: n.captured(m)}
	if c.quiet = c.captured == chess.NoRole && m.Promotion() == chess.NoRole; c.quiet {
		index := moveIndex(n.turn, m)
		c.history = int(*h.bySquares(n, m)) + int(n.parent.replies[index]) + int(n.parent.parent.replies[index])
	} else {
		c.history = int(*h.ofCapture(n, m, c.captured))
	}
	return c
}

func (h *history) bySquares(n *node, m chess.Move) *int16 {
	threatened, from, to := n.threats().all, m.From(), m.To()
	return &h.quiets[n.turn&1][threatened>>from&1][threatened>>to&1][from][to]
}

func (h *history) ofCapture(n *node, m chess.Move, captured chess.Role) *int16 {
	return &h.captures[captured][moveIndex(n.turn, m)]
}

// rateQuiets appends to ratings how promising each quiet move is: by its history,
// and by whether it gives check, or moves away from a cheaper attacker or up to one.
func (h *history) rateQuiets(n *node, moves []chess.Move, ratings []rating) []rating {
	const escape, safeCheck = 6000, 5000
	t, checking, squares := n.threats(), n.checkingSquares(), &h.quiets[n.turn&1]
	first, second, fourth := n.parent.replies, n.parent.parent.replies, n.parent.parent.parent.parent.replies
	for i, m := range moves {
		index, from, to, danger := moveIndex(n.turn, m), m.From(), m.To(), t.byCheaper[m.Role()]
		score := int(squares[t.all>>from&1][t.all>>to&1][from][to]) + int(first[index]) + int(second[index]) + int(fourth[index])/2
		score += escape*(int(danger>>from&1)-int(danger>>to&1)) + safeCheck*int(checking[m.Role()]&^t.all>>to&1)
		ratings = append(ratings, newRating(score, i))
	}
	return ratings
}

// A move's history changes by more, the deeper the search that judged it.
func bonusAt(depth int) int   { return min(250*depth-100, 2200) }
func penaltyAt(depth int) int { return -min(250*depth-100, 2000) }

// reward credits the move that caused a cutoff, and debits those tried before it.
func (h *history) reward(n *node, best candidate, failed []candidate, depth int) {
	if best.quiet {
		n.killer = best.move
	}
	h.credit(n, best, bonusAt(depth))
	for _, c := range failed {
		if best.quiet || !c.quiet {
			h.credit(n, c, penaltyAt(depth))
		}
	}
}

func (h *history) credit(n *node, c candidate, bonus int) {
	if c.quiet {
		nudge(h.bySquares(n, c.move), bonus, historyLimit)
		creditAsReply(n, c.move, bonus)
	} else {
		nudge(h.ofCapture(n, c.move, c.captured), bonus, historyLimit)
	}
}

func creditAsReply(n *node, m chess.Move, bonus int) {
	index := moveIndex(n.turn, m)
	nudge(&n.parent.replies[index], bonus, historyLimit)
	nudge(&n.parent.parent.replies[index], bonus, historyLimit)
	nudge(&n.parent.parent.parent.parent.replies[index], bonus/2, historyLimit)
}

// nudge adds bonus to value, less so the nearer value is to ±limit.
func nudge(value *int16, bonus, limit int) {
	*value += int16(bonus - int(*value)*abs(bonus)/limit)
}
