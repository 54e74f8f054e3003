package bot

import (
	"context"
	"strconv"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/uci"
)

// CheckEngine starts and stops the UCI engine at path, so that a wrong path is
// known before anyone plays.
func CheckEngine(ctx context.Context, path string) error {
	client, err := uci.Start(ctx, path)
	if err != nil {
		return err
	}
	return client.Close()
}

// askOutside starts the worker's outside engine if need be. After a failure it
// is gone, and the next move starts another.
func (p *Player) askOutside(ctx context.Context, w *worker, game *arbiter.Game, level int) (_ chess.Move, err error) {
	if w.outside == nil {
		if w.outside, err = uci.Start(ctx, p.options.Engine); err != nil {
			return chess.Move{}, err
		}
	}
	defer func() {
		if err != nil {
			w.stopOutside()
		}
	}()
	if err := weaken(ctx, w.outside, level); err != nil {
		return chess.Move{}, err
	}
	ctx, stop := p.options.Pool.untilWanted(ctx)
	defer stop()
	result, err := w.outside.Search(ctx, game.Line(), outsideLimits(game, level), nil)
	return result.Move, err
}

// weaken spreads the levels over the range of whichever usual option the engine has.
func weaken(ctx context.Context, client *uci.Client, level int) error {
	for _, name := range []string{"Skill Level", "UCI_Elo"} {
		option, found := client.Option(name)
		if !found || option.Type != uci.Spin {
			continue
		}
		if _, gated := client.Option("UCI_LimitStrength"); gated && name == "UCI_Elo" {
			if err := client.SetOption(ctx, "UCI_LimitStrength", strconv.FormatBool(level < engine.MaxLevel)); err != nil {
				return err
			}
		}
		return client.SetOption(ctx, name, strconv.Itoa(option.Min+(option.Max-option.Min)*(level-1)/(engine.MaxLevel-1)))
	}
	return nil
}

// outsideLimits gives a fixed time, since engines differ on whether a clock or a
// time for the move prevails. Below the top level, the depth is the level.
func outsideLimits(game *arbiter.Game, level int) uci.Limits {
	const movesAhead = 30
	own := limitsFor(game, game.Position().Turn())
	limits := uci.Limits{MoveTime: own.MoveTime}
	if own.Remaining > 0 {
		share := min(own.Remaining/movesAhead+own.Increment/2, own.Remaining/4)
		limits.MoveTime = max(min(own.MoveTime, share), leastThought)
	}
	if level < engine.MaxLevel {
		limits.Depth = level
	}
	return limits
}

func (w *worker) stopOutside() {
	if w.outside != nil {
		_ = w.outside.Close()
		w.outside = nil
	}
}

// stopOutsideEngines waits for every worker to be idle.
func (p *Pool) stopOutsideEngines() {
	workers := make([]*worker, cap(p.idle))
	for i := range workers {
		workers[i] = <-p.idle
	}
	for _, w := range workers {
		w.stopOutside()
		p.release(w)
	}
}
