package engine

import (
	"math"
	"time"

	"github.com/autrait/autrait/chess"
)

// Limits end a search: the first one reached does. A field that is not
// positive sets no limit.
type Limits struct {
	Depth    int           // in plies
	Nodes    int64         // positions looked at
	Mate     int           // stop on finding a mate in this many moves or fewer
	MoveTime time.Duration // for this move

	// The mover's clock, from which the engine decides how long to think.
	Remaining time.Duration
	Increment time.Duration
	MovesToGo int           // until more time is added
	Overhead  time.Duration // what each move loses on its way to the clock
}

const (
	forever = time.Duration(math.MaxInt64)
	// Pruning can hide a short mate for many iterations, which looks foolish. A
	// search with this many nodes to spend first rules out every mate in two.
	mateInTwoNodes = 20_000
	// A search for a mate up to this long is exhaustive, and ends if there is none.
	longestProvenMate = 4
)

// A budget is the limits of one search, made definite.
type budget struct {
	depth     int
	nodes     int64
	mate      int
	thorough  int           // the depth to which every move is looked at
	target    time.Duration // the usual time for a move; forever without a clock
	deadline  time.Duration // the search is cut short here
	start     time.Time
	pondered  time.Duration   // thought before start, in the opponent's time
	ponderHit <-chan struct{} // nil once the clock runs
}

func newBudget(limits Limits, pos chess.Position, start time.Time, ponderHit <-chan struct{}) budget {
	b := budget{
		depth: maxDepth, nodes: math.MaxInt64, mate: limits.Mate,
		target: forever, deadline: forever, start: start, ponderHit: ponderHit,
	}
	if limits.Depth > 0 {
		b.depth = min(limits.Depth, maxDepth)
	}
	if limits.Nodes > 0 {
		b.nodes = limits.Nodes
	}
	if b.nodes >= mateInTwoNodes {
		b.thorough = 2 + oneIf(matesWithin(pos, 2))
	}
	if limits.Mate > 0 && limits.Mate <= longestProvenMate {
		b.thorough = 2*limits.Mate - 1
		b.depth = min(b.depth, b.thorough)
	}
	if limits.Remaining > 0 {
		b.target, b.deadline = allot(limits)
	}
	if limits.MoveTime > 0 {
		b.deadline = min(b.deadline, limits.MoveTime)
	}
	return b
}

// allot shares out the clock. A reserve of several overheads is left out of the
// sums, so that a run of late moves cannot use up the last of it.
func allot(limits Limits) (target, deadline time.Duration) {
	const horizon, longest = 22, 24 * time.Hour
	remaining := min(limits.Remaining, longest)
	overhead, increment := min(max(limits.Overhead, 0), longest), min(max(limits.Increment, 0), longest)
	moves, most, reserve := horizon, remaining/3, 12*overhead
	if limits.MovesToGo > 0 {
		moves = min(limits.MovesToGo+1, horizon)
		reserve += time.Duration(min(2*limits.MovesToGo, 80)) * overhead
		most = max(most, remaining*3/2/time.Duration(moves))
	}
	spare := max(remaining-reserve, remaining/8)
	target = spare/time.Duration(moves) + min(increment*2/3, spare/3)
	deadline = max(min(4*target, most-overhead), remaining/50)
	return min(target, deadline), deadline
}

// running reports whether the clock runs, and starts it on a ponder hit.
func (b *budget) running() bool {
	if b.ponderHit == nil {
		return true
	}
	select {
	case <-b.ponderHit:
		b.pondered = time.Since(b.start)
		b.start, b.ponderHit = b.start.Add(b.pondered), nil
		return true
	default:
		return false
	}
}

func (b *budget) overdue() bool {
	if b.deadline == forever || !b.running() {
		return false
	}
	used := time.Since(b.start)
	return used >= b.deadline || b.target != forever && b.pondered+used >= 4*b.target
}

// spent reports whether a move that deserves this multiple of the usual time has had it.
func (b *budget) spent(multiple float64) bool {
	return b.target != forever && b.running() &&
		float64(b.pondered+time.Since(b.start)) >= multiple*float64(b.target)
}
