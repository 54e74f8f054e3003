package engine

import "github.com/autrait/autrait/chess"

type stage int

// The order in which a picker offers moves.
const (
	offerStored stage = iota
	listCaptures
	offerWinning
	offerKiller
	listQuiets
	offerQuiets
	offerLosing
	exhausted
)

// A rating is a move's score above its index, so that the greatest is found without a branch.
type rating int64

func newRating(score, index int) rating { return rating(score<<16 + index) }

// A picker offers a node's moves, the likeliest to cut off first. It lists
// them in stages, since most nodes end before the quiet moves are needed.
type picker struct {
	node         *node
	history      *history
	stage        stage
	capturesOnly bool // and only those that lose nothing
	noQuiets     bool
	stored       chess.Move
	killer       chess.Move

	moves    []chess.Move // of the present stage
	ratings  []rating     // of those not yet offered
	losers   []chess.Move
	offered  int // of the losers
	failures []candidate
}

func (p *picker) begin(n *node, h *history, stored chess.Move) {
	p.node, p.history, p.stage, p.stored, p.killer = n, h, offerStored, stored, chess.Move{}
	p.capturesOnly, p.noQuiets = false, false
	p.losers, p.offered, p.failures = p.losers[:0], 0, p.failures[:0]
}

func (p *picker) beginCaptures(n *node, h *history) {
	p.begin(n, h, chess.Move{})
	p.stage, p.capturesOnly = listCaptures, true
}

func (p *picker) skipQuiets() { p.noQuiets = true }

// losing reports whether the last move offered is a capture that loses material.
func (p *picker) losing() bool { return p.stage == offerLosing }

// fail notes a move that was searched without a cutoff; failed returns them.
func (p *picker) fail(c candidate)    { p.failures = append(p.failures, c) }
func (p *picker) failed() []candidate { return p.failures }

// next returns the next move, or the zero Move after the last.
func (p *picker) next() chess.Move {
	for ; p.stage != exhausted; p.stage++ {
		switch p.stage {
		case offerStored:
			if !p.stored.IsZero() {
				p.stage++
				return p.stored
			}
		case listCaptures:
			p.listCaptures()
		case offerWinning:
			if m := p.nextWinning(); !m.IsZero() || p.capturesOnly {
				return m
			}
		case offerKiller:
			if m := p.node.killer; !p.noQuiets && !m.IsZero() && m != p.stored && p.node.isQuiet(m) && p.node.pos.IsLegal(m) {
				p.stage, p.killer = listQuiets, m
				return m
			}
		case listQuiets:
			if !p.noQuiets {
				p.listQuiets()
			}
		case offerQuiets:
			for !p.noQuiets && len(p.ratings) > 0 {
				if m := p.takeBest(); m != p.stored && m != p.killer {
					return m
				}
			}
		case offerLosing:
			if p.offered < len(p.losers) {
				p.offered++
				return p.losers[p.offered-1]
			}
		}
	}
	return chess.Move{}
}

func (p *picker) listCaptures() {
	n, ratings := p.node, p.ratings[:0]
	p.moves = n.pos.AppendCaptures(p.moves[:0])
	for i, m := range p.moves {
		score := p.appeal(m) + capturedWeight*worth[m.Promotion()] - int(m.Role())
		ratings = append(ratings, newRating(score, i))
	}
	p.ratings = ratings
}

// capturedWeight is the worth of a centipawn taken, in points of history.
const capturedWeight = 16

// appeal rates a capture by what it takes, and by its history.
func (p *picker) appeal(m chess.Move) int {
	captured := p.node.captured(m)
	return capturedWeight*worth[captured] + int(*p.history.ofCapture(p.node, m, captured))/2
}

func (p *picker) listQuiets() {
	p.moves = p.node.pos.AppendQuiets(p.moves[:0])
	p.ratings = p.history.rateQuiets(p.node, p.moves, p.ratings[:0])
}

// nextWinning returns the best capture that loses no more than its appeal makes
// up for, and sets the others aside, with the promotions to less than a queen.
func (p *picker) nextWinning() chess.Move {
	for n := p.node; len(p.ratings) > 0; {
		m := p.takeBest()
		if m == p.stored {
			continue
		}
		threshold := 0
		if !p.capturesOnly {
			threshold = -p.appeal(m) / (4 * capturedWeight)
		}
		if role := m.Promotion(); (role == chess.NoRole || role == chess.Queen) && n.exchangeGains(m, threshold) {
			return m
		}
		p.losers = append(p.losers, m)
	}
	return chess.Move{}
}

// takeBest leaves the lesser of each comparison behind, which removes the best in the same pass.
func (p *picker) takeBest() chess.Move {
	last := len(p.ratings) - 1
	best, rest := p.ratings[last], p.ratings[:last]
	for i, r := range rest {
		rest[i], best = min(r, best), max(r, best)
	}
	p.ratings = rest
	return p.moves[uint16(best)]
}
