package bot

import (
	"context"
	"hash/fnv"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/play/live"
)

const (
	// longestThought keeps a person from waiting, however much time the clock has.
	longestThought = 2 * time.Second
	leastThought   = 5 * time.Millisecond
	// fairShare is how long a search may keep its worker while another waits.
	fairShare = 100 * time.Millisecond
	// fairRound is how long the whole queue should take.
	fairRound = 300 * time.Millisecond
	// storing is allowed for a move to be stored, and its clock pressed.
	storing = 60 * time.Millisecond
)

// chooseMove returns the command that plays the computer's move. The wait for a
// worker counts as lag, so that a busy server costs it no more than a slow network would.
func (p *Player) chooseMove(ctx context.Context, s *live.Snapshot, side chess.Color) (arbiter.Command, error) {
	queued := time.Now()
	w, err := p.options.Pool.acquire(ctx)
	if err != nil {
		return arbiter.Command{}, err
	}
	defer p.options.Pool.release(w)
	lag := time.Since(queued)
	move, err := p.think(ctx, w, s, side)
	if err != nil {
		return arbiter.Command{}, err
	}
	return arbiter.Command{Type: arbiter.Move, Move: s.Game.Position().UCI(move), Lag: lag}, nil
}

// think falls back on the built-in engine if there is an outside one and it fails.
func (p *Player) think(ctx context.Context, w *worker, s *live.Snapshot, side chess.Color) (chess.Move, error) {
	level := min(s.Players[side].Computer, engine.MaxLevel)
	if p.options.Engine != "" {
		if w.outside == nil {
			w.outside = newOutsider(p.options.Engine)
		}
		thought, stop := p.options.Pool.untilWanted(ctx)
		move, err := w.outside.move(ctx, thought, s.ID, s.Game, level)
		if stop(); ctx.Err() != nil {
			return move, ctx.Err()
		}
		if p.noteOutcome(s.ID, err); err == nil {
			return move, nil
		}
	}
	thought, stop := p.options.Pool.untilWanted(ctx)
	defer stop()
	result, err := w.search(thought, s.Game.Line(), engine.Request{Level: level, Seed: seedOf(s.ID), Limits: limitsFor(s.Game, side)})
	return result.Move, err
}

// untilWanted returns a context that ends once a search has had its fair share
// and another is waiting. The engine then answers with its best move so far.
func (p *Pool) untilWanted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancel(ctx)
	began := time.Now()
	go func() {
		defer stop()
		for tick := time.Tick(leastThought); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
				if waiting := p.waiting.Load(); waiting > 0 && time.Since(began) >= p.shareAmong(waiting) {
					return
				}
			}
		}
	}()
	return ctx, stop
}

// shareAmong shrinks as the queue grows, so that the last in it does not lose on time.
func (p *Pool) shareAmong(waiting int64) time.Duration {
	return min(fairShare, fairRound*time.Duration(cap(p.idle))/time.Duration(waiting))
}

// limitsFor reads the side's clock as it stands now, after any wait for a worker.
func limitsFor(game *arbiter.Game, side chess.Color) engine.Limits {
	limits, c := engine.Limits{MoveTime: longestThought}, game.Clock()
	if c.Control().IsZero() {
		return limits
	}
	period, movesToGo := periodAt(c.Control().Periods(), c.Moves(clock.Side(side)))
	limits.Remaining = max(c.Left(clock.Side(side), time.Now()), time.Millisecond)
	limits.Increment, limits.MovesToGo, limits.Overhead = period.Bonus, movesToGo, storing
	return limits
}

// periodAt returns the period of the next move, and how many moves it has left: 0 for all.
func periodAt(periods []clock.Period, made int) (clock.Period, int) {
	for i, period := range periods {
		if period.Moves == 0 {
			return period, 0
		}
		if made < period.Moves || i == len(periods)-1 {
			return period, period.Moves - made%period.Moves
		}
		made -= period.Moves
	}
	return clock.Period{}, 0
}

// pace never spends more than a two-hundredth of the clock on appearances.
func (p *Player) pace(game *arbiter.Game, side chess.Color) time.Duration {
	if left := limitsFor(game, side).Remaining; left > 0 {
		return min(p.options.Pace, left/200)
	}
	return p.options.Pace
}

// seedOf gives each game its own oversights, and the same ones on every node.
func seedOf(game string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(game))
	return hash.Sum64()
}
