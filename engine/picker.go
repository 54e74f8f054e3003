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

	moves    []chess.Move // of the present stage, not yet offered
	scores   []int32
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
			if m, pos := p.node.killer, &p.node.pos; !p.noQuiets && !m.IsZero() && m != p.stored && isQuiet(pos, m) && pos.IsLegal(m) {
				p.stage, p.killer = listQuiets, m
				return m
			}
		case listQuiets:
			if !p.noQuiets {
				p.listQuiets()
			}
		case offerQuiets:
			for !p.noQuiets && len(p.moves) > 0 {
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
	n := p.node
	p.moves, p.scores = n.pos.AppendCaptures(p.moves[:0]), p.scores[:0]
	for _, m := range p.moves {
		captured := capturedBy(&n.pos, m)
		score := 16*(worth[captured]+worth[m.Promotion()]) + int(*p.history.ofCapture(n, m, captured))/2 - int(m.Role())
		p.scores = append(p.scores, int32(score))
	}
}

func (p *picker) listQuiets() {
	n := p.node
	p.moves, p.scores = n.pos.AppendQuiets(p.moves[:0]), p.scores[:0]
	quiets, scores := p.history.at(n), p.scores
	for _, m := range p.moves {
		scores = append(scores, int32(quiets.of(m)))
	}
	p.scores = scores
}

// nextWinning returns the best capture that loses nothing, and sets the others
// aside, with the promotions to less than a queen.
func (p *picker) nextWinning() chess.Move {
	for len(p.moves) > 0 {
		m := p.takeBest()
		if m == p.stored {
			continue
		}
		if role := m.Promotion(); (role == chess.NoRole || role == chess.Queen) && exchangeGains(&p.node.pos, m, 0) {
			return m
		}
		p.losers = append(p.losers, m)
	}
	return chess.Move{}
}

func (p *picker) takeBest() chess.Move {
	best, bestScore := 0, p.scores[0]
	for i, score := range p.scores {
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	m, last := p.moves[best], len(p.moves)-1
	p.moves[best], p.scores[best] = p.moves[last], p.scores[last]
	p.moves, p.scores = p.moves[:last], p.scores[:last]
	return m
}
