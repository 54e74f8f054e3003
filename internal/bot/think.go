package bot

import (
	"context"
	"hash/fnv"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/live"
)

const (
	// longestThought keeps a person from waiting, however much time the clock has.
	longestThought = 2 * time.Second
	leastThought   = 5 * time.Millisecond
	// fairShare is how long a search may keep its worker while another waits.
	fairShare = 100 * time.Millisecond
	// storing is allowed for a move to be stored, and its clock pressed.
	storing = 60 * time.Millisecond
)

func (p *Player) chooseMove(ctx context.Context, s *live.Snapshot, side chess.Color) (chess.Move, error) {
	pool, level := p.options.Pool, min(s.Players[side].Computer, engine.MaxLevel)
	w, err := pool.acquire(ctx)
	if err != nil {
		return chess.Move{}, err
	}
	defer pool.release(w)
	if p.options.Engine != "" {
		move, err := p.askOutside(ctx, w, s.Game, level)
		if ctx.Err() != nil {
			return move, ctx.Err()
		}
		if p.noteOutcome(s.ID, err); err == nil {
			return move, nil
		}
	}
	ctx, stop := pool.untilWanted(ctx)
	defer stop()
	result, err := w.search(ctx, s.Game.Line(), engine.Request{Level: level, Seed: seedOf(s.ID), Limits: limitsFor(s.Game, side)})
	return result.Move, err
}

// untilWanted returns a context that ends once a search has had its fair share
// and another is waiting. The engine then answers with its best move so far.
func (p *Pool) untilWanted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancel(ctx)
	go func() {
		defer stop()
		for tick := time.Tick(fairShare); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
				if p.waiting.Load() > 0 {
					return
				}
			}
		}
	}()
	return ctx, stop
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
