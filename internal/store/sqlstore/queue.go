package sqlstore

import (
	"errors"
	"sync"

	"github.com/autrait/autrait/internal/live"
)

// maxBatch bounds how long one transaction keeps other writers waiting.
const maxBatch = 512

var errClosed = errors.New("the store is closed")

// A Write is a change on its way to the database.
type Write struct {
	live.Change
	Conflict bool // set by the commit function if the log did not end just before the change
	done     chan error
}

// A Queue has one goroutine commit whatever is waiting, so that many moves share one flush to disk.
type Queue struct {
	commit func([]*Write) error

	mu         sync.Mutex
	waiting    []*Write
	committing bool
	closed     bool
	committer  sync.WaitGroup
}

// NewQueue returns a queue that stores each batch by calling commit, which may reorder it.
func NewQueue(commit func([]*Write) error) *Queue { return &Queue{commit: commit} }

// Append implements [live.Store].
func (q *Queue) Append(change live.Change) error {
	write := &Write{Change: change, done: make(chan error, 1)}
	q.mu.Lock()
	if q.closed {
		q.mu.Unlock()
		return errClosed
	}
	q.waiting = append(q.waiting, write)
	if !q.committing {
		q.committing = true
		q.committer.Go(q.commitAll)
	}
	q.mu.Unlock()
	return <-write.done
}

// Drain refuses further changes and waits for those already taken.
func (q *Queue) Drain() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.committer.Wait()
}

func (q *Queue) commitAll() {
	for batch := q.nextBatch(); len(batch) > 0; batch = q.nextBatch() {
		err := q.commit(batch)
		for _, write := range batch {
			if err == nil && write.Conflict {
				write.done <- live.ErrConflict
			} else {
				write.done <- err
			}
		}
	}
}

func (q *Queue) nextBatch() []*Write {
	q.mu.Lock()
	defer q.mu.Unlock()
	batch := q.waiting
	q.waiting = nil
	if len(batch) > maxBatch {
		batch, q.waiting = batch[:maxBatch], batch[maxBatch:]
	}
	q.committing = len(batch) > 0
	return batch
}
