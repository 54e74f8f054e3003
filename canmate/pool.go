package canmate

import (
	"sync"
	"sync/atomic"
	"weak"
)

// This file reuses working memory between queries.

var (
	forcedProvers = sync.Pool{New: func() any { return new(forcedProver) }}
	solvers       = sync.Pool{New: func() any { return new(solver) }}

	// grown holds one idle solver whose memory is large, until the collector
	// wants it. A pool would keep one for each processor that a caller ran on.
	grown atomic.Pointer[weak.Pointer[solver]]
)

// grownBlocks is the size of that memory, in blocks, from which a solver is not pooled.
const grownBlocks = 16

func takeSolver() *solver {
	if idle := grown.Swap(nil); idle != nil {
		if s := idle.Value(); s != nil {
			return s
		}
	}
	return solvers.Get().(*solver)
}

func (s *solver) release() {
	if len(s.search.tree.blocks)+len(s.outlineSearch.outlines.blocks) < grownBlocks {
		solvers.Put(s)
		return
	}
	idle := weak.Make(s)
	grown.Store(&idle)
}
