package arbiter

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// history is what a game keeps of each half-move. A server clones a game at every move, so clones share
// the arrays behind it, which only grow. The first clone to play on appends in place; any other copies.
type history struct {
	line    *chess.Line
	reading clock.Clock   // the stopped clock at the present ply
	earlier []clock.Clock // and at each ply before, in a game with a clock
	// claimed counts the half-moves in the shared arrays, by whichever clone they were played.
	claimed *atomic.Int64
}

func newHistory(start chess.Position, c clock.Clock) history {
	return history{line: chess.NewLine(start), reading: c, claimed: new(atomic.Int64)}
}

func (h history) share() history {
	h.line = new(*h.line)
	return h
}

// detach stops sharing.
func (h *history) detach() {
	h.line, h.earlier, h.claimed = h.line.Clone(), slices.Clone(h.earlier), new(atomic.Int64)
}

func (h *history) play(move chess.Move, after clock.Clock) error {
	ply := int64(h.line.Len())
	if !h.claimed.CompareAndSwap(ply, ply+1) {
		h.detach()
		h.claimed.Store(ply + 1)
	}
	if err := h.line.Play(move); err != nil {
		return err
	}
	if after != (clock.Clock{}) {
		h.earlier = append(h.earlier, h.reading)
	}
	h.read(after)
	return nil
}

// read notes an event's clock. Stopping it at the zero time charges nothing that the event has not charged.
func (h *history) read(c clock.Clock) {
	if c != (clock.Clock{}) {
		h.reading = c.Stop(time.Time{})
	}
}

func (h *history) takeBack(plies int) {
	h.reading, h.earlier = h.readingBack(plies), h.earlier[:max(len(h.earlier)-plies, 0)]
	h.detach()
	h.line.Truncate(h.line.Len() - plies)
	h.claimed.Store(int64(h.line.Len()))
}

// readingBack returns the stopped clock as it was so many half-moves ago.
func (h *history) readingBack(plies int) clock.Clock {
	if plies = min(plies, len(h.earlier)); plies == 0 {
		return h.reading
	}
	return h.earlier[len(h.earlier)-plies]
}

// Times returns, for each half-move on the board, the time that its maker had left
// on completing it. It is nil in a game with no clock.
func (g *Game) Times() []time.Duration {
	if g.config.Control.IsZero() {
		return nil
	}
	times := make([]time.Duration, g.ply)
	for ply := g.ply; ply > 0; ply-- {
		mover := g.At(ply - 1).Turn()
		c := g.readingBack(g.ply - ply)
		if c.Moves(clock.Side(mover)) < g.movesMade(mover, ply) {
			c = g.readingBack(max(g.ply-ply-1, 0)) // pressed only after the reply
		}
		times[ply-1] = c.Left(clock.Side(mover), time.Time{})
	}
	return times
}

// movesMade counts the side's moves among the first plies of the game.
func (g *Game) movesMade(side chess.Color, plies int) int {
	if side == g.config.Start.Turn() {
		return (plies + 1) / 2
	}
	return plies / 2
}
