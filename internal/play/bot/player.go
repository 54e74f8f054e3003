package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/play/live"
)

// DefaultPace lets a person see their own move land before the reply does.
const DefaultPace = 350 * time.Millisecond

// Options configure a Player. All may be left out.
type Options struct {
	// Pool defaults to one of its own.
	Pool *Pool
	// Engine is the path of a UCI engine that moves in place of the built-in one.
	Engine string
	// Pace is the least time that a move takes while the clock allows it.
	Pace   time.Duration
	Logger *slog.Logger
}

// Player is the computer in every game of a hub.
type Player struct {
	hub     *live.Hub
	options Options

	mu       sync.Mutex
	thoughts map[string]*thought  // by game
	failures map[string]time.Time // by game: when the outside engine failed on its last move
}

// A thought is the work on one state of one game.
type thought struct {
	seq    int
	cancel context.CancelFunc
}

// New returns a player, which does nothing until Run.
func New(hub *live.Hub, options Options) *Player {
	if options.Pool == nil {
		options.Pool = NewPool(0)
	}
	options.Logger = cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	return &Player{hub: hub, options: options, thoughts: map[string]*thought{}, failures: map[string]time.Time{}}
}

// Run plays until ctx ends or the hub closes, and then stops any outside engine.
func (p *Player) Run(ctx context.Context) {
	defer p.options.Pool.stopOutsideEngines()
	var thinking sync.WaitGroup
	defer thinking.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for {
		game, err := p.hub.NextComputerTurn(ctx)
		if err != nil {
			return
		}
		if ctx, done, isNew := p.begin(ctx, game); isNew {
			thinking.Go(func() {
				defer done()
				p.act(ctx, game)
			})
		}
	}
}

// begin drops any thought about an earlier state of the game. It reports false
// if this state, or a later one, is already in hand.
func (p *Player) begin(ctx context.Context, game *live.Snapshot) (_ context.Context, done func(), isNew bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if earlier := p.thoughts[game.ID]; earlier != nil {
		if earlier.seq >= game.Seq {
			return nil, nil, false
		}
		earlier.cancel()
	}
	t := &thought{seq: game.Seq}
	ctx, t.cancel = context.WithCancel(ctx)
	p.thoughts[game.ID] = t
	return ctx, func() {
		t.cancel()
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.thoughts[game.ID] == t {
			delete(p.thoughts, game.ID)
		}
	}, true
}

// act sends one command. It need not retry: the hub hands out a waiting game again.
func (p *Player) act(ctx context.Context, game *live.Snapshot) {
	command, err := p.decide(ctx, game)
	if err == nil && ctx.Err() == nil {
		_, err = p.hub.DoAsComputer(context.WithoutCancel(ctx), game, command)
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, live.ErrMovedOn) && !errors.Is(err, errNotYet) {
		p.options.Logger.Warn("the computer could not act", "game", game.ID, "error", err)
	}
}

// EngineFailed reports whether the outside engine failed on its last move in a
// game, so that the built-in one made it.
func (p *Player) EngineFailed(game string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, failed := p.failures[game]
	return failed
}

// rememberFailuresFor bounds the memory taken by games that were left.
const rememberFailuresFor = time.Hour

func (p *Player) noteOutcome(game string, failure error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if failure == nil {
		delete(p.failures, game)
		return
	}
	p.options.Logger.Error("the outside engine failed, so the built-in one moves", "game", game, "error", failure)
	for other, at := range p.failures {
		if time.Since(at) > rememberFailuresFor {
			delete(p.failures, other)
		}
	}
	p.failures[game] = time.Now()
}
