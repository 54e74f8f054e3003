package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

// queuedPerWorker is how many hints and reviews may wait for each worker.
const queuedPerWorker = 48

// ErrBusy is returned by [Pool.Search] when too many searches are waiting.
var ErrBusy = errors.New("too many searches are waiting")

// Pool runs every search of a process on a fixed number of threads, so that the
// other processors stay free for people's games. It is safe for concurrent use.
type Pool struct {
	idle chan *worker
	// advice admits hints and reviews to the queue for idle a few at a time, so
	// that the computer's moves, whose clocks are running, overtake the rest.
	advice  chan struct{}
	advised atomic.Int64 // hints and reviews, running or waiting
	waiting atomic.Int64 // in the queue for idle
}

// A Search does what [engine.Engine.Search] does.
type Search func(context.Context, *chess.Line, engine.Request) (engine.Result, error)

// A worker is the right to search on one thread. Its engines start on first use.
type worker struct {
	own     Search
	outside *outsideEngine
}

// search turns a panic into an error, so that a fault of the engine ends no one's game.
func (w *worker) search(ctx context.Context, line *chess.Line, request engine.Request) (_ engine.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			w.own, err = nil, fmt.Errorf("the engine panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	// A browser has only remote pools, and the linker then leaves the engine's network out of its first download.
	if w.own == nil && runtime.GOOS != "js" {
		w.own = engine.New(engine.Options{}).Search
	}
	return w.own(ctx, line, request)
}

// NewPool returns a pool of so many workers; of half the processors, if zero.
// More workers than processors would only slow each other down, and are not made.
func NewPool(workers int) *Pool {
	if workers <= 0 {
		workers = max(1, runtime.GOMAXPROCS(0)/2)
	}
	workers = min(workers, runtime.GOMAXPROCS(0))
	p := &Pool{idle: make(chan *worker, workers), advice: make(chan struct{}, workers)}
	for range workers {
		p.idle <- &worker{}
	}
	return p
}

// NewRemotePool returns a pool whose one engine runs elsewhere.
func NewRemotePool(search Search) *Pool {
	p := &Pool{idle: make(chan *worker, 1), advice: make(chan struct{}, 1)}
	p.idle <- &worker{own: search}
	return p
}

// Search runs a search for a hint or a review, which must have a limit.
func (p *Pool) Search(ctx context.Context, line *chess.Line, request engine.Request) (engine.Result, error) {
	defer p.advised.Add(-1)
	if p.advised.Add(1) > int64(queuedPerWorker*cap(p.idle)) {
		return engine.Result{}, ErrBusy
	}
	select {
	case p.advice <- struct{}{}:
		defer func() { <-p.advice }()
	case <-ctx.Done():
		return engine.Result{}, ctx.Err()
	}
	w, err := p.acquire(ctx)
	if err != nil {
		return engine.Result{}, err
	}
	defer p.release(w)
	return w.search(ctx, line, request)
}

// Load returns the number of searches that are running or next in line.
func (p *Pool) Load() int { return cap(p.idle) - len(p.idle) + int(p.waiting.Load()) }

func (p *Pool) acquire(ctx context.Context) (*worker, error) {
	p.waiting.Add(1)
	defer p.waiting.Add(-1)
	select {
	case w := <-p.idle:
		return w, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *Pool) release(w *worker) { p.idle <- w }
