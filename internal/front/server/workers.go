package server

import "sync"

// maxIdleWorkers is about as many commands as a busy server has in hand.
const maxIdleWorkers = 256

// workers run the sockets' tasks on goroutines that are used again. Judging and wording a move takes
// a deep stack: on thousands of sockets' own goroutines, each collection would shrink those stacks
// and each move would grow one back. A task never waits for a worker. They save a seventh of a busy
// server's memory: see docs/performance.md.
type workers struct {
	mu        sync.Mutex
	idle      []chan func() // the last is the likeliest to be in the processor's cache
	dismissed bool
}

func (w *workers) start(task func()) {
	w.mu.Lock()
	last := len(w.idle) - 1
	if last < 0 {
		w.mu.Unlock()
		go w.work(task)
		return
	}
	next := w.idle[last]
	w.idle = w.idle[:last]
	w.mu.Unlock()
	next <- task
}

func (w *workers) work(task func()) {
	next := make(chan func(), 1)
	for ; task != nil; task = <-next {
		task()
		if !w.rest(next) {
			return
		}
	}
}

func (w *workers) rest(next chan func()) (kept bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if kept = !w.dismissed && len(w.idle) < maxIdleWorkers; kept {
		w.idle = append(w.idle, next)
	}
	return kept
}

// dismiss ends the idle workers. Later tasks still run.
func (w *workers) dismiss() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, next := range w.idle {
		close(next)
	}
	w.idle, w.dismissed = nil, true
}
