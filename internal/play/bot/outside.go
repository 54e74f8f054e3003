package bot

import (
	"context"
	"errors"
	"strconv"
	"time"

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

// errLate says that the outside engine has not answered in time.
var errLate = errors.New("no move in the time allowed")

// An outsideEngine is one worker's outside engine. Each question runs in the
// background, so that an engine that hangs holds up one move, and only briefly.
// A slow one catches up there; a dead one is given up, and the next move starts another.
type outsideEngine struct {
	path string
	life context.Context
	end  context.CancelFunc
	// free holds the engine, or nil if none is running, while no question is open.
	free    chan *uci.Client
	overdue bool // the last question was not answered in time
	// game is the id of the game that the engine last searched. Only the holder of the engine uses it.
	game string
}

func newOutsider(path string) *outsideEngine {
	o := &outsideEngine{path: path, free: make(chan *uci.Client, 1)}
	o.life, o.end = context.WithCancel(context.Background())
	o.free <- nil
	return o
}

// move asks for a move. The end of ctx abandons the question, and that of thought hurries it.
func (o *outsideEngine) move(ctx, thought context.Context, id string, game *arbiter.Game, level int) (chess.Move, error) {
	if o.overdue && len(o.free) == 0 {
		return chess.Move{}, errLate
	}
	limits, patience := outsideLimits(game, level)
	type answer struct {
		move chess.Move
		err  error
	}
	answers, late := make(chan answer, 1), time.After(patience)
	o.overdue = false
	for free := o.free; ; free = nil {
		select {
		case client := <-free:
			go func() {
				move, err := o.consult(thought, client, id, game.Line(), level, limits)
				answers <- answer{move, err}
			}()
		case a := <-answers:
			return a.move, a.err
		case <-late:
			o.overdue = true
			return chess.Move{}, errLate
		case <-ctx.Done():
			return chess.Move{}, ctx.Err()
		}
	}
}

// consult starts the engine if client is nil, and frees it once it has answered or failed.
func (o *outsideEngine) consult(thought context.Context, client *uci.Client, id string, line *chess.Line, level int, limits uci.Limits) (_ chess.Move, err error) {
	if client == nil {
		if client, err = uci.Start(o.life, o.path); err != nil {
			o.free <- nil
			return chess.Move{}, err
		}
		o.game = ""
	}
	defer context.AfterFunc(o.life, func() { _ = client.Close() })()
	var result uci.Result
	if err = o.prepare(client, id, level); err == nil {
		result, err = client.Search(thought, line, limits, nil)
	}
	if err != nil {
		_ = client.Close()
		o.free <- nil
		return chess.Move{}, err
	}
	o.free <- client
	return result.Move, nil
}

// prepare sets the level, and announces a game other than the last: what the
// engine remembers of a stronger level's game must not help a weaker one.
func (o *outsideEngine) prepare(client *uci.Client, id string, level int) error {
	if err := weaken(o.life, client, level); err != nil || id == o.game {
		return err
	}
	o.game = id
	return client.NewGame(o.life)
}

// close returns once the engine's process is gone.
func (o *outsideEngine) close() {
	o.end()
	if client := <-o.free; client != nil {
		_ = client.Close()
	}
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
// Patience is how long the answer is awaited, which leaves the engine time to start.
func outsideLimits(game *arbiter.Game, level int) (limits uci.Limits, patience time.Duration) {
	const movesAhead, longestGrace = 30, 3 * time.Second
	own, grace := limitsFor(game, game.Position().Turn()), longestGrace
	limits.MoveTime = own.MoveTime
	if own.Remaining > 0 {
		share := min(own.Remaining/movesAhead+own.Increment/2, own.Remaining/4)
		limits.MoveTime = max(min(own.MoveTime, share), leastThought)
		grace = min(grace, own.Remaining/10)
	}
	if level < engine.MaxLevel {
		limits.Depth = level
	}
	return limits, limits.MoveTime + grace
}

// stopOutsideEngines waits for every worker to be idle.
func (p *Pool) stopOutsideEngines() {
	workers := make([]*worker, cap(p.idle))
	for i := range workers {
		workers[i] = <-p.idle
	}
	for _, w := range workers {
		if w.outside != nil {
			w.outside.close()
			w.outside = nil
		}
		p.release(w)
	}
}
