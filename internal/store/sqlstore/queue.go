package sqlstore

import (
	"errors"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/store"
)

const (
	// maxBatch bounds how long one transaction keeps other writers waiting.
	maxBatch = 512
	// After a commit, the next waits for gathering times its size, up to maxGathering. A flush costs as much
	// processor as several moves, so under load it pays to let them collect. A lone move never waits.
	gathering    = time.Millisecond
	maxGathering = 3 * time.Millisecond
)

// ErrClosed is the answer of a store that has been closed.
var ErrClosed = errors.New("the store is closed")

// A Write is a change on its way to the database.
type Write struct {
	store.Change
	Conflict bool // set by the commit function if the log did not end just before the change
	done     chan error
}

// A Queue has one goroutine commit whatever is waiting, so that many moves share one flush to disk.
type Queue struct {
	waiting   chan *Write
	committer sync.WaitGroup

	mu     sync.RWMutex // keeps waiting open while a write is sent on it
	closed bool
}

// NewQueue returns a queue that stores each batch by calling commit, which may reorder it.
// It runs until Drain is called.
func NewQueue(commit func([]*Write) error) *Queue {
	q := &Queue{waiting: make(chan *Write, maxBatch)}
	q.committer.Go(func() { q.commitAll(commit) })
	return q
}

// Write implements [store.Store].
func (q *Queue) Write(change store.Change) error {
	write := &Write{Change: change, done: make(chan error, 1)}
	q.mu.RLock()
	if q.closed {
		write.done <- ErrClosed
	} else {
		q.waiting <- write
	}
	q.mu.RUnlock()
	return <-write.done
}

// Drain refuses further changes and waits for those already taken.
func (q *Queue) Drain() {
	q.mu.Lock()
	if !q.closed {
		q.closed = true
		close(q.waiting)
	}
	q.mu.Unlock()
	q.committer.Wait()
}

func (q *Queue) commitAll(commit func([]*Write) error) {
	for first := range q.waiting {
		began, batch := time.Now(), []*Write{first}
		for len(batch) < maxBatch && len(q.waiting) > 0 {
			batch = append(batch, <-q.waiting)
		}
		err := commit(batch)
		for _, write := range batch {
			if err == nil && write.Conflict {
				write.done <- store.ErrConflict
			} else {
				write.done <- err
			}
		}
		if len(batch) > 1 {
			time.Sleep(min(time.Duration(len(batch))*gathering, maxGathering) - time.Since(began))
		}
	}
}
