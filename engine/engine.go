package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine/internal/eval"
	"github.com/autrait/autrait/internal/memory"
)

// The bounds of an [Options] and of a [Request].
const (
	MaxHashMB  = 4096
	MaxThreads = 64
	MaxLevel   = 8
)

const defaultHashMB = 16

// ErrNoMove is returned by [Engine.Search] when there is no move to choose
// from, as after checkmate or stalemate.
var ErrNoMove = errors.New("engine: no legal move to search")

// Options size an [Engine]. Values above their bounds are lowered to them.
type Options struct {
	HashMB  int // memory for positions already searched, in MiB; 16 if not positive
	Threads int // goroutines that search together; 1 if not positive
}

// An Engine searches positions, and remembers what it learns from one search to
// the next. It is safe for concurrent use, but runs one search at a time.
type Engine struct {
	options Options
	busy    sync.Mutex
	table   *table
	workers []*worker
}

// New returns an engine. Its memory is allocated by its first search.
func New(options Options) *Engine {
	if options.HashMB <= 0 {
		options.HashMB = defaultHashMB
	}
	options.HashMB = min(options.HashMB, MaxHashMB)
	options.Threads = min(max(options.Threads, 1), MaxThreads)
	return &Engine{options: options}
}

// Reset forgets earlier searches, and makes sure that the engine's memory is
// allocated. After it, a search on one thread that is limited by depth or nodes
// always gives the same result.
func (e *Engine) Reset() {
	e.busy.Lock()
	defer e.busy.Unlock()
	e.allocate()
	e.table.clear()
	for _, w := range e.workers {
		*w.history = history{}
		*w = worker{history: w.history}
	}
}

func (e *Engine) allocate() {
	if e.table != nil {
		return
	}
	eval.Load()
	e.table = newTable(e.options)
	for range e.options.Threads {
		e.workers = append(e.workers, &worker{history: &memory.Large[history](1)[0]})
	}
}

// A Request says how to search. With the zero Request, a search runs at full
// strength until its context ends.
type Request struct {
	Limits

	// Level is the strength, from 1 (a first game) to MaxLevel; 0 means MaxLevel.
	// Lower levels end their search by themselves, and their scores are only
	// what such a player believes.
	Level int
	// Seed picks what a level below MaxLevel overlooks. Give each game its own.
	Seed uint64

	// MultiPV is the number of best moves wanted, each with its variation; 0 means 1.
	MultiPV int
	// Moves, if not empty, are the only ones considered. They must be legal.
	Moves []chess.Move

	// PonderHit, if not nil, suspends the time limits until it is closed, so
	// that the engine can think in the opponent's time.
	PonderHit <-chan struct{}
	// Progress, if not nil, is called on the goroutine of Search after each depth.
	Progress func(Result)
}

// A Result is what a search has found.
type Result struct {
	Move       chess.Move  // the best move
	Score      Score       // its score
	Variations []Variation // best first; at least one

	Depth    int // of the last complete iteration, in plies
	SelDepth int // of the longest line looked at
	Nodes    int64
	Elapsed  time.Duration
	HashFull int // how much of the hash memory this search has used, in thousandths
}

// A Variation is the play that the engine expects after one move.
type Variation struct {
	Moves []chess.Move // at least one
	Score Score
}

// Search finds the best move at the end of game, whose earlier positions count
// for repetition. It runs until a limit is reached or ctx ends; either way it
// returns the best move found so far and no error.
func (e *Engine) Search(ctx context.Context, game *chess.Line, request Request) (Result, error) {
	start := time.Now()
	if request.Level < 0 || request.Level > MaxLevel {
		return Result{}, fmt.Errorf("engine: level %d is not between 1 and %d", request.Level, MaxLevel)
	}
	moves, err := candidates(game.Position(), request.Moves)
	if err != nil {
		return Result{}, err
	}

	e.busy.Lock()
	defer e.busy.Unlock()
	e.allocate()
	e.table.age()
	s := &search{
		request: request, done: ctx.Done(), start: start, table: e.table, workers: e.workers,
		budget: newBudget(request.Limits, game.Position(), start, request.PonderHit),
		player: newPlayer(request.Level, request.Seed, game.Position()),
	}
	if s.player != nil {
		s.workers = s.workers[:1]
		s.player.restrict(&s.budget)
	}
	return s.run(game, moves), nil
}

func candidates(pos chess.Position, only []chess.Move) ([]chess.Move, error) {
	if pos.IsZero() {
		return nil, ErrNoMove
	}
	moves := pos.LegalMoves()
	for _, m := range only {
		if !slices.Contains(moves, m) {
			return nil, fmt.Errorf("engine: %v is not a legal move in %s", m, pos.FEN())
		}
	}
	if len(moves) == 0 {
		return nil, ErrNoMove
	}
	if len(only) > 0 {
		moves = slices.DeleteFunc(moves, func(m chess.Move) bool { return !slices.Contains(only, m) })
	}
	return moves, nil
}

// A search is what the workers of one call to Search share.
type search struct {
	request Request
	done    <-chan struct{}
	start   time.Time
	table   *table
	workers []*worker // the first leads: it alone reads the budget and reports
	budget  budget
	player  *player // nil at full strength

	stop        atomic.Bool
	helperNodes atomic.Int64
}

// run searches with every worker. The helpers search the same tree on their
// own, and help only through what they leave in the table.
func (s *search) run(game *chess.Line, moves []chess.Move) Result {
	for _, w := range s.workers {
		w.prepare(s, game, moves)
	}
	var helpers sync.WaitGroup
	for _, w := range s.workers[1:] {
		helpers.Go(w.deepen)
	}
	leader := s.workers[0]
	leader.deepen()
	s.stop.Store(true)
	helpers.Wait()
	return leader.result()
}
